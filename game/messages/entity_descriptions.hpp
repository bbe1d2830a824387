#pragma once

// Builds the descriptions that the player sees when examining an entity or a cell. Every number comes from the data
// that the rules use, so the descriptions cannot disagree with the rules.

#include "game/messages/messages.hpp"

namespace game::messages {

struct EntityDescription {
    std::string title;
    std::vector<MessageLine> lines;
};

/// Describes an entity. If the instance gives only a kind, as in the codex, that kind is described in general.
EntityDescription build_description(const Localizer& localizer, const EntityInstance& entity);
/// Describes an entity. For equipment, also compares it with the item that the player has equipped in the
/// same slot.
EntityDescription build_description(const Localizer& localizer, const Perception& perception,
                                    const EntityInstance& item);

/// Describes everything that the player knows to be in a cell. Creatures come first, and the terrain comes last.
std::vector<EntityDescription> build_description(const Localizer& localizer, const Perception& perception,
                                                 Cell cell);

/// Names the stage of the rising dark, and says how long it has left. Empty if the dark does not rise on this
/// level.
std::string rising_dark_text(const Localizer& localizer, const Perception& perception);

/// Describes how the player is lit: "in light", "in a ray" or "in darkness".
std::string player_light_text(const Localizer& localizer, const Perception& perception);

/// True for a status that is shown beside a creature's health, and false for a boon or another lasting trait.
bool is_shown_as_condition(const Catalog& catalog, const StatusOrBoon& trait);
/// Lists a creature's mood, temporary statuses and counters, such as "asleep, chilled 3".
std::string condition_text(const Localizer& localizer, const CreatureInfo& creature);
/// Returns an item's label, with its count, counters and statuses: "dart ×3" or "wand, charges 2".
std::string item_label(const Localizer& localizer, const EntityInstance& item);
/// Returns the verb to show for using an item, or an empty string if the item has no use action and can only be
/// thrown.
std::string item_use_verb(const Localizer& localizer, const CarriedItem& item);

} // namespace game::messages

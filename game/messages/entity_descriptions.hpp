#pragma once

// Builds the descriptions that the player sees when examining an entity or a cell. Every number comes from the data
// that the rules use, so the descriptions cannot disagree with the rules.

#include "game/messages/messages.hpp"

namespace game::messages {

/// A description in three parts, from the most important to the least.
struct EntityDescription {
    std::string title;
    /// What the player needs to know first: a creature's state and odds, and what the thing does.
    std::vector<MessageLine> lines;
    /// The meanings of the terms in `lines`, and the flavour text. They are shown where there is room.
    std::vector<MessageLine> notes{};
    /// The generated text for every rule of a thing that has a summary. It is shown on request.
    std::vector<MessageLine> details{};
};

/// Describes an entity. If the instance gives only a kind, as in the codex, that kind is described in general.
EntityDescription build_description(const Localizer& localizer, const EntityInstance& entity);
/// Describes an entity. For equipment, also compares it with the item that the player has equipped in the
/// same slot.
EntityDescription build_description(const Localizer& localizer, const Perception& perception,
                                    const EntityInstance& item);

EntityDescription describe_terrain(const Localizer& localizer, Ref<Terrain> kind);
/// Describes an entity on the map, with its state and odds if it is a monster.
EntityDescription describe_known_entity(const Localizer& localizer, const Perception& perception,
                                        const KnownEntity& entity);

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
/// Returns the tone in which a creature is shown: bad for an enemy, good for an ally, and plain for any other.
MessageTone attitude_tone(const KnownEntity& creature);
/// Names a status with its counters and its turns left, such as "chilled 3".
std::string status_text(const Localizer& localizer, const StatusOrBoon& status);
/// Lists a creature's mood, temporary statuses and counters, such as "asleep, chilled 3".
std::string condition_text(const Localizer& localizer, const CreatureInfo& creature);
/// Returns an item's label, with its count, counters and statuses: "dart ×3" or "wand, charges 2".
std::string item_label(const Localizer& localizer, const EntityInstance& item);
/// Returns the verb to show for using an item, or an empty string if the item has no use action and can only be
/// thrown.
std::string item_use_verb(const Localizer& localizer, const CarriedItem& item);

} // namespace game::messages

#pragma once

// What is said of a thing when it is looked at. Every number comes from the data that the rules
// use, so it cannot disagree with them.

#include "game/messages/messages.hpp"

namespace game::messages {

struct EntityDescription {
    std::string title;
    std::vector<MessageLine> lines;
};

/// Of any entity of this kind.
EntityDescription build_description(const Localizer& localizer, Ref<Prototype> kind);
/// The same, and for gear, how it compares with what the player has on.
EntityDescription build_description(const Localizer& localizer, const Perception& perception, Ref<Prototype> item);

/// Of all that is known to be in a cell, the most pressing first, and last the ground.
std::vector<EntityDescription> build_description(const Localizer& localizer, const Perception& perception,
                                                 Cell cell);

/// "in light", "in a ray" or "in darkness".
std::string player_light_text(const Localizer& localizer, const Perception& perception);

/// "asleep, chilled".
std::string condition_text(const Localizer& localizer, const CreatureInfo& creature);
/// "dart ×3", or "wand, charges 2".
std::string item_label(const Localizer& localizer, const CarriedItem& item);
/// What using the item is called, or nothing if it can only be thrown.
std::string item_use_verb(const Localizer& localizer, const CarriedItem& item);

} // namespace game::messages

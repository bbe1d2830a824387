#pragma once

#include "game/messages/entity_descriptions.hpp"

namespace game::messages {

/// One of the player's numbers, statuses or boons.
struct CharacterSheetEntry {
    /// The value, such as "+2". It may be empty.
    std::string value;
    /// The name, what it means, and each source of the value.
    EntityDescription description;
    /// The status or boon, if the entry is about one.
    Ref<Prototype> kind{};
};

/// Lists the player's health and attack, each stat that something changes, and then the statuses and boons.
std::vector<CharacterSheetEntry> build_character_sheet(const Localizer& localizer, const Perception& perception);

/// Returns the player's total of a stat, as far as the player knows.
int known_stat(const Catalog& catalog, const Perception& perception, int Stats::*stat);

} // namespace game::messages

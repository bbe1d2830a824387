#pragma once

#include "game/assist/aim_preview.hpp"
#include "game/messages/entity_descriptions.hpp"
#include "game/saves/run_records.hpp"

#include <set>

namespace game::text_mode {

using TextLines = std::vector<std::string>;

// Reports about the player, the inventory and the codex. These are defined in text_reports.cpp.

/// Returns the status line that is printed after each action, with the player's health, oil, light and conditions.
std::string format_status_line(const content::Localizer& localizer, const Perception& perception);
TextLines list_status(const content::Localizer& localizer, const Perception& perception);
/// Lists the character sheet: each of the player's numbers, and where it comes from.
TextLines list_character(const content::Localizer& localizer, const Perception& perception);
TextLines list_inventory(const content::Localizer& localizer, const Perception& perception);
/// Lists the open menu and its numbered options. Returns nothing if no menu is open.
TextLines list_menu(const content::Localizer& localizer, const Perception& perception);
/// Lists the names of all discovered entities, by codex chapter, with the number that is left to find. If `name` is
/// not empty, returns the full descriptions of the entities whose names contain it.
TextLines list_codex(const content::Localizer& localizer, const std::vector<Ref<Prototype>>& discovered,
                     const CareerTotals& totals, std::string_view name);
/// Lists the badges that the player has earned, and then the others.
TextLines list_badges(const content::Localizer& localizer, const CareerTotals& totals);
TextLines list_help(const content::Localizer& localizer, const Perception& perception);
/// Says how many of the three parts of an `EntityDescription` are printed.
enum class DescriptionLength { brief, with_notes, full };
/// Formats each entity description as one line of sentences.
TextLines format_descriptions(const std::vector<messages::EntityDescription>& explanations,
                              const content::Localizer& localizer,
                              DescriptionLength length = DescriptionLength::with_notes);

// Reports about the player's surroundings. These are defined in surroundings_reports.cpp.

/// Returns a warning if an enemy has announced an attack, or if the player is standing in a hazard. The warning
/// lists the safe directions to move in, and is printed before all other output.
TextLines list_warnings(const content::Localizer& localizer, const Perception& perception);
/// Reports how far the player moved, and which enemies went out of view. Enemies in `removed_ids` are not reported,
/// because the player saw them die or fall.
TextLines list_changes(const content::Localizer& localizer, const Perception& before, const Perception& now,
                       const std::set<KnownEntityId>& removed_ids);
/// Lists the three nearest enemies, and the position of a sound that the player heard, if any.
TextLines list_threats(const content::Localizer& localizer, const Perception& perception);
/// Lists the nearby monsters, items, doors and other landmarks. Each has a number, which the player can use as the
/// target of a command.
TextLines list_surroundings(const content::Localizer& localizer, const Perception& perception);
/// Describes the terrain under the player, and how far the player can walk in each direction.
TextLines list_directions(const content::Localizer& localizer, const Perception& perception);
TextLines list_aim_preview(const content::Localizer& localizer, const Perception& perception,
                           const assist::AimPreview& preview);

// The map report is defined in ascii_map.cpp.

/// Draws the explored part of the map as characters, with x and y coordinates along the edges and a legend below.
TextLines draw_map(const content::Localizer& localizer, const Perception& perception);

} // namespace game::text_mode

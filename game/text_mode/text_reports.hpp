#pragma once

#include "game/assist/aim_preview.hpp"
#include "game/messages/entity_descriptions.hpp"

#include <set>

namespace game::text_mode {

using TextLines = std::vector<std::string>;

// reports.cpp: the player, what they carry, and what they know.

/// The one line that follows each command.
std::string format_status_line(const content::Localizer& localizer, const Perception& perception);
TextLines list_status(const content::Localizer& localizer, const Perception& perception);
TextLines list_inventory(const content::Localizer& localizer, const Perception& perception);
TextLines list_offered_boons(const content::Localizer& localizer, const Perception& perception);
/// The names of what has been met; or with a name, the entries that have it.
TextLines list_codex(const content::Localizer& localizer, const std::vector<Ref<Prototype>>& discovered,
                     std::string_view name);
TextLines list_help(const content::Localizer& localizer, const Perception& perception);
TextLines format_explanations(const std::vector<messages::EntityDescription>& explanations,
                              const content::Localizer& localizer);

// bearings.cpp: where things are.

/// Of a great blow that is about to fall. It is said before all else.
TextLines list_warnings(const content::Localizer& localizer, const Perception& perception);
/// Where the player has gone, and the foes that have left the view but were not seen to end.
TextLines list_changes(const content::Localizer& localizer, const Perception& before, const Perception& now,
                       const std::set<KnownId>& removed_ids);
/// The nearest foes, and what is heard.
TextLines list_threats(const content::Localizer& localizer, const Perception& perception);
/// Each landmark has its number, by which a command may name it.
TextLines list_surroundings(const content::Localizer& localizer, const Perception& perception);
/// What is underfoot, and how far the ground is open in each direction.
TextLines list_directions(const content::Localizer& localizer, const Perception& perception);
TextLines list_aim_preview(const content::Localizer& localizer, const Perception& perception,
                           const assist::AimPreview& preview);

// chart.cpp

/// The known part of the map, between rulers that give each cell's x and y, and its key.
TextLines draw_map(const content::Localizer& localizer, const Perception& perception);

} // namespace game::text_mode

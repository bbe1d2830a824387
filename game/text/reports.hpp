#pragma once

#include "game/assist/forecast.hpp"
#include "game/prose/explain.hpp"

#include <set>

namespace game::text {

using Lines = std::vector<std::string>;

// reports.cpp: the player, what they carry, and what they know.

/// The one line that follows each command.
std::string status_line(const content::Words& words, const Perception& perception);
Lines list_status(const content::Words& words, const Perception& perception);
Lines list_pack(const content::Words& words, const Perception& perception);
Lines list_offer(const content::Words& words, const Perception& perception);
/// The names of what has been met; or with a name, the entries that have it.
Lines list_codex(const content::Words& words, const std::vector<Ref<Prototype>>& met, std::string_view name);
Lines list_help(const content::Words& words, const Perception& perception);
Lines spell_out(const std::vector<prose::Explanation>& explanations, const content::Words& words);

// bearings.cpp: where things are.

/// Of a great blow that is about to fall. It is said before all else.
Lines list_warnings(const content::Words& words, const Perception& perception);
/// Where the player has gone, and the foes that have left the view but were not seen to end.
Lines list_changes(const content::Words& words, const Perception& before, const Perception& now,
                   const std::set<ThingId>& ended);
/// The nearest foes, and what is heard.
Lines list_threats(const content::Words& words, const Perception& perception);
/// Each landmark has its number, by which a command may name it.
Lines list_surroundings(const content::Words& words, const Perception& perception);
/// What is underfoot, and how far the ground is open in each direction.
Lines list_ways(const content::Words& words, const Perception& perception);
Lines list_forecast(const content::Words& words, const Perception& perception, const assist::Forecast& forecast);

// chart.cpp

/// The known part of the map, between rulers that give each cell's x and y, and its key.
Lines draw_map(const content::Words& words, const Perception& perception);

} // namespace game::text

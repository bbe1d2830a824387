#pragma once

// The game by typed lines. A line goes through these in turn, and this file joins them to a run.
//
//     requests    reads it; `naming` finds the item or the place that it names
//     exchange    carries it out, and gathers what is to be said
//     reports     puts the perception into words
//     replies     writes the answer, as prose or JSON

#include "game/run/expedition.hpp"
#include "game/run/lore.hpp"
#include "game/run/replay.hpp"

#include <iosfwd>

namespace game::text {

enum class Format { prose, json };

/// Plays until `quit` or the end of the input; in prose, or until the run ends. With JSON there is
/// one line of output at the start and exactly one for each line of input; that is for programs, which are given no
/// hints and asked no questions. With `watch`, mods that have been saved are reloaded before each command.
void play(Expedition& expedition, Lore lore, Format format, bool watch, std::istream& in, std::ostream& out);

/// All that the player was told, turn by turn.
void recount(Replay& replay, std::ostream& out);
/// The runs in progress, and those that have ended.
void list_all(const DataFolder& folder, const content::Words& words, std::ostream& out);

} // namespace game::text

#pragma once

// The game by typed lines. A line goes through these in turn, and this file joins them to a run.
//
//     requests    reads it; `naming` finds the item or the place that it names
//     exchange    carries it out, and gathers what is to be said
//     reports     puts the perception into words
//     replies     writes the answer, as prose or JSON

#include "game/profile/discoveries.hpp"
#include "game/replays/replay.hpp"
#include "game/saves/autosaved_run.hpp"

#include <iosfwd>

namespace game::text_mode {

enum class OutputFormat { prose, json };

/// Plays until `quit` or the end of the input; in prose, or until the run ends. With JSON there is
/// one line of output at the start and exactly one for each line of input; that is for programs, which are given no
/// hints and asked no questions. With `watch`, mods that have been saved are reloaded before each command.
void play_in_text_mode(AutosavedRun& autosaved_run, Discoveries discoveries, OutputFormat format, bool watch,
                       std::istream& in, std::ostream& out);

/// All that the player was told, turn by turn.
void print_replay_log(Replay& replay, std::ostream& out);
/// The runs in progress, and those that have ended.
void print_run_list(const DataFolder& folder, const content::Localizer& localizer, std::ostream& out);

} // namespace game::text_mode

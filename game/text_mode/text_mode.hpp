#pragma once

// In the text mode, the player types commands and reads the results, with no window. Each line of input passes
// through these parts in order, and text_mode_session.hpp connects them to a run.
//
//     text_request_parser.hpp     parses the line
//     typed_target_resolver.hpp   finds the item or cell that the line names
//     text_request_executor.hpp   executes the request, and collects the messages
//     text_reports.hpp            describes the player's status and surroundings in words
//     response_output.hpp         writes the response, as prose or JSON
//
// scenario_runner.hpp uses the same parser and executor to run the test scenarios in mods.

#include "game/profile/discoveries.hpp"
#include "game/replays/replay.hpp"
#include "game/saves/autosaved_run.hpp"

#include <iosfwd>

namespace game::text_mode {

enum class OutputFormat { prose, json };

/// Runs the text mode until the player types `quit` or the input ends. In prose format, it also stops when the run
/// ends. The JSON format is for programs: it writes one line at the start and exactly one line for each line of
/// input, with no hints or confirmation questions. If `watch` is true, mods whose files have changed are reloaded
/// before each command.
void play_in_text_mode(AutosavedRun& autosaved_run, PlayerDiscoveries discoveries, OutputFormat format, bool watch,
                       std::istream& in, std::ostream& out);

/// Prints all the messages in a replay, each with its turn number.
void print_replay_log(Replay& replay, std::ostream& out);
/// Prints the runs in progress, the ended runs that match the query, and the player's records.
void print_run_list(const DataFolder& folder, const HistoryQuery& query, const content::Localizer& localizer,
                    std::ostream& out);

} // namespace game::text_mode

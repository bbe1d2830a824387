// Prints replays and the list of saved runs as text, for the `replay --text` and `history` subcommands.

#include "game/content/unicode.hpp"
#include "game/text_mode/text_mode.hpp"
#include "game/text_mode/text_reports.hpp"

#include <ostream>

namespace game::text_mode {

void print_replay_log(Replay& replay, std::ostream& out) {
    const content::Localizer localizer{replay.catalog()};
    for (std::size_t index = 0; index < replay.frame_positions().size(); ++index) {
        for (const content::MessageLine& line : replay.decode_frame(index).lines) {
            out << localizer("text_replay_turn",
                             {{"turn", replay.frame_positions()[index].turn}, {"text", line.text}})
                << '\n';
        }
    }
    out << format_headline(replay.summary(), localizer) << '\n';
}

void print_run_list(const DataFolder& folder, const HistoryQuery& query, const content::Localizer& localizer,
                    std::ostream& out) {
    const auto print_detail = [&](const std::string& text) {
        out << localizer("text_detail", {{"text", content::to_printable(text)}}) << '\n';
    };
    const auto print_runs = [&](std::string_view heading_key, const std::vector<RunListEntry>& runs) {
        out << localizer(heading_key) << '\n';
        for (const RunListEntry& run : runs) {
            const messages::EntityDescription description = describe_run(run, folder, localizer);
            out << localizer("text_entry", {{"id", content::to_printable(run.id)}, {"text", description.title}})
                << '\n';
            for (const content::MessageLine& line : description.lines) {
                print_detail(line.text);
            }
            if (run.summary) {
                print_detail(localizer("card_replay", {{"file", folder.replay(run.id).string()}}));
            }
            if (run.summary && run.summary->has_ended()) {
                print_detail(localizer("card_summary", {{"file", folder.history_text(run.id).string()}}));
            }
        }
        if (runs.empty()) {
            print_detail(localizer("card_none"));
        }
    };
    print_runs("text_runs", list_runs_in_progress(folder, localizer.catalog()));
    const std::vector<RunListEntry> history = list_history(folder);
    print_runs("text_history", query_history(history, query));
    if (!history.empty()) {
        out << localizer("text_records") << '\n';
        std::ranges::for_each(format_descriptions(describe_records(history, localizer), localizer), print_detail);
    }
}

} // namespace game::text_mode

// Prints replays and the list of saved runs as text, for the `replay --text` and `history` subcommands.

#include "game/content/unicode.hpp"
#include "game/text_mode/text_mode.hpp"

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

void print_run_list(const DataFolder& folder, const content::Localizer& localizer, std::ostream& out) {
    for (const auto& [heading_key, entries] :
         {std::pair{"text_runs", list_runs_in_progress(folder, localizer.catalog())},
          {"text_history", list_history(folder)}}) {
        out << localizer(heading_key) << '\n';
        for (const RunListEntry& entry : entries) {
            const messages::EntityDescription description = describe_run(entry, folder, localizer);
            out << localizer("text_entry", {{"id", content::to_printable(entry.id)}, {"text", description.title}})
                << '\n';
            for (const content::MessageLine& line : description.lines) {
                out << localizer("text_detail", {{"text", line.text}}) << '\n';
            }
        }
        if (entries.empty()) {
            out << localizer("text_detail", {{"text", localizer("card_none")}}) << '\n';
        }
    }
}

} // namespace game::text_mode

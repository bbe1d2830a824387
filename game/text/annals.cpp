// Runs that are not being played, in words.

#include "game/content/unicode.hpp"
#include "game/text/text_mode.hpp"

#include <ostream>

namespace game::text {

void recount(Replay& replay, std::ostream& out) {
    const content::Words words{replay.catalog()};
    for (std::size_t place = 0; place < replay.marks().size(); ++place) {
        for (const content::Line& line : replay.at(place).lines) {
            out << words("text_replay_turn", {{"turn", replay.marks()[place].turn}, {"text", line.text}}) << '\n';
        }
    }
    out << headline_of(replay.card(), words) << '\n';
}

void list_all(const DataFolder& folder, const content::Words& words, std::ostream& out) {
    for (const auto& [heading, entries] :
         {std::pair{"text_runs", list_runs(folder, words.catalog())}, {"text_history", list_history(folder)}}) {
        out << words(heading) << '\n';
        for (const Entry& entry : entries) {
            const prose::Explanation about = explain(entry, folder, words);
            out << words("text_entry", {{"id", content::printable(entry.id)}, {"text", about.title}}) << '\n';
            for (const content::Line& line : about.lines) {
                out << words("text_detail", {{"text", line.text}}) << '\n';
            }
        }
        if (entries.empty()) {
            out << words("text_detail", {{"text", words("card_none")}}) << '\n';
        }
    }
}

} // namespace game::text

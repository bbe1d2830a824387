#include "game/content/problems.hpp"

#include "game/content/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

namespace game::content {
namespace {

char lower(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

/// Levenshtein's distance, blind to case.
std::size_t edits_between(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t at = 1; at < row.size(); ++at) {
            const std::size_t replaced = diagonal + (lower(letter) == lower(b[at - 1]) ? 0 : 1);
            diagonal = row[at];
            row[at] = std::min({replaced, row[at] + 1, row[at - 1] + 1});
        }
    }
    return row.back();
}

} // namespace

std::string_view line_of(std::string_view text, int number) {
    for (; number > 1 && !text.empty(); --number) {
        const std::size_t end = text.find('\n');
        text = end == std::string_view::npos ? "" : text.substr(end + 1);
    }
    return text.substr(0, text.find_first_of("\r\n"));
}

void Problems::add(Origin origin, std::string cause) {
    constexpr std::size_t longest_excerpt = 160;
    const std::string_view line = origin.line > 0 ? line_of(origin.source->text, origin.line) : "";
    problems_.insert({origin.source->path, origin.line, origin.column, std::move(cause),
                      std::string{line.substr(0, longest_excerpt)}});
}

void Problems::add(std::string place, std::string cause) {
    problems_.insert({std::move(place), 0, 0, std::move(cause), {}});
}

std::string Problems::report() const {
    std::string report;
    for (const auto& [path, line, column, cause, excerpt] : problems_) {
        const std::string place = line > 0 ? fmt::format("{}:{}:{}", path, line, column) : path;
        report += printable(fmt::format("{}: error: {}", place, cause)) + "\n";
        if (!excerpt.empty()) {
            report += fmt::format("{:>5} | {}\n", line, printable(excerpt));
        }
    }
    return report;
}

std::string_view nearest(std::string_view given, std::span<const std::string_view> choices) {
    std::size_t fewest = std::min<std::size_t>(given.size() / 2, 3) + 1;
    std::string_view best;
    for (const std::string_view choice : choices) {
        if (std::max(given.size(), choice.size()) - std::min(given.size(), choice.size()) < fewest) {
            if (const std::size_t edits = edits_between(given, choice); edits < fewest) {
                fewest = edits;
                best = choice;
            }
        }
    }
    return best;
}

std::string suggest(std::string_view given, std::span<const std::string_view> choices) {
    const std::string_view best = nearest(given, choices);
    return best.empty() ? "" : fmt::format("; did you mean '{}'?", best);
}

} // namespace game::content

#include "game/content/problems.hpp"

#include "game/content/limits.hpp"
#include "game/content/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

namespace game::content {
namespace {

/// How many letters must be added, dropped, changed or swapped with the next. It is blind to case.
std::size_t edits_between(std::string_view a, std::string_view b) {
    std::vector<std::size_t> before(b.size() + 1);
    std::vector<std::size_t> last(b.size() + 1);
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (std::size_t i = 1; i <= a.size(); ++i) {
        before.swap(last);
        last.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] =
                std::min({last[j - 1] + (lower(a[i - 1]) == lower(b[j - 1]) ? 0 : 1), last[j] + 1, row[j - 1] + 1});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                row[j] = std::min(row[j], before[j - 2] + 1);
            }
        }
    }
    return row.back();
}

} // namespace

std::string_view line_of(std::string_view text, int number) {
    for (; number > 1 && !text.empty(); --number) {
        take_line(text);
    }
    return text.substr(0, text.find_first_of("\r\n"));
}

std::string_view take_line(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    return line;
}

std::string place_of(Origin origin) {
    return fmt::format("{}:{}", origin.source->path, origin.line);
}

std::string Problem::headline() const {
    const std::string place = line > 0 ? fmt::format("{}:{}:{}", path, line, column) : path;
    return printable(fmt::format("{}: {}: {}", place, is_error ? "error" : "warning", cause));
}

void Problems::add(const std::string& place, std::string cause) {
    const Source nowhere{place, {}};
    add(Origin{&nowhere}, std::move(cause));
}

void Problems::warn(const std::string& place, std::string cause) {
    const Source nowhere{place, {}};
    warn(Origin{&nowhere}, std::move(cause));
}

void Problems::note(Origin origin, std::string cause, bool is_error) {
    constexpr std::size_t longest_cause = 600;
    constexpr int widest = 160;
    cause.resize(std::min(cause.size(), longest_cause));
    const auto [source, line, column] = origin;
    Key key{!is_error, source->path, line, column, cause};
    if ((is_error ? errors_ : problems_.size() - errors_) >= limits::problems || problems_.contains(key)) {
        return;
    }
    Problem problem{source->path, line, column, is_error, std::move(cause)};
    const std::u32string whole = decode(line > 0 ? line_of(source->text, line) : "");
    const int first =
        std::ssize(whole) > widest ? std::clamp(column - widest / 2, 0, static_cast<int>(whole.size())) : 0;
    for (const char32_t character : whole.substr(static_cast<std::size_t>(first), widest)) {
        problem.excerpt += printable(encode(character));
    }
    problem.caret = std::clamp(column - 1 - first, 0, widest);
    problems_.emplace(std::move(key), std::move(problem));
    errors_ += is_error ? 1 : 0;
}

bool Problems::wants(Origin origin) const {
    const auto next = problems_.lower_bound({false, origin.source->path, origin.line, origin.column, {}});
    return errors_ < limits::problems &&
           (next == problems_.end() || !next->second.is_error || next->second.path != origin.source->path ||
            next->second.line != origin.line || next->second.column != origin.column);
}

std::vector<Problem> Problems::list() const {
    std::vector<Problem> all;
    all.reserve(problems_.size());
    for (const auto& [key, problem] : problems_) {
        all.push_back(problem);
    }
    return all;
}

std::string Problems::report() const {
    std::string report;
    for (const Problem& problem : list()) {
        report += problem.headline() + "\n";
        if (!problem.excerpt.empty()) {
            report +=
                fmt::format("{:>5} | {}\n      | {:>{}}\n", problem.line, problem.excerpt, '^', problem.caret + 1);
        }
    }
    return errors_ < limits::problems ? report
                                      : report + fmt::format("Only the first {} errors are shown.\n", errors_);
}

std::string_view nearest(std::string_view given, std::span<const std::string_view> choices) {
    std::size_t fewest = std::min<std::size_t>((given.size() + 3) / 4, 3) + 1;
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
    if (best.empty()) {
        return "";
    }
    return lower(given) == lower(best) ? fmt::format("; capitals matter, so write '{}'", best)
                                       : fmt::format("; did you mean '{}'?", best);
}

} // namespace game::content

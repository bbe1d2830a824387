#include "game/content/load_problems.hpp"

#include "game/content/mod_limits.hpp"
#include "game/content/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

namespace game::content {
namespace {

/// Returns the number of insertions, deletions, substitutions and swaps of adjacent letters that turn `a` into `b`.
/// A difference only in case is not a substitution.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> before(b.size() + 1);
    std::vector<std::size_t> last(b.size() + 1);
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (std::size_t i = 1; i <= a.size(); ++i) {
        before.swap(last);
        last.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min(
                {last[j - 1] + (to_lower(a[i - 1]) == to_lower(b[j - 1]) ? 0 : 1), last[j] + 1, row[j - 1] + 1});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                row[j] = std::min(row[j], before[j - 2] + 1);
            }
        }
    }
    return row.back();
}

} // namespace

std::string_view line_at(std::string_view text, int number) {
    for (; number > 1 && !text.empty(); --number) {
        pop_line(text);
    }
    return text.substr(0, text.find_first_of("\r\n"));
}

std::string_view pop_line(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    return line;
}

std::string format_location(SourceLocation origin) {
    return fmt::format("{}:{}", origin.source->path, origin.line);
}

std::string ModLoadProblem::headline() const {
    const std::string location = line > 0 ? fmt::format("{}:{}:{}", path, line, column) : path;
    return to_printable(fmt::format("{}: {}: {}", location, is_error ? "error" : "warning", message));
}

void ModLoadProblems::add_error(const std::string& location, std::string message) {
    const TomlSourceFile file_only{location, {}};
    add_error(SourceLocation{&file_only}, std::move(message));
}

void ModLoadProblems::add_warning(const std::string& location, std::string message) {
    const TomlSourceFile file_only{location, {}};
    add_warning(SourceLocation{&file_only}, std::move(message));
}

void ModLoadProblems::record(SourceLocation origin, std::string message, bool is_error) {
    constexpr std::size_t max_message_bytes = 600;
    constexpr int max_excerpt_width = 160;
    message.resize(std::min(message.size(), max_message_bytes));
    const auto [source, line, column] = origin;
    ProblemSortKey key{!is_error, source->path, line, column, message};
    if ((is_error ? error_count_ : problems_.size() - error_count_) >= limits::reported_problems ||
        problems_.contains(key)) {
        return;
    }
    ModLoadProblem problem{source->path, line, column, is_error, std::move(message)};
    const std::u32string full_line = decode_utf8(line > 0 ? line_at(source->text, line) : "");
    const int first = std::ssize(full_line) > max_excerpt_width
                          ? std::clamp(column - max_excerpt_width / 2, 0, static_cast<int>(full_line.size()))
                          : 0;
    for (const char32_t character : full_line.substr(static_cast<std::size_t>(first), max_excerpt_width)) {
        problem.excerpt += to_printable(encode_utf8(character));
    }
    problem.caret = std::clamp(column - 1 - first, 0, max_excerpt_width);
    problems_.emplace(std::move(key), std::move(problem));
    error_count_ += is_error ? 1 : 0;
}

bool ModLoadProblems::would_report_error_at(SourceLocation origin) const {
    const auto next = problems_.lower_bound({false, origin.source->path, origin.line, origin.column, {}});
    return error_count_ < limits::reported_problems &&
           (next == problems_.end() || !next->second.is_error || next->second.path != origin.source->path ||
            next->second.line != origin.line || next->second.column != origin.column);
}

std::vector<ModLoadProblem> ModLoadProblems::list() const {
    std::vector<ModLoadProblem> all;
    all.reserve(problems_.size());
    for (const auto& [key, problem] : problems_) {
        all.push_back(problem);
    }
    return all;
}

std::string ModLoadProblems::format_report() const {
    std::string report;
    for (const ModLoadProblem& problem : list()) {
        report += problem.headline() + "\n";
        if (!problem.excerpt.empty()) {
            report +=
                fmt::format("{:>5} | {}\n      | {:>{}}\n", problem.line, problem.excerpt, '^', problem.caret + 1);
        }
    }
    return error_count_ < limits::reported_problems
               ? report
               : report + fmt::format("Only the first {} errors are shown.\n", error_count_);
}

std::string_view closest_match(std::string_view given, std::span<const std::string_view> choices) {
    std::size_t fewest_edits = std::min<std::size_t>((given.size() + 3) / 4, 3) + 1;
    std::string_view best;
    for (const std::string_view choice : choices) {
        if (std::max(given.size(), choice.size()) - std::min(given.size(), choice.size()) < fewest_edits) {
            if (const std::size_t edits = edit_distance(given, choice); edits < fewest_edits) {
                fewest_edits = edits;
                best = choice;
            }
        }
    }
    return best;
}

std::string did_you_mean(std::string_view given, std::span<const std::string_view> choices) {
    const std::string_view best = closest_match(given, choices);
    if (best.empty()) {
        return "";
    }
    return to_lower(given) == to_lower(best) ? fmt::format("; capitals matter, so write '{}'", best)
                                             : fmt::format("; did you mean '{}'?", best);
}

} // namespace game::content

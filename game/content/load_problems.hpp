#pragma once

#include <map>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace game::content {

struct Mod;

struct TomlSourceFile {
    std::string path;
    std::string text;
    const Mod* mod = nullptr;
    /// What could not be parsed. Whatever it might have defined or set is not reported as missing.
    std::string unparsed_text{};
};

/// Where something was written. Lines and columns count from 1; line 0 means the file as a whole.
struct SourceLocation {
    const TomlSourceFile* source = nullptr;
    int line = 0;
    int column = 0;
};

/// "rats.toml:12".
std::string format_location(SourceLocation origin);
/// Without its line break.
std::string_view line_at(std::string_view text, int number);
/// Takes the first line off the text, and returns it without its `\n`.
std::string_view pop_line(std::string_view& text);

struct LoadProblem {
    std::string path;
    int line = 0;
    int column = 0;
    bool is_error = true;
    std::string message;
    /// The line, or as much of it as is around the column; and how many characters of that come before.
    std::string excerpt{};
    int caret = 0;

    /// `file:line:column: error: cause`.
    [[nodiscard]] std::string headline() const;
};

/// What is wrong with the mods, each said once, however many definitions inherit it.
class LoadProblems {
public:
    void add_error(SourceLocation origin, std::string message) { record(origin, std::move(message), true); }
    /// For what has no place in a file.
    void add_error(const std::string& location, std::string message);
    void add_warning(SourceLocation origin, std::string message) { record(origin, std::move(message), false); }
    void add_warning(const std::string& location, std::string message);

    [[nodiscard]] bool has_errors() const { return error_count_ > 0; }
    /// Whether an error here would say anything new, and so is worth the search for a near miss.
    [[nodiscard]] bool accepts_error_at(SourceLocation origin) const;
    /// The errors and then the warnings, each in the order of the files.
    [[nodiscard]] std::vector<LoadProblem> list() const;
    /// The headline of each, its line, and a mark under the column.
    [[nodiscard]] std::string format_report() const;

private:
    using ProblemSortKey = std::tuple<bool, std::string, int, int, std::string>;

    void record(SourceLocation origin, std::string message, bool is_error);

    std::map<ProblemSortKey, LoadProblem> problems_;
    std::size_t error_count_ = 0;
};

/// The choice that `given` is a near miss for, or nothing.
std::string_view closest_match(std::string_view given, std::span<const std::string_view> choices);
/// "; did you mean 'x'?" for that choice, or nothing.
std::string did_you_mean(std::string_view given, std::span<const std::string_view> choices);

} // namespace game::content

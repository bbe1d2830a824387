#pragma once

#include <map>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace game::content {

struct Mod;

/// The path and text of one TOML file, kept so that error messages can quote it.
struct TomlSourceFile {
    std::string path;
    std::string text;
    const Mod* mod = nullptr;
    /// The parts of the file that failed to parse. Names and keys that these parts might define are not reported as
    /// missing.
    std::string unparsed_text{};
};

/// A position in a TOML file. Lines and columns start at 1, and line 0 means the whole file.
struct SourceLocation {
    const TomlSourceFile* source = nullptr;
    int line = 0;
    int column = 0;
};

/// Formats a source location as "rats.toml:12".
std::string format_location(SourceLocation origin);
/// Returns one line of `text`, without its line break. Line numbers start at 1.
std::string_view line_at(std::string_view text, int number);
/// Removes the first line from `text`, and returns that line without its `\n`.
std::string_view pop_line(std::string_view& text);

/// One error or warning from loading mods.
struct ModLoadProblem {
    std::string path;
    int line = 0;
    int column = 0;
    bool is_error = true;
    std::string message;
    /// The source line to show with the error. A long line is cut to the part around the error's column.
    std::string excerpt{};
    /// The number of characters in `excerpt` before the position of the error.
    int caret = 0;

    /// Formats the problem as `file:line:column: error: message`.
    [[nodiscard]] std::string headline() const;
};

/// Collects the errors and warnings from loading mods. Duplicates are dropped, so a mistake is reported once even
/// if many definitions inherit it.
class ModLoadProblems {
public:
    void add_error(SourceLocation origin, std::string message) { record(origin, std::move(message), true); }
    /// Adds an error that has no line number, such as an error about a whole file or folder.
    void add_error(const std::string& location, std::string message);
    void add_warning(SourceLocation origin, std::string message) { record(origin, std::move(message), false); }
    void add_warning(const std::string& location, std::string message);

    [[nodiscard]] bool has_errors() const { return error_count_ > 0; }
    /// True if no error is recorded at `origin` yet and the error limit is not reached. Callers check this before a
    /// slow search for a spelling suggestion.
    [[nodiscard]] bool would_report_error_at(SourceLocation origin) const;
    /// Returns the errors and then the warnings, each sorted by file, line and column.
    [[nodiscard]] std::vector<ModLoadProblem> list() const;
    /// Formats all problems for display. Each has its message, its source line, and a `^` under the column.
    [[nodiscard]] std::string format_report() const;

private:
    using ProblemSortKey = std::tuple<bool, std::string, int, int, std::string>;

    void record(SourceLocation origin, std::string message, bool is_error);

    std::map<ProblemSortKey, ModLoadProblem> problems_;
    std::size_t error_count_ = 0;
};

/// Returns the choice that `given` is most likely a misspelling of, or an empty string if no choice is close
/// enough.
std::string_view closest_match(std::string_view given, std::span<const std::string_view> choices);
/// Returns a spelling suggestion to append to an error message, such as "; did you mean 'x'?". Returns an empty
/// string if no choice is close to `given`.
std::string did_you_mean(std::string_view given, std::span<const std::string_view> choices);

} // namespace game::content

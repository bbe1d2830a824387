#pragma once

#include <map>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace game::content {

struct Mod;

struct Source {
    std::string path;
    std::string text;
    const Mod* mod = nullptr;
    /// What could not be parsed. Whatever it might have defined or set is not reported as missing.
    std::string dropped{};
};

/// Where something was written. Lines and columns count from 1; line 0 means the file as a whole.
struct Origin {
    const Source* source = nullptr;
    int line = 0;
    int column = 0;
};

/// "rats.toml:12".
std::string place_of(Origin origin);
/// Without its line break.
std::string_view line_of(std::string_view text, int number);
/// Takes the first line off the text, and returns it without its `\n`.
std::string_view take_line(std::string_view& text);

struct Problem {
    std::string path;
    int line = 0;
    int column = 0;
    bool is_error = true;
    std::string cause;
    /// The line, or as much of it as is around the column; and how many characters of that come before.
    std::string excerpt{};
    int caret = 0;

    /// `file:line:column: error: cause`.
    [[nodiscard]] std::string headline() const;
};

/// What is wrong with the mods, each said once, however many definitions inherit it.
class Problems {
public:
    void add(Origin origin, std::string cause) { note(origin, std::move(cause), true); }
    /// For what has no place in a file.
    void add(const std::string& place, std::string cause);
    void warn(Origin origin, std::string cause) { note(origin, std::move(cause), false); }
    void warn(const std::string& place, std::string cause);

    [[nodiscard]] bool failed() const { return errors_ > 0; }
    /// Whether an error here would say anything new, and so is worth the search for a near miss.
    [[nodiscard]] bool wants(Origin origin) const;
    /// The errors and then the warnings, each in the order of the files.
    [[nodiscard]] std::vector<Problem> list() const;
    /// The headline of each, its line, and a mark under the column.
    [[nodiscard]] std::string report() const;

private:
    using Key = std::tuple<bool, std::string, int, int, std::string>;

    void note(Origin origin, std::string cause, bool is_error);

    std::map<Key, Problem> problems_;
    std::size_t errors_ = 0;
};

/// The choice that `given` is a near miss for, or nothing.
std::string_view nearest(std::string_view given, std::span<const std::string_view> choices);
/// "; did you mean 'x'?" for that choice, or nothing.
std::string suggest(std::string_view given, std::span<const std::string_view> choices);

} // namespace game::content

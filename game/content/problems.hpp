#pragma once

#include <memory>
#include <set>
#include <span>
#include <string>
#include <vector>

namespace game::content {

struct Mod;

struct Source {
    std::string path;
    std::string text;
    const Mod* mod = nullptr;
};

/// Where something was written. Lines and columns count from 1; line 0 means the file as a whole.
struct Origin {
    const Source* source = nullptr;
    int line = 0;
    int column = 0;
};

/// Without its line break.
std::string_view line_of(std::string_view text, int number);

/// What is wrong with the mods, each said once, however many definitions inherit it.
class Problems {
public:
    void add(Origin origin, std::string cause);
    /// For what has no place in a file.
    void add(std::string place, std::string cause);

    [[nodiscard]] bool empty() const { return problems_.empty(); }
    /// `file:line:column: error: cause` and the line itself, for each, in the order of the files.
    [[nodiscard]] std::string report() const;

private:
    struct Problem {
        std::string path;
        int line;
        int column;
        std::string cause;
        std::string excerpt;

        auto operator<=>(const Problem&) const = default;
    };

    std::set<Problem> problems_;
};

/// The choice that `given` is a near miss for, or nothing.
std::string_view nearest(std::string_view given, std::span<const std::string_view> choices);
/// "; did you mean 'x'?" for that choice, or nothing.
std::string suggest(std::string_view given, std::span<const std::string_view> choices);

} // namespace game::content

#pragma once

// How one table is laid over another, for both `extends` and `patch`. Tables merge key by key and
// other values replace, except that a table made only of operators changes what is under it:
//
//     { add = 2 }  { scale = 1.5 }                           a number, a span or dice
//     { append = [] }  { prepend = [] }  { remove = [] }     a list
//     { remove = true }                                      anything

#include "game/content/toml_value.hpp"

#include <array>

namespace game::content {

inline constexpr std::array<std::string_view, 5> patch_operators{"remove", "prepend", "append", "scale", "add"};

bool is_patch_operation(const TomlValue& value);

/// Where `under` has nothing, an operator works on what `usual` has: the defaults. Either may be null.
/// The result is nothing if it has been removed. `cost` is raised by how many values were copied or compared.
std::optional<TomlValue> merge_values(const TomlValue* base, const TomlValue& patch, const TomlValue* defaults,
                                      LoadProblems& problems, std::size_t& cost);

/// Warns of each value that `later` sets in place of what `earlier` did, for patches by unrelated mods.
/// For two patches by one mod it is an error.
void report_patch_conflicts(const TomlValue& earlier, const TomlValue& later, const std::string& name,
                            LoadProblems& problems);

} // namespace game::content

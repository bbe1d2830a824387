#pragma once

// How one table is laid over another, for both `extends` and `patch`. Tables merge key by key and
// other values replace, except that a table made only of operators changes what is under it:
//
//     { add = 2 }  { scale = 1.5 }                           a number, a span or dice
//     { append = [] }  { prepend = [] }  { remove = [] }     a list
//     { remove = true }                                      anything

#include "game/content/value.hpp"

#include <array>

namespace game::content {

inline constexpr std::array<std::string_view, 5> operators{"remove", "prepend", "append", "scale", "add"};

bool is_operation(const Value& value);

/// Where `under` has nothing, an operator works on what `usual` has: the defaults. Either may be null.
/// The result is nothing if it has been removed. `cost` is raised by how many values were copied or compared.
std::optional<Value> overlay(const Value* under, const Value& over, const Value* usual, Problems& problems,
                             std::size_t& cost);

/// Warns of each value that `later` sets in place of what `earlier` did, for patches by unrelated mods.
/// For two patches by one mod it is an error.
void warn_of_conflicts(const Value& earlier, const Value& later, const std::string& name, Problems& problems);

} // namespace game::content

#pragma once

// Merges one TOML table over another, for both `extends` and `patch`. Tables merge key by key, and other values
// replace the old value. A table that contains only patch operators modifies the old value instead:
//
//     { add = 2 }  { scale = 1.5 }                           change a number, a range, dice or a formula
//     { append = [] }  { prepend = [] }  { remove = [] }     change a list
//     { insert = [], before = … }  { insert = [], after = … }   add to a list, beside the element that matches
//     { replace = [] }                                        replaces a list
//     { remove = true }                                      removes any value

#include "game/content/toml_value.hpp"

#include <array>

namespace game::content {

inline constexpr std::array<std::string_view, 7> patch_operators{"replace", "remove", "insert", "prepend",
                                                                 "append",  "scale",  "add"};

bool is_patch_operation(const TomlValue& value);

/// Merges `patch` over `base`. Where `base` has no value, a patch operator modifies the value in `defaults`. Both
/// pointers may be null. Returns nullopt if the patch removes the value. Adds the number of values copied or
/// compared to `cost`.
std::optional<TomlValue> merge_values(const TomlValue* base, const TomlValue& patch, const TomlValue* defaults,
                                      ModLoadProblems& problems, std::size_t& cost);

/// Reports each value that two patches both set, so that `later` overwrites `earlier`. The conflict is a warning
/// for patches from unrelated mods, and an error for two patches from the same mod.
void report_patch_conflicts(const TomlValue& earlier, const TomlValue& later, const std::string& name,
                            ModLoadProblems& problems);

} // namespace game::content

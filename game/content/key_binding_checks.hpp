#pragma once

#include "game/content/toml_value.hpp"
#include "game/model/key_bindings.hpp"

namespace game::content {

/// Reports unknown key names in `bindings`, which were read from `table`. Returns the actions that have an unknown
/// key name, or whose TOML value is not a list.
std::vector<InputAction> check_key_names(const TomlValue& table, const KeyBindings& bindings, InputDevice device,
                                         ModLoadProblems& problems);

} // namespace game::content

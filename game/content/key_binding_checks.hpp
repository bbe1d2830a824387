#pragma once

#include "game/content/toml_value.hpp"
#include "game/model/key_bindings.hpp"

namespace game::content {

/// `table` is what the bindings were read from. Returns the actions that have a name which is no key's, or no list
/// of names.
std::vector<InputAction> check_key_names(const TomlValue& table, const KeyBindings& bindings, InputDevice device,
                                         LoadProblems& problems);

} // namespace game::content

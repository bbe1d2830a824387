#pragma once

#include "game/content/value.hpp"
#include "game/model/keys.hpp"

namespace game::content {

/// `table` is what the bindings were read from. Returns the actions that have a name which is no key's, or no list
/// of names.
std::vector<Action> check_key_names(const Value& table, const Bindings& bindings, Device device,
                                    Problems& problems);

} // namespace game::content

#pragma once

// What no one field can tell. Each adds to the content's problems.

#include "game/content/content.hpp"

namespace game::content {

/// That each definition has what it needs of itself and of those that it names.
void check_together(Content& content);
/// That each line of text has only the placeholders that it will be given, and its language's plurals.
void check_lines(Content& content);
/// For what the mods that were asked for define, and no run can ever meet.
void warn_of_unused(Content& content);

/// `table` is what the bindings were read from. Returns the actions that have a name which is no key's.
std::vector<Action> check_key_names(const Value& table, const Bindings& bindings, Device device,
                                    Problems& problems);

} // namespace game::content

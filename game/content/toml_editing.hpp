#pragma once

// Edits the text of a valid TOML file. Everything else in the file, including comments and formatting, is
// preserved.

#include "game/model/enum_names.hpp"

#include <string>
#include <vector>

namespace game::content {

/// Sets a top-level key to the value `toml`. An existing value is replaced in place, and a new key is inserted
/// before the first table.
void set_toml_key(std::string& file, std::string_view key, std::string_view toml);
/// Removes a table that has no nested tables. The table may be written with a `[header]`, with dotted keys, or
/// inline.
void remove_toml_table(std::string& file, std::string_view key);

std::string to_toml(std::string_view text);
std::string to_toml(const std::vector<std::string>& list);
std::string to_toml(int number);
std::string to_toml(bool flag);

template <class Enum>
    requires std::is_enum_v<Enum>
std::string to_toml(Enum choice) {
    return to_toml(std::string_view{name_of(choice)});
}

} // namespace game::content

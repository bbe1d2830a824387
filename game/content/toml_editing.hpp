#pragma once

// Changes to the text of a sound TOML file that leave all else in it, comments too, as it was written.

#include "game/model/enum_names.hpp"

#include <string>
#include <vector>

namespace game::content {

/// Gives a key at the top of the file this value, where it stands or else in a new line before the first table.
void set_toml_key(std::string& file, std::string_view key, std::string_view toml);
/// Takes out a table of plain values, in whichever of TOML's three ways it is written.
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

#pragma once

#include <nlohmann/json.hpp>

namespace game::cli {

/// The JSON Schema of a mod file, made from the field lists that mods are loaded by.
nlohmann::ordered_json build_mod_schema();

} // namespace game::cli

#pragma once

#include <nlohmann/json.hpp>

namespace game::cli {

/// Returns the JSON Schema of a mod file. The schema is built from the same field lists that the mod loader uses.
nlohmann::ordered_json build_mod_schema();

} // namespace game::cli

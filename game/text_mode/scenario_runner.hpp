#pragma once

#include "game/content/content.hpp"

namespace game::text_mode {

/// Runs a test scenario from a mod, and stops after the first step that fails. Each returned problem points to the
/// line of the mod file that has the failed command or expectation.
content::ModLoadProblems run_scenario(const Catalog& catalog, const content::ContentDefinition& scenario);

} // namespace game::text_mode

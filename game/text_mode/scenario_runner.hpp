#pragma once

#include "game/content/content.hpp"

namespace game::text_mode {

/// Plays a scenario. Its first step that goes wrong is reported, at the line of what was expected.
content::LoadProblems run_scenario(const Catalog& catalog, const content::ContentDefinition& scenario);

} // namespace game::text_mode

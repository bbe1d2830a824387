#pragma once

#include "game/content/content.hpp"

namespace game::text {

/// Plays a scenario. Its first step that goes wrong is reported, at the line of what was expected.
content::Problems try_scenario(const Catalog& catalog, const content::Definition& scenario);

} // namespace game::text

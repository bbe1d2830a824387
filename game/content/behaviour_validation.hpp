#pragma once

#include "game/content/content.hpp"

namespace game::content {

/// Reports the triggers, urges, menu options and effects whose keys do not fit together, or that name a definition
/// of the wrong sort.
void validate_behaviour(LoadedContent& content);

} // namespace game::content

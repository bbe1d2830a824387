#pragma once

#include "game/content/behaviour_walker.hpp"
#include "game/content/mistake_reporter.hpp"

namespace game::content {

/// Warns about a trigger, urge or menu option that cannot do what it seems to say.
void warn_about_behaviour(const MistakeReporter& reporter, const BehaviourInMod& behaviour);

} // namespace game::content

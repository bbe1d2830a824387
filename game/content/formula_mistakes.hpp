#pragma once

#include "game/content/mistake_reporter.hpp"

namespace game::content {

/// Warns about doubtful arithmetic, and about words that can never match. `carried` is the entity that has the
/// formula, if `self` in the formula is the creature that carries it. Otherwise it is null.
void warn_about_formula(const MistakeReporter& reporter, const Formula& formula, const TomlValue& value,
                        const Prototype* carried);

} // namespace game::content

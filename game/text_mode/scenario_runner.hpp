#pragma once

#include "game/content/content.hpp"

#include <iosfwd>

namespace game::text_mode {

/// Runs a test scenario from a mod, and stops after the first step that fails. Each returned problem points to the
/// line of the mod file that has the failed command or expectation. If `trace_out` is not null, each command is
/// written to it, with its messages and with why each trigger of the scenario's mod did or did not run.
content::ModLoadProblems run_scenario(const Catalog& catalog, const content::ContentDefinition& scenario,
                                      std::ostream* trace_out = nullptr);

} // namespace game::text_mode

#pragma once

#include "game/content/mod_files.hpp"

namespace game::content {

/// Parses the entries of `requires` and `conflicts` in a `[mod]` table into `mod.version_rules`, and leaves only
/// the ids in the manifest's lists.
void read_version_rules(const TomlValue& manifest, Mod& mod, ModLoadProblems& problems);

/// Reports each required mod that has the wrong version, and each conflict, at the line of the mod that states the
/// rule.
void check_version_rules(std::span<const std::unique_ptr<Mod>> mods, ModLoadProblems& problems);

} // namespace game::content

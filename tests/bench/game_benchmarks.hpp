#pragma once

// Declarations shared by the source files of the `bench_game` program.

#include "game/content/content.hpp"

namespace bench {

/// Returns the temporary folder for the mods and saves that the benchmarks write.
const std::filesystem::path& scratch_folder();
/// Loads the base game and the given mods. Throws if they have errors.
game::content::LoadedContent load_mods(const std::vector<std::string>& mods);

void time_turns();
void time_level_generation();

} // namespace bench

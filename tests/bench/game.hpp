#pragma once

#include "game/content/content.hpp"

namespace bench {

/// A folder for the mods that the benchmarks write.
const std::filesystem::path& scratch();
/// Throws if they are not sound.
game::content::LoadedContent load(const std::vector<std::string>& mods);

void turns();
void levels();

} // namespace bench

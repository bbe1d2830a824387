#pragma once

#include "game/model/clip.hpp"

#include <cstdint>

namespace game::window {

inline constexpr int sample_rate = 44'100;

/// A sound's notes, mixed to one channel that never clips. It starts and ends in silence; or, if it loops, its end
/// runs on into its start.
std::vector<std::int16_t> synthesise(const Clip& clip);

} // namespace game::window

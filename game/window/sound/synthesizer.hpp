#pragma once

#include "game/model/sound_clip.hpp"

#include <cstdint>

namespace game::window {

inline constexpr int sample_rate = 44'100;

/// A sound's notes, mixed to one channel that never clips. It starts and ends in silence; or, if it loops, its end
/// runs on into its start.
std::vector<std::int16_t> synthesize(const SoundClip& clip);

} // namespace game::window

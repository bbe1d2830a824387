#pragma once

#include "game/model/sound_clip.hpp"

#include <cstdint>

namespace game::window {

inline constexpr int sample_rate = 44'100;

/// Generates mono samples from a sound's notes, without clipping. A normal sound starts and ends in silence, and
/// the end of a looping sound joins its start smoothly.
std::vector<std::int16_t> synthesize(const SoundClip& clip);

} // namespace game::window

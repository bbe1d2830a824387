#pragma once

// Checks the WAV and Ogg Vorbis files of mods. The window plays these files with SDL, but `check` must also work
// in a build without SDL. This code therefore accepts only what SDL can play, and the test
// `SoundFiles.ThatPassTheCheckAlwaysPlay` compares the two.

#include "game/content/mod_limits.hpp"

#include <stdexcept>
#include <string>
#include <string_view>

namespace game::content {

/// The error for a sound file that cannot be used. Its message is the rest of a sentence that starts with the
/// file's name, such as "has no sound in it".
struct SoundFileError : std::runtime_error {
    using runtime_error::runtime_error;
};

/// Returns the bytes to play for a sound file. A WAV file is rewritten with a plain header and only whole samples,
/// so that SDL never sees an unusual layout. Throws `SoundFileError` if the file cannot be played or is too long.
std::string to_playable_sound(std::string_view file, std::size_t max_seconds = limits::sound_seconds);

} // namespace game::content

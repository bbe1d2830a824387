#pragma once

#include "game/model/catalog.hpp"

#include <memory>
#include <string>

namespace game::window {

/// Plays one music file in a loop. SDL_mixer decodes the file a little at a time, so a long piece takes no more
/// memory than its compressed file. The audio device must be open while a `MusicPlayer` exists.
class MusicPlayer {
public:
    /// Call this function every frame. If `track` is not the piece that is playing, that piece fades out, and a
    /// later call starts `track`. `volume` is in SDL_mixer's units, and zero pauses the music.
    void update(const Catalog& catalog, Ref<MusicTrack> track, int volume);

private:
    /// The file is declared first, so that it is destroyed after the decoder that reads it.
    std::shared_ptr<const std::string> file_;
    std::shared_ptr<void> decoder_;
};

} // namespace game::window

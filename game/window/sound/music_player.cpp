#include "game/window/sound/music_player.hpp"

#include <SDL_mixer.h>

namespace game::window {

namespace {

constexpr int fade_milliseconds = 700;

void stop_and_free(Mix_Music* music) {
    Mix_HaltMusic();
    Mix_FreeMusic(music);
}

} // namespace

void MusicPlayer::update(const Catalog& catalog, Ref<MusicTrack> track, int volume) {
    volume > 0 ? Mix_ResumeMusic() : Mix_PauseMusic();
    const std::shared_ptr<const std::string> wanted = track ? catalog[track].file.bytes : nullptr;
    if (wanted != file_ && Mix_PlayingMusic() != 0) {
        if (Mix_FadingMusic() != MIX_FADING_OUT) {
            Mix_FadeOutMusic(fade_milliseconds);
        }
        return;
    }
    if (track) {
        Mix_VolumeMusic(volume * catalog[track].volume / 100);
    }
    if (wanted != file_ && volume > 0) {
        decoder_.reset();
        file_ = wanted;
        if (Mix_Music* music =
                file_ ? Mix_LoadMUS_RW(SDL_RWFromConstMem(file_->data(), static_cast<int>(file_->size())), 1)
                      : nullptr) {
            decoder_ = std::shared_ptr<Mix_Music>{music, stop_and_free};
            Mix_FadeInMusic(music, -1, fade_milliseconds);
        }
    }
}

} // namespace game::window

#include "game/window/sound/score_player.hpp"

#include <SDL_mixer.h>

namespace game::window {

ScorePlayer::ScorePlayer() {
    Mix_RegisterEffect(MIX_CHANNEL_POST, add_to_mix, nullptr, this);
}

ScorePlayer::~ScorePlayer() {
    Mix_UnregisterEffect(MIX_CHANNEL_POST, add_to_mix);
}

void ScorePlayer::update(const Catalog& catalog, Ref<MusicTrack> track, MusicMood mood, float volume) {
    if (track != track_) {
        forget_track();
    }
    const std::scoped_lock lock{mutex_};
    if (std::exchange(track_, track) != track && !catalog[track].layers.empty()) {
        current_.emplace(catalog[track], mood);
    }
    std::erase_if(fading_, [](const ScoreSynthesizer& score) { return score.is_silent(); });
    mood_ = mood;
    volume_ = volume;
}

void ScorePlayer::forget_track() {
    const std::scoped_lock lock{mutex_};
    if (current_) {
        fading_.push_back(std::move(*current_));
    }
    current_.reset();
    track_ = {};
}

void ScorePlayer::add_to_mix(int /*channel*/, void* stream, int bytes, void* player) {
    auto& self = *static_cast<ScorePlayer*>(player);
    const std::span stereo{static_cast<float*>(stream), static_cast<std::size_t>(bytes) / sizeof(float)};
    const std::scoped_lock lock{self.mutex_};
    if (self.current_) {
        self.current_->add_to(stereo, self.mood_, self.volume_);
    }
    for (ScoreSynthesizer& score : self.fading_) {
        score.add_to(stereo, self.mood_, 0);
    }
}

} // namespace game::window

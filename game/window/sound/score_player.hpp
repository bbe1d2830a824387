#pragma once

#include "game/model/catalog.hpp"
#include "game/window/sound/score_synthesizer.hpp"

#include <mutex>

namespace game::window {

/// Plays scores on the mixer's thread. When the piece changes, the old one fades out while the new one fades in.
/// The audio device must be open while a `ScorePlayer` exists.
class ScorePlayer {
public:
    ScorePlayer();
    ScorePlayer(const ScorePlayer&) = delete;
    ScorePlayer& operator=(const ScorePlayer&) = delete;
    ~ScorePlayer();

    /// Call this function every frame. A track that is null or is a file gives silence. `volume` is from 0 to 1. At
    /// zero, the piece fades out and then waits.
    void update(const Catalog& catalog, Ref<MusicTrack> track, MusicMood mood, float volume);
    /// Makes the next `update` start its piece again. Call this function before the catalog changes.
    void forget_track();

private:
    static void add_to_mix(int channel, void* stream, int bytes, void* player);

    Ref<MusicTrack> track_;
    /// The mutex guards the members after it.
    std::mutex mutex_;
    std::optional<ScoreSynthesizer> current_;
    std::vector<ScoreSynthesizer> fading_;
    MusicMood mood_;
    float volume_ = 0;
};

} // namespace game::window

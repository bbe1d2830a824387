#pragma once

#include "game/model/music.hpp"
#include "game/window/sound/echo_effect.hpp"

#include <span>

namespace game::window {

/// Generates the sound of a score, a little at a time. Each sample depends only on the time since the start, so a
/// layer repeats with no seam, and a layer that fades in is already in the middle of its notes.
class ScoreSynthesizer {
public:
    /// The time that a layer, or the whole piece, takes to fade in or out.
    static constexpr float fade_seconds = 2.5F;

    /// The track must have been validated. The piece starts in silence, and fades in.
    ScoreSynthesizer(const MusicTrack& track, MusicMood mood);

    /// Adds the next samples to `stereo`, in which left and right alternate. The layers fade toward `mood`, and the
    /// whole piece toward `volume`, which is from 0 to 1. Allocates nothing.
    void add_to(std::span<float> stereo, MusicMood mood, float volume);
    [[nodiscard]] bool is_silent() const { return gain_ == 0; }

private:
    /// Volumes are computed at the ends of each block of this many samples, and interpolated between them.
    static constexpr std::size_t block_size = 128;
    static constexpr std::size_t wave_size = 1024;

    struct PlayingLayer {
        MusicLayer layer;
        Melody melody;
        /// One cycle of the layer's tone. The first sample is repeated at the end, for interpolation.
        std::array<float, wave_size + 1> wave{};
        /// The longest time that one of its notes can be heard, in seconds.
        double longest_note = 0;
        float gain = 0;
    };

    void add_block(std::span<float> stereo, MusicMood mood, float volume);
    void add_notes(const PlayingLayer& playing, std::span<float> mono) const;
    void add_note(const PlayingLayer& playing, Melody::MelodyNote note, double age, std::span<float> mono) const;

    std::vector<PlayingLayer> layers_;
    double beat_seconds_;
    float track_volume_;
    std::array<EchoEffect, 2> echoes_;
    std::int64_t elapsed_samples_ = 0;
    float gain_ = 0;
};

} // namespace game::window

#include "game/window/sound/synth.hpp"

#include "game/model/random.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace game::window {
namespace {

using Track = std::vector<float>;

constexpr double full_turn = 2 * std::numbers::pi;

std::size_t samples_in(int milliseconds) {
    return static_cast<std::size_t>(milliseconds) * sample_rate / 1000;
}

/// Gives one wave, a sample at a time, at about the same loudness whatever its shape and pitch.
class Oscillator {
public:
    Oscillator(Wave wave, std::uint64_t seed) : wave_{wave}, hiss_{seed} {}

    /// `step` is the pitch, in turns a sample.
    double next(double step) {
        phase_ += step - std::floor(phase_ + step);
        switch (wave_) {
        case Wave::sine: return std::sin(full_turn * phase_);
        case Wave::triangle: return 4 * std::abs(phase_ - 0.5) - 1;
        case Wave::square: return phase_ < 0.5 ? 1 : -1;
        case Wave::saw: return 2 * phase_ - 1;
        default: return filtered(step);
        }
    }

private:
    double filtered(double step) {
        constexpr double damping = 0.3;
        const double white = hiss_.below(2001) / 1000.0 - 1;
        const double keep = full_turn * step / (1 + full_turn * step);
        if (wave_ == Wave::noise) {
            low_ += keep * (white - low_);
            return low_ * std::sqrt((2 - keep) / keep);
        }
        low_ += keep * band_;
        band_ += keep * (white - low_ - damping * band_);
        return band_ * std::sqrt(2 * damping / keep);
    }

    Wave wave_;
    Random hiss_;
    double phase_ = 0;
    double low_ = 0;
    double band_ = 0;
};

std::size_t end_of(const Note& note) {
    return samples_in(note.start) + samples_in(note.attack) + samples_in(note.hold) + samples_in(note.decay);
}

void add_note(const Note& note, Track& track) {
    const std::size_t start = samples_in(note.start);
    const std::size_t attack = samples_in(note.attack);
    const std::size_t decay = samples_in(note.decay);
    const std::size_t length = end_of(note) - start;

    Oscillator oscillator{note.wave, start + static_cast<std::size_t>(note.pitch)};
    const double glide = std::pow(note.glide / 100.0, 1 / static_cast<double>(length));
    double step = static_cast<double>(note.pitch) / sample_rate;
    for (std::size_t n = 0; n < length; ++n) {
        const auto at = static_cast<double>(n);
        const double rise = std::min(at / static_cast<double>(attack), 1.0);
        const double fall = std::min(static_cast<double>(length - n) / static_cast<double>(decay), 1.0);
        const double tremble =
            note.flutter > 0 ? 0.6 + 0.4 * std::cos(full_turn * note.flutter * at / sample_rate) : 1;
        track[start + n] += static_cast<float>(oscillator.next(std::min(step, 0.45)) * rise * fall * fall * fall *
                                               tremble * note.volume / 100);
        step *= glide;
    }
}

/// Four delays that feed on themselves, of lengths that share no factor, and grow duller each time round.
void add_echo(int percent, std::size_t tail, Track& track) {
    const float strength = static_cast<float>(percent) / 100;
    struct Line {
        Track held;
        float dulled = 0;
    };
    std::array lines{Line{Track(2311)}, Line{Track(3067)}, Line{Track(3833)}, Line{Track(4871)}};
    for (std::size_t n = 0; n < track.size(); ++n) {
        const float dry = track[n];
        const float ending = std::min(static_cast<float>(track.size() - 1 - n) / static_cast<float>(tail), 1.0F);
        for (auto& [held, dulled] : lines) {
            dulled += 0.35F * (held[n % held.size()] - dulled);
            held[n % held.size()] = dry + dulled * (0.4F + 0.35F * strength);
            track[n] += dulled * 0.25F * strength * ending;
        }
    }
}

void wrap_round(std::size_t length, Track& track) {
    for (std::size_t n = length; n < track.size(); ++n) {
        track[n % length] += track[n];
    }
    track.resize(length);
}

} // namespace

std::vector<std::int16_t> synthesise(const Clip& clip) {
    constexpr int longest_tail = 1200;
    const std::size_t tail = samples_in(longest_tail * clip.echo / 100);
    std::size_t length = 0;
    for (const Note& note : clip.notes) {
        length = std::max(length, end_of(note));
    }
    Track track(length + tail + 1);
    for (const Note& note : clip.notes) {
        add_note(note, track);
    }
    if (clip.echo > 0) {
        add_echo(clip.echo, tail, track);
    }
    if (clip.loop > 0) {
        wrap_round(samples_in(clip.loop), track);
    }
    std::vector<std::int16_t> samples(track.size());
    std::ranges::transform(track, samples.begin(),
                           [](float level) { return static_cast<std::int16_t>(std::tanh(level) * 30'000); });
    return samples;
}

} // namespace game::window

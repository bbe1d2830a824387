#include "game/window/sound/synth.hpp"

#include "game/model/random.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <span>

namespace game::window {
namespace {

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

/// One note, a stretch at a time.
class Voice {
public:
    explicit Voice(const Note& note)
        : note_{note}, start_{samples_in(note.start)}, end_{end_of(note)},
          oscillator_{note.wave, start_ + static_cast<std::size_t>(note.pitch)},
          glide_{std::pow(note.glide / 100.0, 1 / static_cast<double>(end_ - start_))},
          step_{static_cast<double>(note.pitch) / sample_rate} {}

    /// `first` is where in the sound the stretch begins.
    void add_to(std::span<float> stretch, std::size_t first) {
        const auto attack = static_cast<double>(samples_in(note_.attack));
        const auto decay = static_cast<double>(samples_in(note_.decay));
        for (std::size_t n = std::max(first, start_); n < std::min(first + stretch.size(), end_); ++n) {
            const auto at = static_cast<double>(n - start_);
            const double rise = std::min(at / attack, 1.0);
            const double fall = std::min(static_cast<double>(end_ - n) / decay, 1.0);
            const double tremble =
                note_.flutter > 0 ? 0.6 + 0.4 * std::cos(full_turn * note_.flutter * at / sample_rate) : 1;
            stretch[n - first] += static_cast<float>(oscillator_.next(std::min(step_, 0.45)) * rise * fall * fall *
                                                     fall * tremble * note_.volume / 100);
            step_ *= glide_;
        }
    }

private:
    Note note_;
    std::size_t start_;
    std::size_t end_;
    Oscillator oscillator_;
    double glide_;
    double step_;
};

/// Four delays that feed on themselves, of lengths that share no factor, and grow duller each time round.
class Echo {
public:
    explicit Echo(int percent) : strength_{static_cast<float>(percent) / 100} {}

    /// What comes back while this sample goes out.
    float answer(float dry) {
        float wet = 0;
        for (auto& [held, dulled] : lines_) {
            float& oldest = held[count_ % held.size()];
            dulled += 0.35F * (oldest - dulled);
            oldest = dry + dulled * (0.4F + 0.35F * strength_);
            wet += dulled * 0.25F * strength_;
        }
        ++count_;
        return wet;
    }

private:
    struct Line {
        std::vector<float> held;
        float dulled = 0;
    };

    float strength_;
    std::array<Line, 4> lines_{{{std::vector<float>(2311)},
                                {std::vector<float>(3067)},
                                {std::vector<float>(3833)},
                                {std::vector<float>(4871)}}};
    std::size_t count_ = 0;
};

/// A sample is the tanh of all the levels that fall on it, so it cannot clip. This is the rule for the tanh of a
/// sum.
void add_level(std::int16_t& sample, float level) {
    constexpr float loudest = 30'000;
    const float had = static_cast<float>(sample) / loudest;
    const float more = std::tanh(level) * (1 - 1 / loudest);
    sample = static_cast<std::int16_t>((had + more) / (1 + had * more) * loudest);
}

} // namespace

// It goes a stretch at a time, since all of an ambience as floats would be the most memory that the game takes.
std::vector<std::int16_t> synthesise(const Clip& clip) {
    constexpr int longest_tail = 1200;
    const std::size_t tail = samples_in(longest_tail * clip.echo / 100);
    std::size_t length = 1;
    std::vector<Voice> voices(clip.notes.begin(), clip.notes.end());
    for (const Note& note : clip.notes) {
        length = std::max(length, end_of(note) + tail + 1);
    }
    Echo echo{clip.echo};
    std::vector<std::int16_t> samples(clip.loop > 0 ? samples_in(clip.loop) : length);
    std::array<float, 4096> stretch{};
    for (std::size_t first = 0; first < length; first += stretch.size()) {
        stretch.fill(0);
        for (Voice& voice : voices) {
            voice.add_to(stretch, first);
        }
        for (std::size_t n = first; n < std::min(first + stretch.size(), length); ++n) {
            const float dry = stretch[n - first];
            const float wet =
                tail == 0 ? 0
                          : echo.answer(dry) *
                                std::min(static_cast<float>(length - 1 - n) / static_cast<float>(tail), 1.0F);
            add_level(samples[n % samples.size()], dry + wet);
        }
    }
    return samples;
}

} // namespace game::window

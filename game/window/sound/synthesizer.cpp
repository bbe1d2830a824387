#include "game/window/sound/synthesizer.hpp"

#include "game/model/random.hpp"
#include "game/window/sound/echo_effect.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <span>

namespace game::window {
namespace {

constexpr double two_pi = 2 * std::numbers::pi;

std::size_t to_sample_count(int milliseconds) {
    return static_cast<std::size_t>(milliseconds) * sample_rate / 1000;
}

/// Generates a waveform one sample at a time. The loudness is about the same for every waveform and pitch.
class Oscillator {
public:
    Oscillator(Waveform wave, std::uint64_t seed) : wave_{wave}, noise_random_{seed} {}

    /// Returns the next sample. `step` is the frequency, in cycles per sample.
    double next(double step) {
        phase_ += step - std::floor(phase_ + step);
        switch (wave_) {
        case Waveform::sine: return std::sin(two_pi * phase_);
        case Waveform::triangle: return 4 * std::abs(phase_ - 0.5) - 1;
        case Waveform::square: return phase_ < 0.5 ? 1 : -1;
        case Waveform::saw: return 2 * phase_ - 1;
        default: return next_filtered_noise(step);
        }
    }

private:
    double next_filtered_noise(double step) {
        constexpr double damping = 0.3;
        const double white = noise_random_.below(2001) / 1000.0 - 1;
        const double coefficient = two_pi * step / (1 + two_pi * step);
        if (wave_ == Waveform::noise) {
            low_pass_ += coefficient * (white - low_pass_);
            return low_pass_ * std::sqrt((2 - coefficient) / coefficient);
        }
        low_pass_ += coefficient * band_pass_;
        band_pass_ += coefficient * (white - low_pass_ - damping * band_pass_);
        return band_pass_ * std::sqrt(2 * damping / coefficient);
    }

    Waveform wave_;
    Random noise_random_;
    double phase_ = 0;
    double low_pass_ = 0;
    double band_pass_ = 0;
};

std::size_t end_sample_of(const SynthNote& note) {
    return to_sample_count(note.start) + to_sample_count(note.attack) + to_sample_count(note.hold) +
           to_sample_count(note.decay);
}

/// Generates the samples of one note, one block at a time.
class NoteSynthesizer {
public:
    explicit NoteSynthesizer(const SynthNote& note)
        : note_{note}, start_{to_sample_count(note.start)}, end_{end_sample_of(note)},
          oscillator_{note.wave, start_ + static_cast<std::size_t>(note.pitch)},
          glide_{std::pow(note.glide / 100.0, 1 / static_cast<double>(end_ - start_))},
          step_{static_cast<double>(note.pitch) / sample_rate} {}

    /// Adds the note's samples to a block. `first` is the index of the block's first sample within the whole sound.
    void add_to(std::span<float> block, std::size_t first) {
        const auto attack = static_cast<double>(to_sample_count(note_.attack));
        const auto decay = static_cast<double>(to_sample_count(note_.decay));
        for (std::size_t n = std::max(first, start_); n < std::min(first + block.size(), end_); ++n) {
            const auto at = static_cast<double>(n - start_);
            const double rise = std::min(at / attack, 1.0);
            const double fall = std::min(static_cast<double>(end_ - n) / decay, 1.0);
            const double tremolo =
                note_.flutter > 0 ? 0.6 + 0.4 * std::cos(two_pi * note_.flutter * at / sample_rate) : 1;
            block[n - first] += static_cast<float>(oscillator_.next(std::min(step_, 0.45)) * rise * fall * fall *
                                                   fall * tremolo * note_.volume / 100);
            step_ *= glide_;
        }
    }

private:
    SynthNote note_;
    std::size_t start_;
    std::size_t end_;
    Oscillator oscillator_;
    double glide_;
    double step_;
};

/// Mixes a signal level into a sample. A sample stores the tanh of the sum of all its levels, so it cannot clip.
/// The code uses the identity tanh(a + b) = (tanh a + tanh b) / (1 + tanh a * tanh b).
void mix_into_sample(std::int16_t& sample, float level) {
    constexpr float max_amplitude = 30'000;
    const float existing = static_cast<float>(sample) / max_amplitude;
    const float added = std::tanh(level) * (1 - 1 / max_amplitude);
    sample = static_cast<std::int16_t>((existing + added) / (1 + existing * added) * max_amplitude);
}

} // namespace

// The sound is generated in small blocks, because holding a whole background loop as floats would set the game's
// peak memory use.
std::vector<std::int16_t> synthesize(const SoundClip& clip) {
    constexpr int max_tail_ms = 1200;
    const std::size_t tail = to_sample_count(max_tail_ms * clip.echo / 100);
    std::size_t length = 1;
    std::vector<NoteSynthesizer> voices(clip.notes.begin(), clip.notes.end());
    for (const SynthNote& note : clip.notes) {
        length = std::max(length, end_sample_of(note) + tail + 1);
    }
    EchoEffect echo{clip.echo};
    std::vector<std::int16_t> samples(clip.loop > 0 ? to_sample_count(clip.loop) : length);
    std::array<float, 4096> block{};
    for (std::size_t first = 0; first < length; first += block.size()) {
        block.fill(0);
        for (NoteSynthesizer& voice : voices) {
            voice.add_to(block, first);
        }
        for (std::size_t n = first; n < std::min(first + block.size(), length); ++n) {
            const float dry = block[n - first];
            const float wet =
                tail == 0 ? 0
                          : echo.process(dry) *
                                std::min(static_cast<float>(length - 1 - n) / static_cast<float>(tail), 1.0F);
            mix_into_sample(samples[n % samples.size()], dry + wet);
        }
    }
    return samples;
}

} // namespace game::window

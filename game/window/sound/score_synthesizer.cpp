#include "game/window/sound/score_synthesizer.hpp"

#include "game/window/sound/synthesizer.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace game::window {
namespace {

double frequency_of(int pitch) {
    return 440 * std::exp2((pitch - 69) / 12.0);
}

/// Fills `wave` with one cycle of a tone. Harmonics that are too high for the sample rate are left out.
void build_wave(std::span<float> wave, std::vector<int> harmonics, int highest_pitch) {
    harmonics.resize(
        std::min(harmonics.size(), static_cast<std::size_t>(sample_rate / 2.0 / frequency_of(highest_pitch))));
    if (harmonics.empty()) {
        harmonics.push_back(1);
    }
    const double total = std::max(1, std::reduce(harmonics.begin(), harmonics.end()));
    for (std::size_t n = 0; n < wave.size(); ++n) {
        const double angle = 2 * std::numbers::pi * static_cast<double>(n) / static_cast<double>(wave.size() - 1);
        for (int multiple = 1; const int strength : harmonics) {
            wave[n] += static_cast<float>(strength / total * std::sin(angle * multiple++));
        }
    }
}

/// Returns the time from a note's start until it starts to fade, in seconds.
double seconds_before_decay(const MusicLayer& layer, double note_seconds) {
    return std::max(layer.attack / 1000.0, layer.sustain ? note_seconds : 0);
}

/// Returns a note's volume, from 0 to 1, at `age` seconds after its start.
double envelope(const MusicLayer& layer, double note_seconds, double age) {
    const double rise = std::clamp(age * 1000 / layer.attack, 0.0, 1.0);
    const double left =
        1 - std::clamp((age - seconds_before_decay(layer, note_seconds)) * 1000 / layer.decay, 0.0, 1.0);
    return rise * rise * (3 - 2 * rise) * left * left * left;
}

float move_toward(float value, float goal, float max_step) {
    return std::clamp(goal, value - max_step, value + max_step);
}

} // namespace

ScoreSynthesizer::ScoreSynthesizer(const MusicTrack& track, MusicMood mood)
    : beat_seconds_{60.0 / track.tempo}, track_volume_{static_cast<float>(track.volume) / 100},
      echoes_{EchoEffect{track.echo}, EchoEffect{track.echo, 331}} {
    for (const MusicLayer& layer : track.layers) {
        PlayingLayer& playing =
            layers_.emplace_back(PlayingLayer{layer, std::get<Melody>(parse_melody(layer.notes))});
        const std::vector<Melody::MelodyNote>& notes = playing.melody.notes;
        build_wave(playing.wave, layer.harmonics, std::ranges::max(notes, {}, &Melody::MelodyNote::pitch).pitch);
        playing.longest_note =
            layer.decay / 1000.0 +
            seconds_before_decay(layer,
                                 beat_seconds_ * std::ranges::max(notes, {}, &Melody::MelodyNote::length).length);
        playing.gain = layer.is_heard_in(mood) ? 1 : 0;
    }
}

void ScoreSynthesizer::add_to(std::span<float> stereo, MusicMood mood, float volume) {
    for (std::size_t first = 0; first < stereo.size() && gain_ + volume > 0; first += 2 * block_size) {
        add_block(stereo.subspan(first, std::min(2 * block_size, stereo.size() - first)), mood, volume);
    }
}

void ScoreSynthesizer::add_block(std::span<float> stereo, MusicMood mood, float volume) {
    constexpr float gain_step = 1 / (fade_seconds * sample_rate);
    const std::size_t count = stereo.size() / 2;
    std::array<float, 2 * block_size> mixed{};
    for (PlayingLayer& playing : layers_) {
        const float goal = playing.layer.is_heard_in(mood) ? 1 : 0;
        if (playing.gain + goal == 0) {
            continue;
        }
        std::array<float, block_size> mono{};
        add_notes(playing, std::span{mono}.first(count));
        const double angle = (playing.layer.pan + 100) * std::numbers::pi / 400;
        const auto left = static_cast<float>(std::cos(angle) * playing.layer.volume / 200);
        const auto right = static_cast<float>(std::sin(angle) * playing.layer.volume / 200);
        for (std::size_t n = 0; n < count; ++n) {
            playing.gain = move_toward(playing.gain, goal, gain_step);
            mixed[2 * n] += mono[n] * playing.gain * left;
            mixed[2 * n + 1] += mono[n] * playing.gain * right;
        }
    }
    for (std::size_t n = 0; n < 2 * count; ++n) {
        gain_ = move_toward(gain_, volume, gain_step / 2);
        stereo[n] += (mixed[n] + echoes_[n % 2].process(mixed[n])) * gain_ * track_volume_;
    }
    elapsed_samples_ += static_cast<std::int64_t>(count);
}

/// Goes back through the notes from the newest, until they are too old to be heard.
void ScoreSynthesizer::add_notes(const PlayingLayer& playing, std::span<float> mono) const {
    constexpr int max_notes = 48;
    const auto& [notes, length] = playing.melody;
    const double now = static_cast<double>(elapsed_samples_) / sample_rate;
    const auto beat =
        static_cast<std::int64_t>((now + static_cast<double>(mono.size()) / sample_rate) / beat_seconds_);
    std::int64_t started =
        beat / length * std::ssize(notes) +
        (std::ranges::upper_bound(notes, beat % length, {}, &Melody::MelodyNote::start) - notes.begin());
    for (int count = 0; count < max_notes && started-- > 0; ++count) {
        const Melody::MelodyNote note = notes[started % std::ssize(notes)];
        const std::int64_t start = started / std::ssize(notes) * length + note.start;
        const double age = now - static_cast<double>(start) * beat_seconds_;
        if (age > playing.longest_note) {
            return;
        }
        add_note(playing, note, age, mono);
    }
}

void ScoreSynthesizer::add_note(const PlayingLayer& playing, Melody::MelodyNote note, double age,
                                std::span<float> mono) const {
    const auto count = static_cast<double>(mono.size());
    auto level = static_cast<float>(envelope(playing.layer, note.length * beat_seconds_, age));
    const double last_level = envelope(playing.layer, note.length * beat_seconds_, age + count / sample_rate);
    if (level + last_level == 0) {
        return;
    }
    const auto level_step = static_cast<float>((last_level - level) / count);
    // The phase is a fraction of a cycle in 32 bits, so it wraps by itself. Its top ten bits index the wave.
    constexpr double cycle = 0x1p32;
    constexpr unsigned fraction_bits = 22;
    const double cycles = age * frequency_of(note.pitch);
    auto phase = static_cast<std::uint32_t>(static_cast<std::uint64_t>((cycles - std::floor(cycles)) * cycle));
    const auto phase_step = static_cast<std::uint32_t>(frequency_of(note.pitch) / sample_rate * cycle);
    for (float& sample : mono) {
        const std::size_t index = phase >> fraction_bits;
        const float fraction = static_cast<float>(phase % (1U << fraction_bits)) / (1U << fraction_bits);
        sample += level * (playing.wave[index] + fraction * (playing.wave[index + 1] - playing.wave[index]));
        phase += phase_step;
        level += level_step;
    }
}

} // namespace game::window

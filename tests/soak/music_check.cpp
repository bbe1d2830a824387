// Measures each score of the base game and of the given mods: loudness, clipping, pitch, seams and consonance.
// Usage: music_check [MOD...]. The exit status is 1 if a measure is out of bounds.

#include "game/content/content.hpp"
#include "game/window/sound/score_synthesizer.hpp"
#include "game/window/sound/synthesizer.hpp"

#include <fmt/format.h>

#include <cmath>
#include <complex>
#include <numbers>

namespace {

using namespace game;
using window::sample_rate;

std::vector<float> play(const MusicTrack& track, MusicMood mood, double seconds) {
    std::vector<float> stereo(2 * static_cast<std::size_t>(seconds * sample_rate));
    window::ScoreSynthesizer{track, mood}.add_to(stereo, mood, 1);
    return stereo;
}

Melody melody_of(const MusicLayer& layer) {
    return std::get<Melody>(parse_melody(layer.notes));
}

double decibels(double level) {
    return 20 * std::log10(std::max(level, 1e-6));
}

struct Levels {
    double rms = 0;
    double peak = 0;
    /// The largest change of slope between samples. A click makes it large, and a low, smooth tone does not.
    double sharpest_bend = 0;

    explicit Levels(std::span<const float> stereo) {
        for (std::size_t n = 4; n < stereo.size(); ++n) {
            rms += stereo[n] * stereo[n];
            peak = std::max<double>(peak, std::abs(stereo[n]));
            sharpest_bend =
                std::max<double>(sharpest_bend, std::abs(stereo[n] - 2 * stereo[n - 2] + stereo[n - 4]));
        }
        rms = std::sqrt(rms / static_cast<double>(stereo.size()));
    }
};

/// Plays a layer's first note alone, and returns how far its measured pitch is from the written one, in cents.
double pitch_error(MusicLayer layer) {
    const int pitch = melody_of(layer).notes.front().pitch;
    constexpr std::array names{"C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"};
    layer = {.notes = fmt::format("{}{}:8", names.at(pitch % 12), pitch / 12 - 1),
             .harmonics = layer.harmonics,
             .sustain = true,
             .lit = {},
             .danger = {}};
    const std::vector<float> stereo = play({.file = {}, .layers = {layer}, .echo = 0}, {}, 1);
    const auto strength_at = [&](int cents) {
        const std::complex<double> turn = std::polar(
            1.0, 2 * std::numbers::pi * 440 * std::exp2((pitch - 69 + cents / 100.0) / 12) / sample_rate);
        std::complex<double> sum;
        for (std::size_t n = 0; n < stereo.size(); n += 2) {
            sum = sum * turn + static_cast<double>(stereo[n]);
        }
        return std::abs(sum);
    };
    return std::abs(std::ranges::max(std::array{-100, -50, -20, -10, -5, 0, 5, 10, 20, 50, 100}, {}, strength_at));
}

/// Returns the share of the pairs of notes that sound together which are a semitone, a major seventh or a tritone
/// apart. A note sounds for its beats.
double harsh_share(const MusicTrack& track, MusicMood mood) {
    constexpr int beats = 1024;
    std::vector<std::vector<int>> sounding(beats);
    for (const MusicLayer& layer : track.layers) {
        const Melody melody = melody_of(layer);
        for (int first = 0; first < beats && layer.is_heard_in(mood); first += melody.length) {
            for (const auto [pitch, start, length] : melody.notes) {
                for (int beat = first + start; beat < std::min(first + start + length, beats); ++beat) {
                    sounding[beat].push_back(pitch);
                }
            }
        }
    }
    double pairs = 0;
    double harsh = 0;
    for (const std::vector<int>& chord : sounding) {
        for (std::size_t a = 0; a < chord.size(); ++a) {
            for (std::size_t b = 0; b < a; ++b) {
                const int interval = std::abs(chord[a] - chord[b]) % 12;
                pairs += 1;
                harsh += interval == 1 || interval == 6 || interval == 11 ? 1 : 0;
            }
        }
    }
    return harsh / std::max(pairs, 1.0);
}

double notes_per_minute(const MusicTrack& track, MusicMood mood) {
    double notes = 0;
    for (const MusicLayer& layer : track.layers) {
        const Melody melody = melody_of(layer);
        notes +=
            layer.is_heard_in(mood) ? static_cast<double>(melody.notes.size()) * track.tempo / melody.length : 0;
    }
    return notes;
}

/// Prints one row for each mood. Returns false if a measure is out of bounds.
bool check_track(const std::string& id, const MusicTrack& track) {
    double cents = 0;
    int longest = 0;
    for (const MusicLayer& layer : track.layers) {
        cents = std::max(cents, pitch_error(layer));
        longest = std::max(longest, melody_of(layer).length);
    }
    // The piece is played past the end of its longest layer, so that every layer repeats at least once.
    const double loop_seconds = longest * 60.0 / track.tempo;
    bool is_sound = true;
    for (const auto& [name, mood] : {std::pair{"lit", MusicMood{}},
                                     {"unlit", {false}},
                                     {"danger", {true, true}},
                                     {"late", {false, false, 3}}}) {
        const Levels levels{play(track, mood, loop_seconds + 5)};
        const double harsh = harsh_share(track, mood);
        const bool passes = decibels(levels.rms) > -42 && decibels(levels.rms) < -24 && levels.peak < 0.4 &&
                            levels.sharpest_bend < 0.01 && cents <= 5 && harsh < 0.05;
        fmt::print("{:<22}{:<8}{:>6.0f}{:>8.1f}{:>8.1f}{:>8.4f}{:>7.0f}{:>7.1f}{:>7.0f}  {}\n", id, name,
                   loop_seconds, decibels(levels.rms), decibels(levels.peak), levels.sharpest_bend, cents,
                   100 * harsh, notes_per_minute(track, mood), passes ? "" : "OUT OF BOUNDS");
        is_sound = is_sound && passes;
    }
    return is_sound;
}

} // namespace

int main(int argc, char** argv) try {
    const char* assets = std::getenv("UNDERGLEAM_ASSETS"); // NOLINT(concurrency-mt-unsafe): there is one thread
    const content::LoadedContent content = content::load_content(
        {{assets != nullptr ? assets : UNDERGLEAM_SOURCE "/assets", {}}, {argv + 1, argv + argc}});
    if (content.problems.has_errors()) {
        fmt::print(stderr, "{}", content.problems.format_report());
        return 1;
    }
    fmt::print("Bounds: RMS from -42 to -24 dB, peak under -8 dB, bend under 0.01, pitch within 5 cents, harsh "
               "pairs under 5%.\n");
    fmt::print("{:<22}{:<8}{:>6}{:>8}{:>8}{:>8}{:>7}{:>7}{:>7}\n", "Piece", "Mood", "Loop s", "RMS dB", "Peak dB",
               "Bend", "Cents", "Harsh%", "Notes");
    bool is_sound = true;
    for (const Ref<MusicTrack> track : content.catalog.all<MusicTrack>().refs()) {
        is_sound = (content.catalog[track].layers.empty() ||
                    check_track(content.catalog.id(track), content.catalog[track])) &&
                   is_sound;
    }
    return is_sound ? 0 : 1;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}

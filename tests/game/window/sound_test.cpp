#include "game/window/sound/sound_systems.hpp"
#include "game/window/sound/synthesizer.hpp"
#include "tests/game/window/window_driver.hpp"

#include <SDL_mixer.h>

#include <cstring>

namespace game::test {
namespace {

double decibels(double level) {
    return 20 * std::log10(level / INT16_MAX);
}

TEST(Sounds, AreSynthesizedAtTheRequestedPitch) {
    const std::vector<std::int16_t> samples =
        window::synthesize({{}, {{.pitch = 100, .attack = 500, .decay = 500}}});
    int rising_zero_crossings = 0;
    for (std::size_t n = 1; n < samples.size(); ++n) {
        rising_zero_crossings += samples[n - 1] < 0 && samples[n] >= 0 ? 1 : 0;
    }
    EXPECT_NEAR(rising_zero_crossings, 97, 4);
}

TEST(Sounds, StayWithinVolumeLimitsAndHaveNoClickAtEitherEnd) {
    const Catalog& catalog = base_catalog();
    for (const Ref<SoundClip> clip : catalog.all<SoundClip>().refs()) {
        SCOPED_TRACE(catalog.id(clip));
        const std::vector<std::int16_t> samples = window::synthesize(catalog[clip]);
        const auto count = static_cast<double>(samples.size());
        int peak = 0;
        int largest_step = 0;
        double sum = 0;
        double energy = 0;
        for (int last = samples.front(); const int sample : samples) {
            peak = std::max(peak, std::abs(sample));
            largest_step = std::max(largest_step, std::abs(sample - std::exchange(last, sample)));
            sum += sample;
            energy += sample * sample;
        }
        EXPECT_LE(decibels(peak), -3);
        EXPECT_GE(decibels(peak), -32);
        EXPECT_LT(std::abs(sum) / count, INT16_MAX / 100);
        if (catalog[clip].loop > 0) {
            EXPECT_LE(std::abs(samples.front() - samples.back()), largest_step);
            EXPECT_LE(decibels(std::sqrt(energy / count)), -33);
        } else {
            EXPECT_EQ(std::abs(samples.front()) + std::abs(samples.back()), 0);
        }
    }
    for (const Ref<Region> region : catalog.all<Region>().refs()) {
        EXPECT_TRUE(catalog[region].ambience) << catalog.id(region);
    }
}

TEST(Sounds, PlayOnlyForPerceivedEventsAndAtTheirPosition) {
    const std::string ticker =
        "[entity.ticker]\nname = 't'\nglyph = 'K'\nactor = {}\nhealth.max = 1\n"
        "on = [{ when = 'turn', do = [{ effect = 'play', sound = 'tick' }] }]\n[sound.tick]\nnotes = [{}]";
    TestArena open{"@..K", ticker};
    TestArena walled{"@#.....#K", ticker};
    open.play("wait");
    walled.play("wait");
    EXPECT_THAT(
        window::sounds_for_update(open.run().update(), open.catalog()),
        testing::ElementsAre(window::PositionedSound{open.catalog().all<SoundClip>().find("tick"), {3, 0}}));
    EXPECT_THAT(window::sounds_for_update(walled.run().update(), walled.catalog()), IsEmpty());
}

/// Records the mixer's output while `use(audio, file)` runs, and returns the peak levels of the left and right
/// channels.
std::array<float, 2> record_peaks(const Settings& settings, auto use) {
    const TempFolder temp_folder;
    const std::string file = temp_folder.path() + "/out.raw";
    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    SDL_setenv("SDL_DISKAUDIOFILE", file.c_str(), 1);
    {
        window::AudioOutput audio{true};
        audio.set_volumes(settings);
        use(audio, file);
    }
    const std::string bytes = read_text(file);
    std::array<float, 2> peaks{};
    for (std::size_t n = 0; n < bytes.size() / sizeof(float); ++n) {
        float sample = 0;
        std::memcpy(&sample, &bytes[n * sizeof(float)], sizeof(float));
        peaks.at(n % 2) = std::max(peaks.at(n % 2), std::abs(sample));
    }
    return peaks;
}

std::array<float, 2> peaks_of_test_sound(const Settings& settings, Cell offset, int times) {
    static const Catalog catalog = modded_catalog("[sound.blare]\nnotes = [{ volume = 60, hold = 60, decay = 10 "
                                                  "}]\n[patch.theme.main.sounds]\nmoved = 'blare'");
    return record_peaks(settings, [&](window::AudioOutput& audio, const std::string& /*file*/) {
        for (int n = 0; n < times; ++n) {
            audio.play(catalog, catalog.all<SoundClip>().find("blare"), offset);
        }
        while (Mix_Playing(-1) > 0) {
            SDL_Delay(5);
        }
    });
}

TEST(AudioOutput, PlaysAmbienceOnBothChannels) {
    const Catalog catalog = modded_catalog(
        "[sound.hum]\nnotes = [{ hold = 100 }]\nloop = 100\n[patch.region.cellars]\nambience = 'hum'");
    const auto peaks = record_peaks({}, [&](window::AudioOutput& audio, const std::string& file) {
        for (int tries = 0; tries < 2000 && read_text(file).find_first_not_of('\0') == std::string::npos; ++tries) {
            audio.set_ambience(catalog, catalog[catalog.region_at(1)].ambience);
            SDL_Delay(5);
        }
    });
    EXPECT_GT(peaks[0], 0);
    EXPECT_GT(peaks[1], 0);
}

TEST(AudioOutput, StreamsMusicUnlessItIsPaused) {
    const Catalog catalog = load_valid_content({"cookbook"})->catalog;
    const auto peak = [&](bool is_paused, int max_tries) {
        return record_peaks({}, [&](window::AudioOutput& audio, const std::string& file) {
            for (int tries = 0; tries < max_tries && read_text(file).find_first_not_of('\0') == std::string::npos;
                 ++tries) {
                audio.set_music(catalog, catalog.all<MusicTrack>().find("maze"), {}, is_paused);
                SDL_Delay(5);
            }
        })[0];
    };
    EXPECT_GT(peak(false, 2000), 0);
    EXPECT_EQ(peak(true, 20), 0);
}

TEST(AudioOutput, PansAndAttenuatesSoundsAndNeverClips) {
    const auto [left, right] = peaks_of_test_sound({}, {}, 1);
    EXPECT_GT(left, 0.3F);
    EXPECT_EQ(left, right);
    const auto [far_left, far_right] = peaks_of_test_sound({}, {8, 0}, 1);
    EXPECT_NEAR(far_right, right / 2, 0.02F);
    EXPECT_LT(far_left, far_right / 2);
    Settings quiet;
    quiet.effects_volume = 50;
    EXPECT_NEAR(peaks_of_test_sound(quiet, {}, 1)[0], left / 2, 0.02F);
    const float peak_of_many_sounds = peaks_of_test_sound({}, {}, 14)[0];
    EXPECT_GT(peak_of_many_sounds, 0.8F);
    EXPECT_LT(peak_of_many_sounds, 0.96F);
}

} // namespace
} // namespace game::test

// Tests for music that is written as a score. `./run test window` measures the pieces of the base game.

#include "game/window/sound/score_synthesizer.hpp"
#include "game/window/sound/sound_systems.hpp"
#include "game/window/sound/synthesizer.hpp"
#include "tests/support/test_arena.hpp"

namespace game::test {
namespace {

using window::sample_rate;
using window::ScoreSynthesizer;

/// A piece with one layer, which is heard in light and repeats twice a second.
MusicTrack short_piece(std::string notes) {
    return {.file = {},
            .layers = {{.notes = std::move(notes),
                        .harmonics = {},
                        .decay = 400,
                        .sustain = true,
                        .lit = true,
                        .danger = {}}},
            .tempo = 240,
            .echo = 0};
}

/// Plays until every fade is over, and returns the left channel of the next second.
std::vector<float> steady_second(ScoreSynthesizer& score, MusicMood mood) {
    std::vector<float> stereo(std::size_t{8} * sample_rate);
    score.add_to(stereo, mood, 1);
    std::vector<float> left(sample_rate);
    for (std::size_t n = 0; n < left.size(); ++n) {
        left[n] = stereo[2 * (3 * left.size() + n)];
    }
    return left;
}

TEST(Melodies, AreReadAsNotesChordsAndRests) {
    const Melody melody = std::get<Melody>(parse_melody("A4:2 | -\nC4+Bb3:3 F#3"));
    using Note = Melody::MelodyNote;
    EXPECT_THAT(melody.notes, testing::ElementsAre(Note{69, 0, 2}, Note{60, 3, 3}, Note{58, 3, 3}, Note{54, 6, 1}));
    EXPECT_EQ(melody.length, 7);
    for (const std::string_view word :
         {"H4", "c4", "C", "C9", "C4:", "C4:0", "C4:1.5", "C4+", "+C4", ":2", "C##4"}) {
        EXPECT_TRUE(std::holds_alternative<BadMelodyWord>(parse_melody(word))) << word;
    }
}

TEST(Melodies, HaveTheirMistakesReported) {
    const TempFolder folder;
    const std::string mod = folder.write("tune.toml", "[mod]\nid = 'tune'\n[music.a]\nlayers = [{ notes = 'C4 H4' "
                                                      "}, { notes = '-:4' }]\n[music.b]\ntempo = 60\n");
    EXPECT_THAT(load_with_mods({mod}).problems.format_report(),
                testing::AllOf(HasSubstr("tune.toml:4:25: error: 'H4' is not a note"),
                               HasSubstr("at least one note"), HasSubstr("either 'file' or 'layers'")));
}

TEST(Scores, PlayTheWrittenPitch) {
    ScoreSynthesizer score{short_piece("A4:64"), {}};
    const std::vector<float> samples = steady_second(score, {});
    int cycles = 0;
    for (std::size_t n = 1; n < samples.size(); ++n) {
        cycles += samples[n - 1] < 0 && samples[n] >= 0 ? 1 : 0;
    }
    EXPECT_NEAR(cycles, 440, 1);
}

TEST(Scores, RepeatWithNoSeam) {
    ScoreSynthesizer score{short_piece("C4 G4"), {}};
    const std::vector<float> samples = steady_second(score, {});
    float largest_difference = 0;
    float largest_bend = 0;
    for (std::size_t n = 0; n < samples.size() / 2; ++n) {
        largest_difference = std::max(largest_difference, std::abs(samples[n] - samples[n + samples.size() / 2]));
        largest_bend = std::max(largest_bend, std::abs(samples[n] - 2 * samples[n + 1] + samples[n + 2]));
    }
    EXPECT_GT(std::ranges::max(samples), 0.1F);
    EXPECT_LT(largest_difference, 0.01F);
    EXPECT_LT(largest_bend, 0.002F);
}

TEST(Scores, FadeALayerOutWhenItsConditionEnds) {
    ScoreSynthesizer score{short_piece("C4 G4"), {}};
    EXPECT_GT(std::ranges::max(steady_second(score, {.lit = true})), 0.1F);
    EXPECT_LT(std::ranges::max(steady_second(score, {.lit = false})), 1e-6F);
}

TEST(BaseGame, HasMusicForTheTitleTheEndingsAndEachRegionAndBoss) {
    const Catalog& catalog = base_catalog();
    EXPECT_TRUE(catalog.theme().music && catalog.theme().won_music && catalog.theme().lost_music);
    for (const Ref<Region> region : catalog.all<Region>().refs()) {
        EXPECT_TRUE(catalog[region].music) << catalog.id(region);
    }
    for (const Ref<Prototype> kind : catalog.all<Prototype>().refs()) {
        if (catalog[kind].is("boss")) {
            const Ref<MusicTrack> music = catalog[kind].boss.value_or(BossPresentation{}).music;
            EXPECT_TRUE(music && window::choose_music(window::StageDisplayMode::playing, {}, {.kind = kind},
                                                      catalog) == music)
                << catalog.id(kind);
        }
    }
}

} // namespace
} // namespace game::test

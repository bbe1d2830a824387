#include "ecs/pack.hpp"
#include "game/run/id_serialization.hpp"
#include "tests/support/saved_run_testing.hpp"

namespace game::test {
namespace {

/// A run of more than one reel, and what the player knew after each command.
struct Filmed {
    std::vector<Perception> seen;
    std::string file;
};

Filmed filmed(const AutosavedRun::SharedContent& content, std::size_t commands) {
    game::Run run{content->catalog, {3}};
    ReplayRecorder recorder{*content, {3}, run};
    const auto bot = bots::make_careful_bot(content->catalog, 1);
    Filmed result{{run.perception()}, {}};
    while (result.seen.size() <= commands && run.perception().status == RunStatus::playing) {
        const Command command = bot->decide(run.update());
        if (!run.submit(command).refusal) {
            result.seen.push_back(run.perception());
        }
        recorder.record(run, command);
    }
    result.file = recorder.finish(run);
    return result;
}

Replay opened(std::string_view file) {
    return {file, "file", content::Localizer{base_content()->catalog}};
}

TEST(Replays, ShowExactlyWhatWasSeenInAnyOrder) {
    const auto [seen, file] = filmed(base_content(), frames_per_chunk + 10);
    Replay replay = opened(file);
    ASSERT_EQ(replay.frame_positions().size(), frames_per_chunk + 11);
    for (const std::size_t place : {frames_per_chunk + 9, std::size_t{0}, std::size_t{77}, std::size_t{76},
                                    std::size_t{78}, frames_per_chunk - 1, frames_per_chunk}) {
        EXPECT_TRUE(replay.decode_frame(place).update.perception == seen[place]) << place;
    }
    EXPECT_EQ(replay.decode_frame(0).lines.at(0).text, "The Cellars, depth 1.");
}

TEST(Replays, CanBeWatchedWithoutTheirMods) {
    const auto content = load_valid_content({"sounding"});
    const auto [seen, file] = filmed(content, 10);
    Replay replay = opened(file);
    const Perception last = replay.decode_frame(10).update.perception;
    EXPECT_EQ(replay.catalog()[last.player.kind].name, content->catalog[seen[10].player.kind].name);
    EXPECT_EQ(replay.catalog()[last.map[last.player.cell].terrain].glyph,
              content->catalog[seen[10].map[last.player.cell].terrain].glyph);
    EXPECT_EQ(last.vitals.counters.at(0).value, seen[10].vitals.counters.at(0).value);
}

TEST(Replays, NameTheFirstTurnThatDiffersOrSayThatTheRulesDo) {
    const std::string file = filmed(base_content(), 12).file;
    EXPECT_EQ(opened(file).verify(*base_content()), std::nullopt);
    const auto altered = [&](auto change) {
        const ecs::Dialect dialect = make_id_hooks(base_content()->catalog);
        const FileRecord record = scan_records(file).records.at(0);
        auto reel = ecs::unpack<ReplayChunk>(record.decompress(), dialect);
        change(reel);
        return opened(encode_record(record, ecs::pack(reel, dialect))).verify(*base_content()).value_or("");
    };
    EXPECT_THAT(altered([](ReplayChunk& reel) { reel.frames[7].command = command::ToggleFlare{}; }),
                HasSubstr("is the first that differs, at step 7"));
    EXPECT_THAT(altered([](ReplayChunk& reel) { --reel.summary.rules_version; }),
                HasSubstr("version of the rules differs"));
    const TempFolder scratch;
    const auto changed =
        load_valid_content({scratch.write("m.toml", "[mod]\nid = 'm'\n[patch.entity.lantern]\nlantern.oil = 9")});
    EXPECT_THAT(opened(file).verify(*changed).value_or(""), HasSubstr("the mods have changed. Turn 0"));
}

TEST(Replays, ThatAreCutOrFlippedAreNeverTakenForSound) {
    const std::string file = filmed(base_content(), 3).file;
    for (std::size_t at = 0; at < file.size(); at += at < 40 ? 1 : 23) {
        std::string flipped = file;
        flipped[at] = static_cast<char>(flipped[at] ^ (1 << at % 8));
        EXPECT_THAT(thrown_message([&] { return opened(flipped); }), HasSubstr("too damaged"));
        EXPECT_THAT(thrown_message([&] { return opened(file.substr(0, at)); }), HasSubstr("too damaged"));
    }
    EXPECT_TRUE(opened(file + file.substr(0, 100)).is_damaged());
}

} // namespace
} // namespace game::test

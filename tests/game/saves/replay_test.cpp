// Tests for recording, reading and verifying replays.

#include "ecs/pack.hpp"
#include "game/run/id_serialization.hpp"
#include "tests/support/saved_run_testing.hpp"

namespace game::test {
namespace {

/// The bytes of a replay file, and the player's perception at the start and after each accepted command, for
/// comparison with the replay's frames.
struct RecordedRun {
    std::vector<Perception> perceptions;
    std::string file;
};

RecordedRun record_bot_run(const AutosavedRun::SharedContent& content, std::size_t commands) {
    game::Run run{content->catalog, {3}};
    ReplayRecorder recorder{*content, {3}, run};
    const auto bot = bots::make_careful_bot(content->catalog, 1);
    RecordedRun result{{run.perception()}, {}};
    while (result.perceptions.size() <= commands && run.perception().status == RunStatus::playing) {
        const Command command = bot->decide(run.update());
        if (!run.submit(command).refusal) {
            result.perceptions.push_back(run.perception());
        }
        recorder.record(run, command);
    }
    result.file = recorder.finish(run);
    return result;
}

Replay parse_replay(std::string_view file) {
    return {file, "file", content::Localizer{base_content()->catalog}};
}

TEST(Replays, ReproduceThePlayersPerceptionForFramesInAnyOrder) {
    const auto [perceptions, file] = record_bot_run(base_content(), frames_per_chunk + 10);
    Replay replay = parse_replay(file);
    ASSERT_EQ(replay.frame_positions().size(), frames_per_chunk + 11);
    for (const std::size_t frame : {frames_per_chunk + 9, std::size_t{0}, std::size_t{77}, std::size_t{76},
                                    std::size_t{78}, frames_per_chunk - 1, frames_per_chunk}) {
        EXPECT_TRUE(replay.decode_frame(frame).update.perception == perceptions[frame]) << frame;
    }
    EXPECT_EQ(replay.decode_frame(0).lines.at(0).text, "The Cellars, depth 1.");
}

TEST(Replays, CanBeWatchedWithoutTheirMods) {
    const auto content = load_valid_content({"sounding"});
    const auto [perceptions, file] = record_bot_run(content, 10);
    Replay replay = parse_replay(file);
    const Perception last = replay.decode_frame(10).update.perception;
    EXPECT_EQ(replay.catalog()[last.player.kind].name, content->catalog[perceptions[10].player.kind].name);
    EXPECT_EQ(replay.catalog()[last.map[last.player.cell].terrain].glyph,
              content->catalog[perceptions[10].map[last.player.cell].terrain].glyph);
    EXPECT_EQ(last.info.counters.at(0).value, perceptions[10].info.counters.at(0).value);
}

TEST(ReplayVerification, ReportsTheFirstDifferentTurnOrAChangedRulesVersion) {
    const std::string file = record_bot_run(base_content(), 12).file;
    EXPECT_EQ(parse_replay(file).verify(*base_content()), std::nullopt);
    const auto verify_after_change = [&](auto change) {
        const ecs::Dialect dialect = make_id_hooks(base_content()->catalog);
        const FileRecord record = scan_records(file).records.at(0);
        auto chunk = ecs::unpack<ReplayChunk>(record.decompress(), dialect);
        change(chunk);
        return parse_replay(encode_record(record, ecs::pack(chunk, dialect))).verify(*base_content()).value_or("");
    };
    EXPECT_THAT(verify_after_change([](ReplayChunk& chunk) { chunk.frames[7].command = command::ToggleFlare{}; }),
                HasSubstr("is the first that differs, at step 7"));
    EXPECT_THAT(verify_after_change([](ReplayChunk& chunk) { --chunk.summary.rules_version; }),
                HasSubstr("version of the rules differs"));
    const TempFolder temp_folder;
    const auto changed_content = load_valid_content(
        {temp_folder.write("m.toml", "[mod]\nid = 'm'\n[patch.entity.lantern]\nlantern.oil = 9")});
    EXPECT_THAT(parse_replay(file).verify(*changed_content).value_or(""),
                testing::AllOf(HasSubstr("the mods have changed. Turn 0"), Not(HasSubstr("rules"))));
}

TEST(Replays, AreReportedAsDamagedAfterTruncationOrABitFlip) {
    const std::string file = record_bot_run(base_content(), 3).file;
    for (std::size_t at = 0; at < file.size(); at += at < 40 ? 1 : 23) {
        std::string flipped = file;
        flipped[at] = static_cast<char>(flipped[at] ^ (1 << at % 8));
        EXPECT_THAT(thrown_message([&] { return parse_replay(flipped); }), HasSubstr("too damaged"));
        EXPECT_THAT(thrown_message([&] { return parse_replay(file.substr(0, at)); }), HasSubstr("too damaged"));
    }
    EXPECT_TRUE(parse_replay(file + file.substr(0, 100)).is_damaged());
}

TEST_F(Saves, RewordTheWholeLogAfterAChangeOfLanguage) {
    const auto russian =
        std::make_shared<const content::LoadedContent>(content::load_content({{source_path("assets")}, {}, "ru"}));
    const auto whole_log = [](AutosavedRun& run) {
        std::string text;
        for (const auto& lines : {run.take_earlier_log(), run.log()}) {
            for (const content::MessageLine& line : lines) {
                text += line.text + "\n";
            }
        }
        return text;
    };
    const std::string id = play_and_close_run(1, 80).first;
    std::string in_russian;
    {
        AutosavedRun run = AutosavedRun::resume(folder, id, russian);
        in_russian = whole_log(run);
        run.reload(base_content());
        EXPECT_THAT(whole_log(run), testing::StartsWith("The Cellars, depth 1."));
    }
    EXPECT_GT(std::ranges::count(in_russian, '\n'), 2);
    EXPECT_THAT(in_russian, Not(testing::ContainsRegex("You|The")));
}

} // namespace
} // namespace game::test

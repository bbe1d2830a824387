// Tests for what saves and replays store about a mod: a hash of its contents, and its path on disk. The path is
// private, so it must not appear in any file that a player might share.

#include "game/run/id_serialization.hpp"
#include "game/run/mod_digest.hpp"
#include "tests/game/saves/saves_fixture.hpp"

namespace game::test {
namespace {

std::uint64_t content_digest_of(const std::vector<std::string>& files) {
    content::Mod mod;
    for (const std::string& text : files) {
        mod.sources.push_back({"file.toml", text});
    }
    return compute_content_digest(mod);
}

TEST(ModDigest, IgnoresCommentsAndBlankLines) {
    const std::uint64_t digest = content_digest_of({"a = ''\nb = [\n1,\n]\nc = \"\\\\\"\nd = '''x''''\ne = '\\'"});
    EXPECT_EQ(content_digest_of({"# it's\r\n\r\na = '' # \"\n \t\nb = [ # [\n\n1,#\n]\nc = \"\\\\\" # c\n"
                                 "d = '''x'''' # d\ne = '\\' # e\n\n",
                                 "# Only a comment.\n"}),
              digest);
}

TEST(ModDigest, CountsEverythingInsideAString) {
    for (const auto& [one, other] : {std::pair{"a = '#1'", "a = '#2'"},
                                     {"a = \"\\\"#1\"", "a = \"\\\"#2\""},
                                     {"map = '''\n'#.\n'''", "map = '''\n'##\n'''"},
                                     {"a = \"\"\"x\n\ny\"\"\"", "a = \"\"\"x\ny\"\"\""},
                                     {"map = '''\n. \n'''", "map = '''\n.\n'''"},
                                     {"a = 1 # same", "a = 2 # same"}}) {
        EXPECT_NE(content_digest_of({one}), content_digest_of({other})) << one;
    }
}

/// Test fixture with a closed run whose mod is in the home folder of a player named Alice.
struct ModPath : Saves {
    static constexpr const char* mod_text = "[mod]\nid = 'm'\n[patch.entity.lantern]\nlantern.oil = 99\n";

    /// Returns the bytes of every file that a player might share, followed by the contents of its records.
    [[nodiscard]] std::string shared_text() const {
        std::string text;
        for (const auto& [name, bytes] : read_files_under(folder.path)) {
            if (name.starts_with("replays") || name.starts_with("history")) {
                text += bytes;
                for (const FileRecord& record : scan_records(bytes).records) {
                    text += record.decompress();
                }
            }
        }
        return text;
    }
    /// Verifies a replay file, as `undergleam replay --verify` does when no mod is given on the command line.
    /// Returns "verified", or the reason for the failure.
    [[nodiscard]] std::string verify(const std::string& file, const std::optional<DataFolder>& data = {}) const {
        const RunSummary summary = open_replay(file, base_content()).summary();
        const auto content = load_content_for_replay(file, summary, base_content(), {}, data);
        return open_replay(file, content).verify(*content).value_or("verified");
    }

    TempFolder home;
    std::string mod_path = home.write("alice/m.toml", mod_text);
    std::string id = play_and_close_run(1, 3, load_valid_content({mod_path})).first;
};

TEST_F(ModPath, IsInNoSharedFileButIsFoundOnTheMachineThatPlayed) {
    resume().abandon();
    EXPECT_THAT(shared_text(), testing::AllOf(HasSubstr("base:lamplighter"), Not(HasSubstr("alice"))));
    EXPECT_EQ(verify(folder.replay(id)), "verified");
    const std::string copy = home.write("downloads/copy.replay", read_text(folder.replay(id)));
    EXPECT_EQ(verify(copy, folder), "verified");
    EXPECT_THAT(thrown_message([&] { return verify(copy); }), HasSubstr("needs the mod 'm'"));
}

TEST_F(ModPath, IsNotConfusedWithAnotherModOfTheSameId) {
    const std::string other_text = "[mod]\nid = 'm'\n[patch.entity.lantern]\nlantern.oil = 77\n";
    const std::string other_id =
        play_and_close_run(1, 1, load_valid_content({home.write("m.toml", other_text)})).first;
    EXPECT_EQ(verify(folder.replay(id)), "verified");
    EXPECT_EQ(verify(folder.replay(other_id)), "verified");
    home.write("alice/m.toml", other_text);
    EXPECT_THAT(verify(folder.replay(id)), HasSubstr("the mods have changed"));
}

TEST_F(ModPath, IsRemovedFromTheReplayWhenAFormat1RunIsContinued) {
    std::string old_replay;
    const std::string replay = read_text(folder.replay(id));
    for (FileRecord record : scan_records(replay).records) {
        IdInterner interner;
        auto chunk = ecs::unpack<ReplayChunk>(record.decompress(), interner.id_hooks());
        chunk.summary.mods.back().path = mod_path;
        record.version = 1;
        old_replay += encode_record(record, ecs::pack(chunk, interner.id_hooks()));
    }
    temp_folder.write(folder.replay(id), old_replay + "damage");
    change_save_records(id, [](FileRecord& header, RunSummary& /*summary*/) { header.version = 1; });
    std::filesystem::remove(folder.mod_paths());
    ASSERT_THAT(shared_text(), HasSubstr("alice"));

    EXPECT_EQ(resume().close(), std::nullopt);
    EXPECT_THAT(shared_text(), Not(HasSubstr("alice")));
    EXPECT_EQ(verify(folder.replay(id)), "verified");
    EXPECT_TRUE(read_text(*std::filesystem::directory_iterator{folder.damaged_saves()}) == old_replay + "damage");
}

} // namespace
} // namespace game::test

// Writes a player's data folder in the current save format, for tests/fixtures:
//
//     write_save_fixture FOLDER
//
// The folder gets a run that was won, one that was lost, two in progress, the settings and the codex. One of the
// runs in progress is left as a killed process would leave it.

#include "game/bots/bot.hpp"
#include "game/profile/discoveries.hpp"
#include "game/saves/autosaved_run.hpp"

#include <fmt/format.h>

namespace game::soak {
namespace {

AutosavedRun::SharedContent load(const DataFolder& folder, const std::vector<std::string>& mods) {
    return std::make_shared<content::LoadedContent>(
        content::load_content({{UNDERGLEAM_SOURCE "/assets", folder.mods()}, mods}));
}

/// Lets the bot play until the run ends or reaches the depth.
void play(AutosavedRun& run, bots::Bot& bot, int depth, PlayerDiscoveries& discoveries) {
    while (run.run().perception().status == RunStatus::playing && run.run().perception().depth < depth) {
        run.submit(bot.decide(run.run().update()));
        discoveries.record_seen_entities(run.content()->catalog, run.run().perception());
    }
}

void write_fixture(const DataFolder& folder) {
    DiskWriter& disk = real_disk();
    disk.create_folder(folder.mods());
    disk.replace_atomically(folder.mods() / "short_run.toml",
                            "[mod]\nid = \"short_run\"\n\n[patch.rules.main]\nwin = \"depth >= 2\"\n");
    disk.replace_atomically(folder.settings(),
                            read_file(UNDERGLEAM_SOURCE "/tests/fixtures/format_1/settings.toml"));
    PlayerDiscoveries discoveries{folder};
    const AutosavedRun::SharedContent base = load(folder, {});
    const auto careful = [&] { return bots::make_careful_bot(base->catalog, 1); };
    {
        AutosavedRun won{load(folder, {"short_run"}), {.seed = 1}, folder};
        play(won, *bots::make_careful_bot(won.content()->catalog, 1), 3, discoveries);
        AutosavedRun lost{base, {.seed = 2}, folder};
        play(lost, *bots::make_random_bot(2), 99, discoveries);
        AutosavedRun closed{base, {.seed = 3}, folder};
        play(closed, *careful(), 2, discoveries);
    }
    AutosavedRun first_part{base, {.seed = 4}, folder};
    play(first_part, *careful(), 2, discoveries);
    const std::string id = first_part.id();
    first_part.close();
    first_part = AutosavedRun{base, {}, std::nullopt};
    // Resume the run and play only three more commands. The journal (the log of commands since the last full save)
    // is then short, which keeps the test data small.
    AutosavedRun killed = AutosavedRun::resume(folder, id, base);
    for (int turn = 0; turn < 3; ++turn) {
        killed.submit(command::Wait{});
    }
    // Exiting at once skips the destructor, which would close the save.
    std::_Exit(0);
}

} // namespace
} // namespace game::soak

int main(int argc, char** argv) {
    if (argc != 2 || std::filesystem::exists(argv[1])) {
        fmt::print(stderr, "usage: write_save_fixture NEW_FOLDER\n");
        return 2;
    }
    game::soak::write_fixture({argv[1]});
}

#pragma once

// Functions shared by the tests of saves and replays.

#include "game/bots/bot.hpp"
#include "game/replays/replay.hpp"
#include "game/saves/autosaved_run.hpp"
#include "tests/support/test_arena.hpp"

namespace game::test {

/// Returns the base game's content, which is loaded once and shared by all tests.
inline const AutosavedRun::SharedContent& base_content() {
    static const AutosavedRun::SharedContent content = load_valid_content();
    return content;
}

/// Lets the careful bot play `commands` commands, or fewer if the run ends first. Returns the hash of the game
/// state after each command.
inline std::vector<std::uint64_t> play_with_bot(AutosavedRun& autosaved_run, int commands) {
    const auto bot = bots::make_careful_bot(autosaved_run.content()->catalog, 1);
    std::vector<std::uint64_t> hashes;
    for (; commands > 0 && autosaved_run.run().perception().status == RunStatus::playing; --commands) {
        autosaved_run.submit(bot->decide(autosaved_run.run().update()));
        hashes.push_back(autosaved_run.run().hash());
    }
    return hashes;
}

inline std::string drain_notices_as_text(AutosavedRun& autosaved_run) {
    std::string text;
    for (const content::MessageLine& line : autosaved_run.drain_notices()) {
        text += line.text + "\n";
    }
    return text;
}

/// Reads every file under a folder, recursively. Returns a map from each file's relative path to its contents.
inline std::map<std::string, std::string> read_files_under(const std::filesystem::path& folder) {
    std::map<std::string, std::string> files;
    for (const auto& file : std::filesystem::recursive_directory_iterator{folder}) {
        if (file.is_regular_file()) {
            files[file.path().lexically_relative(folder).string()] = read_text(file);
        }
    }
    return files;
}

inline void write_files(const std::map<std::string, std::string>& files, const TempFolder& temp_folder) {
    for (const auto& [name, bytes] : files) {
        temp_folder.write(name, bytes);
    }
}

/// Calls `task` and returns the message of the `std::runtime_error` that it throws, or a placeholder text if it
/// does not throw.
inline std::string thrown_message(auto task) {
    try {
        task();
        return "(it was not refused)";
    } catch (const std::runtime_error& error) {
        return error.what();
    }
}

} // namespace game::test

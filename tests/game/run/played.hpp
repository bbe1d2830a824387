#pragma once

#include "game/assist/bots.hpp"
#include "game/run/expedition.hpp"
#include "game/run/replay.hpp"
#include "tests/support/arena.hpp"

namespace game::test {

inline const Expedition::Contents& base_content() {
    static const Expedition::Contents content = sound_content();
    return content;
}

/// Lets the careful bot give this many commands, or fewer if the run ends. Returns the hash after each.
inline std::vector<std::uint64_t> play_on(Expedition& expedition, int commands) {
    const auto bot = assist::careful_bot(expedition.content()->catalog, 1);
    std::vector<std::uint64_t> hashes;
    for (; commands > 0 && expedition.run().perception().fate == Fate::playing; --commands) {
        expedition.submit(bot->decide(expedition.run().update()));
        hashes.push_back(expedition.run().hash());
    }
    return hashes;
}

inline std::string news_of(Expedition& expedition) {
    std::string all;
    for (const content::Line& line : expedition.take_news()) {
        all += line.text + "\n";
    }
    return all;
}

/// Every file under a folder, by its path from there.
inline std::map<std::string, std::string> files_under(const std::filesystem::path& folder) {
    std::map<std::string, std::string> files;
    for (const auto& file : std::filesystem::recursive_directory_iterator{folder}) {
        if (file.is_regular_file()) {
            files[file.path().lexically_relative(folder).string()] = read_text(file);
        }
    }
    return files;
}

inline void lay_out(const std::map<std::string, std::string>& files, const Scratch& scratch) {
    for (const auto& [name, bytes] : files) {
        scratch.write(name, bytes);
    }
}

/// What the task throws.
inline std::string refusal_of(auto task) {
    try {
        task();
        return "(it was not refused)";
    } catch (const std::runtime_error& error) {
        return error.what();
    }
}

} // namespace game::test

#pragma once

// Code shared by the fuzz targets. `./run test fuzz` builds a target with libFuzzer and ASan, and runs it.

#include "game/bots/bot.hpp"
#include "game/messages/entity_descriptions.hpp"
#include "game/messages/event_messages.hpp"
#include "game/run/run.hpp"
#include "game/saves/run_list.hpp"
#include "game/text_mode/text_reports.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cstdlib>
#include <sstream>

extern "C" std::size_t LLVMFuzzerMutate(char* bytes, std::size_t size,
                                        std::size_t max_size); // NOLINT(readability-identifier-naming)

namespace game::fuzz {

inline constexpr std::string_view assets = UNDERGLEAM_SOURCE "/assets";

/// Creates a folder in the working directory, for the fuzzer's seed inputs or other files, and returns its path.
inline std::filesystem::path make_work_folder(std::string_view name) {
    std::filesystem::path path = std::filesystem::current_path() / name;
    std::filesystem::create_directories(path);
    return path;
}

inline void add_seed_input(std::string_view bytes) {
    real_disk().write(make_work_folder("inputs") / fmt::format("{:016x}", checksum(bytes)), bytes,
                      DiskWriter::WriteMode::truncate);
}

/// Writes a copy of the game's assets with one-pixel sprites and no test scenarios, so that each input loads
/// quickly. Returns the folder of the copy.
inline std::filesystem::path write_minimal_assets() {
    namespace fs = std::filesystem;
    fs::path minimal_assets = make_work_folder(fmt::format("assets-{}", getpid()));
    for (const std::string_view mod : {content::interface_mod_id, content::base_mod_id}) {
        fs::create_directories(minimal_assets / mod);
        for (const fs::directory_entry& file : fs::recursive_directory_iterator{fs::path{assets} / mod}) {
            std::string text;
            std::istringstream lines{file.is_regular_file() && file.path().parent_path().filename() != "scenarios"
                                         ? read_file_or_empty(file)
                                         : ""};
            const bool is_art = file.path().parent_path().filename() == "art" && file.path().stem() != "palette";
            for (std::string line; std::getline(lines, line);) {
                text += !is_art                       ? line + "\n"
                        : line.starts_with("[sprite") ? line + "\nframes = ['k', 'k', 'k', 'k']\n"
                                                      : "";
            }
            real_disk().write(minimal_assets / mod / fmt::format("{:x}.toml", checksum(text)), text,
                              DiskWriter::WriteMode::truncate);
        }
    }
    return minimal_assets;
}

/// Stops the fuzzer if content that should be valid does not load. Otherwise every input would be rejected for the
/// same reason, and the target would pass without testing anything.
inline void require_no_errors(const content::LoadedContent& content) {
    if (content.problems.has_errors()) {
        throw std::logic_error{content.problems.format_report()};
    }
}

/// Mutates serialized data. Such data is rarely still valid after its length changes, so most mutations change one
/// byte in place.
inline std::size_t mutate_binary(char* bytes, std::size_t size, std::size_t max_size, unsigned seed) {
    Random random{seed};
    if (size == 0 || random.chance(25)) {
        return LLVMFuzzerMutate(bytes, size, max_size);
    }
    char& byte = bytes[random.below(static_cast<int>(size))];
    byte = static_cast<char>(random.chance(50) ? random.below(256) : byte + random.in_range({-2, 2}));
    return size;
}

/// Returns the base game plus a test mod that uses most of the modding features.
inline const content::LoadedContent& feature_rich_content() {
    static const content::LoadedContent content =
        content::load_content({{assets}, {UNDERGLEAM_SOURCE "/tests/mods/borrowed"}});
    return content;
}

/// Generates each kind of text that the text mode can print for an update. The text is discarded: the aim is to
/// find crashes.
inline void format_all_text(const content::Localizer& localizer, const Update& update) {
    const Perception& perception = update.perception;
    messages::messages_for_update(localizer, update);
    messages::run_end_text(localizer, perception);
    text_mode::list_status(localizer, perception);
    text_mode::list_inventory(localizer, perception);
    text_mode::list_menu(localizer, perception);
    text_mode::list_threats(localizer, perception);
    text_mode::draw_map(localizer, perception);
    for (const KnownEntity& entity :
         std::span{perception.entities}.first(std::min<std::size_t>(perception.entities.size(), 8))) {
        messages::build_description(localizer, perception, entity.cell);
    }
}

/// Plays up to ten commands chosen by two bots, and then checks that a snapshot of the run can be loaded.
inline void play_and_reload(Run& run, const Catalog& catalog) {
    const std::array bots{bots::make_careful_bot(catalog, 1), bots::make_random_bot(run.hash())};
    for (std::size_t n = 0; n < 10 && run.perception().status == RunStatus::playing; ++n) {
        run.submit(bots.at(n / 2 % 2)->decide(run.update()));
    }
    format_all_text(content::Localizer{catalog}, run.update());
    std::set<std::string> dropped;
    const Run loaded{catalog, run.snapshot(), dropped};
}

} // namespace game::fuzz

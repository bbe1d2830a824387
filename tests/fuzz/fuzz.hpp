#pragma once

// What the targets share. `./run test fuzz` builds them with libFuzzer and ASan, and runs them.

#include "game/bots/bot.hpp"
#include "game/messages/entity_descriptions.hpp"
#include "game/messages/event_messages.hpp"
#include "game/run/run.hpp"
#include "game/saves/save_folder.hpp"
#include "game/text_mode/text_reports.hpp"

#include <fmt/format.h>

#include <cstdlib>

extern "C" std::size_t LLVMFuzzerMutate(char* bytes, std::size_t size,
                                        std::size_t room); // NOLINT(readability-identifier-naming)

namespace game::fuzz {

inline constexpr std::string_view assets = UNDERGLEAM_SOURCE "/assets";

/// The folder for the inputs to start from, and for any other file.
inline std::filesystem::path folder(std::string_view name) {
    std::filesystem::path path = std::filesystem::current_path() / name;
    std::filesystem::create_directories(path);
    return path;
}

inline void add_input(std::string_view bytes) {
    real_disk().write(folder("inputs") / fmt::format("{:016x}", checksum(bytes)), bytes,
                      DiskWriter::WriteMode::truncate);
}

/// Packed bytes seldom survive a change of length, so most changes are of a few bytes where they stand.
inline std::size_t mutate_packed(char* bytes, std::size_t size, std::size_t room, unsigned seed) {
    Random random{seed};
    if (size == 0 || random.chance(25)) {
        return LLVMFuzzerMutate(bytes, size, room);
    }
    char& byte = bytes[random.below(static_cast<int>(size))];
    byte = static_cast<char>(random.chance(50) ? random.below(256) : byte + random.in_range({-2, 2}));
    return size;
}

/// With the mod that uses most of the vocabulary.
inline const content::LoadedContent& rich_content() {
    static const content::LoadedContent content =
        content::load_content({{assets}, {UNDERGLEAM_SOURCE "/tests/mods/borrowed"}});
    return content;
}

/// All that the text mode can say of an update.
inline void describe(const content::Localizer& localizer, const Update& update) {
    const Perception& now = update.perception;
    messages::messages_for_update(localizer, update);
    messages::run_end_text(localizer, now);
    text_mode::list_status(localizer, now);
    text_mode::list_inventory(localizer, now);
    text_mode::list_offered_boons(localizer, now);
    text_mode::list_threats(localizer, now);
    text_mode::draw_map(localizer, now);
    for (const KnownEntity& thing : std::span{now.entities}.first(std::min<std::size_t>(now.entities.size(), 8))) {
        messages::build_description(localizer, now, thing.cell);
    }
}

/// A few commands by each bot. What is then saved must load.
inline void play(Run& run, const Catalog& catalog) {
    const std::array bots{bots::make_careful_bot(catalog, 1), bots::make_random_bot(run.hash())};
    for (std::size_t n = 0; n < 10 && run.perception().status == RunStatus::playing; ++n) {
        run.submit(bots.at(n / 2 % 2)->decide(run.update()));
    }
    describe(content::Localizer{catalog}, run.update());
    std::set<std::string> dropped;
    const Run loaded{catalog, run.snapshot(), dropped};
}

} // namespace game::fuzz

// Fuzzes the reader of Tiled maps. The input is the JSON of a level's map. If the level loads, the target plays a
// few turns. The level is added to The Sounding, which loads much faster than the base game.

#include "tests/fuzz/fuzz_support.hpp"

using namespace game;

namespace {

content::LoadedContent load_with_map(std::string_view json) {
    static const std::filesystem::path minimal_assets = fuzz::write_minimal_assets();
    const std::filesystem::path mod = minimal_assets / "input";
    real_disk().create_folder(mod);
    real_disk().write(mod / "mod.toml",
                      "[mod]\nid = 'm'\nrequires = ['sounding']\n[level.room]\ntiled = 'room.tmj'\n",
                      DiskWriter::WriteMode::truncate);
    real_disk().write(mod / "room.tmj", json, DiskWriter::WriteMode::truncate);
    return content::load_content({{minimal_assets}, {UNDERGLEAM_SOURCE "/assets/mods/sounding", mod.string()}});
}

} // namespace

extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) { // NOLINT(readability-identifier-naming)
    for (const std::string name : {"room.tmj", "nook.tmj"}) {
        fuzz::add_seed_input(read_file(UNDERGLEAM_SOURCE "/tests/fixtures/format_2/mods/new_keys/" + name));
    }
    const std::string seed = read_file(UNDERGLEAM_SOURCE "/tests/fuzz/tiled_seed.tmj");
    fuzz::require_no_errors(load_with_map(seed));
    fuzz::add_seed_input(seed);
    return 0;
}

/// Changing a random byte usually breaks the JSON, so most mutations replace a number.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" std::size_t LLVMFuzzerCustomMutator(char* bytes, std::size_t size, std::size_t max_size, unsigned seed) {
    constexpr std::array numbers{"0",   "1",     "2",          "3",    "16", "257", "-1",
                                 "0.5", "1e300", "2147483649", "null", "[]", "\"\""};
    Random random{seed};
    std::string text{bytes, size};
    const std::size_t start =
        text.find_first_of("0123456789", static_cast<std::size_t>(random.below(static_cast<int>(size) + 1)));
    if (start == std::string::npos || random.chance(30)) {
        return LLVMFuzzerMutate(bytes, size, max_size);
    }
    return text.replace(start, text.find_first_not_of("0123456789", start) - start, random.pick(numbers))
        .copy(bytes, max_size);
}

extern "C" int LLVMFuzzerTestOneInput(const char* bytes,
                                      std::size_t size) { // NOLINT(readability-identifier-naming)
    if (const content::LoadedContent content = load_with_map({bytes, size}); !content.problems.has_errors()) {
        Run run{content.catalog, {.seed = size, .level = content.catalog.all<HandMadeLevel>().find("m:room")}};
        fuzz::play_and_reload(run, content.catalog);
    }
    return 0;
}

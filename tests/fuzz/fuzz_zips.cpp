// Fuzzes the two readers of zip files: the import of a player's files, and the mod loader. An input that starts
// like a zip file is used as it is. Any other input lists files, as names and contents with a null byte after each,
// and is packed first, so that the fuzzed names and contents get past the zip format's checksums.

#include "game/platform/zip_archive.hpp"
#include "game/saves/autosaved_run.hpp"
#include "game/saves/player_archive.hpp"
#include "tests/fuzz/fuzz_support.hpp"

using namespace game;
using namespace std::string_literals;

extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) { // NOLINT(readability-identifier-naming)
    const DataFolder folder{fuzz::make_work_folder("seed-player")};
    AutosavedRun{
        std::make_shared<const content::LoadedContent>(content::load_content({{fuzz::assets}})), {1}, folder}
        .abandon();
    fuzz::add_seed_input(export_player_files(folder));
    fuzz::add_seed_input(make_zip({{"m/mod.toml", "[mod]\nid = 'm'\n"}}));
    fuzz::add_seed_input(
        "undergleam-files.txt\0format 1\0lore.txt\0hint a\0runs/a/save\0UGLM\0mods/m/mod.toml\0\0replays/../a\0b"s);
    fuzz::add_seed_input("m/mod.toml\0[mod]\nid = 'm'\0m/art/a.toml\0[text]\0__MACOSX/m/._mod.toml\0x"s);
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* bytes,
                                      std::size_t size) { // NOLINT(readability-identifier-naming)
    static const std::filesystem::path minimal_assets = fuzz::write_minimal_assets();
    const std::filesystem::path file = minimal_assets / "input.zip";
    const std::filesystem::path outside = minimal_assets / "outside";
    std::filesystem::remove_all(outside);
    std::filesystem::create_directories(outside / "player");
    std::map<std::string, std::string> files;
    std::istringstream parts{std::string{bytes, size}};
    for (std::string name; std::getline(parts, name, '\0');) {
        std::getline(parts, files[name], '\0');
    }
    try {
        real_disk().write(file, parts.str().starts_with("PK") ? parts.str() : make_zip(files),
                          DiskWriter::WriteMode::truncate);
        if (is_player_archive(file)) {
            import_player_files({outside / "player"}, file,
                                content::Localizer{fuzz::feature_rich_content().catalog});
        } else {
            content::ModLoadProblems problems;
            content::read_mod(file, problems, false);
        }
    } catch (const std::runtime_error&) { // NOLINT(bugprone-empty-catch): a refusal is a correct result
    }
    // Nothing may be written outside the player's folder.
    if (std::distance(std::filesystem::directory_iterator{outside}, {}) != 1) {
        std::abort();
    }
    return 0;
}

// The input is a mod. If it loads, all that it defines is explained, and some turns are played with it.

#include "tests/fuzz/fuzz.hpp"

#include <unistd.h>

#include <sstream>

using namespace game;

/// The assets without what only the eye and the tests need, so that an input is quick to try.
static std::filesystem::path lean_assets() {
    namespace fs = std::filesystem;
    fs::path lean = fuzz::folder(fmt::format("assets-{}", getpid()));
    for (const std::string_view mod : {content::interface_mod_id, content::base_mod_id}) {
        fs::create_directories(lean / mod);
        for (const fs::directory_entry& file : fs::recursive_directory_iterator{fs::path{fuzz::assets} / mod}) {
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
            real_disk().write(lean / mod / fmt::format("{:x}.toml", checksum(text)), text,
                              DiskWriter::WriteMode::truncate);
        }
    }
    return lean;
}

extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) { // NOLINT(readability-identifier-naming)
    for (const char* from :
         {"/tests/mods", "/assets/mods/glowworm", "/assets/mods/lean_wick", "/tests/fuzz/inputs"}) {
        for (const auto& file :
             std::filesystem::recursive_directory_iterator{std::string{UNDERGLEAM_SOURCE} + from}) {
            if (const std::string text = file.is_regular_file() ? read_file_or_empty(file) : ""; !text.empty()) {
                fuzz::add_input(text.find("[mod]") == std::string::npos ? "[mod]\nid = 'm'\n" + text : text);
            }
        }
    }
    return 0;
}

/// A changed byte is most often a mistake of syntax. So most changes are of a whole number, or of a quoted word
/// for another of its sort, which leaves a mod that may well load.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" std::size_t LLVMFuzzerCustomMutator(char* bytes, std::size_t size, std::size_t room, unsigned seed) {
    constexpr std::array numbers{"0",   "1",   "2",   "3",    "8",  "16",  "32",   "99",
                                 "100", "256", "999", "9999", "-1", "-99", "99999"};
    Random random{seed};
    std::string text{bytes, size};
    const bool numeric = random.chance(40);
    const std::size_t start = text.find_first_of(numeric ? "0123456789" : "\"",
                                                 static_cast<std::size_t>(random.below(static_cast<int>(size))));
    if (start == std::string::npos || random.chance(20)) {
        return LLVMFuzzerMutate(bytes, size, room);
    }
    const std::size_t first = start + (numeric ? 0 : 1);
    const std::string old =
        text.substr(first, (numeric ? text.find_first_not_of("0123456789", first) : text.find('"', first)) - first);
    std::string fresh = numeric ? random.pick(numbers) : old;
    const auto swap_among = [&](const auto& localizer) {
        fresh = std::ranges::count(localizer, old) > 0 ? std::string{random.pick(localizer)} : fresh;
    };
    swap_among(names(TriggerType{}));
    swap_among(names(Subject{}));
    swap_among(names(AreaShape{}));
    swap_among(names(AiAction{}));
    swap_among(names(MonsterMood{}));
    if (const Catalog& catalog = fuzz::rich_content().catalog; catalog.all<Prototype>().find("base:" + old)) {
        fresh = short_name(catalog.id(random.pick(catalog.all<Prototype>().refs())));
    } else if (catalog.all<Terrain>().find("base:" + old)) {
        fresh = short_name(catalog.id(random.pick(catalog.all<Terrain>().refs())));
    }
    text.replace(first, old.size(), fresh);
    return fresh != old ? text.copy(bytes, room) : LLVMFuzzerMutate(bytes, size, room);
}

extern "C" int LLVMFuzzerTestOneInput(const char* bytes,
                                      std::size_t size) { // NOLINT(readability-identifier-naming)
    static const std::filesystem::path lean = lean_assets();
    const std::filesystem::path file = lean / "input.toml";
    real_disk().write(file, {bytes, size}, DiskWriter::WriteMode::truncate);
    const content::LoadedContent content = content::load_content({{lean}, {file.string()}});
    if (!content.problems.format_report().empty() && content.problems.has_errors()) {
        return 0;
    }
    const Catalog& catalog = content.catalog;
    for (const Ref<Prototype> kind : catalog.all<Prototype>().refs()) {
        messages::build_description(content::Localizer{catalog}, kind);
    }
    std::vector<StartOptions> starts{{size},
                                     {.seed = size,
                                      .player_class = catalog.all<PlayerClass>().refs().back(),
                                      .level = catalog.all<DrawnLevel>().refs().empty()
                                                   ? Ref<DrawnLevel>{}
                                                   : catalog.all<DrawnLevel>().refs().back()}};
    if (const auto& scenarios = catalog.all<TestScenario>().refs(); !scenarios.empty()) {
        starts.push_back({.seed = size, .scenario = scenarios[size % scenarios.size()]});
    }
    for (const StartOptions& start : starts) {
        Run run{catalog, start};
        fuzz::play(run, catalog);
    }
    return 0;
}

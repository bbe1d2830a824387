// The input is a mod. If it loads, all that it defines is explained, and some turns are played with it.

#include "tests/fuzz/fuzz.hpp"

#include <unistd.h>

#include <sstream>

using namespace game;

/// The assets without what only the eye and the tests need, so that an input is quick to try.
static std::filesystem::path lean_assets() {
    namespace fs = std::filesystem;
    const fs::path lean = fuzz::folder(fmt::format("assets-{}", getpid()));
    for (const std::string_view mod : {content::interface_id, content::base_id}) {
        fs::create_directories(lean / mod);
        for (const fs::directory_entry& file : fs::recursive_directory_iterator{fs::path{fuzz::assets} / mod}) {
            std::string text;
            std::istringstream lines{file.is_regular_file() && file.path().parent_path().filename() != "scenarios"
                                         ? read_whole(file)
                                         : ""};
            const bool is_art = file.path().parent_path().filename() == "art" && file.path().stem() != "palette";
            for (std::string line; std::getline(lines, line);) {
                text += !is_art                       ? line + "\n"
                        : line.starts_with("[sprite") ? line + "\nframes = ['k', 'k', 'k', 'k']\n"
                                                      : "";
            }
            real_disk().write(lean / mod / fmt::format("{:x}.toml", checksum(text)), text, Disk::Mode::truncate);
        }
    }
    return lean;
}

extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) { // NOLINT(readability-identifier-naming)
    for (const char* from :
         {"/tests/mods", "/assets/mods/glowworm", "/assets/mods/lean_wick", "/tests/fuzz/inputs"}) {
        for (const auto& file :
             std::filesystem::recursive_directory_iterator{std::string{UNDERGLEAM_SOURCE} + from}) {
            if (const std::string text = file.is_regular_file() ? read_whole(file) : ""; !text.empty()) {
                fuzz::add_input(text.find("[mod]") == std::string::npos ? "[mod]\nid = 'm'\n" + text : text);
            }
        }
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* bytes,
                                      std::size_t size) { // NOLINT(readability-identifier-naming)
    static const std::filesystem::path lean = lean_assets();
    const std::filesystem::path file = lean / "input.toml";
    real_disk().write(file, {bytes, size}, Disk::Mode::truncate);
    const content::Content content = content::load({{lean}, {file.string()}});
    if (!content.problems.report().empty() && content.problems.failed()) {
        return 0;
    }
    const Catalog& catalog = content.catalog;
    for (const Ref<Prototype> kind : catalog.all<Prototype>().refs()) {
        content::explain(content::Words{catalog}, kind);
    }
    std::vector<Start> starts{{size},
                              {.seed = size,
                               .hero = catalog.all<Class>().refs().back(),
                               .level = catalog.all<DrawnLevel>().refs().empty()
                                            ? Ref<DrawnLevel>{}
                                            : catalog.all<DrawnLevel>().refs().back()}};
    if (const auto& scenarios = catalog.all<Scenario>().refs(); !scenarios.empty()) {
        starts.push_back({.seed = size, .scenario = scenarios[size % scenarios.size()]});
    }
    for (const Start& start : starts) {
        Run run{catalog, start};
        fuzz::play(run, catalog);
    }
    return 0;
}

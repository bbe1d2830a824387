// Fuzzes the mod loader. The input is the text of a mod. If the mod loads, the target builds the description of
// every entity and plays a few turns.

#include "tests/fuzz/fuzz_support.hpp"

using namespace game;

namespace {

content::LoadedContent load_with_mod(std::string_view text) {
    static const std::filesystem::path minimal_assets = fuzz::write_minimal_assets();
    const std::filesystem::path file = minimal_assets / "input.toml";
    real_disk().write(file, text, DiskWriter::WriteMode::truncate);
    return content::load_content({{minimal_assets}, {file.string()}});
}

} // namespace

extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) { // NOLINT(readability-identifier-naming)
    fuzz::require_no_errors(load_with_mod("[mod]\nid = 'm'\n"));
    for (const char* from : {"/tests/mods", "/assets/mods/glowworm", "/assets/mods/lean_wick", "/tests/fuzz/inputs",
                             "/assets/mods/cookbook", "/tests/fixtures/format_2/mods"}) {
        for (const auto& file :
             std::filesystem::recursive_directory_iterator{std::string{UNDERGLEAM_SOURCE} + from}) {
            if (const std::string text = file.is_regular_file() ? read_file_or_empty(file) : ""; !text.empty()) {
                fuzz::add_seed_input(text.find("[mod]") == std::string::npos ? "[mod]\nid = 'm'\n" + text : text);
            }
        }
    }
    return 0;
}

/// Mutates the text of a mod. Changing a random byte usually causes only a syntax error. So most mutations replace
/// a number, or replace a quoted name with another name of the same kind, and the mod is then likely to load.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" std::size_t LLVMFuzzerCustomMutator(char* bytes, std::size_t size, std::size_t max_size, unsigned seed) {
    constexpr std::array numbers{"0",   "1",   "2",   "3",    "8",  "16",  "32",   "99",
                                 "100", "256", "999", "9999", "-1", "-99", "99999"};
    Random random{seed};
    std::string text{bytes, size};
    const bool numeric = random.chance(40);
    const std::size_t start = text.find_first_of(numeric ? "0123456789" : "\"",
                                                 static_cast<std::size_t>(random.below(static_cast<int>(size))));
    if (start == std::string::npos || random.chance(20)) {
        return LLVMFuzzerMutate(bytes, size, max_size);
    }
    const std::size_t first = start + (numeric ? 0 : 1);
    const std::string original =
        text.substr(first, (numeric ? text.find_first_not_of("0123456789", first) : text.find('"', first)) - first);
    std::string replacement = numeric ? random.pick(numbers) : original;
    const auto replace_if_in = [&](const auto& choices) {
        replacement = std::ranges::count(choices, original) > 0 ? std::string{random.pick(choices)} : replacement;
    };
    replace_if_in(names(TriggerType{}));
    replace_if_in(names(FormulaSubject{}));
    replace_if_in(names(EffectAreaShape{}));
    replace_if_in(names(AiAction{}));
    replace_if_in(names(MonsterMood{}));
    if (const Catalog& catalog = fuzz::feature_rich_content().catalog;
        catalog.all<Prototype>().find("base:" + original)) {
        replacement = short_name(catalog.id(random.pick(catalog.all<Prototype>().refs())));
    } else if (catalog.all<Terrain>().find("base:" + original)) {
        replacement = short_name(catalog.id(random.pick(catalog.all<Terrain>().refs())));
    }
    text.replace(first, original.size(), replacement);
    return replacement != original ? text.copy(bytes, max_size) : LLVMFuzzerMutate(bytes, size, max_size);
}

extern "C" int LLVMFuzzerTestOneInput(const char* bytes,
                                      std::size_t size) { // NOLINT(readability-identifier-naming)
    const content::LoadedContent content = load_with_mod({bytes, size});
    if (!content.problems.format_report().empty() && content.problems.has_errors()) {
        return 0;
    }
    const Catalog& catalog = content.catalog;
    for (const Ref<Prototype> kind : catalog.all<Prototype>().refs()) {
        messages::build_description(content::Localizer{catalog}, {kind});
    }
    std::vector<RunStartOptions> starts{{size},
                                        {.seed = size,
                                         .player_class = catalog.all<PlayerClass>().refs().back(),
                                         .level = catalog.all<HandMadeLevel>().refs().empty()
                                                      ? Ref<HandMadeLevel>{}
                                                      : catalog.all<HandMadeLevel>().refs().back()}};
    if (const auto& scenarios = catalog.all<TestScenario>().refs(); !scenarios.empty()) {
        starts.push_back({.seed = size, .scenario = scenarios[size % scenarios.size()]});
    }
    for (const RunStartOptions& start : starts) {
        Run run{catalog, start};
        fuzz::play_and_reload(run, catalog);
    }
    return 0;
}

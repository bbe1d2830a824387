// Fuzzes the save loader. Each input is tried as a complete save file, as an uncompressed save record (to which the
// target adds a valid checksum), and as a world snapshot. If it loads, the target plays a few turns from it.

#include "ecs/pack.hpp"
#include "tests/fuzz/fuzz_support.hpp"

using namespace game;

extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) { // NOLINT(readability-identifier-naming)
    const content::LoadedContent& content = fuzz::feature_rich_content();
    std::vector<RunStartOptions> starts{{1}, {2}};
    for (const Ref<TestScenario> scenario : content.catalog.all<TestScenario>().refs()) {
        starts.push_back({.scenario = scenario});
    }
    for (const RunStartOptions& start : starts) {
        Run run{content.catalog, start};
        fuzz::play_and_reload(run, content.catalog);
        const std::string save_record =
            ecs::pack(SaveRecord{make_run_summary(content, start), run.snapshot(), {}, {}});
        fuzz::add_seed_input(run.snapshot());
        fuzz::add_seed_input(start.scenario.index % 8 == 0 ? save_record
                             : start.seed == 1             ? encode_record({}, save_record)
                                                           : run.snapshot());
    }
    return 0;
}

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" std::size_t LLVMFuzzerCustomMutator(char* bytes, std::size_t size, std::size_t max_size, unsigned seed) {
    return fuzz::mutate_binary(bytes, size, max_size, seed);
}

extern "C" int LLVMFuzzerTestOneInput(const char* bytes,
                                      std::size_t size) { // NOLINT(readability-identifier-naming)
    const Catalog& catalog = fuzz::feature_rich_content().catalog;
    std::string state{bytes, size};
    const std::string encoded = encode_record({}, state);
    for (const std::string_view file : {std::string_view{bytes, size}, std::string_view{encoded}}) {
        for (const FileRecord& record : scan_records(file).records) {
            if (const std::optional<SaveRecord> save_record = SaveRecord::deserialize(record)) {
                describe_run({"id", save_record->summary}, {}, content::Localizer{catalog});
                state = save_record->snapshot;
            }
        }
    }
    std::optional<Run> run;
    try {
        std::set<std::string> dropped;
        run.emplace(catalog, state, dropped);
    } catch (const ecs::Unreadable&) {
        return 0;
    }
    fuzz::play_and_reload(*run, catalog);
    return 0;
}

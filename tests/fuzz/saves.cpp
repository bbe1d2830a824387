// The input is what lies behind a save's checksum and compression: a snapshot, or a whole moment. It is also tried
// as a file. If it loads, some turns are played from it.

#include "ecs/pack.hpp"
#include "tests/fuzz/fuzz.hpp"

using namespace game;

extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) { // NOLINT(readability-identifier-naming)
    const content::LoadedContent& content = fuzz::rich_content();
    std::vector<StartOptions> starts{{1}, {2}};
    for (const Ref<TestScenario> scenario : content.catalog.all<TestScenario>().refs()) {
        starts.push_back({.scenario = scenario});
    }
    for (const StartOptions& start : starts) {
        Run run{content.catalog, start};
        fuzz::play(run, content.catalog);
        const std::string moment = ecs::pack(SaveRecord{make_run_summary(content, start), run.snapshot(), {}, {}});
        fuzz::add_input(run.snapshot());
        fuzz::add_input(start.scenario.index % 8 == 0 ? moment
                        : start.seed == 1             ? encode_record({}, moment)
                                                      : run.snapshot());
    }
    return 0;
}

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" std::size_t LLVMFuzzerCustomMutator(char* bytes, std::size_t size, std::size_t room, unsigned seed) {
    return fuzz::mutate_packed(bytes, size, room, seed);
}

extern "C" int LLVMFuzzerTestOneInput(const char* bytes,
                                      std::size_t size) { // NOLINT(readability-identifier-naming)
    const Catalog& catalog = fuzz::rich_content().catalog;
    std::string state{bytes, size};
    const std::string sealed = encode_record({}, state);
    for (const std::string_view file : {std::string_view{bytes, size}, std::string_view{sealed}}) {
        for (const FileRecord& record : scan_records(file).records) {
            if (const std::optional<SaveRecord> moment = SaveRecord::deserialize(record)) {
                explain_run({"id", moment->summary}, {}, content::Localizer{catalog});
                state = moment->snapshot;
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
    fuzz::play(*run, catalog);
    return 0;
}

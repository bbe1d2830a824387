// The input is what lies behind a save's checksum and compression: a snapshot, or a whole moment. It is also tried
// as a file. If it loads, some turns are played from it.

#include "ecs/pack.hpp"
#include "tests/fuzz/fuzz.hpp"

using namespace game;

extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) { // NOLINT(readability-identifier-naming)
    const content::Content& content = fuzz::rich_content();
    std::vector<Start> starts{{1}, {2}};
    for (const Ref<Scenario> scenario : content.catalog.all<Scenario>().refs()) {
        starts.push_back({.scenario = scenario});
    }
    for (const Start& start : starts) {
        Run run{content.catalog, start};
        fuzz::play(run, content.catalog);
        const std::string moment = ecs::pack(Moment{card_for(content, start), run.snapshot(), {}, {}});
        fuzz::add_input(run.snapshot());
        fuzz::add_input(start.scenario.index % 8 == 0 ? moment
                        : start.seed == 1             ? seal({}, moment)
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
    const std::string sealed = seal({}, state);
    for (const std::string_view file : {std::string_view{bytes, size}, std::string_view{sealed}}) {
        for (const Record& record : scan(file).records) {
            if (const std::optional<Moment> moment = Moment::in(record)) {
                explain({"id", moment->card}, {}, content::Words{catalog});
                state = moment->state;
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

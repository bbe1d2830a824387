// The input is what lies behind a reel's checksum and compression. If it opens, it is watched and verified.

#include "game/run/replay.hpp"
#include "tests/fuzz/fuzz.hpp"

using namespace game;

extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) { // NOLINT(readability-identifier-naming)
    const content::Content other = content::load({{fuzz::assets}, {"sounding"}});
    for (const content::Content* content : {&fuzz::rich_content(), &other}) {
        std::vector<Start> starts{{1}};
        for (const Ref<Scenario> scenario : content->catalog.all<Scenario>().refs()) {
            starts.push_back({.scenario = scenario});
        }
        for (const Start& start : starts) {
            Run run{content->catalog, start};
            Recorder recorder{*content, start, run};
            const auto bot = assist::random_bot(starts.size() + static_cast<std::size_t>(start.scenario.index + 1));
            for (int n = 0; n < 8; ++n) {
                const Command command = bot->decide(run.update());
                run.submit(command);
                recorder.record(run, command);
            }
            fuzz::add_input(scan(recorder.finish(run)).records.front().contents());
        }
    }
    return 0;
}

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" std::size_t LLVMFuzzerCustomMutator(char* bytes, std::size_t size, std::size_t room, unsigned seed) {
    return fuzz::mutate_packed(bytes, size, room, seed);
}

extern "C" int LLVMFuzzerTestOneInput(const char* bytes,
                                      std::size_t size) { // NOLINT(readability-identifier-naming)
    const content::Content& content = fuzz::rich_content();
    std::optional<Replay> replay;
    try {
        replay.emplace(seal({Record::Kind::reel}, {bytes, size}), "input", content::Words{content.catalog});
    } catch (const std::runtime_error&) {
        return 0;
    }
    for (std::size_t place = std::min<std::size_t>(replay->marks().size(), 10); place > 0; --place) {
        fuzz::describe(content::Words{replay->catalog()}, replay->at(place - 1).update);
    }
    replay->verify(content);
    return 0;
}

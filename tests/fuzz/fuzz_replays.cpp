// Fuzzes the replay reader. The input is the uncompressed payload of a replay chunk; the target compresses it and
// adds a valid checksum. If the replay opens, the target decodes its first frames and verifies it.

#include "game/replays/replay.hpp"
#include "tests/fuzz/fuzz_support.hpp"

using namespace game;

extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) { // NOLINT(readability-identifier-naming)
    const content::LoadedContent other = content::load_content({{fuzz::assets}, {"sounding"}});
    for (const content::LoadedContent* content : {&fuzz::feature_rich_content(), &other}) {
        std::vector<RunStartOptions> starts{{1}};
        for (const Ref<TestScenario> scenario : content->catalog.all<TestScenario>().refs()) {
            starts.push_back({.scenario = scenario});
        }
        for (const RunStartOptions& start : starts) {
            Run run{content->catalog, start};
            ReplayRecorder recorder{*content, start, run};
            const auto bot =
                bots::make_random_bot(starts.size() + static_cast<std::size_t>(start.scenario.index + 1));
            for (int n = 0; n < 8; ++n) {
                const Command command = bot->decide(run.update());
                run.submit(command);
                recorder.record(run, command);
            }
            fuzz::add_seed_input(scan_records(recorder.finish(run)).records.front().decompress());
        }
    }
    return 0;
}

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" std::size_t LLVMFuzzerCustomMutator(char* bytes, std::size_t size, std::size_t max_size, unsigned seed) {
    return fuzz::mutate_binary(bytes, size, max_size, seed);
}

extern "C" int LLVMFuzzerTestOneInput(const char* bytes,
                                      std::size_t size) { // NOLINT(readability-identifier-naming)
    const content::LoadedContent& content = fuzz::feature_rich_content();
    std::optional<Replay> replay;
    try {
        replay.emplace(encode_record({FileRecord::FileRecordKind::replay_chunk}, {bytes, size}), "input",
                       content::Localizer{content.catalog});
    } catch (const std::runtime_error&) {
        return 0;
    }
    for (std::size_t frame = std::min<std::size_t>(replay->frame_positions().size(), 10); frame > 0; --frame) {
        fuzz::format_all_text(content::Localizer{replay->catalog()}, replay->decode_frame(frame - 1).update);
    }
    replay->verify(content);
    return 0;
}

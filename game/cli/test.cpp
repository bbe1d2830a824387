#include "game/cli/jobs.hpp"
#include "game/text/scenarios.hpp"

#include <fmt/format.h>

namespace game::cli {

bool run_scenarios(const content::Content& content) {
    int passed = 0;
    int failed = 0;
    for (const content::Definition& scenario : content.definitions.of(Scenario::about.name)) {
        if (scenario.number >= 0) {
            const content::Problems problems = text::try_scenario(content.catalog, scenario);
            fmt::print("{} {}\n", problems.failed() ? "FAILED" : "ok    ", scenario.id);
            std::fflush(stdout);
            fmt::print(stderr, "{}", problems.report());
            ++(problems.failed() ? failed : passed);
        }
    }
    if (passed + failed == 0) {
        throw BadInput{"these mods have no [scenario.name] to run"};
    }
    fmt::print("{} passed, {} failed.\n", passed, failed);
    return failed == 0;
}

} // namespace game::cli

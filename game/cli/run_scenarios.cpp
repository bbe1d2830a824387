#include "game/cli/subcommands.hpp"
#include "game/text_mode/scenario_runner.hpp"

#include <fmt/format.h>

namespace game::cli {

bool run_scenarios(const content::LoadedContent& content) {
    int passed = 0;
    int failed = 0;
    for (const content::ContentDefinition& scenario : content.definitions.of_kind(TestScenario::about.name)) {
        if (scenario.catalog_index >= 0) {
            const content::ModLoadProblems problems = text_mode::run_scenario(content.catalog, scenario);
            fmt::print("{} {}\n", problems.has_errors() ? "FAILED" : "ok    ", scenario.id);
            std::fflush(stdout);
            fmt::print(stderr, "{}", problems.format_report());
            ++(problems.has_errors() ? failed : passed);
        }
    }
    if (passed + failed == 0) {
        throw BadInputError{"these mods have no [scenario.name] to run"};
    }
    fmt::print("{} passed, {} failed.\n", passed, failed);
    return failed == 0;
}

} // namespace game::cli

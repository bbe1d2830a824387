#include "game/cli/subcommands.hpp"
#include "game/text_mode/scenario_runner.hpp"

#include <fmt/format.h>

#include <iostream>

namespace game::cli {

bool run_scenarios(const content::LoadedContent& content, const CommandLineOptions& options) {
    int passed = 0;
    int failed = 0;
    for (const content::ContentDefinition& scenario : content.definitions.of_kind(TestScenario::about.name)) {
        if (scenario.catalog_index >= 0 &&
            (options.id.empty() || options.id == scenario.id || options.id == short_name(scenario.id))) {
            const content::ModLoadProblems problems =
                text_mode::run_scenario(content.catalog, scenario, options.trace ? &std::cout : nullptr);
            fmt::print("{} {}\n", problems.has_errors() ? "FAILED" : "ok    ", scenario.id);
            std::fflush(stdout);
            fmt::print(stderr, "{}", problems.format_report());
            ++(problems.has_errors() ? failed : passed);
        }
    }
    if (passed + failed == 0) {
        throw BadInputError{
            fmt::format("these mods have no [scenario.{}] to run", options.id.empty() ? "name" : options.id)};
    }
    fmt::print("{} passed, {} failed.\n", passed, failed);
    return failed == 0;
}

} // namespace game::cli

// Tests that the formulas in mod files, such as `health + 10 * depth`, evaluate to the right values.

#include "tests/support/test_arena.hpp"

#include <fmt/format.h>

namespace game::test {
namespace {

TEST(Formulas, EvaluateOperatorsFunctionsAndVariables) {
    const std::vector<std::pair<std::string, int>> cases{{"1 + 2 * 3 - 4", 3},
                                                         {"(1 + 2) * -3", -9},
                                                         {"10 - 3 - 2", 5},
                                                         {"-7 / 2", -3},
                                                         {"7 % 4", 3},
                                                         {"1 / 0 + 1 % 0", 0},
                                                         {"not 1 == 2", 1},
                                                         {"1 or 0 and 0", 1},
                                                         {"2 and 3", 1},
                                                         {"min(4, max(2, 3))", 3},
                                                         {"3d1 + d1", 4},
                                                         {"chance(0) + chance(100)", 1},
                                                         {"999999999 * 999999999", Formula::max_value},
                                                         {"health + 10 * depth", 40},
                                                         {"count(dummy) + near(dummy, 2)", 3},
                                                         {"has(dart) + on(floor)", 4},
                                                         {"other.distance + 10 * other.is('dummy')", 12},
                                                         {"oil", 400}};
    std::string formula_list;
    for (const auto& [formula, value] : cases) {
        formula_list += fmt::format("\"{}\", ", formula);
    }
    const TestArena arena{"@.d.d",
                          fmt::format("[scenario.s]\nmap = '@'\nsteps = [{{ expect = [{}] }}]", formula_list)};
    const std::vector<Formula>& formulas = arena.catalog()[Ref<TestScenario>{0}].steps.front().expect;
    for (std::size_t n = 0; n < cases.size(); ++n) {
        EXPECT_EQ(arena.run().evaluate_formula(formulas[n], {"dummy"}, {}), cases[n].second) << cases[n].first;
    }
}

} // namespace
} // namespace game::test

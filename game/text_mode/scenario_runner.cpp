#include "game/text_mode/scenario_runner.hpp"

#include "game/content/formula_parser.hpp"
#include "game/content/unicode.hpp"
#include "game/messages/console_commands.hpp"
#include "game/text_mode/text_request_executor.hpp"
#include "game/text_mode/typed_target_resolver.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <ostream>

namespace game::text_mode {
namespace {

const char* name_of_direction(Cell step) {
    return compass_names.at(
        static_cast<std::size_t>(std::ranges::find(compass_directions, step) - compass_directions.begin()));
}

/// Plays the steps of one test scenario in its own run, and checks each step's expected results.
class ScenarioRunner {
public:
    ScenarioRunner(const Catalog& catalog, Ref<TestScenario> scenario, Orientation orientation,
                   std::ostream* trace_out)
        : localizer_{catalog}, run_{catalog,
                                    {.seed = static_cast<std::uint64_t>(catalog[scenario].seed),
                                     .player_class = catalog[scenario].player_class,
                                     .scenario = scenario,
                                     .practice_mode = true,
                                     .options = catalog[scenario].options,
                                     .orientation = orientation}},
          orientation_{orientation}, trace_out_{trace_out} {
        if (trace_out != nullptr) {
            const std::string& id = catalog.id(scenario);
            run_.submit(command::DebugTrace{true, id.substr(0, id.find(':'))});
        }
    }

    void run_step(const ScenarioStep& scenario_step, const content::TomlValue& source,
                  content::ModLoadProblems& problems) {
        TextRequestExecutor executor{run_, [&](const Command& command) { run_.submit(command); }, localizer_};
        const bool had_other = has_other(scenario_step);
        for (int round = 0; round < scenario_step.times; ++round) {
            for (std::size_t n = 0; n < scenario_step.play.size() && run_.perception().status == RunStatus::playing;
                 ++n) {
                const std::string line = reoriented(scenario_step.play[n]);
                const TextRequest request = parse_request(line, localizer_, run_.perception());
                if (std::holds_alternative<ConfirmRequest>(request) ||
                    std::holds_alternative<LogOrCodexRequest>(request) ||
                    std::holds_alternative<QuitRequest>(request)) {
                    problems.add_error(source["play"][n].origin,
                                       "a scenario is asked no questions, and has no log, codex or way to quit");
                    return;
                }
                const std::size_t said = executor.messages.size();
                executor(request);
                print_trace(line, std::exchange(executor.trace, {}), std::span{executor.messages}.subspan(said));
                if (executor.error) {
                    problems.add_error(source["play"][n].origin, *executor.error);
                    return;
                }
            }
        }
        if (!had_other && !has_other(scenario_step) && reads_facts_of_other(scenario_step)) {
            problems.add_error(
                source["other"].origin,
                fmt::format(
                    "there is no '{}' before or after this step; to test that, expect \"not other.present\"",
                    scenario_step.other.word));
            return;
        }
        constexpr std::size_t max_quoted_messages = 8;
        const std::span output_lines{executor.messages};
        const std::string recent_messages =
            output_lines.empty()
                ? "nothing was said"
                : fmt::format(
                      "last said: {}",
                      fmt::join(output_lines.last(std::min(output_lines.size(), max_quoted_messages)), " "));
        for (std::size_t n = 0; n < scenario_step.expect.size(); ++n) {
            if (evaluate(scenario_step, scenario_step.expect[n]) == 0) {
                problems.add_error(source["expect"][n].origin,
                                   fmt::format("this does not hold; {}{}",
                                               describe_fact_values(scenario_step, scenario_step.expect[n]),
                                               recent_messages));
            }
        }
        for (const auto& [badge, expected] : scenario_step.badges) {
            if (const Formula& condition = localizer_.catalog()[badge].condition;
                (evaluate({}, condition) != 0) != expected) {
                problems.add_error(source["badges"].origin,
                                   fmt::format("the condition of '{}' is {}; {}{}", localizer_.catalog().id(badge),
                                               !expected, describe_fact_values({}, condition), recent_messages));
            }
        }
        if (content::to_lower(fmt::format("{}", fmt::join(output_lines, " ")))
                .find(content::to_lower(scenario_step.says)) == std::string::npos) {
            problems.add_error(source["says"].origin,
                               fmt::format("'{}' was not said; {}", scenario_step.says, recent_messages));
        }
        if (const RunStatus status = run_.perception().status; scenario_step.state.value_or(status) != status) {
            problems.add_error(source["state"].origin,
                               fmt::format("the state is '{}'; {}", name_of(status), recent_messages));
        }
    }

private:
    [[nodiscard]] Cell reoriented(Cell cell) const {
        return orientation_.position(cell, orientation_.size(run_.perception().map.size()));
    }

    /// Turns the directions and the pairs of coordinates in a command, as the map was turned.
    [[nodiscard]] std::string reoriented(const std::string& line) const {
        const std::vector<std::string> original = tokenize(line);
        std::vector<std::string> words = original;
        for (std::size_t n = 0; n < words.size(); ++n) {
            const std::optional<int> x = parse_number(words[n]);
            const std::optional<int> y = n + 1 < words.size() ? parse_number(words[n + 1]) : std::nullopt;
            if (const std::optional<Cell> step = parse_direction(words[n]);
                step && orientation_.direction(*step) != *step) {
                words[n] = name_of_direction(orientation_.direction(*step));
            } else if (x && y) {
                const Cell cell = reoriented(Cell{*x, *y});
                words[n] = std::to_string(cell.x);
                words[++n] = std::to_string(cell.y);
            }
        }
        return words == original ? line : join_tokens(words);
    }

    void print_trace(const std::string& command, const TextLines& trace, std::span<const std::string> said) const {
        if (trace_out_ != nullptr) {
            *trace_out_ << "> " << content::to_printable(command) << '\n';
            for (const std::string& line : trace) {
                *trace_out_ << "    " << line << '\n';
            }
            for (const std::string& line : said) {
                *trace_out_ << "  " << line << '\n';
            }
        }
    }

    /// False if the step names an `other` that does not exist now.
    [[nodiscard]] bool has_other(const ScenarioStep& scenario_step) const {
        const Formula::FormulaNode is_present{.op = Formula::FormulaOperator::variable,
                                              .variable = FormulaVariable::present,
                                              .subject = {FormulaSubject::other}};
        return scenario_step.other.word.empty() || !scenario_step.at.empty() ||
               evaluate(scenario_step, {0, {is_present}}) != 0;
    }

    /// True if an expectation reads a fact that has no meaning without an `other`.
    [[nodiscard]] static bool reads_facts_of_other(const ScenarioStep& scenario_step) {
        const auto reads_other = [](const Formula::FormulaNode& node) {
            return node.op == Formula::FormulaOperator::variable && node.subject.start == FormulaSubject::other &&
                   node.variable != FormulaVariable::present;
        };
        return std::ranges::any_of(scenario_step.expect, [&](const Formula& formula) {
            return std::ranges::any_of(formula.nodes, reads_other);
        });
    }

    [[nodiscard]] int evaluate(const ScenarioStep& scenario_step, const Formula& formula) const {
        return run_.evaluate_formula(
            formula, scenario_step.other,
            scenario_step.at.empty() ? std::nullopt
                                     : std::optional{reoriented(Cell{scenario_step.at[0], scenario_step.at[1]})});
    }

    /// Lists the current value of each variable in a formula, for a failure message.
    [[nodiscard]] std::string describe_fact_values(const ScenarioStep& scenario_step,
                                                   const Formula& formula) const {
        const std::string values = messages::variable_values_text(
            formula, [&](const Formula& variable) { return evaluate(scenario_step, variable); });
        return values.empty() ? "" : values + "; ";
    }

    content::Localizer localizer_;
    Run run_;
    Orientation orientation_;
    std::ostream* trace_out_;
};

} // namespace

content::ModLoadProblems run_scenario(const Catalog& catalog, const content::ContentDefinition& scenario,
                                      std::ostream* trace_out) {
    const Ref<TestScenario> ref{scenario.catalog_index};
    content::ModLoadProblems problems;
    for (int index = 0; index < (catalog[ref].turn ? Orientation::count : 1) && !problems.has_errors(); ++index) {
        const Orientation orientation{index};
        ScenarioRunner runner{catalog, ref, orientation, trace_out};
        for (std::size_t n = 0; n < catalog[ref].steps.size() && !problems.has_errors(); ++n) {
            runner.run_step(catalog[ref].steps[n], scenario.value["steps"][n], problems);
        }
        if (index > 0 && problems.has_errors()) {
            problems.add_error(
                scenario.value["turn"].origin,
                fmt::format("the scenario passes as drawn, but fails when north is turned to '{}' and east to '{}'",
                            name_of_direction(orientation.direction(compass::north)),
                            name_of_direction(orientation.direction(compass::east))));
        }
    }
    return problems;
}

} // namespace game::text_mode

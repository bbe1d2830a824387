#include "game/text/scenarios.hpp"

#include "game/content/formulas.hpp"
#include "game/content/unicode.hpp"
#include "game/text/exchange.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace game::text {
namespace {

class Examiner {
public:
    Examiner(const Catalog& catalog, Ref<Scenario> scenario)
        : words_{catalog}, run_{catalog,
                                {.seed = static_cast<std::uint64_t>(catalog[scenario].seed),
                                 .hero = catalog[scenario].hero,
                                 .scenario = scenario,
                                 .rehearsal = true}} {}

    void try_step(const Trial& trial, const content::Value& written, content::Problems& problems) {
        Exchange exchange{run_, [&](const Command& command) { run_.submit(command); }, words_};
        for (int round = 0; round < trial.times; ++round) {
            for (std::size_t n = 0; n < trial.play.size() && run_.perception().fate == Fate::playing; ++n) {
                const Request request = interpret(trial.play[n], words_, run_.perception());
                if (std::holds_alternative<Yes>(request) || std::holds_alternative<Recall>(request) ||
                    std::holds_alternative<Quit>(request)) {
                    problems.add(written["play"][n].origin,
                                 "a scenario is asked no questions, and has no log, codex or way to quit");
                    return;
                }
                exchange(request);
                if (exchange.error) {
                    problems.add(written["play"][n].origin, *exchange.error);
                    return;
                }
            }
        }
        constexpr std::size_t most_quoted = 8;
        const std::span said{exchange.messages};
        const std::string heard =
            said.empty()
                ? "nothing was said"
                : fmt::format("last said: {}", fmt::join(said.last(std::min(said.size(), most_quoted)), " "));
        for (std::size_t n = 0; n < trial.expect.size(); ++n) {
            if (ask(trial, trial.expect[n]) == 0) {
                problems.add(written["expect"][n].origin,
                             fmt::format("this does not hold; {}{}", findings(trial, trial.expect[n]), heard));
            }
        }
        if (content::lower(fmt::format("{}", fmt::join(said, " "))).find(content::lower(trial.says)) ==
            std::string::npos) {
            problems.add(written["says"].origin, fmt::format("'{}' was not said; {}", trial.says, heard));
        }
        if (const Fate fate = run_.perception().fate; trial.state.value_or(fate) != fate) {
            problems.add(written["state"].origin, fmt::format("the state is '{}'; {}", name_of(fate), heard));
        }
    }

private:
    [[nodiscard]] int ask(const Trial& trial, const Formula& formula) const {
        return run_.ask(formula, trial.other,
                        trial.at.empty() ? std::nullopt : std::optional{Cell{trial.at[0], trial.at[1]}});
    }

    /// "other.health is 3; count(rat) is 2; ".
    [[nodiscard]] std::string findings(const Trial& trial, const Formula& formula) const {
        std::string all;
        for (const Formula::Term& term : formula.terms) {
            if (term.op == Formula::Op::fact) {
                const std::string_view name = term.fact == Fact::counter
                                                  ? bare(words_.catalog().id(Ref<Counter>{term.number}))
                                                  : content::word_for(term.fact);
                all += fmt::format("{}{}{} is {}; ",
                                   term.aim == Aim::self ? "" : fmt::format("{}.", name_of(term.aim)), name,
                                   term.word.empty() ? "" : "(" + term.word + ")", ask(trial, {0, {term}}));
            }
        }
        return all;
    }

    content::Words words_;
    Run run_;
};

} // namespace

content::Problems try_scenario(const Catalog& catalog, const content::Definition& scenario) {
    const Ref<Scenario> ref{scenario.number};
    Examiner examiner{catalog, ref};
    content::Problems problems;
    for (std::size_t n = 0; n < catalog[ref].steps.size() && !problems.failed(); ++n) {
        examiner.try_step(catalog[ref].steps[n], scenario.value["steps"][n], problems);
    }
    return problems;
}

} // namespace game::text

#include "game/messages/console_commands.hpp"

#include "game/content/formula_parser.hpp"
#include "game/content/load_problems.hpp"
#include "game/content/unicode.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <sstream>

namespace game::messages {

namespace {

using ConsoleResult = std::variant<Command, Formula, std::string>;

/// Joins the remaining words with underscores, so that "oil flask" finds `oil_flask`.
std::string read_name(std::istringstream& words) {
    std::string name;
    for (std::string word; words >> word;) {
        name += (name.empty() ? "" : "_") + word;
    }
    return name;
}

/// Returns the command that `make` builds from the definition with this name, or else an error that suggests a
/// similar name.
template <class Kind>
ConsoleResult with_definition(const Localizer& localizer, const std::string& name, auto make) {
    const Catalog& catalog = localizer.catalog();
    if (const Ref<Kind> found = catalog.all<Kind>().find(name)) {
        return Command{make(found)};
    }
    std::vector<std::string_view> names;
    for (const Ref<Kind> each : catalog.all<Kind>().refs()) {
        names.push_back(short_name(catalog.id(each)));
    }
    const std::string_view near = content::closest_match(name, names);
    return name.empty() ? localizer("console_help")
                        : localizer(near.empty() ? "console_no_entity" : "console_near_miss",
                                    {{"kind", Kind::about.name}, {"name", name}, {"near", near}});
}

/// Accepts a filter that is a tag, an entity, or a mod that has triggers.
ConsoleResult parse_trace(const Localizer& localizer, const std::string& filter) {
    if (filter.empty() || filter == "on" || filter == "off") {
        return command::DebugTrace{filter != "off", ""};
    }
    const Catalog& catalog = localizer.catalog();
    bool is_known = std::ranges::any_of(catalog.all<Prototype>().refs(),
                                        [&](Ref<Prototype> kind) { return catalog[kind].is(filter); });
    Catalog::each_kind([&]<class T>(std::type_identity<T>) {
        if constexpr (requires(T definition) { definition.on; }) {
            for (const Ref<T> each : catalog.all<T>().refs()) {
                is_known = is_known || std::ranges::count(catalog[each].on, filter, &Trigger::mod) > 0;
            }
        }
    });
    return is_known ? Command{command::DebugTrace{true, filter}}
                    : with_definition<Prototype>(localizer, filter, [&](Ref<Prototype> kind) {
                          return command::DebugTrace{true, catalog[kind].key};
                      });
}

std::string values_text(const std::vector<std::pair<std::string, int>>& values) {
    std::vector<std::string> parts;
    for (const auto& [name, value] : values) {
        if (std::string part = fmt::format("{} = {}", name, value); std::ranges::count(parts, part) == 0) {
            parts.push_back(std::move(part));
        }
    }
    return fmt::format("{}", fmt::join(parts, ", "));
}

} // namespace

ConsoleResult parse_console_command(const Localizer& localizer, std::string_view line) {
    std::istringstream words{content::fold_for_matching(content::to_printable(line))};
    std::string verb;
    words >> verb;
    if (verb == "reveal") {
        return command::DebugRevealMap{};
    }
    if (verb == "spawn") {
        return with_definition<Prototype>(localizer, read_name(words),
                                          [](Ref<Prototype> kind) { return command::DebugSpawn{kind}; });
    }
    if (int depth = 0; verb == "depth" && words >> depth) {
        const std::string region = read_name(words);
        return region.empty() ? Command{command::DebugGoToDepth{depth}}
                              : with_definition<Region>(localizer, region, [&](Ref<Region> found) {
                                    return command::DebugGoToDepth{depth, found};
                                });
    }
    std::string counter;
    if (int value = 0; verb == "set" && words >> counter >> value) {
        return with_definition<CounterDefinition>(localizer, counter, [&](Ref<CounterDefinition> found) {
            return command::DebugSetCounter{found, value, read_name(words)};
        });
    }
    if (verb == "trace") {
        return parse_trace(localizer, read_name(words));
    }
    if (std::string text; verb == "eval" && std::getline(words >> std::ws, text)) {
        return std::visit([](const auto& result) { return ConsoleResult{result}; },
                          content::parse_typed_formula(text, localizer.catalog()));
    }
    return localizer("console_help");
}

std::string variable_values_text(const Formula& formula, const std::function<int(const Formula&)>& evaluate) {
    std::vector<std::pair<std::string, int>> values;
    for (const Formula::FormulaNode& node : formula.nodes) {
        if (node.op == Formula::FormulaOperator::variable) {
            values.emplace_back(node.text, evaluate({0, {node}}));
        }
    }
    return values_text(values);
}

std::string evaluation_text(const Formula& formula, const std::function<int(const Formula&)>& evaluate) {
    const std::string values = formula.nodes.size() > 1 ? variable_values_text(formula, evaluate) : "";
    return fmt::format("{} = {}{}", formula.text.empty() ? std::to_string(formula.constant) : formula.text,
                       evaluate(formula), values.empty() ? "" : " (" + values + ")");
}

std::vector<MessageLine> trace_messages(const Localizer& localizer, const Update& update) {
    std::vector<MessageLine> lines;
    for (const TriggerTraceLine& line : update.trace) {
        const std::string outcome = localizer(text_key_for("trace", line.outcome),
                                              {{"condition", line.condition}, {"effect", line.effect}});
        lines.push_back({localizer(line.values.empty() ? "trace_line" : "trace_line_values",
                                   {{"origin", line.origin},
                                    {"when", name_of(line.when)},
                                    {"name", line.owner ? localizer.catalog()[line.owner].key
                                                        : std::string{Terrain::about.name}},
                                    {"text", outcome},
                                    {"list", values_text(line.values)}}),
                         MessageTone::faint});
    }
    return lines;
}

} // namespace game::messages

// Generates docs/reference.md, by printing the JSON Schema of mod files as Markdown tables.

#include "game/cli/mod_schema.hpp"
#include "game/cli/subcommands.hpp"
#include "game/model/action_type.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace game::cli {
namespace {

class ModReferencePrinter {
public:
    using SchemaTable = nlohmann::ordered_json;

    /// Prints the keys of a schema table, and then each nested table that has not been printed yet.
    void print(const std::string& heading, const SchemaTable& table) {
        fmt::print("\n{}\n\n{}\n", heading, table["description"].get<std::string>());
        print_keys(table);
        for (const SchemaTable& option : table.value("oneOf", SchemaTable::array())) {
            print(fmt::format("#### `{} = {}`", table["title"].get<std::string>(), option["title"].dump()), option);
        }
        for (const auto& [key, property] : table["properties"].items()) {
            const SchemaTable& inner = property.contains("items") ? property["items"] : property;
            if (inner.contains("title") && printed_.insert(inner["title"]).second) {
                print(fmt::format("### `{}`", key), inner);
            }
        }
    }

    template <class Enum>
    static void print_choices(std::string_view heading) {
        fmt::print("\n### {}\n\n| Word | Meaning |\n|---|---|\n", heading);
        for (const auto& [name, meaning] : choices(Enum{})) {
            fmt::print("| `{}` | {} |\n", name, meaning);
        }
    }

private:
    static void print_keys(const SchemaTable& table) {
        const SchemaTable required = table.value("required", table.value("x-required", SchemaTable::array()));
        std::string_view table_header = "\n| Key | Takes | Default | Meaning |\n|---|---|---|---|\n";
        for (const auto& [key, property] : table["properties"].items()) {
            if (property.contains("x-type")) {
                const bool is_required = std::find(required.begin(), required.end(), key) != required.end();
                const std::string default_text = is_required ? "required"
                                                 : property.contains("default")
                                                     ? fmt::format("`{}`", property["default"].dump())
                                                     : "";
                std::string meaning;
                for (const char letter : property["description"].get<std::string>()) {
                    meaning += letter == '|' ? "\\|" : std::string(1, letter);
                }
                fmt::print("{}| `{}` | {} | {} | {} |\n", std::exchange(table_header, ""), key,
                           property["x-type"].get<std::string>(), default_text, meaning);
            }
        }
    }

    std::set<std::string> printed_;
};

} // namespace

void print_reference() {
    fmt::print(
        "# Mod reference\n\n"
        "This page lists every key that a mod can use. `undergleam schema --markdown` generates it from "
        "the same field lists that the mod loader uses. [modding.md](modding.md) explains how mods work "
        "and how to write *formulas* and *selectors*, and [glossary.md](glossary.md) defines the game's terms. "
        "Every definition may also have the keys `extends`, `abstract` and `remove`.\n\n"
        "The tables use these value types:\n\n"
        "- *Dice* are a fixed number, or a random amount such as `\"2d4+1\"`.\n"
        "- A *span* is an inclusive range such as `[2, 4]`, or a single number.\n"
        "- A *colour* is a hexadecimal RGB string such as `\"#80ff90\"`.\n"
        "- A *drawing* is a multi-line string between `'''` and `'''`, with one character for each map "
        "cell or pixel.\n");
    const ModReferencePrinter::SchemaTable schema = build_mod_schema();
    ModReferencePrinter printer;
    printer.print("## `[mod]`", schema["properties"]["mod"]);
    for (const auto& [kind, table] : schema["$defs"].items()) {
        if (table.contains("title")) {
            printer.print(fmt::format("## `[{}.NAME]`", kind), table);
        }
    }
    fmt::print("\n## Words\n");
    ModReferencePrinter::print_choices<TriggerType>("Triggers: `when`");
    ModReferencePrinter::print_choices<FormulaSubject>("Where a selector starts");
    ModReferencePrinter::print_choices<SelectorStepType>("The steps of a selector");
    fmt::print("\nThe steps `wielded`, `worn`, `carried`, `has`, `here`, `all` and `minions` may take a WORD, as "
               "in `carried(flask)`. A WORD is a tag, an entity's name, or one of these built-in tags: `{}`.\n",
               fmt::join(Prototype::categories, "`, `"));
    ModReferencePrinter::print_choices<EffectAreaShape>("Shapes");
    ModReferencePrinter::print_choices<FormulaVariable>("What a formula knows");
    ModReferencePrinter::print_choices<ActionType>("Actions: `doing`");
    ModReferencePrinter::print_choices<MonsterMood>("Moods");
    ModReferencePrinter::print_choices<AiAction>("Acts");
}

} // namespace game::cli

// docs/reference.md: the schema, as tables for people.

#include "game/cli/jobs.hpp"
#include "game/cli/schema.hpp"

#include <fmt/format.h>

namespace game::cli {
namespace {

class Reference {
public:
    using Table = nlohmann::ordered_json;

    /// Prints the table's keys, and then each table within it that has not been printed.
    void print(const std::string& heading, const Table& table) {
        fmt::print("\n{}\n\n{}\n", heading, table["description"].get<std::string>());
        print_keys(table);
        for (const Table& option : table.value("oneOf", Table::array())) {
            print(fmt::format("#### `{} = {}`", table["title"].get<std::string>(), option["title"].dump()), option);
        }
        for (const auto& [key, property] : table["properties"].items()) {
            const Table& inner = property.contains("items") ? property["items"] : property;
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
    static void print_keys(const Table& table) {
        const Table required = table.value("required", table.value("x-required", Table::array()));
        std::string_view head = "\n| Key | Takes | Default | Meaning |\n|---|---|---|---|\n";
        for (const auto& [key, property] : table["properties"].items()) {
            if (property.contains("x-type")) {
                const bool needed = std::find(required.begin(), required.end(), key) != required.end();
                const std::string usual = needed ? "needed"
                                          : property.contains("default")
                                              ? fmt::format("`{}`", property["default"].dump())
                                              : "";
                std::string meaning;
                for (const char letter : property["description"].get<std::string>()) {
                    meaning += letter == '|' ? "\\|" : std::string(1, letter);
                }
                fmt::print("{}| `{}` | {} | {} | {} |\n", std::exchange(head, ""), key,
                           property["x-type"].get<std::string>(), usual, meaning);
            }
        }
    }

    std::set<std::string> printed_;
};

} // namespace

void print_reference() {
    fmt::print("# Mod reference\n\n"
               "Made by `undergleam schema --markdown` from the field lists that mods are loaded by. "
               "[modding.md](modding.md) says how "
               "the parts fit, and how *formulas* are written. Every definition may also have `extends`, "
               "`abstract` and `remove`.\n\n"
               "*Dice* are a number or a string such as `\"2d4+1\"`. A *span* is a number or two, such as `[2, "
               "4]`. A *colour* is a string "
               "such as `\"#80ff90\"`. A *drawing* is rows of characters between `'''` and `'''`.\n");
    const Reference::Table schema = mod_schema();
    Reference reference;
    reference.print("## `[mod]`", schema["properties"]["mod"]);
    for (const auto& [kind, table] : schema["$defs"].items()) {
        if (table.contains("title")) {
            reference.print(fmt::format("## `[{}.NAME]`", kind), table);
        }
    }
    fmt::print("\n## Words\n");
    Reference::print_choices<When>("Triggers: `when`");
    Reference::print_choices<Aim>("Targets: `to`, and the prefixes in a formula");
    Reference::print_choices<Shape>("Shapes");
    Reference::print_choices<Fact>("What a formula knows");
    Reference::print_choices<Mood>("Moods");
    Reference::print_choices<Act>("Acts");
}

} // namespace game::cli

#include "tests/support/typed_game.hpp"

#include "game/text_mode/text_mode.hpp"

#include <fmt/ranges.h>

namespace game::test {

std::string play_typed(std::string_view drawing, const std::vector<std::string>& kit, const std::string& input,
                       std::string_view definitions) {
    constexpr std::string_view mod = R"(
[entity.thorn]
name = "thorn"
item = {{}}
on = [{{ when = "use", do = [{{ effect = "damage", amount = 24 }}] }}]

[entity.fumes]
name = "fumes"
item = {{}}
on = [{{ when = "use", do = [{{ effect = "status", status = "reeling", turns = 15 }}] }}]

[patch.class.lamplighter]
kit = ["lantern"{}]

[level.typed]
map = '''
{}
'''
legend = {{ g = "miasma", v = "sunvine", k = "murk", t = "snare_trap", T = "tollkeeper", r = "rat", Y = "beacon", "!" = "oil_flask", "*" = "sconce", "&" = "fire", "[" = "mail_shirt", "%" = "marsh_gas", "-" = "iron_key" }}
terrain = {{ m = "molten_glass", g = "stairs", L = "locked_door", ":" = "chasm" }}
{})";
    std::string rows{drawing};
    std::ranges::replace(rows, '/', '\n');
    std::string items;
    for (const std::string& item : kit) {
        items += fmt::format(", '{}'", item);
    }
    const Catalog catalog = modded_catalog(fmt::format(mod, items, rows, definitions));
    AutosavedRun run{content_from_catalog(catalog),
                     {.seed = 1, .level = catalog.all<HandMadeLevel>().find("typed")},
                     std::nullopt};
    std::istringstream in{input};
    std::ostringstream out;
    text_mode::play_in_text_mode(run, PlayerDiscoveries{}, text_mode::OutputFormat::prose, false, in, out);
    return out.str();
}

} // namespace game::test

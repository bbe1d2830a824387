// Tests that triggers add up, and that valid mods get a warning for what their author cannot have meant.

#include "tests/support/test_arena.hpp"

namespace game::test {
namespace {

std::vector<TriggerType> triggers_of(const Catalog& catalog, std::string_view name) {
    std::vector<TriggerType> types;
    std::ranges::transform(catalog[catalog.all<Prototype>().find(name)].on, std::back_inserter(types),
                           &Trigger::when);
    return types;
}

std::string report_for(const std::string& definitions) {
    const TempFolder folder;
    return load_with_mods({folder.write("m.toml", "[mod]\nid = 'm'\n" + definitions + "\n[counter.c]")})
        .problems.format_report();
}

TEST(Triggers, AddUpThroughExtendsAndPatchesUnlessReplaced) {
    const Catalog catalog = modded_catalog(R"(
[entity.parent]
extends = "rat"
on = [{ when = "turn", do = [] }]
[patch.entity.parent]
on = [{ when = "step", do = [] }]
[entity.adds]
extends = "parent"
on = [{ when = "kill", do = [] }]
[entity.replaces]
extends = "parent"
on.replace = [{ when = "kill", do = [] }]
[entity.clears]
extends = "parent"
on = []
)");
    EXPECT_EQ(triggers_of(catalog, "adds"), (std::vector{TriggerType::turn, TriggerType::step, TriggerType::kill}));
    EXPECT_EQ(triggers_of(catalog, "replaces"), std::vector{TriggerType::kill});
    EXPECT_EQ(triggers_of(catalog, "clears"), std::vector<TriggerType>{});
}

TEST(Triggers, OfUnrelatedModsConflictOnlyIfTheLaterOneReplaces) {
    const TempFolder folder;
    const auto mod = [&](const std::string& id, const std::string& key) {
        return folder.write(id + ".toml", "[mod]\nid = '" + id + "'\n[patch.entity.rat]\n" + key +
                                              " = [{ when = 'turn', do = [] }]");
    };
    EXPECT_EQ(load_with_mods({mod("a", "on"), mod("b", "on")}).problems.format_report(), "");
    EXPECT_THAT(load_with_mods({mod("a", "on"), mod("c", "on.replace")}).problems.format_report(),
                HasSubstr("c.toml:4:"));
}

TEST(LikelyMistakes, AreReportedAtTheirLine) {
    const std::string monster = "[entity.x]\nextends = 'monster'\nname = 'x'\nspawn = {}\n";
    const std::string item = "[entity.x]\nname = 'x'\ntags = ['supply']\nspawn = {}\n";
    const std::string rod = item + "item = { lasting = true }\ncounters = { c = 3 }\n";

    const std::string ask = "ask', menu = 'm' }] }]\n[menu.m]\noptions = [{ ";
    const auto use = [&](const std::string& effect) {
        return item + "item = {}\non = [{ when = 'use', do = [{ effect = '" + effect +
               (effect.ends_with(']') ? "" : "' }] }]");
    };

    for (const auto& [definitions, line, expected] : std::vector<std::tuple<std::string, int, std::string>>{
             {monster + "on = [{ when = 'hit', do = [] }]", 7, "'hit' needs an 'attack'"},
             {monster + "on = [{ when = 'expire', do = [] }]", 7, "'expire' needs a 'timer'"},
             {monster + "on = [{ when = 'use', do = [] }]", 7, "for a creature, use 'talk'"},
             {monster + "mind.instincts = [{ act = 'hold' },\n{ act = 'flee' }]", 8, "never reached"},
             {monster + "on = [{ when = 'turn', do = [{ effect = 'heal', amount = '1 / 2 * health' }] }]", 7,
              "1 / 2 is 0"},
             {monster + "on = [{ when = 'turn', if = 'health / 0', do = [] }]", 7, "divides by zero"},
             {item + "item = {}\nstats = { armor = 3 }", 8, "give 'item' a 'slot'"},
             {item + "item = {}\non = [{ when = 'turn', do = [] }]", 8,
              "does not run while this item is in the pack"},
             {item + "item = {}\non = [{ when = 'use', do = [{ effect = 'become', entity = 'dart' }] }]", 8,
              "does nothing to the player"},
             {rod + "on = [{ when = 'use', if = 'c > 0', do = [] }]", 9, "write this.c"},
             {rod + "on = [{ when = 'use', do = [{ effect = 'count', counter = 'c', add = 1 }] }]", 9,
              "add to = \"this\""},
             {monster + "on = [{ when = 'turn', do = [{ effect = 'heal', amount = 'amount' }] }]", 7,
              "'amount' is always 0"},
             {monster + "on = [{ when = 'turn', if = '1 < health < 5', do = [] }]", 7, "do not chain"},
             {monster + "on = [{ when = 'turn', if = 'health / max_health', do = [] }]", 7, "multiply first"},
             {monster + "on = [{ when = 'turn', if = 'chosen.health', do = [] }]", 7, "'chosen' is nothing here"},
             {monster + "on = [{ when = 'hurt', if = 'by(fier)', do = [] }]", 7, "no damage has the type 'fier'"},
             {monster + "ward = { against = ['posion'] }", 7, "did you mean 'poison'"},
             {monster + "description = 'It has {heads} heads.'", 7, "there is no counter 'heads'"},
             {item + "ability = {}", 7, "an ability needs a 'use' trigger"},
             {use("damage', amount = 1, to = 'all(rat).where(health < 5)"), 8, "name each one as 'it'"},
             {use("light', to = 'carried(lantern)"), 8, "'lantern' is never in a pack"},
             {use("consume', to = 'all(rat)"), 8, "'rat' is never an item"},
             {use("give', equip = true, entity = 'tonic"), 8, "cannot be equipped"},
             {use("become', entity = 'rat', while = 'poisoned"), 8, "give the status in an earlier effect"},
             {use("vanish', to = 'new' }, { effect = 'spawn', entity = 'rat"), 8, "'new' is nothing yet"},
             {use("travel', depth = 9, region = 'cellars"), 8, "only the depths 1 to 3"},
             {use(ask + "table = 'prize', price = { oil = 1 } }]"), 10, "no effect of this option names 'chosen'"},
             {use(ask + "text = 'A', weight = 3 }]"), 10, "nothing picks from this menu"},
             {use(ask + "text = 'A', if = 'amount' }]"), 10, "'amount' is always 0 in this menu"},
             {use(ask + "text = 'A', price = { rat = 1 } }]"), 10, "can never be paid"},
             {(item + "obstacle = {}\non = [{ when = 'use', do = [{ effect = '")
                  .append(ask)
                  .append("text = 'A', do = [{ effect = 'heal', amount = 1 }] }]"),
              10, "does nothing to the x itself"},
             {item + "item = { range = 3 }\non = [{ when = 'use', do = [{ effect = 'damage', amount = 1 }] }]", 7,
              "never name the target"},
             {item + "item = { slot = 'armor' }\nstats = { armor = 'stat(armor) + 1' }", 8,
              "includes this formula"},
             {monster + "on = [{ when = 'talk', do = [] }]", 7, "harmless = true"},
             {monster + "on = [{ when = 'made', do = [{ effect = 'give', entity = 'dart' }] }]", 7, "use 'into'"},
             {"[patch.rules.main]\non = [{ when = 'turn', if = 'is(rat)', do = [] }]", 4,
              "runs only for the player"},
             {"[patch.region.cellars]\nsteps.append = [{ step = 'doors', terrain = 'door', depths = 5 }]", 4,
              "never runs"},
             {"[option.idle]\nname = 'Idle'", 3, "this option does nothing"},
             {"[counter.idle]\nname = 'idle'", 3, "is always 0"},
             {"[entity.rat]\nextends = 'hound'", 3, "write [patch.entity.rat]"},
             {"[entity.x]\nname = 'x'\nboon = {}\nspawn = { weight = 0 }", 3, "can never appear"},
         }) {
        EXPECT_THAT(report_for(definitions), testing::AllOf(HasSubstr("m.toml:" + std::to_string(line) + ":"),
                                                            HasSubstr(expected), Not(HasSubstr("error"))));
    }
    EXPECT_EQ(report_for(rod +
                         "on = [{ when = 'turn', if = 'this.c < health * 1 / 2', do = [{ effect = 'count', counter "
                         "= 'c', add = 1, to = 'this' }] }]"),
              "");
}

TEST(ModConflicts, BlameTheModThatRemovedADefinition) {
    const TempFolder folder;
    const std::string removes = folder.write("a.toml", "[mod]\nid = 'a'\n[patch.entity.rat]\nremove = true");
    const std::string patches = folder.write("b.toml", "[mod]\nid = 'b'\n[patch.entity.rat]\nhealth = { max = 9 }");
    EXPECT_THAT(load_with_mods({removes, patches}).problems.format_report(),
                HasSubstr("a.toml:4:10: error: entity 'rat' cannot be removed"));
}

} // namespace
} // namespace game::test

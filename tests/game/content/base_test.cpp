// The base game is held to its own standard: enough of each sort, and each thing with a face and a test of its own.
#include "tests/support/test_arena.hpp"

namespace game::test {
namespace {

struct Sort {
    std::string_view name;
    int fewest;
    bool (*has)(const Prototype&);
};

constexpr std::array sorts{
    Sort{"monsters", 48,
         [](const Prototype& thing) { return thing.mind && thing.spawn && thing.spawn->weight > 0; }},
    Sort{"bosses", 4, [](const Prototype& thing) { return thing.is("boss"); }},
    Sort{"items", 80, [](const Prototype& thing) { return thing.find<Item>() && thing.spawn; }},
    Sort{"lenses", 12, [](const Prototype& thing) { return thing.find<Lens>().has_value(); }},
    Sort{"boons", 30, [](const Prototype& thing) { return thing.find<Boon>().has_value(); }},
    Sort{"statuses", 16, [](const Prototype& thing) { return thing.find<StatusEffect>().has_value(); }},
    Sort{"traps", 8, [](const Prototype& thing) { return thing.is_trap(); }}};

/// Scenarios are loaded only for the mods that were asked for.
const Catalog& whole_base() {
    static const Catalog catalog = load_valid_content()->catalog;
    return catalog;
}

bool has_scenario(Ref<Prototype> kind) {
    const Catalog& catalog = whole_base();
    return std::ranges::any_of(catalog.all<TestScenario>().refs(), [&](Ref<TestScenario> ref) {
        const TestScenario& scenario = catalog[ref];
        for (const ScenarioStep& trial : scenario.steps) {
            const auto asks = [&](const Formula& formula) {
                return std::ranges::count(formula.terms, catalog[kind].key, &Formula::Term::word) > 0;
            };
            if (std::ranges::any_of(trial.expect, asks)) {
                return true;
            }
        }
        return catalog.id(ref).find(catalog[kind].key) != std::string::npos ||
               std::ranges::count(scenario.kit, kind) > 0 ||
               std::ranges::any_of(scenario.legend, [&](const auto& entry) { return entry.second == kind; });
    });
}

TEST(Base, HasEnoughOfEachSortAndEachIsItsOwn) {
    const Catalog& catalog = whole_base();
    for (const auto& [name, fewest, has] : sorts) {
        std::set<Ref<SpriteArt>> sprites;
        std::set<std::string> descriptions;
        std::set<std::tuple<char32_t, int, int, int>> glyphs;
        for (const Ref<Prototype> kind : catalog.all<Prototype>().refs()) {
            if (const Prototype& thing = catalog[kind]; has(thing)) {
                const Rgb color = thing.mind ? Rgb{} : thing.color;
                EXPECT_TRUE(thing.sprite && sprites.insert(thing.sprite).second) << "the sprite of " << thing.key;
                EXPECT_TRUE(!thing.description.empty() && descriptions.insert(thing.description).second)
                    << "the description of " << thing.key;
                EXPECT_TRUE(thing.glyph != U'?' && glyphs.emplace(thing.glyph, color.r, color.g, color.b).second)
                    << "the glyph of " << thing.key;
                EXPECT_TRUE(has_scenario(kind)) << "a scenario for " << thing.key;
            }
        }
        EXPECT_GE(std::ssize(sprites), fewest) << name;
    }
}

TEST(Base, TellsNoTwoHarmfulGasesApartByColourAlone) {
    std::map<char32_t, const Prototype*> hazards;
    for (const Ref<Prototype> kind : whole_base().all<Prototype>().refs()) {
        if (const Prototype& thing = whole_base()[kind]; thing.hazard && thing.find<GasCloud>()) {
            const Prototype* first = hazards.emplace(thing.glyph, &thing).first->second;
            // One that extends another and is described alike is the same gas.
            EXPECT_TRUE(first->description == thing.description) << first->key << " and " << thing.key;
        }
    }
    EXPECT_GE(hazards.size(), 3U);
}

TEST(Base, HasAScenarioForEachVaultAndClass) {
    const Catalog& catalog = whole_base();
    const auto& scenarios = catalog.all<TestScenario>().refs();
    for (const Ref<Vault> vault : catalog.all<Vault>().refs()) {
        EXPECT_TRUE(std::ranges::any_of(scenarios, [&](Ref<TestScenario> ref) {
            return catalog[ref].vault == vault;
        })) << catalog.id(vault);
    }
    EXPECT_GE(catalog.all<Vault>().refs().size(), 40U);
    for (const Ref<PlayerClass> hero : catalog.all<PlayerClass>().refs()) {
        EXPECT_TRUE(std::ranges::any_of(scenarios, [&](Ref<TestScenario> ref) {
            return catalog[ref].player_class == hero;
        })) << catalog.id(hero);
    }
}

} // namespace
} // namespace game::test

// Checks that the base game has enough monsters, items and other content, and that each of them has its own sprite,
// glyph, description and test scenario.

#include "tests/support/test_arena.hpp"

namespace game::test {
namespace {

/// Returns the base game's catalog including its test scenarios. `base_catalog()` lacks them, because it loads the
/// base game only as a dependency of another mod, and the scenarios of dependencies are skipped.
const Catalog& base_with_scenarios() {
    static const Catalog catalog = load_valid_content()->catalog;
    return catalog;
}

/// True for a monster that generated levels have in numbers, unlike a boss, a person or a summoned creature.
bool is_ordinary_monster(const Prototype& prototype) {
    const Catalog& catalog = base_with_scenarios();
    const auto lists_it = [&](Ref<Roster> roster) {
        return std::ranges::any_of(catalog[roster].entities,
                                   [&](Ref<Prototype> kind) { return &catalog[kind] == &prototype; });
    };
    return prototype.mind && ((prototype.spawn && prototype.spawn->weight.constant > 0) ||
                              std::ranges::any_of(catalog.all<Roster>().refs(), lists_it));
}

/// A category of entities, such as monsters, and the minimum number of them that the base game must have.
struct EntityCategory {
    std::string_view name;
    int min_count;
    bool (*includes)(const Prototype&);
};

constexpr std::array entity_categories{
    EntityCategory{"monsters", 90, is_ordinary_monster},
    EntityCategory{"bosses", 8, [](const Prototype& prototype) { return prototype.is("boss"); }},
    EntityCategory{"items", 120,
                   [](const Prototype& prototype) { return prototype.find<Item>() && prototype.spawn; }},
    EntityCategory{"lenses", 12, [](const Prototype& prototype) { return prototype.find<Lens>().has_value(); }},
    EntityCategory{"boons", 60, [](const Prototype& prototype) { return prototype.find<Boon>().has_value(); }},
    EntityCategory{"statuses", 16,
                   [](const Prototype& prototype) { return prototype.find<StatusEffect>().has_value(); }},
    EntityCategory{"traps", 8, [](const Prototype& prototype) { return prototype.is_trap(); }}};

/// True if a test scenario mentions the entity in its id, starting kit, map legend or expected results.
bool has_scenario(Ref<Prototype> kind) {
    const Catalog& catalog = base_with_scenarios();
    return std::ranges::any_of(catalog.all<TestScenario>().refs(), [&](Ref<TestScenario> ref) {
        const TestScenario& scenario = catalog[ref];
        for (const ScenarioStep& step : scenario.steps) {
            const auto mentions_kind = [&](const Formula& formula) {
                return formula.any_node([&](const Formula::FormulaNode& node) {
                    return node.word == catalog[kind].key ||
                           std::ranges::count(node.subject.steps, catalog[kind].key, &SelectorStep::word) > 0;
                });
            };
            if (std::ranges::any_of(step.expect, mentions_kind)) {
                return true;
            }
        }
        return catalog.id(ref).find(catalog[kind].key) != std::string::npos ||
               std::ranges::count(scenario.kit, kind) > 0 ||
               std::ranges::any_of(scenario.legend, [&](const auto& entry) { return entry.second == kind; });
    });
}

TEST(BaseGame, HasEnoughEntitiesPerCategoryEachDistinctAndWithAScenario) {
    const Catalog& catalog = base_with_scenarios();
    for (const auto& [name, min_count, includes] : entity_categories) {
        std::set<Ref<SpriteArt>> sprites;
        std::set<std::string> descriptions;
        std::set<std::tuple<char32_t, int, int, int>> glyphs;
        for (const Ref<Prototype> kind : catalog.all<Prototype>().refs()) {
            if (const Prototype& prototype = catalog[kind]; includes(prototype)) {
                const Rgb color = prototype.mind ? Rgb{} : prototype.color;
                EXPECT_TRUE(prototype.sprite && sprites.insert(prototype.sprite).second)
                    << "the sprite of " << prototype.key;
                EXPECT_TRUE(descriptions.insert(prototype.summary + prototype.description).second)
                    << "the description of " << prototype.key;
                EXPECT_TRUE(prototype.glyph != U'?' &&
                            glyphs.emplace(prototype.glyph, color.r, color.g, color.b).second)
                    << "the glyph of " << prototype.key;
                EXPECT_TRUE(has_scenario(kind)) << "a scenario for " << prototype.key;
            }
        }
        EXPECT_GE(std::ssize(sprites), min_count) << name;
    }
}

TEST(BaseGame, GivesDifferentHarmfulGasesDifferentGlyphs) {
    std::map<char32_t, const Prototype*> gas_by_glyph;
    for (const Ref<Prototype> kind : base_with_scenarios().all<Prototype>().refs()) {
        if (const Prototype& prototype = base_with_scenarios()[kind];
            prototype.hazard && prototype.find<GasCloud>()) {
            const Prototype* first = gas_by_glyph.emplace(prototype.glyph, &prototype).first->second;
            // Two gases may share a glyph if they have the same description: one is then a variant of the other.
            EXPECT_TRUE(first->description == prototype.description) << first->key << " and " << prototype.key;
        }
    }
    EXPECT_GE(gas_by_glyph.size(), 3U);
}

TEST(BaseGame, HasAScenarioForEachVaultAndClass) {
    const Catalog& catalog = base_with_scenarios();
    const auto& scenarios = catalog.all<TestScenario>().refs();
    for (const Ref<Vault> vault : catalog.all<Vault>().refs()) {
        EXPECT_TRUE(std::ranges::any_of(scenarios, [&](Ref<TestScenario> ref) {
            return catalog[ref].vault == vault;
        })) << catalog.id(vault);
    }
    EXPECT_GE(catalog.all<Vault>().refs().size(), 90U);
    for (const Ref<PlayerClass> player_class : catalog.all<PlayerClass>().refs()) {
        EXPECT_TRUE(std::ranges::any_of(scenarios, [&](Ref<TestScenario> ref) {
            return catalog[ref].player_class == player_class;
        })) << catalog.id(player_class);
    }
}

TEST(BaseGame, SolvesEachPuzzleInEveryOrientation) {
    const Catalog& catalog = base_with_scenarios();
    int puzzles = 0;
    for (const Ref<Vault> vault : catalog.all<Vault>().refs()) {
        if (std::ranges::count(catalog[vault].tags, "puzzle") > 0) {
            ++puzzles;
            EXPECT_TRUE(std::ranges::any_of(catalog.all<TestScenario>().refs(), [&](Ref<TestScenario> ref) {
                return catalog[ref].vault == vault && catalog[ref].turn;
            })) << catalog.id(vault);
        }
    }
    EXPECT_GE(puzzles, 20);
}

TEST(BaseGame, HasFortyBadgesEachWithItsOwnSpriteAndAScenario) {
    const Catalog& catalog = base_with_scenarios();
    std::set<Ref<Badge>> earned_in_a_scenario;
    for (const Ref<TestScenario> scenario : catalog.all<TestScenario>().refs()) {
        for (const ScenarioStep& step : catalog[scenario].steps) {
            for (const auto& [badge, is_earned] : step.badges) {
                earned_in_a_scenario.insert(is_earned ? badge : Ref<Badge>{});
            }
        }
    }
    std::set<Ref<SpriteArt>> sprites;
    for (const Ref<Badge> badge : catalog.all<Badge>().refs()) {
        EXPECT_TRUE(catalog[badge].sprite && sprites.insert(catalog[badge].sprite).second) << catalog.id(badge);
        EXPECT_TRUE(earned_in_a_scenario.contains(badge)) << catalog.id(badge);
    }
    EXPECT_GE(sprites.size(), 40U);
}

} // namespace
} // namespace game::test

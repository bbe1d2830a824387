// Tests for the descriptions that the game generates from an entity's triggers and effects.

#include "game/content/formula_parser.hpp"
#include "game/messages/entity_descriptions.hpp"
#include "tests/support/test_arena.hpp"

#include <fmt/format.h>

namespace game::test {
namespace {

TEST(GeneratedDescriptions, HaveTextForEveryModKeyword) {
    const content::Localizer localizer{base_catalog()};
    std::vector<std::string> keys;
    const auto add_keys = [&](std::string_view prefix, auto all) {
        for (const std::string_view name : all) {
            keys.push_back(fmt::format("{}_{}", prefix,
                                       name == "NAME"       ? "counter"
                                       : name == "SELECTOR" ? "selected"
                                                            : name.substr(0, name.find('('))));
        }
    };
    add_keys("when", names(TriggerType{}));
    add_keys("act", names(AiAction{}));
    add_keys("aim", names(FormulaSubject{}));
    add_keys("select", names(SelectorStepType{}));
    add_keys("trace", names(TraceOutcome{}));
    add_keys("refused", names(CommandRefusalReason{}));
    for (const std::string_view tag : Prototype::categories) {
        add_keys("category", std::array{tag.substr(1)});
    }
    add_keys("shape", names(EffectAreaShape{}));
    add_keys("fact", names(FormulaVariable{}));
    add_keys("effect_mood", names(MonsterMood{}));
    for (const content::InfixOperator& infix : content::infix_operators) {
        add_keys("formula", std::array{infix.name});
    }
    [&]<class... EffectTypes>(const std::variant<EffectTypes...>&) {
        add_keys("effect", std::array{EffectTypes::about.name...});
    }(Effect{}.action);
    std::erase_if(keys, [&](const std::string& key) { return localizer.has_text(key); });
    // Three effects need no text of their own: `mood` has a separate text for each mood, and `say` and `play` do
    // not change the game state.
    EXPECT_THAT(keys, testing::ElementsAre("effect_mood", "effect_say", "effect_play"));
}

TEST(GeneratedDescriptions, IncludeConditionsShapesAndFormulas) {
    const content::Localizer localizer{modded_catalog(R"([[patch.entity.rat.on]]
when = "hurt"
if = "not lit and amount > 2"
do = [{ effect = "damage", amount = "(amount + 1) / 2", to = "other" }, { effect = "push", distance = 1, radius = 2, shape = "around" }]
)")};
    EXPECT_EQ(messages::build_description(localizer, {localizer.catalog().all<Prototype>().find("rat")})
                  .lines.back()
                  .text,
              "When it is hurt, if it is in darkness and the damage is above 2, it deals (the damage + 1) ÷ 2 "
              "damage to the attacker and pushes everything on all sides within 2 cells back 1 cell.");
}

TEST(GeneratedDescriptions, SayYouForEverySubjectThatIsThePlayer) {
    const content::Localizer localizer{modded_catalog(R"([[patch.entity.rat.on]]
when = "notice"
if = "other.lit and other.oil > 2 and player.wet"
do = [{ effect = "heal", amount = 1 }]
)")};
    EXPECT_THAT(messages::build_description(localizer, {localizer.catalog().all<Prototype>().find("rat")})
                    .lines.back()
                    .text,
                HasSubstr("if you are in light and your oil is above 2 and you are in water"));
}

TEST(GeneratedDescriptions, PromiseNothingThatCannotHappen) {
    const content::Localizer localizer{modded_catalog(R"([entity.pebble]
name = "pebble"
item = {}
stats = { armor = 3 }
ward = { against = ["fire"] }
on = [
    { when = "hurt", do = [{ effect = "heal", amount = 1 }] },
    { when = "use", if = false, do = [{ effect = "heal", amount = 2 }] },
    { when = "turn", do = [{ effect = "noise", loudness = 1 }] },
]
)")};
    EXPECT_THAT(messages::build_description(localizer, {localizer.catalog().all<Prototype>().find("pebble")}).lines,
                testing::ElementsAre(
                    testing::Field(&content::MessageLine::text,
                                   "Each turn that it lies on the floor, it makes a noise that carries 1 cell.")));
}

TEST(GeneratedDescriptions, NameSelectorsAndPrices) {
    const content::Localizer localizer{modded_catalog(R"toml([[patch.entity.tonic.on]]
when = "use"
if = "not near(rat, 2)"
price = { oil = 5 }
do = [{ effect = "consume", to = "player.carried(@weapon).random" }]
)toml")};
    EXPECT_EQ(messages::build_description(localizer, {localizer.catalog().all<Prototype>().find("tonic")})
                  .lines.back()
                  .text,
              "When you use it, at a cost of 5 oil, if there is no rat within 2 cells, it uses up 1 of your "
              "carried weapon (one at random).");
}

TEST(GeneratedDescriptions, TakeTheirNumbersFromTheDefinition) {
    const content::Localizer localizer{modded_catalog(
        "[patch.entity.tonic]\non = [{ when = 'use', do = [{ effect = 'heal', amount = '2d4' }] }]")};
    EXPECT_EQ(messages::build_description(localizer, {localizer.catalog().all<Prototype>().find("tonic")})
                  .lines.back()
                  .text,
              "When you use it, it heals you by 2–8.");
}

} // namespace
} // namespace game::test

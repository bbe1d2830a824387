// Tests for the written `summary` of an entity, and for the numbers that it takes from the data.

#include "game/messages/entity_descriptions.hpp"
#include "tests/support/test_arena.hpp"

namespace game::test {
namespace {

using testing::ElementsAre;
using testing::Field;

constexpr std::string_view brew_toml = R"toml(
[entity.brew]
name = "brew"
summary = """{on.use.heal.amount} {on.use#2.damage.amount} {on.use#2.if#2} {on.use#2.oil.amount#1} \
{on.use#2.oil.amount#2} {stats.noise} {stats.armor} {dregs_of_brew:timer.turns|turn|turns} {{}}"""
description = "It smells of {on.use.heal.amount} herbs."
item = { slot = "charm" }
stats = { noise = -3, armor = "depth + 4" }
on = [
    { when = "use", do = [{ effect = "heal", amount = 16 }, { effect = "status", status = "dregs_of_brew", turns = 3 }] },
    { when = "use", if = "health > 7 and chance(25)", do = [
        { effect = "damage", amount = "2d4" }, { effect = "oil", amount = "1d3 + 5 + 2 * depth" }] },
]

[entity.dregs_of_brew]
name = "queasy"
summary = "Feels ill."
status = {}
timer = { turns = 1 }

[text]
glossary_ill_words = "sick/feels ILL"
glossary_ill = "Ill: not well."

[entity.strong_brew]
extends = "brew"
stats = { noise = -9 }

[entity.other_brew]
extends = "brew"
on = [{ when = "land", do = [{ effect = "ignite" }] }]
)toml";

messages::EntityDescription describe(std::string_view id) {
    static const content::Localizer localizer{modded_catalog(brew_toml)};
    return messages::build_description(localizer, {localizer.catalog().all<Prototype>().find(id)});
}

auto has_text(auto matcher) {
    return Field(&content::MessageLine::text, matcher);
}

TEST(WrittenSummaries, TakeTheirNumbersFromTheData) {
    EXPECT_THAT(describe("brew").lines, ElementsAre(has_text("16 2–8 25 6–8 2 3 5 turn {}")));
    EXPECT_THAT(describe("strong_brew").lines, ElementsAre(has_text(HasSubstr(" 2 9 5 "))));
}

TEST(WrittenSummaries, AreFollowedByTheirTermsAndThenByEveryRule) {
    const messages::EntityDescription brew = describe("brew");
    EXPECT_THAT(brew.notes, testing::IsSupersetOf({has_text(std::string{"Queasy: Feels ill."}),
                                                   has_text(std::string{"It smells of 16 herbs."})}));
    EXPECT_THAT(describe("dregs_of_brew").notes, ElementsAre(has_text("Ill: not well.")));
    EXPECT_THAT(describe("other_brew").notes, Contains(has_text(testing::StartsWith("Noise: "))));
    EXPECT_THAT(brew.details, Contains(has_text(HasSubstr("by 16"))));
}

TEST(WrittenSummaries, GiveWayToGeneratedTextWhenTheTriggersChange) {
    const messages::EntityDescription changed = describe("other_brew");
    EXPECT_THAT(changed.lines, Contains(has_text(HasSubstr("fire"))));
    EXPECT_THAT(changed.details, IsEmpty());
}

TEST(WrittenSummaries, NeverOutliveAPatchToTheRulesEvenInATranslation) {
    const TempFolder folder;
    const std::string mod =
        folder.write("weak.toml", "[mod]\nid = 'weak'\n[patch.entity.tonic]\non = { replace = [{ when = 'use', do "
                                  "= [{ effect = 'oil', amount = 1 }] }] }\n");
    const content::LoadedContent content = content::load_content({{source_path("assets")}, {mod}, "ru"});
    EXPECT_EQ(content.problems.format_report(), "");
    EXPECT_EQ(content.catalog[content.catalog.all<Prototype>().find("tonic")].summary, "");
    EXPECT_NE(base_catalog()[base_catalog().all<Prototype>().find("tonic")].summary, "");
}

TEST(WrittenSummaries, ReportEachPathThatLeadsToNoNumber) {
    const TempFolder folder;
    const std::string mod = folder.write("typo.toml", R"toml([mod]
id = "typo"
[entity.brew]
name = "brew"
summary = "{on.use.hael.amount} {on.use.heal.amount} {on.use.when} {nothing:a.b}"
item = {}
spawn = {}
on = [{ when = "use", do = [{ effect = "heal", amount = "3 + 2 * depth" }] }]
)toml");
    EXPECT_THAT(load_with_mods({mod}).problems.format_report(),
                testing::AllOf(HasSubstr("typo.toml:5:"), HasSubstr("there is no 'hael'"),
                               HasSubstr("from amount#1 to amount#2"), HasSubstr("'when' is not a number"),
                               HasSubstr("there is no entity 'nothing'")));
}

TEST(BaseGame, HasASummaryForEachThingThatAPlayerMustUnderstand) {
    const Catalog& catalog = base_catalog();
    for (const Ref<Prototype> kind : catalog.all<Prototype>().refs()) {
        const Prototype& prototype = catalog[kind];
        const bool has_rules = prototype.mind || prototype.is_intangible() || prototype.hazard ||
                               (prototype.find<Item>() && !prototype.find<UnidentifiedItemLook>());
        EXPECT_TRUE(!has_rules || !prototype.summary.empty() || prototype.key.starts_with("title_"))
            << prototype.key;
    }
}

TEST(BaseGame, HasWordsForEachAnnouncedAttack) {
    const Catalog& catalog = base_catalog();
    for (const Ref<Prototype> kind : catalog.all<Prototype>().refs()) {
        const std::optional<MonsterAi>& mind = catalog[kind].mind;
        EXPECT_TRUE(!mind || !catalog[kind].find<Attack>().value_or(Attack{}).windup || mind->warning)
            << catalog.id(kind);
        for (int index = 0; mind && index < mind->rule_count(); ++index) {
            EXPECT_TRUE(!mind->rule(index).windup || mind->rule(index).warning) << catalog.id(kind);
        }
    }
}

} // namespace
} // namespace game::test

// Tests for the character sheet, the lines of the log, and hints.

#include "game/bots/bot.hpp"
#include "game/content/formula_parser.hpp"
#include "game/messages/character_sheet.hpp"
#include "game/messages/event_messages.hpp"
#include "game/profile/discoveries.hpp"
#include "tests/support/typed_game.hpp"

namespace game::test {
namespace {

using testing::AllOf;

TEST(CharacterSheet, NamesEachSourceOfANumber) {
    EXPECT_THAT(play_typed("@..", {"plate"}, "character\n",
                           "[entity.plate]\nname = 'plate'\nitem = { slot = 'armor' }\nstats = { armor = 3, noise "
                           "= 2, max_health = 4 }"),
                AllOf(HasSubstr("Armour: 3."), HasSubstr("Plate: +3."), HasSubstr("Noise: +2."),
                      HasSubstr("Full health: 34."), HasSubstr("Lamplighter: 30.")));
}

TEST(CharacterSheet, SaysThatHealingHasStopped) {
    EXPECT_THAT(
        play_typed("@..", {"plate"}, "character\n",
                   "[entity.plate]\nname = 'plate'\nitem = { slot = 'armor' }\nstats = { healing = -1000 }"),
        AllOf(HasSubstr("Healing: -100%."), HasSubstr("Plate: Light does not heal at all."),
              testing::Not(HasSubstr("1000"))));
}

TEST(CharacterSheet, AgreesWithTheRulesThroughARun) {
    const Catalog& catalog = base_catalog();
    game::Run run{catalog, {.seed = 3}};
    const auto bot = bots::make_careful_bot(catalog, 3);
    int changed = 0;
    for (int step = 1; step <= 900 && run.perception().status == RunStatus::playing; ++step) {
        run.submit(bot->decide(run.update()));
        ecs::each_member<Stats>([&](const ecs::Field& field, int Stats::*stat) {
            if (step % 60 == 0) {
                const Formula formula = std::get<Formula>(
                    content::parse_typed_formula("stat(" + std::string{field.name} + ")", catalog));
                const int known = messages::known_stat(catalog, run.perception(), stat);
                EXPECT_EQ(known, run.evaluate_formula(formula, {}, std::nullopt))
                    << field.name << " at step " << step;
                changed += known != 0 ? 1 : 0;
            }
        });
    }
    EXPECT_GT(changed, 10);
}

TEST(LogLines, SpendOneLineOnAnExchangeWithAMonster) {
    const content::Localizer localizer{base_catalog()};
    const EventParticipant you{KnownEntityId{1}, {}, true};
    const EventParticipant rat{KnownEntityId{2}, base_catalog().all<Prototype>().find("rat")};
    const EventParticipant other_rat{KnownEntityId{3}, rat.kind};
    const Update update{{},
                        {{.type = EventType::struck, .who = you, .whom = rat, .amount = 6},
                         {.type = EventType::died, .who = rat},
                         {.type = EventType::noticed, .who = other_rat},
                         {.type = EventType::missed, .who = other_rat, .whom = you}},
                        {}};
    std::vector<std::string> lines;
    std::ranges::transform(messages::log_lines_for_update(localizer, update), std::back_inserter(lines),
                           &content::MessageLine::text);
    EXPECT_THAT(lines,
                testing::ElementsAre("You hit the rat for 6. It dies.", "The rat notices you. It misses you."));
}

TEST(Signs, StopExploringAndKeepTheCaseOfAKey) {
    TestArena arena{"@.?..............", R"([entity.sign]
name = "sign"
glyph = "?"
on = [{ when = "enter", do = [{ effect = "say", text = "{shutter} closes it." }] }])"};
    arena.play("explore");
    EXPECT_EQ(arena.perception().player.cell.x, 2);
    const content::Localizer localizer{arena.catalog(), {{InputAction::shutter, "s"}}};
    EXPECT_EQ(messages::messages_for_update(localizer, arena.run().update()).at(0).text, "s closes it.");
}

/// Returns all the hints that a new player gets in a situation, if they stay in it.
std::string hints_for(const TestArena& arena, Update update) {
    PlayerDiscoveries discoveries;
    std::string hints;
    for (int turn = 0; turn < 100; turn += 10) {
        update.perception.turn = turn;
        hints += discoveries.record_and_pick_hint(content::Localizer{arena.catalog()}, update)
                     .value_or(content::MessageLine{})
                     .text;
    }
    return hints;
}

TEST(Hints, DoNotComeAfterTheBeaconIsLitOrTheFoeIsDead) {
    const TestArena arena{"@.r.Y"};
    const content::Localizer localizer{arena.catalog()};
    const KnownEntity& rat = arena.nearest_entity("rat");
    Update update{arena.perception(), {{.type = EventType::noticed, .who = {rat.id, rat.kind}}}, {}};
    const auto beacon_hint = HasSubstr(localizer("hint_beacon"));
    const auto noticed_hint = HasSubstr(localizer("hint_noticed"));
    EXPECT_THAT(hints_for(arena, update), AllOf(beacon_hint, noticed_hint));
    std::erase_if(update.perception.entities, [](const KnownEntity& entity) { return entity.is_monster(); });
    update.perception.entities.at(0).shining = true;
    EXPECT_THAT(hints_for(arena, update), AllOf(Not(beacon_hint), Not(noticed_hint)));
}

} // namespace
} // namespace game::test

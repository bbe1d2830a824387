// Tests that automatic actions (such as explore, travel and rest) avoid predictable harm and do not waste oil or
// items, and that the game asks for confirmation before a harmful or wasteful command.

#include "game/forecast/forecast.hpp"
#include "tests/support/typed_game.hpp"

namespace game::test {
namespace {

using testing::AllOf;
using testing::ContainsRegex;

const auto unhurt = AllOf(Not(HasSubstr("You take")), Not(HasSubstr("You fall")), Not(HasSubstr("hits you")));

TEST(Rest, IsRefusedNearALitPetardAndTheWayOutIsNamed) {
    EXPECT_THAT(play_typed("@.....", {"thorn", "petard"}, "use thorn\nuse petard\nrest\n"),
                AllOf(HasSubstr("Way out: east (3 steps)"), HasSubstr("petard can hurt you for up to 18"),
                      HasSubstr("kill you"), Not(HasSubstr("goes off"))));
}

TEST(Rest, IsRefusedOverAChasmHoweverLongTheFlightLasts) {
    EXPECT_THAT(play_typed("@:..", {"thorn", "thistle_flask"}, "use thorn\nuse thistledown\ne\nrest\nstatus\n"),
                AllOf(HasSubstr("fall into the chasm"), HasSubstr("turn 3."), Not(HasSubstr("You fall"))));
}

TEST(Rest, BurnsAtMostAQuarterOfTheOilAndNeverFlares) {
    EXPECT_THAT(play_typed("@..", {"thorn"}, "use thorn\nflare\nrest\n"),
                AllOf(HasSubstr("a quarter of your oil"), ContainsRegex("oil 29[0-9], lantern open")));
}

TEST(Rest, ShuttersTheLanternInOtherLightAndOpensItAgain) {
    EXPECT_THAT(play_typed("@*.", {"thorn"}, "use thorn\nrest\n"),
                ContainsRegex("Health 30 of 30, oil 399, lantern open"));
}

TEST(Rest, SaysWhatPreventsHealing) {
    EXPECT_THAT(play_typed("@..", {"thorn", "miser_lens", "black_sickle"}, "use thorn\nuse miser\nrest\nstatus\n"),
                AllOf(HasSubstr("would not heal you now. The cause: the miser"), HasSubstr("turn 2.")));
}

TEST(Travel, StopsWhileAStumbleCouldLandOnAHazard) {
    EXPECT_THAT(
        play_typed("mmmm/@..>/mmmm", {"fumes"}, "use fumes\ngo stairs\ne\n"),
        AllOf(HasSubstr("not safe. Your step may go astray. The molten glass"), HasSubstr("Type yes"), unhurt));
    EXPECT_THAT(play_typed("####/@..>/####", {"fumes"}, "use fumes\ngo stairs\n"), HasSubstr("You go 3 east"));
}

TEST(Travel, KeepsOutOfTheReachOfARootedMonsterEvenFromMemory) {
    EXPECT_THAT(play_typed("....v../@....>.", {}, "descend\ndescend\ndescend\n"),
                AllOf(HasSubstr("sunvine can hurt you"), unhurt));
    EXPECT_THAT(play_typed("....v../@....>.", {}, "shutter\nlook\n"), HasSubstr("Sunvine: 4 east"));
}

TEST(Forecast, KeepsTheDarknessOfAnUnseenSourceBesideThePlayer) {
    const TestArena arena{".@.z", "[patch.entity.rat]\nlight = { radius = 1, devours = true }"};
    const Perception& perception = arena.run().perception();
    ASSERT_TRUE(perception.entities.empty());
    EXPECT_FALSE(forecast::forecast_command(command::Move{compass::east}, arena.catalog(), perception).lit);
    EXPECT_TRUE(forecast::forecast_command(command::Move{compass::west}, arena.catalog(), perception).lit);
}

TEST(Travel, SaysWhyItStopsBesideItsGoal) {
    EXPECT_THAT(play_typed("@g..", {}, "descend\n"), HasSubstr("miasma can leave you poisoned"));
    EXPECT_THAT(play_typed("@>..", {}, "go stairs\ngo stairs\n"), HasSubstr("as near as you can get"));
}

TEST(Explore, WarnsOnceBeforeItLeavesTheLight) {
    const std::string_view map = "@.......k.....";
    EXPECT_THAT(play_typed(map, {}, "explore\n"),
                AllOf(HasSubstr("does not light the next step"), HasSubstr("You go 5 east")));
    EXPECT_THAT(play_typed(map, {}, "explore\nexplore\nexplore\n"), HasSubstr("Nothing is left"));
}

TEST(Questions, ComeWhileThePlayerCanStillEscape) {
    const std::string output =
        play_typed("@.....", {"thorn", "petard"}, "use thorn\nuse petard\nwait\nno\ne\ne\ne\nwait\n");
    EXPECT_THAT(output, AllOf(HasSubstr("not get out in time. This will kill you! Stay?"), HasSubstr("goes off"),
                              Not(HasSubstr("You die"))));
    EXPECT_THAT(play_typed("@..", {"petard"}, "use petard\n"), HasSubstr("not get out in time. Do it anyway?"));
    EXPECT_THAT(play_typed("@..", {"petard"}, "use petard\nyes\n"), HasSubstr("you know no way out"));
}

TEST(Questions, ComeBeforeThePlayerEndsWhatKeepsThemAboveAChasm) {
    const std::string over_the_chasm = "equip moth\nflare\nwait\ne\ne\ne\ne\n";
    EXPECT_THAT(play_typed("@::::::::.", {"paper_moth"}, over_the_chasm), Not(HasSubstr("Type yes")));
    for (const std::string command : {"flare\n", "remove moth\n"}) {
        EXPECT_THAT(play_typed("@::::::::.", {"paper_moth"}, over_the_chasm + command),
                    HasSubstr("not get out in time"));
    }
    EXPECT_THAT(play_typed("@::::::::.", {"paper_moth"}, over_the_chasm + "flare\nyes\n"),
                HasSubstr("too far to walk in time"));
}

TEST(Fight, SparesAPeacefulCreatureInTheLineOfAttack) {
    constexpr std::string_view peaceful_sunvine = "[patch.entity.sunvine.mind]\nharmless = true";
    EXPECT_THAT(play_typed("@rv.", {"pike"}, "equip pike\nfight\n", peaceful_sunvine),
                AllOf(HasSubstr("can hurt the sunvine, who means you no harm"), Not(HasSubstr("You hit"))));
}

TEST(Explore, EndsAFlareAndFetchesTheLantern) {
    EXPECT_THAT(play_typed("@................", {}, "flare\nexplore\n"),
                ContainsRegex("oil 3[89][0-9], lantern open"));
    EXPECT_THAT(play_typed("@................", {}, "set down\ne\nexplore\n"), HasSubstr("You pick up: lantern"));
    EXPECT_THAT(play_typed("@>::.", {}, "throw lantern at 4 0\ndescend\n"),
                HasSubstr("no safe way to the lantern"));
}

constexpr std::string_view no_room = "[patch.rules.main]\npack_size = 1";

TEST(Explore, WithAFullPackPoursOilTakesKeysAndSaysWhatIsLeft) {
    EXPECT_THAT(play_typed("@.!.[", {"bell"}, "explore\n", no_room),
                AllOf(HasSubstr("lantern takes 150 oil"), HasSubstr("no room for the watch mail")));
    EXPECT_THAT(play_typed("@.-...L", {"bell"}, "explore\ninventory\n", no_room),
                AllOf(HasSubstr("Only this lock is left"), HasSubstr("c) iron key"), HasSubstr("Free places: 0")));
    EXPECT_THAT(play_typed("@.Y", {}, "explore\n"), HasSubstr("beacon is not lit yet"));
}

TEST(Lenses, ComeOutOfTheLanternWithAFullPack) {
    EXPECT_THAT(play_typed("@.", {"ruby_lens", "bell"}, "equip ruby\nremove ruby\nremove ruby\n", no_room),
                HasSubstr("is not in use"));
}

TEST(Fight, LeavesAPaidTollkeeperAloneAndAStepIntoHimIsAskedAbout) {
    EXPECT_THAT(play_typed("#####/#@T##/#####", {}, "wait\nwait\nwait\nfight\ne\n"),
                AllOf(HasSubstr("30 oil"), HasSubstr("nothing in view that you can fight"),
                      HasSubstr("means you no harm"), Not(HasSubstr("You hit"))));
}

TEST(Questions, SayWhenAJumpKills) {
    EXPECT_THAT(play_typed("@:..", {"thorn"}, "use thorn\ne\n"), HasSubstr("lose 7 health. This will kill you!"));
    EXPECT_THAT(play_typed("@:..", {}, "e\n"), AllOf(HasSubstr("lose 7 health."), Not(HasSubstr("kill you"))));
}

TEST(Questions, ComeBeforeAnItemMovesThePlayerIntoAHazard) {
    EXPECT_THAT(play_typed("@...m..", {"grapnel"}, "use grapnel at 4 0\nwait\n"),
                AllOf(HasSubstr("molten glass can hurt you"), HasSubstr("Type yes"), unhurt));
    EXPECT_THAT(play_typed("@...m..", {"grapnel"}, "aim grapnel at 4 0\n"), HasSubstr("molten glass can hurt you"));
    EXPECT_THAT(play_typed("@...m..", {"grapnel"}, "use grapnel at 3 0\n"), HasSubstr("You go 3 east"));
}

TEST(Questions, ComeBeforeAThrowThatWouldHitTheThrower) {
    EXPECT_THAT(play_typed("@.....", {"fire_flask"}, "throw b at 1 0\n"),
                AllOf(HasSubstr("can hurt you"), HasSubstr("Do it anyway?"), unhurt));
    EXPECT_THAT(play_typed("@.....", {"fire_flask"}, "throw b at 4 0\n"), Not(HasSubstr("Type yes")));
}

TEST(Questions, AreNotAskedOnTheWayOutOfAHazard) {
    EXPECT_THAT(play_typed("@.....", {"petard"}, "use petard\ne\ne\ne\nwait\n"),
                AllOf(Not(HasSubstr("Type yes")), HasSubstr("goes off"), unhurt));
}

TEST(Questions, KnowWhatThePlayerIsImmuneTo) {
    EXPECT_THAT(play_typed("&&&/&@&/&&&", {"leather_apron"}, "ways\ne\n"),
                AllOf(HasSubstr("Safe steps: north, northeast"), Not(HasSubstr("Type yes"))));
    EXPECT_THAT(play_typed("&&&/&@&/&&&", {}, "ways\n"), HasSubstr("Safe steps: none"));
}

TEST(Questions, ComeBeforeAWaste) {
    EXPECT_THAT(play_typed("@>.Y", {}, "descend\n"), HasSubstr("beacon on this depth is not lit"));
    EXPECT_THAT(play_typed("@.", {"hearthstone"}, "use hearthstone\n"), HasSubstr("would heal and cure nothing"));
    EXPECT_THAT(play_typed("@.", {"thorn", "hearthstone"}, "use thorn\nuse hearthstone\n"),
                Not(HasSubstr("Type yes")));
}

} // namespace
} // namespace game::test

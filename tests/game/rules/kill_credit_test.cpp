// Tests for the indirect results of the player's attacks: kills by fire, and the effects of a hit that charms.

#include "tests/support/test_arena.hpp"

namespace game::test {
namespace {

/// `s` is a frail monster that stands in oil, and spreads the oil four cells around itself in the first turn.
constexpr std::string_view oily_monster = R"(
[entity.straw]
extends = "dummy"
glyph = "s"
health = { max = 1 }
on = [{ when = "turn", if = "turn == 1", do = [{ effect = "terrain", terrain = "oil", radius = 4 }] }]

[patch.class.lamplighter]
kit = ["lantern", "tinderbox"]
)";

TEST(Kills, IncludeThoseByAFireThatThePlayerStarted) {
    TestArena arena{"@......s", oily_monster};
    arena.play("wait", "use tinderbox at 3 0");
    arena.repeat("wait", 10);
    EXPECT_THAT(arena.log(), HasSubstr("dies"));
    EXPECT_EQ(arena.perception().kills, 1);
}

TEST(Kills, DoNotIncludeThoseByAnyOtherFire) {
    TestArena arena{"@.^....s", oily_monster};
    arena.repeat("wait", 12);
    EXPECT_THAT(arena.log(), HasSubstr("dies"));
    EXPECT_EQ(arena.perception().kills, 0);
}

/// A test mod in which the player's hits poison the target and then charm it (make it an ally). `x` on the map is a
/// practice target that cannot be charmed.
constexpr std::string_view charming_hits = R"(
[entity.venom]
name = "venom"
boon = {}
on = [{ when = "hit", do = [{ effect = "status", status = "poisoned", turns = 9, to = "other" }] }]

[entity.kiss]
name = "kiss"
boon = {}
on = [{ when = "hit", do = [{ effect = "status", status = "charmed", turns = 9, to = "other" }] }]

[entity.stubborn]
extends = "dummy"
glyph = "x"
ward = { against = ["mind"] }

[patch.class.lamplighter]
kit = ["lantern", "dagger", "venom", "kiss"]
)";

TEST(AHitThatCharms, DoesNotAlsoPoisonItsVictim) {
    TestArena charmed{"@d", charming_hits};
    charmed.play("e");
    EXPECT_TRUE(charmed.nearest_entity("dummy").is(MonsterMood::following));
    EXPECT_THAT(charmed.log(), Not(HasSubstr("poisoned")));

    TestArena immune{"@x", charming_hits};
    immune.play("e");
    EXPECT_THAT(immune.log(), HasSubstr("poisoned"));
}

} // namespace
} // namespace game::test

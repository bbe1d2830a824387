// Tests for the preview that the player sees while aiming a throw.

#include "game/assist/aim_preview.hpp"
#include "tests/support/test_arena.hpp"

namespace game::test {
namespace {

TEST(AimPreview, ShowsWhereAThrownLanternWouldLandAndShine) {
    TestArena arena{"@......../#########/........."};
    const assist::AimPreview preview = assist::preview_command(
        command::ThrowItem{arena.perception().lantern.id, {4, 0}}, arena.catalog(), arena.perception());
    arena.play("throw lantern at 4 0");
    EXPECT_EQ(preview.path.back(), arena.nearest_entity("lantern").cell);
    EXPECT_THAT(preview.light, Contains(Cell{5, 0}));
    EXPECT_THAT(preview.light, Not(Contains(Cell{4, 2})));
}

} // namespace
} // namespace game::test

// Tests that the player is asked to confirm a dangerous move.

#include "game/assist/risk_confirmation.hpp"
#include "tests/support/test_arena.hpp"

namespace game::test {
namespace {

TEST(MoveConfirmation, IsRequiredOnlyForDangerousSteps) {
    const TestArena arena{"^@:/.%."};
    const auto risk_of_step = [&](Cell direction) {
        const auto confirmation =
            assist::confirmation_for(command::Move{direction}, arena.catalog(), arena.perception());
        return confirmation ? name_of(confirmation->risk) : "";
    };
    EXPECT_EQ(risk_of_step(compass::west), "danger");
    EXPECT_EQ(risk_of_step(compass::south), "danger");
    EXPECT_EQ(risk_of_step(compass::east), "chasm");
    EXPECT_EQ(risk_of_step(compass::south + compass::east), "");
}

} // namespace
} // namespace game::test

#include "game/rules/entities/map_query.hpp"
#include "game/rules/entities/player_accessors.hpp"
#include "game/rules/entities/repair_after_load.hpp"
#include "game/rules/rules_engine.hpp"
#include "tests/support/test_arena.hpp"

namespace game::test {
namespace {

class RuntimeComponentChangesTest : public testing::Test {
protected:
    RuntimeComponentChangesTest() { engine_.begin(base_catalog(), {.seed = 1}); }

    rules::RulesEngine engine_;
    ecs::World& world_ = engine_.world();
};

TEST_F(RuntimeComponentChangesTest, AreFoundOnTheMapWhateverThePrototypeHas) {
    const ecs::Entity player = rules::player_of(world_);
    const Cell cell = rules::player_cell(world_);
    const auto map = ecs::fetch<rules::MapQuery>(world_);
    EXPECT_FALSE(map.find<Flame>(cell));
    EXPECT_EQ(map.blocker_at(cell), player);

    world_.add(player, Flame{});
    world_.remove<Actor>(player);
    EXPECT_EQ(map.find<Flame>(cell), player);
    EXPECT_FALSE(map.blocker_at(cell));
}

TEST_F(RuntimeComponentChangesTest, MayNotChangeAMemberThatLoadingResets) {
    auto& health = world_.get<Health>(rules::player_of(world_));
    ++health.lost;
    EXPECT_NO_THROW(rules::check_constant_fields(world_));
    ++health.max;
    EXPECT_THAT([&] { rules::check_constant_fields(world_); },
                testing::ThrowsMessage<std::logic_error>(HasSubstr("health.max changed during play")));
}

} // namespace
} // namespace game::test

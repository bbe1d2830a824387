// Tests for the bots that play the game automatically.

#include "game/bots/bot.hpp"
#include "tests/support/test_arena.hpp"

namespace game::test {
namespace {

/// Lets a bot play until it reaches depth 3, the run ends, or it has played 5000 commands. Returns the player's
/// last perception, and stores the hash of the final game state in `hash` unless that is null.
Perception play_to_depth_3(const std::unique_ptr<bots::Bot>& bot, std::uint64_t seed,
                           std::uint64_t* hash = nullptr) {
    game::Run run{base_catalog(), {seed}};
    for (int commands = 0;
         commands < 5000 && run.perception().status == RunStatus::playing && run.perception().depth < 3;
         ++commands) {
        run.submit(bot->decide(run.update()));
    }
    if (hash != nullptr) {
        *hash = run.hash();
    }
    return run.perception();
}

TEST(CarefulBot, ReachesDepthThree) {
    const Perception final_state = play_to_depth_3(bots::make_careful_bot(base_catalog(), 3), 3);
    EXPECT_EQ(final_state.depth, 3);
}

TEST(CarefulBot, ObeysItsShutterPolicy) {
    for (const bots::BotStyle policy : {bots::BotStyle::bright, bots::BotStyle::dark}) {
        game::Run run{base_catalog(), {3}};
        const auto bot = bots::make_careful_bot(base_catalog(), 3, policy);
        const EventType forbidden = policy == bots::BotStyle::bright ? EventType::shuttered : EventType::opened;
        for (int commands = 0; commands < 200; ++commands) {
            ASSERT_EQ(std::ranges::count(run.submit(bot->decide(run.update())).events, forbidden, &Event::type), 0);
        }
        EXPECT_GT(run.perception().turn, 100);
    }
}

TEST(RandomBot, DiesInTheSameStateGivenTheSameSeed) {
    std::uint64_t first_hash = 0;
    std::uint64_t second_hash = 0;
    EXPECT_EQ(play_to_depth_3(bots::make_random_bot(2), 2, &first_hash).status, RunStatus::died);
    play_to_depth_3(bots::make_random_bot(2), 2, &second_hash);
    EXPECT_EQ(first_hash, second_hash);
}

} // namespace
} // namespace game::test

#include "game/rules/commands/player_attempt.hpp"

#include "ecs/system.hpp"
#include "game/rules/entities/player_accessors.hpp"

namespace game::rules {

PlayerAttempt try_action(ecs::World& world, ActionType action, ecs::Entity item, std::optional<Cell> target) {
    const Interception result =
        ecs::fetch<TriggerMatcher>(world).intercept(Attempt{action, player_of(world), item, target});
    if (result.cancel == nullptr) {
        return {result, std::nullopt};
    }
    // `amount` tells the message whether the trigger has already said why.
    world.send(WorldEvent{EventType::cancelled, player_of(world), player_cell(world), result.silent_cause,
                          cell_or_players(world, result.silent_cause), result.silent_cause ? 1 : 0});
    return {result, result.cancel->turn ? takes_a_turn : takes_no_time};
}

} // namespace game::rules

#pragma once

#include "game/model/enum_names.hpp"

namespace game {

/// The state of a monster's AI. The mood decides which of the monster's AI rules can apply.
enum class MonsterMood { asleep, roaming, searching, hunting, fleeing, following };

constexpr auto choices(MonsterMood /*tag*/) {
    return std::to_array<ecs::About>({
        {"asleep", "The monster does nothing until light, noise or damage wakes it."},
        {"roaming", "The monster is awake, and has not noticed anything."},
        {"searching",
         "The monster is investigating something, such as a noise or a light. The player can still ambush it."},
        {"hunting", "The monster is chasing the player."},
        {"fleeing", "The monster runs away from the player for a number of actions, and then starts hunting."},
        {"following",
         "The monster is an ally. It stays near the player, and fights the monsters that hunt the player."},
    });
}

} // namespace game

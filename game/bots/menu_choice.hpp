#pragma once

#include "game/model/command.hpp"
#include "game/model/perception.hpp"
#include "game/model/random.hpp"

#include <vector>

namespace game::bots {

/// Answers a menu with a random option that the player can pay for.
inline Command choose_at_random(const OfferedMenu& menu, Random& random) {
    std::vector<int> affordable;
    for (int index = 0; index < std::ssize(menu.options); ++index) {
        if (menu.options[index].can_pay) {
            affordable.push_back(index);
        }
    }
    return command::ChooseOption{affordable.empty() ? 0 : random.pick(affordable)};
}

} // namespace game::bots

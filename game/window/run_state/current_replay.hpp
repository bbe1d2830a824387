#pragma once

#include "game/replays/replay.hpp"

namespace game::window {

/// A resource that owns the replay that the player is watching, if there is one.
struct CurrentReplay {
    std::optional<Replay> replay;
};

} // namespace game::window

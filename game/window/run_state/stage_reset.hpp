#pragma once

#include "game/content/localizer.hpp"
#include "game/model/update.hpp"

namespace game::window {

/// The data from which the stage is rebuilt after it is cleared.
struct StageRebuildData {
    Catalog catalog;
    Perception perception;
    /// The lines that replace the message log, or `nullopt` to keep the current log.
    std::optional<std::vector<content::MessageLine>> log;
};

/// A resource that holds a request to clear and rebuild the stage (the window's ECS world). Its entities refer to
/// the current catalog of game content, so systems cannot replace that catalog during a frame. `App` does the reset
/// between two frames.
struct PendingStageReset {
    std::optional<StageRebuildData> reset;
};

} // namespace game::window

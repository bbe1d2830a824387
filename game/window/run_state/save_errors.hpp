#pragma once

#include <optional>
#include <string>

namespace game::window {

/// A resource that holds the errors from saving files, which are shown as notices on the screen.
struct SaveErrors {
    /// The reason why a run that the player left was not completely saved. It stays until the game exits, so that
    /// a later run cannot hide it.
    std::optional<std::string> last_run;
    /// The reason why the settings could not be saved. The next command or change of settings clears this error.
    std::optional<std::string> settings;
};

} // namespace game::window

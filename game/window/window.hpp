#pragma once

// The game in a window. Its world is the stage: sprites, tweens and widgets, and nothing of the
// rules but their Updates.
//
//     input/         SDL's events, as actions and clicks
//     scenes/        what each screen does with them; some send Commands
//     run_state/     Command → Run → Update; and log.hpp, what was said of it
//     stage/         Updates, as tiles, figures, light and effects
//     sound/         Updates, as sounds
//     ui/            widgets, their layout, and menus
//     artwork.hpp    the catalog's sprites, in the atlas; and faces.hpp, its fonts
//     app.hpp        the frame that runs all this in order, and paints
//     loop.hpp       when there is a frame

#include "game/profile/player_setup.hpp"
#include "game/replays/replay.hpp"
#include "game/run/new_run_options.hpp"
#include "game/saves/autosaved_run.hpp"

namespace render {
class Screen;
} // namespace render

namespace game::window {

struct LaunchOptions {
    PlayerSetup setup;
    /// For the first run. Later ones have other seeds.
    NewRunOptions new_run_options{};
    /// With either of the next two it goes straight to that, and with this to a new run.
    bool skip_title = false;
    std::optional<AutosavedRun> resumed_run{};
    std::optional<Replay> replay{};
    bool watch_mods = false;
    /// Runs are saved, and sounds are played.
    bool interactive = false;
    std::vector<std::filesystem::path> font_folders{};
};

/// A window that is not yet shown, or null. Opening one takes as long as loading the mods, so the two go side by
/// side.
std::shared_ptr<render::Screen> try_open_window();

// These throw if there is no display or font, or the file cannot be written.

/// Returns why the last run could not be saved, if it could not.
std::optional<std::string> play_in_window(LaunchOptions launch, std::shared_ptr<render::Screen> window_screen);
/// The first frame in which nothing is still moving into place.
void save_screenshot(LaunchOptions launch, const std::filesystem::path& file);
/// A whole level, with no interface.
void save_map_image(LaunchOptions launch, const Perception& perception, const std::filesystem::path& file);

} // namespace game::window

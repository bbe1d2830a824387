#pragma once

// The game in a window. The window has its own ECS world, called the stage, with sprites, animations and widgets.
// The stage knows the rules only through the `Update`s that they produce.
//
//     input/              turns SDL events into actions and clicks
//     scenes/             handles input on each screen; some scenes send `Command`s
//     run_state/          holds the current run, which turns each `Command` into an `Update`
//     stage/              shows `Update`s as tiles, entity sprites, light and visual effects
//     sound/              plays the sounds for `Update`s
//     ui/                 builds and lays out widgets and menus
//     message_log.hpp     stores the messages that the player has been shown
//     sprite_atlas.hpp    puts the catalog's sprites in the texture atlas
//     font_loading.hpp    loads the theme's fonts
//     app.hpp             runs all these parts in order in each frame, and paints
//     main_loop.hpp       decides when to run a frame

#include "game/profile/settings_and_content.hpp"
#include "game/replays/replay.hpp"
#include "game/run/new_run_options.hpp"
#include "game/saves/autosaved_run.hpp"

namespace render {
class Screen;
} // namespace render

namespace game::window {

/// The options with which the windowed game starts.
struct LaunchOptions {
    SettingsAndContent setup;
    /// The options for the first new run. Later runs get different seeds.
    NewRunOptions new_run_options{};
    /// If true, a new run starts at once, without the title screen. Setting `resumed_run` or `replay` also skips
    /// the title screen, and opens that run or replay instead.
    bool skip_title = false;
    std::optional<AutosavedRun> resumed_run{};
    std::optional<Replay> replay{};
    bool watch_mods = false;
    /// True for real play: runs and discoveries are saved, and sounds are played. False for screenshots.
    bool interactive = false;
    /// True if the device's main pointer is a finger, so that the first screen is already laid out for it.
    bool starts_with_touch = false;
    /// A message to show until the first key or click.
    std::optional<content::MessageLine> notice{};
};

/// Opens a hidden window, or returns null on failure. Opening a window takes as long as loading the mods, so the
/// caller does both in parallel.
std::shared_ptr<render::Screen> try_open_window();

// The following functions throw if there is no display or no font, or if the image file cannot be written.

/// Runs the game until the player quits. Returns an error message if the last run could not be saved.
std::optional<std::string> play_in_window(LaunchOptions launch, std::shared_ptr<render::Screen> window_screen);
/// Saves a PNG image of the first frame in which all movement and transitions have finished.
void save_screenshot(LaunchOptions launch, const std::filesystem::path& file);
/// Saves a PNG image of a whole level, with no user interface.
void save_map_image(LaunchOptions launch, const Perception& perception, const std::filesystem::path& file);

} // namespace game::window

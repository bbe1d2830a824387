#pragma once

// Between the scenes and the rules. Scenes open a run or a replay here, and send `Command`s; what comes
// back is sent on as an `Update`, and its perception is kept as a resource.

#include "ecs/dispatcher.hpp"
#include "ecs/events.hpp"
#include "game/assist/auto_action.hpp"
#include "game/content/mod_file_watcher.hpp"
#include "game/profile/discoveries.hpp"
#include "game/profile/player_setup.hpp"
#include "game/replays/replay.hpp"
#include "game/run/new_run_options.hpp"
#include "game/saves/autosaved_run.hpp"
#include "game/window/message_log.hpp"

namespace game::window {

/// What the stage is to be cleared for and show, from the next frame. Every reference on the stage is to one
/// catalog, so only `App` can change that, between two frames.
struct StageReset {
    Catalog catalog;
    Perception perception;
    /// In place of the log, unless there are none.
    std::optional<std::vector<content::MessageLine>> log;
};

struct Session {
    enum class Mode { backdrop, playing, watching };
    struct ShownHint {
        std::string text;
        int until_turn = 0;
    };

    PlayerSetup setup;
    /// For the next run.
    NewRunOptions next;
    /// False for a screenshot, which leaves nothing behind.
    bool saves_runs = true;
    bool reloads_mods = false;

    Mode mode = Mode::backdrop;
    std::optional<AutosavedRun> run{};
    std::optional<Replay> replay{};
    std::optional<StageReset> restaging{};
    std::optional<content::ModFileWatcher> watcher{};
    /// Of the last edit that was saved, while it has errors.
    std::vector<content::LoadProblem> broken{};
    /// Why the last run that was left is not all on disk.
    std::optional<std::string> unsaved{};
    /// Why the settings could not be stored, from when they changed until the next command.
    std::optional<std::string> unstored{};

    Discoveries lore{};
    ShownHint hint{};
    std::optional<assist::AutoAction> errand{};
    /// Something has just gone for the player, so a key that is still held down does nothing.
    bool alarmed = false;

    // Each of these takes the place of whatever was on the stage.

    /// The drawn level named `title`, if a mod has one.
    void raise_backdrop();
    void begin();
    /// The drawn level named `tutorial`. It is neither kept nor scored.
    void begin_tutorial();
    void take_up(AutosavedRun autosaved_run);
    void watch(Replay opened);
    void leave();
    /// The same run goes on, in the language of these.
    void adopt(const Settings& settings);
};

/// Asks that widgets be built again: the scene, the window's size or what they show has changed.
struct RedrawRequest {};

void submit_commands(ecs::Reader<Command> commands, const content::Localizer& localizer, Session& session,
                     MessageLog& log, ecs::Writer<Update> updates, ecs::Writer<RedrawRequest> redraw);
void store_perception(ecs::Reader<Update> updates, Perception& perception, ecs::Writer<RedrawRequest> redraw);
/// With `--watch`: mods that have been saved take the place of those of the run, unless they have errors.
void reload_mods(Session& session, MessageLog& log, ecs::Writer<RedrawRequest> redraw);

} // namespace game::window

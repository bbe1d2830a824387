#pragma once

// Between the scenes and the rules. Scenes open a run or a replay here, and send `Command`s; what comes
// back is sent on as an `Update`, and its perception is kept as a resource.

#include "ecs/dispatcher.hpp"
#include "ecs/events.hpp"
#include "game/assist/errand.hpp"
#include "game/content/watcher.hpp"
#include "game/run/expedition.hpp"
#include "game/run/lore.hpp"
#include "game/run/replay.hpp"
#include "game/run/setup.hpp"
#include "game/window/log.hpp"

namespace game::window {

/// What the stage is to be cleared for and show, from the next frame. Every reference on the stage is to one
/// catalog, so only `App` can change that, between two frames.
struct Restaging {
    Catalog catalog;
    Perception perception;
    /// In place of the log, unless there are none.
    std::optional<std::vector<content::Line>> log;
};

struct Session {
    enum class Mode { backdrop, playing, watching };
    struct ShownHint {
        std::string text;
        int until_turn = 0;
    };

    Setup setup;
    /// For the next run.
    Wish next;
    /// False for a screenshot, which leaves nothing behind.
    bool saves_runs = true;
    bool reloads_mods = false;

    Mode mode = Mode::backdrop;
    std::optional<Expedition> run{};
    std::optional<Replay> replay{};
    std::optional<Restaging> restaging{};
    std::optional<content::Watcher> watcher{};
    /// Of the last edit that was saved, while it has errors.
    std::vector<content::Problem> broken{};
    /// Why the last run that was left is not all on disk.
    std::optional<std::string> unsaved{};
    /// Why the settings could not be stored, from when they changed until the next command.
    std::optional<std::string> unstored{};

    Lore lore{};
    ShownHint hint{};
    std::optional<assist::Errand> errand{};
    /// Something has just gone for the player, so a key that is still held down does nothing.
    bool alarmed = false;

    // Each of these takes the place of whatever was on the stage.

    /// The drawn level named `title`, if a mod has one.
    void raise_backdrop();
    void begin();
    /// The drawn level named `tutorial`. It is neither kept nor scored.
    void begin_tutorial();
    void take_up(Expedition expedition);
    void watch(Replay opened);
    void leave();
    /// The same run goes on, in the language of these.
    void adopt(const Settings& settings);
};

/// Asks that widgets be built again: the scene, the window's size or what they show has changed.
struct Redraw {};

void submit(ecs::Reader<Command> commands, const content::Words& words, Session& session, Log& log,
            ecs::Writer<Update> updates, ecs::Writer<Redraw> redraw);
void keep_perception(ecs::Reader<Update> updates, Perception& perception, ecs::Writer<Redraw> redraw);
/// With `--watch`: mods that have been saved take the place of those of the run, unless they have errors.
void reload_mods(Session& session, Log& log, ecs::Writer<Redraw> redraw);

} // namespace game::window

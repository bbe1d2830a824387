#pragma once

// Between the scenes and the rules. Scenes send `Begin` and `Command`; what comes back is sent on as
// an `Update`, and its perception is kept as a resource.

#include "ecs/events.hpp"
#include "game/assist/errand.hpp"
#include "game/content/words.hpp"
#include "game/run/run.hpp"

#include <deque>

namespace game::window {

/// Starts a run in place of the last. The stage is cleared for it.
struct Begin {
    Start start;
    /// It is only a backdrop for the title.
    bool for_show = false;
};

struct Session {
    /// For the next run.
    Start next;
    std::optional<Run> run{};
    bool in_earnest = false;
    std::optional<assist::Errand> errand{};
    /// Something has just gone for the player, so a key that is still held down does nothing.
    bool alarmed = false;
};

struct Log {
    struct Entry {
        content::Line line;
        int repeats = 1;
        /// Lines are fresh until the player next does something by hand.
        bool fresh = true;
    };

    std::deque<Entry> entries;

    void add(content::Line line);
    void age();
};

/// Asks that widgets be built again: the scene, the window's size or what they show has changed.
struct Redraw {};

void submit(ecs::Reader<Begin> beginnings, ecs::Reader<Command> commands, const content::Words& words,
            Session& session, Log& log, ecs::Writer<Update> updates);

void keep_perception(ecs::Reader<Update> updates, Perception& perception, ecs::Writer<Redraw> redraw);

} // namespace game::window

#pragma once

#include "game/window/attention.hpp"
#include "game/window/session.hpp"
#include "game/window/sound/speaker.hpp"

namespace game::window {

struct Sounding {
    Ref<Clip> clip;
    /// The way from the player to where it was made.
    Cell from;

    bool operator==(const Sounding&) const = default;
};

/// Each different sound of an update, once, from the nearest place. An update has only what the player perceived,
/// and each of these goes with something that is shown or logged.
std::vector<Sounding> sounds_of(const Update& update, const Catalog& catalog);

void play_sounds(ecs::Reader<Update> updates, ecs::Reader<Signal> signals, const Catalog& catalog,
                 Speaker& speaker);
/// That of the region or the title, while the window has the focus.
void play_ambience(const Session& session, const Perception& now, const Catalog& catalog, const Settings& settings,
                   const Attention& attention, Speaker& speaker);

} // namespace game::window

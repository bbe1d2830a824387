#pragma once

#include "game/window/session.hpp"
#include "game/window/stage/stage.hpp"
#include "game/window/ui/boxes.hpp"

namespace game::window {

/// The resource that eases one scene into the next. Each part runs from 1 to 0, and none holds back a key.
struct Curtains {
    /// Darkness over the map, which lifts after an arrival.
    float dark = 0;
    /// How far a dialog has yet to rise.
    float sunk = 0;
    /// Over all that is behind a dialog. It eases both ways.
    float veil = 0;
};

/// It covers the screen, as one of the curtains.
struct Drape {
    Tier tier;
};

/// What the last update was of.
struct LastShown {
    Session::Mode mode{};
    int depth = 0;
    int turn = 0;
};

/// On coming to a level that is not the one that was shown, the dark falls, and a region's name is shown.
void drop_curtain(ecs::Reader<Update> updates, const Session& session, ecs::Local<LastShown> shown, Styling styling,
                  render::Fonts& fonts, Curtains& curtains, ecs::Commands commands);

void move_curtains(ecs::View<const Drape, render::Sprite> drapes,
                   ecs::View<render::Offset, ecs::With<Dialog>> dialogs, Styling styling, const Artwork& artwork,
                   const Clock& clock, Curtains& curtains, ecs::Commands commands);

} // namespace game::window

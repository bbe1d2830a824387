#pragma once

#include "game/window/run_state/current_run.hpp"
#include "game/window/run_state/stage_mode.hpp"
#include "game/window/stage/stage.hpp"
#include "game/window/ui/widget_components.hpp"

namespace game::window {

/// The resource that eases one scene into the next. Each part runs from 1 to 0, and none holds back a key.
struct Transitions {
    /// Darkness over the map, which lifts after an arrival.
    float level_fade = 0;
    /// How far a dialog has yet to rise.
    float dialog_slide = 0;
    /// Over all that is behind a dialog. It eases both ways.
    float dimming = 0;
};

/// It covers the screen, as one of the curtains.
struct ScreenOverlay {
    UiLayer layer;
};

/// What the last update was of.
struct LastShownLevel {
    StageMode mode{};
    int depth = 0;
    int turn = 0;
};

/// On coming to a level that is not the one that was shown, the dark falls, and a region's name is shown.
void start_level_transition(ecs::Reader<Update> updates, const StageMode& mode, const CurrentRun& current,
                            ecs::Local<LastShownLevel> last_shown, UiStyleContext styling, render::Fonts& fonts,
                            Transitions& transitions, ecs::Commands commands);

void animate_transitions(ecs::View<const ScreenOverlay, render::Sprite> overlays,
                         ecs::View<render::Offset, ecs::With<DialogPanel>> dialogs, UiStyleContext styling,
                         const SpriteAtlas& sprite_atlas, const AnimationClock& clock, Transitions& transitions,
                         ecs::Commands commands);

} // namespace game::window

#pragma once

#include "game/window/run_state/current_run.hpp"
#include "game/window/run_state/stage_mode.hpp"
#include "game/window/stage/stage.hpp"
#include "game/window/ui/banners.hpp"

namespace game::window {

/// A resource with the progress of the animations between scenes and levels. Each value is between 0 and 1.
/// Transitions never delay a key or a click.
struct SceneTransitions {
    /// The strength of the darkness over the map. The value starts at 1 on arrival at a level, and falls to 0.
    float level_fade = 0;
    /// How far a newly opened dialog still has to slide: 1 at the start of its animation, and 0 when it is in
    /// place.
    float dialog_slide = 0;
    /// The strength of the dimming behind a dialog. The value rises to 1 while a dialog is open, and falls to 0
    /// after the dialog closes.
    float dimming = 0;
    /// The time since a scene was last entered or left. This value has no upper limit.
    double seconds_in_scene = 0;
};

/// A component for a full-screen rectangle, which draws either the level fade or the dimming behind a dialog.
struct ScreenOverlay {
    UiLayer layer;
};

/// The stage mode, level and turn of the previous `Update`, which are used to detect a new level or a new run.
struct LastShownLevel {
    StageDisplayMode mode{};
    Place place{};
    int turn = 0;
};

/// Starts a fade from darkness when a different level is shown. When the player enters a new region, the region's
/// name is also shown as a banner.
void start_level_transition(ecs::Reader<Update> updates, const StageDisplayMode& mode, const CurrentRun& current,
                            ecs::Local<LastShownLevel> last_shown, const Catalog& catalog,
                            SceneTransitions& transitions, PendingBanner& banner);

void animate_transitions(ecs::View<const ScreenOverlay, render::Sprite> overlays,
                         ecs::View<render::Offset, ecs::With<DialogPanel>> dialogs, UiStyleContext styling,
                         const SpriteAtlas& sprite_atlas, const AnimationClock& clock, const ecs::Time& time,
                         SceneTransitions& transitions, ecs::Commands commands);

} // namespace game::window

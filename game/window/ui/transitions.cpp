#include "game/window/ui/transitions.hpp"

#include "game/window/stage/visual_effects.hpp"

namespace game::window {

void start_level_transition(ecs::Reader<Update> updates, const StageDisplayMode& mode, const CurrentRun& current,
                            ecs::Local<LastShownLevel> last_shown, const Catalog& catalog,
                            SceneTransitions& transitions, PendingBanner& banner) {
    for (const Update& update : updates) {
        const Perception& perception = update.perception;
        const Place place = perception.place(catalog);
        const auto [last_mode, last_place, last_turn] = std::exchange(*last_shown, {mode, place, perception.turn});
        const bool is_playing = mode == StageDisplayMode::playing;
        const bool is_new_run = last_mode != mode || (is_playing && perception.turn < last_turn);
        if (!is_new_run && last_place == place) {
            continue;
        }
        transitions.level_fade = 1;
        if (const Ref<Region> region = place.region; is_playing && region &&
                                                     (is_new_run || region != last_place.region) && current.run &&
                                                     current.run->summary().level.empty()) {
            banner = {catalog[region].name};
        }
    }
}

void animate_transitions(ecs::View<const ScreenOverlay, render::Sprite> overlays,
                         ecs::View<render::Offset, ecs::With<DialogPanel>> dialogs, UiStyleContext styling,
                         const SpriteAtlas& sprite_atlas, const AnimationClock& clock, const ecs::Time& time,
                         SceneTransitions& transitions, ecs::Commands commands) {
    const bool instant = styling.settings.reduced_motion;
    transitions.seconds_in_scene += time.delta;
    const bool was_sliding = transitions.dialog_slide > 0;
    transitions.level_fade = instant ? 0 : std::max(0.0F, transitions.level_fade - clock.scaled_delta / 0.45F);
    transitions.dialog_slide = instant ? 0 : std::max(0.0F, transitions.dialog_slide - clock.scaled_delta / 0.14F);
    const float dimming_step = instant ? 1 : clock.scaled_delta / 0.14F;
    transitions.dimming =
        std::clamp(transitions.dimming + (dialogs.empty() ? -dimming_step : dimming_step), 0.0F, 1.0F);

    if (was_sliding) {
        for (auto [dialog, offset] : dialogs) {
            offset.by.y = std::round(14 * styling.scale() * transitions.dialog_slide * transitions.dialog_slide);
        }
    }
    for (auto [entity, overlay, sprite] : overlays) {
        const float opacity = overlay.layer == UiLayer::dimmer
                                  ? 0.62F * transitions.dimming
                                  : 0.9F * transitions.level_fade * transitions.level_fade;
        sprite = {sprite_atlas.white(),
                  {{}, styling.camera.screen},
                  color_of(styling.colors.darkness).with_opacity(opacity)};
    }
    // Create the overlays if they are missing. All entities are destroyed when the catalog changes.
    if (overlays.empty()) {
        for (const UiLayer layer : {UiLayer::transition, UiLayer::dimmer}) {
            commands.create(ScreenOverlay{layer}, render::Position{}, render::Sprite{}, render_order_of(layer));
        }
    }
}

} // namespace game::window

#include "game/window/stage/screen_edge.hpp"

namespace game::window {
namespace {

float low_health_strength(const CreatureInfo& player) {
    constexpr float low_fraction = 0.35F;
    const float fraction = static_cast<float>(player.health) / static_cast<float>(std::max(player.max_health, 1));
    return fraction > low_fraction ? 0 : 0.85F - fraction;
}

} // namespace

void update_screen_edges(const Perception& perception, const StageDisplayMode& mode, const render::Camera& camera,
                         const SpriteAtlas& sprite_atlas, const ThemeColors& colors, const Settings& settings,
                         const AnimationClock& clock,
                         ecs::View<ScreenEdgeGlow, render::Position, render::Sprite> glows,
                         ecs::Commands commands) {
    if (glows.empty()) {
        for (const bool is_for_health : {false, true}) {
            commands.create(ScreenEdgeGlow{is_for_health}, render::Position{}, render::Sprite{},
                            render::Order{render::Layer::effects, 2});
        }
    }
    const bool is_shown = mode != StageDisplayMode::backdrop && perception.status == RunStatus::playing;
    const render::Rect view = camera.view().grown(2);
    for (auto [entity, glow, position, sprite] : glows) {
        const float goal = !is_shown            ? 0
                           : glow.is_for_health ? low_health_strength(perception.info)
                                                : std::min(0.3F * static_cast<float>(perception.dark.stage), 0.9F);
        const float step = settings.reduced_motion ? 1 : clock.scaled_delta;
        glow.strength = std::clamp(goal, glow.strength - step, glow.strength + step);
        const auto pulse =
            static_cast<float>(0.85 + 0.15 * std::sin(clock.ambient_seconds * (glow.is_for_health ? 4 : 1)));
        // With high contrast the glow is narrow, so that it tints little of the map.
        position.at = view.corner;
        sprite = {
            .region = sprite_atlas.edge_glow(),
            .rect = {{}, view.size.rounded()},
            .tint =
                color_of(glow.is_for_health ? colors.health : colors.engulfed).with_opacity(glow.strength * pulse),
            .nine_slice_scale = static_cast<std::uint8_t>(settings.high_contrast ? 1 : 3)};
    }
}

} // namespace game::window

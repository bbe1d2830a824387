#include "game/window/stage/stage.hpp"

#include "game/window/attention.hpp"
#include "game/window/stage/air.hpp"
#include "game/window/stage/effects.hpp"
#include "game/window/stage/figures.hpp"
#include "game/window/stage/framing.hpp"
#include "game/window/stage/glyphs.hpp"
#include "game/window/stage/light.hpp"
#include "game/window/stage/marks.hpp"
#include "game/window/stage/tiles.hpp"

namespace game::window {
namespace {

void clear_stage(ecs::Reader<Update> updates, ecs::View<ecs::With<Scenery>> scenery, Tiles& tiles,
                 render::LightMap& light, ecs::Commands commands) {
    for (const Update& update : updates) {
        if (const Cell size = update.perception.map.size(); arrives(update) || size != tiles.cells.size()) {
            scenery.each([&](ecs::Entity entity) { commands.destroy(entity); });
            tiles = Tiles{size};
            light = render::LightMap{size.x, size.y, tile_size};
        }
    }
}

void keep_time(const ecs::Time& time, const Settings& settings, const Attention& attention, Clock& clock) {
    constexpr std::array paces{0.55F, 1.0F, 2.0F, std::numeric_limits<float>::infinity()};
    constexpr float long_enough = 100;
    clock.ambient = attention.is_paid() && !settings.reduced_motion;
    clock.seconds += clock.ambient ? time.delta : 0;
    clock.pace = paces.at(static_cast<std::size_t>(settings.animation));
    clock.step = clock.is_instant() ? long_enough : static_cast<float>(time.delta) * clock.pace;
}

bool is_lively(const Clock& clock, const Settings& settings) {
    return clock.ambient && !settings.glyphs && !settings.high_contrast;
}

/// A sprite is written only when it changes, since that has its zone's bounds looked at.
void turn_frames(ecs::View<const Animated> playing, ecs::View<render::Sprite> sprites, const Artwork& artwork,
                 const Clock& clock) {
    for (const auto [entity, animated] : playing) {
        if (const render::Region frame = artwork.frame_at(animated.art, clock.seconds, animated.variant);
            frame != sprites.get<const render::Sprite>(entity).region) {
            sprites.get<render::Sprite>(entity).region = frame;
        }
    }
}

bool updated(ecs::Reader<Update> updates) {
    return updates.skip();
}

} // namespace

void set_stage(ecs::World& world) {
    world.add_resource(Clock{});
    world.add_resource(Tiles{});
    world.add_resource(Cursor{});
    world.add_resource(Framing{});
    world.add_resource(Random{});
    world.add_resource(render::LightMap{});
}

ecs::Dispatcher staging() {
    return ecs::Dispatcher{}
        .add<keep_time, clear_stage>()
        .flush()
        .add<act_out, show_effects>()
        .add<lay_tiles, cast_figures, mark_dangers>()
        .only_if(updated)
        .add<mark_cursor>();
}

ecs::Dispatcher animation() {
    return ecs::Dispatcher{}
        .add_fixed("air", air_interval, ecs::Dispatcher{}.add<shed_embers, raise_motes>().only_if(is_lively), 1)
        .add<turn_frames, move_figures, follow_player, size_glyphs, ease_light, tint_by_light, pulse_halos,
             flash_figures, drift, fade_away>();
}

} // namespace game::window

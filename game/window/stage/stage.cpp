#include "game/window/stage/stage.hpp"

#include "game/window/stage/effects.hpp"
#include "game/window/stage/figures.hpp"
#include "game/window/stage/marks.hpp"
#include "game/window/stage/tiles.hpp"
#include "game/window/stage/view.hpp"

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

void keep_time(const ecs::Time& time, Clock& clock) {
    clock.seconds += time.delta;
}

void turn_frames(ecs::View<const Animated, render::Sprite> sprites, const Gallery& gallery, const Clock& clock) {
    for (auto [entity, animated, sprite] : sprites) {
        sprite.region = gallery.frame_at(animated.art, clock.seconds, animated.variant);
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
        .add<clear_stage>()
        .flush()
        .add<act_out, show_effects>()
        .add<lay_tiles, cast_figures, mark_dangers>()
        .only_if(updated)
        .add<mark_cursor>();
}

ecs::Dispatcher animation() {
    return ecs::Dispatcher{}
        .add_fixed("embers", 0.1, ecs::Dispatcher{}.add<shed_embers>(), 1)
        .add<keep_time, turn_frames, move_figures, follow_player, ease_light, tint_by_light, flash_figures, drift,
             fade_away>();
}

} // namespace game::window

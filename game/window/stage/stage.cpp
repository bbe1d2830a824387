#include "game/window/stage/stage.hpp"

#include "game/window/idle_state.hpp"
#include "game/window/stage/ambient_particles.hpp"
#include "game/window/stage/billowing.hpp"
#include "game/window/stage/boss_encounter.hpp"
#include "game/window/stage/camera_control.hpp"
#include "game/window/stage/entity_sprites.hpp"
#include "game/window/stage/floor_stains.hpp"
#include "game/window/stage/glyph_labels.hpp"
#include "game/window/stage/last_seen.hpp"
#include "game/window/stage/map_markers.hpp"
#include "game/window/stage/screen_edge.hpp"
#include "game/window/stage/stage_lighting.hpp"
#include "game/window/stage/terrain_tiles.hpp"
#include "game/window/stage/visual_effects.hpp"

namespace game::window {
namespace {

void clear_stage(ecs::Reader<Update> updates, ecs::View<ecs::With<DestroyOnLevelChange>> level_entities,
                 TileEntitiesByCell& tiles, render::LightMap& light, ecs::Commands commands) {
    for (const Update& update : updates) {
        if (const Cell size = update.perception.map.size(); has_arrival(update) || size != tiles.cells.size()) {
            level_entities.each([&](ecs::Entity entity) { commands.destroy(entity); });
            tiles = TileEntitiesByCell{size};
            light = render::LightMap{size.x, size.y, tile_size};
        }
    }
}

void advance_animation_clock(const ecs::Time& time, const Settings& settings, const WindowIdleState& idle_state,
                             AnimationClock& clock) {
    constexpr std::array speeds{0.55F, 1.0F, 2.0F, std::numeric_limits<float>::infinity()};
    constexpr float instant_delta = 100;
    clock.ambient_active = idle_state.is_user_active() && !settings.reduced_motion;
    clock.ambient_seconds += clock.ambient_active ? time.delta : 0;
    clock.speed = speeds.at(static_cast<std::size_t>(settings.animation));
    clock.scaled_delta = clock.is_instant() ? instant_delta : static_cast<float>(time.delta) * clock.speed;
}

bool wants_ambient_particles(const AnimationClock& clock, const Settings& settings) {
    return clock.ambient_active && !settings.glyphs && !settings.high_contrast;
}

/// Shows the current frame of each animated sprite. A sprite is written only when its frame changes, because each
/// write makes the renderer recheck the bounds that it uses for culling.
void advance_sprite_frames(ecs::View<const LoopingSprite> animations, ecs::View<render::Sprite> sprites,
                           const SpriteAtlas& sprite_atlas, const AnimationClock& clock) {
    for (const auto [entity, animation] : animations) {
        if (const render::AtlasRegion frame = sprite_atlas.part_for_cell(
                animation.art, sprite_atlas.frame_at(animation.art, clock.ambient_seconds, animation.variant),
                animation.cell);
            frame != sprites.get<const render::Sprite>(entity).region) {
            sprites.get<render::Sprite>(entity).region = frame;
        }
    }
}

bool has_updates(ecs::Reader<Update> updates) {
    return updates.skip();
}

} // namespace

void add_stage_resources(ecs::World& world) {
    world.add_resource(AnimationClock{});
    world.add_resource(TileEntitiesByCell{});
    world.add_resource(MapCursor{});
    world.add_resource(CameraControl{});
    world.add_resource(BossEncounter{});
    world.add_resource(EnemySightings{});
    world.add_resource(FloorStains{});
    world.add_resource(Random{});
    world.add_resource(render::LightMap{});
}

ecs::Dispatcher stage_sync_systems() {
    return ecs::Dispatcher{}
        .add<advance_animation_clock, clear_stage>()
        .flush()
        .add<record_sightings, track_boss, start_sprite_animations, spawn_visual_effects, spawn_boss_effects,
             stain_floor>()
        .add<sync_tiles, sync_sprites, sync_danger_markers, sync_last_seen_markers>()
        .only_if(has_updates)
        .add<sync_cursor_markers>();
}

ecs::Dispatcher animation_systems() {
    return ecs::Dispatcher{}
        .add_fixed(
            "ambient_particles", ambient_particle_interval,
            ecs::Dispatcher{}.add<spawn_embers, spawn_aura_sparks, spawn_motes>().only_if(wants_ambient_particles),
            1)
        .add<advance_sprite_frames, move_sprites, billow, follow_player, update_screen_edges, resize_glyphs,
             update_light_map, tint_by_light, pulse_halos, flash_sprites, move_particles, update_fades>();
}

} // namespace game::window

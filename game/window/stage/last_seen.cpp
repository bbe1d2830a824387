#include "game/window/stage/last_seen.hpp"

#include "game/window/stage/glyph_labels.hpp"

namespace game::window {
namespace {

bool is_outdated(const EnemySightings::Sighting& sighting, const Update& update) {
    constexpr int turns_if_seen_empty = 3;
    constexpr int turns_if_awake = 25;
    const Perception& perception = update.perception;
    const int age = perception.turn - sighting.turn;
    const auto is_its_end = [&](const Event& event) {
        return event.who.id == sighting.enemy.id &&
               (event.type == EventType::died || event.type == EventType::fell || event.type == EventType::broke);
    };
    return perception.find(sighting.enemy.id) != nullptr || std::ranges::any_of(update.events, is_its_end) ||
           sighting.enemy.covers(perception.player.cell) ||
           (perception.map.at(sighting.enemy.cell).in_view && age > turns_if_seen_empty) ||
           (!sighting.enemy.is(MonsterMood::asleep) && age > turns_if_awake);
}

} // namespace

void record_sightings(ecs::Reader<Update> updates, EnemySightings& enemies) {
    for (const Update& update : updates) {
        std::erase_if(enemies.sightings, [&](const EnemySightings::Sighting& sighting) {
            return has_arrival(update) || is_outdated(sighting, update);
        });
        for (EnemySightings::Sighting& sighting : enemies.sightings) {
            sighting.is_in_view = false;
        }
        for (const KnownEntity& known : update.perception.entities) {
            if (known.is_enemy()) {
                enemies.sightings.push_back({known, update.perception.turn});
            }
        }
    }
}

void sync_last_seen_markers(const EnemySightings& enemies, const Catalog& catalog, const SpriteAtlas& sprite_atlas,
                            const ThemeColors& colors, const Settings& settings,
                            ecs::View<ecs::With<LastSeenMarker>> old_markers, ecs::Commands commands) {
    old_markers.each([&](ecs::Entity entity) { commands.destroy(entity); });
    const render::Color color = color_of(colors.faint).with_opacity(settings.high_contrast ? 0.7F : 0.42F);
    for (const auto& [enemy, turn, is_in_view] : enemies.sightings) {
        if (is_in_view) {
            continue;
        }
        const Prototype& kind = catalog[enemy.kind];
        const auto add_marker = [&, cell = enemy.cell](auto picture) {
            commands.create(LastSeenMarker{}, render::Position{cell_bottom_center(cell)},
                            render::Order{render::Layer::actors, -2}, std::move(picture));
        };
        if (settings.glyphs || !kind.sprite) {
            add_marker(glyph_components(kind.glyph, 0.7F, colors.faint));
        } else {
            render::Sprite shape = standing_sprite(sprite_atlas, kind.sprite, color);
            shape.region = sprite_atlas.silhouette(kind.sprite);
            add_marker(shape);
        }
        add_marker(
            standing_sprite(sprite_atlas, sprite_atlas.find_sprite("mark_last_seen"), color_of(colors.faint)));
    }
}

} // namespace game::window

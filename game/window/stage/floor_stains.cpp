#include "game/window/stage/floor_stains.hpp"

#include "game/window/stage/visual_effects.hpp"

namespace game::window {

void stain_floor(ecs::Reader<Update> updates, const Catalog& catalog, const SpriteAtlas& sprite_atlas,
                 const ThemeColors& colors, const Settings& settings, Random& random, FloorStains& floor,
                 ecs::Commands commands) {
    constexpr std::size_t max_stains = 200;
    for (const Update& update : updates) {
        for (const Event& event : update.events) {
            if ((event.type != EventType::struck && event.type != EventType::ambushed) || !event.whom.kind ||
                settings.glyphs || settings.high_contrast) {
                continue;
            }
            const render::Color color =
                color_of(event.whom.is_player ? colors.health : catalog[event.whom.kind].color).with_opacity(0.55F);
            for (int drop = 0; drop < std::min(1 + event.amount / 2, 6); ++drop) {
                const render::Vec2 at = cell_center(event.to) +
                                        to_vec2(direction_to(event.from, event.to)) * random_between(random, 0, 9) +
                                        render::Vec2{random_between(random, -5, 5), random_between(random, -1, 6)};
                if (const Ref<Terrain> ground = update.perception.map.at(cell_at(at)).terrain;
                    ground && catalog[ground].is_safe_floor() && !catalog[ground].wet) {
                    floor.stains.push_back(commands.create(
                        DestroyOnLevelChange{}, render::Position{at}, render::Order{render::Layer::on_map, 2},
                        render::Sprite{sprite_atlas.white(),
                                       {{}, {random_between(random, 1, 3), random_between(random, 1, 2)}},
                                       color}));
                }
            }
        }
    }
    for (; floor.stains.size() > max_stains; floor.stains.pop_front()) {
        commands.destroy(floor.stains.front());
    }
}

} // namespace game::window

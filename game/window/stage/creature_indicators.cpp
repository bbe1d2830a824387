#include "game/window/stage/creature_indicators.hpp"

#include "game/messages/entity_descriptions.hpp"
#include "game/window/stage/glyph_labels.hpp"

namespace game::window {

namespace {

/// Returns the place for a mark above a creature, or else beside it, if no other creature is there.
std::optional<render::Vec2> free_mark_offset(const Perception& perception, const KnownEntity& creature,
                                             float height) {
    const Cell size = creature.area().size;
    const auto is_free = [&](Cell offset) { return !has_creature_at(perception, creature.area().corner + offset); };
    const auto side = static_cast<float>(tile_size * size.x);
    if (is_free({0, -1}) && is_free({size.x - 1, -1}) && (height < side + 4 || is_free({0, -2}))) {
        return render::Vec2{0, -height};
    }
    if (is_free({-1, 0})) {
        return render::Vec2{-side / 2 - 2, 11 - side};
    }
    return is_free({size.x, 0}) ? std::optional{render::Vec2{side / 2 + 3, 11 - side}} : std::nullopt;
}

} // namespace

bool has_creature_at(const Perception& perception, Cell cell) {
    return cell == perception.player.cell ||
           std::ranges::any_of(perception.entities,
                               [&](const KnownEntity& known) { return known.is_monster() && known.covers(cell); });
}

void CreatureIndicatorBuilder::add_to(ecs::Entity sprite, const KnownEntity& creature, const CreatureInfo& info,
                                      float height) const {
    const auto attach = [&](render::Vec2 offset, auto picture, float nearer = 0) {
        commands.attach(commands.create(render::Offset{offset}, render::Position{}, std::move(picture),
                                        render::Order{indicator_order.layer, indicator_order.depth + nearer}),
                        sprite);
    };
    const auto side = static_cast<float>(tile_size * creature.size);
    if (info.health < info.max_health) {
        const float width = side - 4;
        const float filled =
            std::ceil(width * static_cast<float>(info.health) / static_cast<float>(info.max_health));
        const bool is_friend = !info.mood || info.mood == MonsterMood::following;
        attach({-width / 2, 0}, render::Sprite{sprite_atlas.white(), {{}, {width, 2}}, color_of(colors.darkness)});
        attach({-width / 2, 0},
               render::Sprite{sprite_atlas.white(),
                              {{}, {filled, 1}},
                              color_of(is_friend       ? colors.good
                                       : info.harmless ? colors.faint
                                                       : colors.bad)},
               0.1F);
    }
    if (info.mood && !(info.harmless && info.mood != MonsterMood::following && info.mood != MonsterMood::asleep)) {
        const Ref<SpriteArt> mark = sprite_atlas.find_sprite(
            info.threatened_cells.empty() ? content::text_key_for("mark", *info.mood) : "mark_poised");
        // In a crowd, the mark of a hunting monster is left out: the list of creatures says so, and the monster's
        // own picture matters more.
        const std::optional<render::Vec2> offset = free_mark_offset(perception, creature, height);
        if (offset || info.mood != MonsterMood::hunting || !info.threatened_cells.empty()) {
            attach(offset.value_or(render::Vec2{2 - side / 2, 9 - side}), standing_sprite(sprite_atlas, mark));
        }
    }
    constexpr int max_icons = 3;
    int icons = 0;
    for (const StatusOrBoon& trait : info.statuses_and_boons) {
        if (const Prototype& status = catalog[trait.kind];
            messages::is_shown_as_condition(catalog, trait) && icons < max_icons) {
            attach({side / 2 - 1, 7 - side + static_cast<float>(5 * icons++)},
                   glyph_components(status.glyph, 0.4F, legible_color(status.color)));
        }
    }
}

} // namespace game::window

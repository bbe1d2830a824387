#include "game/window/stage/entity_sprites.hpp"

#include "game/window/stage/billowing.hpp"
#include "game/window/stage/creature_indicators.hpp"
#include "game/window/stage/glyph_labels.hpp"
#include "game/window/stage/stage_lighting.hpp"
#include "game/window/stage/visual_effects.hpp"
#include "game/window/ui/free_space.hpp"

#include <numbers>
#include <numeric>
#include <set>

namespace game::window {
namespace {

using render::Layer;
using render::Vec2;

constexpr float lunge_seconds = 0.16F;
constexpr float flash_seconds = 0.09F;

/// Returns the depth offset that orders sprites within one cell. From back to front: floor features, items,
/// entities that block movement, and then fire and low gas.
float depth_bias_of(const Prototype& kind) {
    if (const auto& cloud = kind.find<GasCloud>(); kind.find<Flame>() || (cloud && !cloud->floats)) {
        return 1;
    }
    return kind.blocks_movement() ? 0.0F : kind.find<Item>() ? -6.0F : -12.0F;
}

bool billows(const Prototype& kind) {
    const auto& cloud = kind.find<GasCloud>();
    return kind.sprite && (kind.find<Flame>() || (cloud && !cloud->floats));
}

render::Sprite enlarged(render::Sprite sprite, int times) {
    sprite.rect = {sprite.rect.corner * static_cast<float>(times), sprite.rect.size * static_cast<float>(times)};
    return sprite;
}

/// Creates the stage entities that display one creature, item or other game entity.
struct EntitySpriteBuilder {
    const Perception& perception;
    const Catalog& catalog;
    const SpriteAtlas& sprite_atlas;
    const ThemeColors& colors;
    const Settings& settings;
    const ecs::Commands& commands;
    std::set<std::pair<Cell, Ref<Prototype>>> billowing_cells{};

    [[nodiscard]] Ref<SpriteArt> art_of(const KnownEntity& known) const {
        const Prototype& kind = catalog[known.kind];
        return settings.glyphs                    ? Ref<SpriteArt>{}
               : known.shining && kind.lit_sprite ? kind.lit_sprite
                                                  : kind.sprite;
    }

    /// A large entity whose picture was drawn for one cell is enlarged to cover all its cells.
    [[nodiscard]] render::Sprite sprite_of(const KnownEntity& known) const {
        const bool is_for_one_cell = sprite_atlas.world_size(art_of(known)).x < 1.5F * tile_size;
        return enlarged(standing_sprite(sprite_atlas, art_of(known)), is_for_one_cell ? known.size : 1);
    }

    /// A tall creature's head is in the cell to its north. If another creature stands there, they are drawn a
    /// little apart. Returns how many pixels higher than usual a creature is drawn.
    [[nodiscard]] float lift_apart(const KnownEntity& creature) const {
        const auto is_under_head = [&](const KnownEntity& north, const KnownEntity& south) {
            return north.cell + compass::south == south.cell && north.size == 1 && south.size == 1 &&
                   catalog[north.kind].find<Actor>() && catalog[south.kind].find<Actor>() &&
                   sprite_of(south).rect.size.y > 1.5F * tile_size;
        };
        const auto lift_by = [&](const KnownEntity& other) {
            return is_under_head(creature, other) ? 5.0F : is_under_head(other, creature) ? -3.0F : 0.0F;
        };
        return std::transform_reduce(perception.entities.begin(), perception.entities.end(),
                                     lift_by(perception.player), std::plus{}, lift_by);
    }

    /// Returns the world position of an entity's sprite. Creatures and items are raised slightly above the cell's
    /// bottom edge, so that they appear to stand inside the cell.
    [[nodiscard]] Vec2 target_of(const KnownEntity& known) const {
        const Prototype& kind = catalog[known.kind];
        const Vec2 to_bottom_center = Vec2{0.5F, 1} * static_cast<float>(tile_size * (known.size - 1));
        return cell_bottom_center(known.area().corner) + to_bottom_center -
               Vec2{0, !art_of(known)       ? 0.0F
                       : kind.find<Actor>() ? 2.0F + lift_apart(known)
                       : kind.find<Item>()  ? 1.0F
                                            : 0.0F};
    }

    [[nodiscard]] ecs::Entity create(const KnownEntity& known) const {
        const Prototype& kind = catalog[known.kind];
        const Vec2 target = target_of(known);
        const float depth_bias = depth_bias_of(kind);
        return commands.create(
            DestroyOnLevelChange{},
            EntitySprite{known.id, target, target, depth_bias, kind.find<Actor>().has_value(),
                         kind.boss.has_value()},
            render::Offset{target}, render::Position{},
            render::Order{kind.find<GasCloud>() && kind.blocks_light() ? Layer::above_actors : Layer::actors,
                          target.y + depth_bias},
            sprite_of(known));
    }

    void attach_child(ecs::Entity parent, Vec2 offset, auto picture, render::Order order) const {
        commands.attach(commands.create(render::Offset{offset}, render::Position{}, std::move(picture), order),
                        parent);
    }

    /// Returns the minimum brightness of an entity's sprite, so that anything the player can see by the rules is
    /// also easy to see on the screen.
    [[nodiscard]] float min_brightness_of(const KnownEntity& known) const {
        const Prototype& kind = catalog[known.kind];
        if (!known.in_view) {
            return kind.find<Item>() || kind.hazard || !art_of(known) ? 0.5F : known.shining ? 0.65F : 0.22F;
        }
        return known.shining || settings.high_contrast || !art_of(known) ? 0.95F
               : kind.find<Actor>()                                      ? 0.68F
                                                                         : 0.55F;
    }

    /// Adds an entity's tint and animation, and its glyph, shadow, halo and status indicators. If several entities
    /// in one cell are drawn as glyphs, only the `topmost` one is visible.
    void add_appearance(ecs::Entity entity, const KnownEntity& known, const CreatureInfo* creature_info,
                        bool topmost, bool mirrored) const {
        const Prototype& kind = catalog[known.kind];
        const Ref<SpriteArt> art = art_of(known);
        const float height =
            art ? std::max(sprite_of(known).rect.size.y, 10.0F) : static_cast<float>(tile_size * known.size - 3);
        commands.add(entity,
                     TintedByLight{known.cell, min_brightness_of(known), kind.find<GasCloud>() && art ? 0.8F : 1,
                                   art ? TintedByLight{}.color : legible_color(kind.color)},
                     LoopingSprite{art, static_cast<int>(known.id)});
        if (!art) {
            commands.add(entity, glyph_components(topmost ? kind.glyph : U' ', static_cast<float>(known.size)));
        } else if (kind.find<Actor>()) {
            attach_child(entity, {0, 2},
                         enlarged(standing_sprite(sprite_atlas, sprite_atlas.find_sprite("blob"),
                                                  render::Color{}.with_opacity(0.45F)),
                                  known.size),
                         {Layer::actors, -3});
        }
        if (const auto& light = kind.find<Light>();
            light && !light->devours && art && known.shining && known.in_view && !settings.high_contrast) {
            attach_child(entity, {0, -0.6F * height},
                         halo_components(sprite_atlas, light->color, static_cast<int>(known.id)), glow_order);
        }
        if (creature_info != nullptr && kind.find<Actor>()) {
            CreatureIndicatorBuilder{perception, catalog, sprite_atlas, colors, commands}.add_to(
                entity, known, *creature_info, height);
        }
        if (art && known.in_view &&
            (kind.find<Actor>() || (kind.find<Item>() && !has_creature_at(perception, known.cell))) &&
            is_overlapped(known)) {
            add_see_through_copy(entity, known, mirrored);
        }
        if (art && billows(kind)) {
            add_billowing(entity, known);
        }
    }

    /// Returns the place of an entity's sprite in the world.
    [[nodiscard]] render::Rect world_rect_of(const KnownEntity& known) const {
        const render::Rect rect = sprite_of(known).rect;
        return {rect.corner + target_of(known), rect.size};
    }

    /// True if something that is drawn in front of a creature hides more than a sliver of it.
    [[nodiscard]] bool is_overlapped(const KnownEntity& creature) const {
        const render::Rect own = world_rect_of(creature);
        const auto hides = [&](const render::Rect& rect) {
            return overlap_area(own, rect) > 0.08F * own.size.x * own.size.y;
        };
        const auto is_in_front = [&](const KnownEntity& other) {
            const Prototype& kind = catalog[other.kind];
            // An item may lie under a creature, but not under fire or gas.
            return distance(other.cell, creature.cell) <= 4 && other.id != creature.id &&
                   (catalog[creature.kind].find<Actor>() || billows(kind)) &&
                   (kind.find<GasCloud>() || target_of(other).y + depth_bias_of(kind) >= target_of(creature).y) &&
                   hides(world_rect_of(other));
        };
        const auto is_tall_terrain = [&](Cell cell) {
            const Ref<Terrain> terrain = perception.map.at(cell).terrain;
            if (!terrain || !catalog[terrain].tall) {
                return false;
            }
            const render::Rect rect = standing_sprite(sprite_atlas, catalog[terrain].sprite).rect;
            return hides({rect.corner + cell_bottom_center(cell), rect.size});
        };
        const CellRect below{creature.area().corner + Cell{-1, creature.size}, {creature.size + 2, 2}};
        bool is_behind_terrain = false;
        for (const Cell cell : below) {
            is_behind_terrain = is_behind_terrain || is_tall_terrain(cell);
        }
        return is_behind_terrain || is_in_front(perception.player) ||
               std::ranges::any_of(perception.entities, is_in_front);
    }

    /// Draws a creature again, above everything and partly transparent, so that it shows through what hides it.
    /// Among these copies, the one further north is on top, because a head hides less than feet do. In one row, the
    /// narrower is on top.
    void add_see_through_copy(ecs::Entity entity, const KnownEntity& creature, bool mirrored) const {
        render::Sprite copy = sprite_of(creature);
        copy.mirrored = mirrored;
        // The hero gives way to the head of a foe that stands in front.
        const bool gives_way =
            creature.id == perception.player.id && has_creature_at(perception, creature.cell + compass::south);
        const bool is_engulfed = std::ranges::any_of(
            billowing_cells, [&](const auto& each) { return distance(each.first, creature.cell) <= 1; });
        const float opacity = gives_way ? 0.45F : is_engulfed ? 0.95F : 0.75F;
        const render::Order order{indicator_order.layer,
                                  indicator_order.depth - 1 - target_of(creature).y - copy.rect.size.x / 100};
        if (is_engulfed && !gives_way) {
            // A dark edge sets a creature apart from fire of its own colour.
            attach_child(entity, {},
                         render::Sprite{sprite_atlas.silhouette(art_of(creature)), copy.rect.grown(1),
                                        color_of(colors.darkness).with_opacity(0.8F), mirrored},
                         {order.layer, order.depth - 0.001F});
        }
        attach_child(entity, {},
                     std::tuple{copy, LoopingSprite{art_of(creature), static_cast<int>(creature.id)},
                                TintedByLight{creature.cell, min_brightness_of(creature), opacity}},
                     order);
    }

    void add_billowing(ecs::Entity entity, const KnownEntity& known) const {
        Billowing body{known.cell, catalog[known.kind].find<Flame>().has_value(), sprite_of(known).rect};
        for (std::size_t n = 0; n < cardinal_directions.size(); ++n) {
            body.neighbors.at(n) = billowing_cells.contains({known.cell + cardinal_directions.at(n), known.kind});
        }
        commands.add(entity, body);
    }
};

} // namespace

void start_sprite_animations(ecs::Reader<Update> updates, const Settings& settings,
                             ecs::View<EntitySprite, render::Sprite> entity_sprites) {
    for (const Update& update : updates) {
        for (const Event& event : update.events) {
            const EventType event_type = event.type;
            const bool is_hit = event_type == EventType::struck || event_type == EventType::ambushed;
            const bool is_attack = is_hit || event_type == EventType::missed || event_type == EventType::whiffed ||
                                   event_type == EventType::shrugged || event_type == EventType::cast;
            const Cell direction = direction_to(event.from, event.to);
            for (auto [entity, entity_sprite, sprite] : entity_sprites) {
                if (entity_sprite.id == event.who.id && entity_sprite.hops && direction.x != 0) {
                    sprite.mirrored = direction.x < 0;
                }
                if (entity_sprite.id == event.who.id && is_attack) {
                    entity_sprite.lunge_direction = to_vec2(direction);
                    entity_sprite.lunge_left = lunge_seconds;
                }
                if (entity_sprite.id == event.whom.id && (is_hit || event_type == EventType::hurt)) {
                    entity_sprite.flash_left = flash_seconds;
                }
                // A hit knocks its victim back a little, unless the victim is lunging itself.
                if (entity_sprite.id == event.whom.id && is_hit && entity_sprite.lunge_left == 0 &&
                    !settings.reduced_motion) {
                    entity_sprite.lunge_direction =
                        to_vec2(direction) * std::min(0.3F + static_cast<float>(event.amount) / 12, 1.0F);
                    entity_sprite.lunge_left = lunge_seconds;
                }
            }
        }
    }
}

void sync_sprites(const Perception& perception, const Catalog& catalog, const SpriteAtlas& sprite_atlas,
                  const ThemeColors& colors, const Settings& settings, const AnimationClock& clock,
                  ecs::View<EntitySprite, render::Sprite> entity_sprites, ecs::Tree tree, ecs::Commands commands) {
    EntitySpriteBuilder builder{perception, catalog, sprite_atlas, colors, settings, commands};
    for (const KnownEntity& known : perception.entities) {
        if (billows(catalog[known.kind])) {
            builder.billowing_cells.emplace(known.cell, known.kind);
        }
    }
    const Grid<const KnownEntity*> topmost = topmost_entities(perception, catalog);
    std::map<KnownEntityId, ecs::Entity> unmatched;
    for (const auto [entity, entity_sprite, sprite] : entity_sprites) {
        unmatched.emplace(entity_sprite.id, entity);
        for (const ecs::Entity child : tree.children(entity)) {
            commands.destroy(child);
        }
    }
    const auto sync_one = [&](const KnownEntity& known, const CreatureInfo* creature_info) {
        const auto existing = unmatched.extract(known.id);
        if (existing) {
            entity_sprites.get<EntitySprite>(existing.mapped()).target = builder.target_of(known);
            entity_sprites.get<render::Sprite>(existing.mapped()).rect = builder.sprite_of(known).rect;
        }
        builder.add_appearance(existing ? existing.mapped() : builder.create(known), known, creature_info,
                               topmost.at(known.cell) == &known,
                               existing && entity_sprites.get<const render::Sprite>(existing.mapped()).mirrored);
    };
    if (perception.status != RunStatus::died) {
        sync_one(perception.player, &perception.info);
    }
    for (const KnownEntity& known : perception.entities) {
        sync_one(known, known.info ? &*known.info : nullptr);
    }

    // Fade out the sprites of entities that are no longer perceived. A creature that was just killed fades slowly
    // and drifts upward; the others have only left the field of view, and fade quickly.
    for (const auto& [id, entity] : unmatched) {
        const EntitySprite& gone = entity_sprites.get<const EntitySprite>(entity);
        const bool was_killed = gone.flash_left > 0;
        commands.remove<EntitySprite, TintedByLight, LoopingSprite, Billowing>(entity);
        commands.add(entity, FadeOut{(!was_killed ? 0.12F : gone.is_boss ? 2.2F : 0.45F) / clock.speed});
        if (was_killed && !settings.reduced_motion) {
            commands.remove<render::Offset>(entity);
            commands.add(entity, ParticleMotion{{0, -9}});
        }
    }
}

void move_sprites(ecs::View<EntitySprite> entity_sprites, ecs::View<render::Offset, render::Order> transforms,
                  const AnimationClock& clock, const Settings& settings) {
    constexpr float pi = std::numbers::pi_v<float>;
    const float seconds = clock.scaled_delta;
    for (auto [entity, entity_sprite] : entity_sprites) {
        if (entity_sprite.current == entity_sprite.target && entity_sprite.lunge_left == 0) {
            continue;
        }
        // A sprite moves at least eight cells per second, and faster when it is further from its target.
        const Vec2 gap = entity_sprite.target - entity_sprite.current;
        const float length = std::max(std::abs(gap.x), std::abs(gap.y));
        const float stride = std::max(8 * tile_size * seconds, length * render::smoothing_factor(16, seconds));
        entity_sprite.current =
            stride >= length ? entity_sprite.target : entity_sprite.current + gap * (stride / length);
        entity_sprite.lunge_left = std::max(0.0F, entity_sprite.lunge_left - seconds);

        const float hop = entity_sprite.hops && !settings.reduced_motion && stride < length && length < tile_size
                              ? 2 * std::sin(pi * length / tile_size)
                              : 0;
        const Vec2 lunge =
            entity_sprite.lunge_direction * (6 * std::sin(pi * entity_sprite.lunge_left / lunge_seconds));
        transforms.get<render::Offset>(entity).by = entity_sprite.current + lunge - Vec2{0, hop};
        transforms.get<render::Order>(entity).depth = entity_sprite.current.y + entity_sprite.depth_bias;
    }
}

void flash_sprites(ecs::View<EntitySprite, const LoopingSprite> entity_sprites,
                   ecs::View<render::Sprite, ecs::Maybe<render::Label>> drawables, const SpriteAtlas& sprite_atlas,
                   const ThemeColors& colors, const AnimationClock& clock) {
    const render::Color flash_color = color_of(colors.ink);
    for (auto [entity, entity_sprite, animation] : entity_sprites) {
        if (entity_sprite.flash_left > 0 && !clock.is_instant()) {
            auto& sprite = drawables.get<render::Sprite>(entity);
            sprite.region = sprite_atlas.silhouette(animation.art);
            sprite.tint = flash_color;
            if (auto* label = drawables.find<render::Label>(entity)) {
                label->color = flash_color;
            }
        }
        entity_sprite.flash_left = std::max(0.0F, entity_sprite.flash_left - clock.scaled_delta);
    }
}

} // namespace game::window

#include "game/window/stage/visual_effects.hpp"

#include "game/window/stage/creature_indicators.hpp"
#include "game/window/stage/stage_lighting.hpp"

#include <numbers>

namespace game::window {
namespace {

using render::Vec2;

/// Spawns the visual effects for the events of one `Update`.
struct VisualEffectSpawner {
    const UiStyleContext& styling;
    const SpriteAtlas& sprite_atlas;
    const AnimationClock& clock;
    const Perception& perception;
    render::Fonts& fonts;
    Random& random;
    const ecs::Commands& commands;
    /// The number of captions spawned so far in each cell.
    std::map<Cell, int> captions_per_cell{};

    void spawn_particle(render::Sprite sprite, Vec2 at, ParticleMotion motion, float seconds,
                        Ref<SpriteArt> animation_art = {}) const {
        if (!clock.is_instant()) {
            commands.create(
                DestroyOnLevelChange{}, sprite, render::Position{at},
                sprite.glows ? glow_order : render::Order{glow_order.layer},
                ParticleMotion{motion.velocity * clock.speed, motion.gravity * clock.speed * clock.speed},
                FadeOut{.seconds = seconds / clock.speed, .animation_art = animation_art});
        }
    }

    /// Returns the side of a cell on which a caption hides the least: no creature, no head and no other caption.
    [[nodiscard]] Cell caption_side(Cell cell) {
        const auto clutter = [&](Cell side) {
            const Cell at = cell + side;
            return 4 * int{has_creature_at(perception, at)} + 2 * captions_per_cell[at] +
                   int{has_creature_at(perception, at + compass::south)};
        };
        return std::ranges::min(
            std::to_array<Cell>({{1, -1}, {-1, -1}, {1, 0}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {0, 1}}), {},
            clutter);
    }

    /// Spawns floating text, such as a damage number, that drifts away from a cell. Its duration ignores the
    /// animation speed, so that the player always has time to read it.
    void spawn_caption(Cell cell, const std::string& text, Rgb color, int size) {
        const bool still = styling.settings.reduced_motion || clock.is_instant();
        const Cell side = caption_side(cell);
        const Vec2 outward = to_vec2(side);
        const auto stacked = static_cast<float>(captions_per_cell[cell + side]++);
        commands.create(DestroyOnLevelChange{},
                        render::Label{fonts.set(text, static_cast<int>(FontRole::glyph), styling.to_pixels(size)),
                                      color_of(color),
                                      {0, 0, 0},
                                      {0.5F - outward.x / 2, 0.5F},
                                      styling.outline_width()},
                        render::Position{cell_center(cell) + outward * Vec2{7, 13} - Vec2{0, 8 * stacked}},
                        render::Order{glow_order.layer},
                        still ? ParticleMotion{} : ParticleMotion{outward * 5 - Vec2{0, 4}}, FadeOut{0.9F});
    }

    /// Spawns a ring of sparks that grows from a cell.
    void spawn_ring(Cell cell, Rgb color, float speed) const {
        constexpr int count = 48;
        for (int n = 0; n < count && !styling.settings.reduced_motion; ++n) {
            const float angle = 2 * std::numbers::pi_v<float> * static_cast<float>(n) / count;
            spawn_particle(spark_sprite(sprite_atlas, color, 2), cell_center(cell),
                           {Vec2{std::cos(angle), std::sin(angle)} * speed}, 0.9F);
        }
    }

    void spawn_sparks(Cell cell, Rgb color, int count, int speed) const {
        for (int n = 0; n < count && !styling.settings.reduced_motion; ++n) {
            const Vec2 velocity{random_between(random, -speed, speed),
                                random_between(random, -3 * speed / 2, speed / 4)};
            const float size = random_between(random, 1, 2);
            spawn_particle(spark_sprite(sprite_atlas, color, size), cell_center(cell), {velocity, 180},
                           random_between(random, 25, 55) / 100);
        }
    }

    /// Plays the animation of a named sprite, such as `mark_slash`, once.
    void spawn_animation(std::string_view name, Vec2 position, Rgb color, float seconds, ParticleMotion motion = {},
                         bool mirrored = false) const {
        render::Sprite sprite = standing_sprite(sprite_atlas, sprite_atlas.find_sprite(name), color_of(color));
        sprite.mirrored = mirrored;
        spawn_particle(sprite, position, motion, seconds, sprite_atlas.find_sprite(name));
    }

    void spawn_puffs(Cell cell, Rgb color, int count) const {
        for (int n = 0; n < count && !styling.settings.reduced_motion; ++n) {
            const Vec2 offset{random_between(random, -6, 6), random_between(random, -6, 2)};
            spawn_animation("mark_puff", cell_bottom_center(cell) + offset - Vec2{0, 2}, color,
                            random_between(random, 35, 60) / 100, {offset * 2.5F, -20});
        }
    }

    void spawn_flash(Cell cell, Rgb color, float seconds) const {
        if (!styling.settings.reduced_motion) {
            spawn_particle(std::get<render::Sprite>(halo_components(sprite_atlas, color, 0)), cell_center(cell), {},
                           seconds);
        }
    }

    void spawn_missile(const Event& event, const render::Sprite& sprite) const {
        const float seconds = 0.04F + 0.025F * static_cast<float>(distance(event.from, event.to));
        const Vec2 lift = sprite.glows ? Vec2{0, tile_size / 2.0F} : Vec2{};
        spawn_particle(sprite, cell_bottom_center(event.from) - lift,
                       {(cell_bottom_center(event.to) - cell_bottom_center(event.from)) * (1 / seconds)}, seconds);
    }

    /// Draws a beam as a row of small particles, which looks straight at any angle. The beam has a wide, dim glow
    /// and a white core.
    void spawn_beam(Cell from, Cell to, Rgb color) const {
        const int count = tile_size * std::max(distance(from, to), 1) / 2;
        const Rgb dim{static_cast<std::uint8_t>(color.r / 3), static_cast<std::uint8_t>(color.g / 3),
                      static_cast<std::uint8_t>(color.b / 3)};
        for (int n = 0; n <= count; ++n) {
            const Vec2 at =
                mix(cell_center(from), cell_center(to), static_cast<float>(n) / static_cast<float>(count)) -
                Vec2{2, 4};
            spawn_particle(spark_sprite(sprite_atlas, dim, 6), at - Vec2{1, 1}, {}, 0.3F);
            spawn_particle(spark_sprite(sprite_atlas, {255, 255, 255}, 2), at + Vec2{1, 1}, {}, 0.2F);
            spawn_particle(spark_sprite(sprite_atlas, color, 1), at + Vec2{1, 1},
                           {{random_between(random, -12, 12), random_between(random, -12, 12)}}, 0.55F);
        }
        spawn_flash(to, color, 0.3F);
    }

    [[nodiscard]] Rgb participant_color(const EventParticipant& participant) const {
        return participant.kind ? styling.localizer.catalog()[participant.kind].color : styling.colors.faint;
    }

    /// Shows a missile for a ranged attack, or a slash for a melee hit.
    void show_attack(const Event& event) const {
        const bool is_hit = event.type == EventType::struck || event.type == EventType::ambushed;
        if ((is_hit || event.type == EventType::missed || event.type == EventType::cast) &&
            distance(event.from, event.to) > 2) {
            spawn_missile(event, spark_sprite(sprite_atlas, participant_color(event.who), 3));
        } else if (is_hit) {
            spawn_animation("mark_slash", cell_bottom_center(event.to), styling.colors.ink, 0.18F, {},
                            event.to.x < event.from.x);
        }
    }

    void show_event(const Event& event, CameraControl& camera_control) {
        const auto& [localizer, colors, settings, camera, keymap] = styling;
        const Catalog& catalog = localizer.catalog();
        const auto amount_text = [&](std::string_view key) { return localizer(key, {{"amount", event.amount}}); };
        const auto shake = [&](float pixels) { camera_control.shake = std::max(camera_control.shake, pixels); };
        show_attack(event);
        switch (event.type) {
        case EventType::moved:
            if (const Ref<Terrain> ground = perception.map.at(event.to).terrain;
                ground && catalog[ground].wet && !settings.glyphs) {
                spawn_animation("mark_ripple", cell_bottom_center(event.to) + Vec2{0, 1}, colors.faint, 0.5F);
            }
            break;
        case EventType::beamed: spawn_beam(event.from, event.to, colors.accent); break;
        case EventType::fell:
        case EventType::blinked:
        case EventType::transformed:
        case EventType::snuffed: spawn_puffs(event.from, colors.faint, 5); break;
        case EventType::struck:
        case EventType::hurt:
            spawn_caption(event.to, amount_text(event.whom.is_player ? "hud_harm_you" : "hud_harm"),
                          event.whom.is_player ? colors.bad : colors.ink, 22);
            spawn_sparks(event.to, participant_color(event.whom), std::min(4 + event.amount, 16), 40);
            shake(event.whom.is_player  ? std::min(1 + static_cast<float>(event.amount) / 3, 4.0F)
                  : event.who.is_player ? 1
                                        : 0);
            break;
        case EventType::ambushed:
            spawn_caption(event.to, amount_text("hud_ambush"), colors.accent, 28);
            spawn_sparks(event.to, colors.accent, 14, 60);
            spawn_flash(event.to, colors.accent, 0.2F);
            shake(2);
            break;
        case EventType::missed: spawn_caption(event.to, localizer("hud_miss"), colors.faint, 15); break;
        case EventType::blocked:
        case EventType::warded:
        case EventType::shrugged: spawn_caption(event.to, localizer("hud_immune"), colors.faint, 15); break;
        case EventType::healed: spawn_caption(event.from, amount_text("hud_healed"), colors.good, 20); break;
        case EventType::refuelled:
            spawn_caption(event.from, amount_text("hud_refuelled"), colors.accent, 16);
            break;
        case EventType::drained: spawn_caption(event.from, amount_text("hud_drained"), colors.accent, 16); break;
        case EventType::died:
        case EventType::broke:
            spawn_sparks(event.from, participant_color(event.who), 14, 50);
            spawn_puffs(event.from, participant_color(event.who), 5);
            shake(event.who.is_player ? 5 : 0);
            break;
        case EventType::flared:
        case EventType::kindled: spawn_flash(event.from, colors.accent, 0.35F); break;
        case EventType::lit_beacon:
            spawn_sparks(event.to, colors.accent, 70, 90);
            spawn_flash(event.to, colors.accent, 0.8F);
            spawn_ring(event.to, colors.accent, 110);
            shake(3);
            break;
        case EventType::learned:
        case EventType::blessed:
            spawn_sparks(event.from, colors.accent, 24, 50);
            if (const std::optional<Rgb> aura = event.whom.kind ? catalog[event.whom.kind].aura : std::nullopt) {
                spawn_ring(event.from, *aura, 90);
            }
            break;
        case EventType::took:
        case EventType::identified:
            spawn_animation("mark_ray", cell_bottom_center(event.from), colors.accent, 0.4F, {{0, -14}});
            break;
        case EventType::threw:
            spawn_missile(event, event.whom.kind && !settings.glyphs
                                     ? standing_sprite(sprite_atlas, catalog[event.whom.kind].sprite)
                                     : spark_sprite(sprite_atlas, participant_color(event.whom), 3));
            break;
        default: break;
        }
    }
};

} // namespace

void spawn_visual_effects(ecs::Reader<Update> updates, UiStyleContext styling, const SpriteAtlas& sprite_atlas,
                          const AnimationClock& clock, render::Fonts& fonts, CameraControl& camera_control,
                          Random& random, ecs::Commands commands) {
    for (const Update& update : updates) {
        VisualEffectSpawner spawner{styling, sprite_atlas, clock, update.perception, fonts, random, commands};
        for (const Event& event : update.events) {
            spawner.show_event(event, camera_control);
        }
    }
}

void spawn_boss_effects(ecs::Reader<BossMoment> moments, const Perception& perception, UiStyleContext styling,
                        const SpriteAtlas& sprite_atlas, const AnimationClock& clock, render::Fonts& fonts,
                        CameraControl& camera_control, Random& random, ecs::Commands commands) {
    for (const auto [type, kind, cell] : moments) {
        const VisualEffectSpawner spawner{styling, sprite_atlas, clock, perception, fonts, random, commands};
        const Rgb color = styling.localizer.catalog()[kind].color;
        const bool is_fall = type == BossMoment::BossMomentType::fall;
        spawner.spawn_ring(cell, color, 70);
        spawner.spawn_flash(cell, color, is_fall ? 2 : 0.8F);
        if (is_fall) {
            spawner.spawn_ring(cell, styling.colors.accent, 130);
            spawner.spawn_sparks(cell, color, 80, 110);
        }
        camera_control.shake = is_fall ? 7 : 4;
    }
}

void move_particles(ecs::Group<ecs::Own<ParticleMotion>, render::Position> particles, const ecs::Time& time) {
    particles.each([seconds = static_cast<float>(time.delta)](ecs::Entity, ParticleMotion& motion,
                                                              render::Position& position) {
        motion.velocity.y += motion.gravity * seconds;
        position.at = position.at + motion.velocity * seconds;
    });
}

void update_fades(ecs::View<FadeOut, ecs::Maybe<render::Sprite>, ecs::Maybe<render::Label>> fading,
                  const SpriteAtlas& sprite_atlas, const ecs::Time& time, ecs::Commands commands) {
    for (auto [entity, fade, sprite, label] : fading) {
        fade.seconds_left -= static_cast<float>(time.delta);
        if (fade.seconds_left <= 0) {
            commands.destroy(entity);
            continue;
        }
        const float progress = 1 - fade.seconds_left / fade.seconds;
        const float opacity = 2.5F * std::min(1 - progress, fade.fades_in ? progress : 1);
        if (sprite != nullptr) {
            sprite->tint = sprite->tint.with_opacity(opacity);
            const auto frame =
                static_cast<int>(progress * static_cast<float>(sprite_atlas.frame_count(fade.animation_art)));
            sprite->region = fade.animation_art ? sprite_atlas.frame(fade.animation_art, frame) : sprite->region;
        }
        if (label != nullptr) {
            label->color = label->color.with_opacity(opacity);
            label->shadow = label->shadow.with_opacity(opacity);
        }
    }
}

} // namespace game::window

#include "game/window/stage/effects.hpp"

#include "game/window/stage/light.hpp"

namespace game::window {
namespace {

using render::Vec2;

/// Makes the effects of one update.
struct EffectMaker {
    const Styling& styling;
    const Artwork& artwork;
    const Clock& clock;
    const Perception& now;
    render::Fonts& fonts;
    Random& random;
    const ecs::Commands& commands;
    /// Words over one cell are stacked, so that each can be read.
    std::map<Cell, float> stacked{};

    void launch(render::Sprite sprite, Vec2 at, Drifting drifting, float seconds, Ref<Art> reel = {}) const {
        if (!clock.is_instant()) {
            commands.create(Scenery{}, sprite, render::Position{at},
                            sprite.glows ? glowing : render::Order{glowing.layer},
                            Drifting{drifting.velocity * clock.pace, drifting.gravity * clock.pace * clock.pace},
                            Fading{.seconds = seconds / clock.pace, .reel = reel});
        }
    }

    /// Words take as long to read at any pace.
    void caption(Cell cell, const std::string& text, Rgb color, int size) {
        const bool still = styling.settings.reduced_motion || clock.is_instant();
        const float line = 26 * styling.scale() / static_cast<float>(styling.camera.zoom);
        commands.create(Scenery{},
                        render::Label{fonts.set(text, static_cast<int>(Face::heading), styling.scaled(size)),
                                      color_of(color),
                                      {0, 0, 0},
                                      {0.5F, 1}},
                        render::Position{middle_of(cell) - Vec2{0, 9 + line * stacked[cell]++}},
                        render::Order{glowing.layer}, still ? Drifting{} : Drifting{{0, -22}, 20}, Fading{0.9F});
    }

    void sparks(Cell cell, Rgb color, int count, int speed) const {
        for (int n = 0; n < count && !styling.settings.reduced_motion; ++n) {
            const Vec2 velocity{between(random, -speed, speed), between(random, -3 * speed / 2, speed / 4)};
            const float size = between(random, 1, 2);
            launch(spark(artwork, color, size), middle_of(cell), {velocity, 180}, between(random, 25, 55) / 100);
        }
    }

    /// One of the interface's marks, played once.
    void play(std::string_view name, Vec2 foot, Rgb color, float seconds, Drifting drifting = {},
              bool mirrored = false) const {
        render::Sprite sprite = standing(artwork.frame(artwork.named(name)), color_of(color));
        sprite.mirrored = mirrored;
        launch(sprite, foot, drifting, seconds, artwork.named(name));
    }

    void puffs(Cell cell, Rgb color, int count) const {
        for (int n = 0; n < count && !styling.settings.reduced_motion; ++n) {
            const Vec2 way{between(random, -6, 6), between(random, -6, 2)};
            play("mark_puff", foot_of(cell) + way - Vec2{0, 2}, color, between(random, 35, 60) / 100,
                 {way * 2.5F, -20});
        }
    }

    void flash(Cell cell, Rgb color, float seconds) const {
        if (!styling.settings.reduced_motion) {
            launch(std::get<render::Sprite>(halo(artwork, color, 0)), middle_of(cell), {}, seconds);
        }
    }

    void missile(const Event& event, const render::Sprite& sprite) const {
        const float seconds = 0.04F + 0.025F * static_cast<float>(distance(event.from, event.to));
        const Vec2 lift = sprite.glows ? Vec2{0, tile_size / 2.0F} : Vec2{};
        launch(sprite, foot_of(event.from) - lift, {(foot_of(event.to) - foot_of(event.from)) * (1 / seconds)},
               seconds);
    }

    /// A row of specks, which is straight at any angle: a wide, dim glow and a white core.
    void beam(Cell from, Cell to, Rgb color) const {
        const int count = tile_size * std::max(distance(from, to), 1) / 2;
        const Rgb dim{static_cast<std::uint8_t>(color.r / 3), static_cast<std::uint8_t>(color.g / 3),
                      static_cast<std::uint8_t>(color.b / 3)};
        for (int n = 0; n <= count; ++n) {
            const Vec2 at =
                mix(middle_of(from), middle_of(to), static_cast<float>(n) / static_cast<float>(count)) - Vec2{2, 4};
            launch(spark(artwork, dim, 6), at - Vec2{1, 1}, {}, 0.3F);
            launch(spark(artwork, {255, 255, 255}, 2), at + Vec2{1, 1}, {}, 0.2F);
            launch(spark(artwork, color, 1), at + Vec2{1, 1},
                   {{between(random, -12, 12), between(random, -12, 12)}}, 0.55F);
        }
        flash(to, color, 0.3F);
    }

    [[nodiscard]] Rgb color(const Party& party) const {
        return party.kind ? styling.words.catalog()[party.kind].color : styling.hues.faint;
    }

    /// What passes from the one who acts to the other.
    void show_blow(const Event& event) const {
        const bool lands = event.deed == Deed::struck || event.deed == Deed::ambushed;
        if ((lands || event.deed == Deed::missed || event.deed == Deed::cast) &&
            distance(event.from, event.to) > 2) {
            missile(event, spark(artwork, color(event.who), 3));
        } else if (lands) {
            play("mark_slash", foot_of(event.to), styling.hues.ink, 0.18F, {}, event.to.x < event.from.x);
        }
    }

    void show(const Event& event, Framing& framing) {
        const auto& [words, hues, settings, camera] = styling;
        const Catalog& catalog = words.catalog();
        const auto figure = [&](std::string_view key) { return words(key, {{"amount", event.amount}}); };
        const auto shake = [&](float pixels) { framing.shake = std::max(framing.shake, pixels); };
        show_blow(event);
        switch (event.deed) {
        case Deed::moved:
            if (const Ref<Terrain> ground = now.map.at(event.to).terrain;
                ground && catalog[ground].wet && !settings.glyphs) {
                play("mark_ripple", foot_of(event.to) + Vec2{0, 1}, hues.faint, 0.5F);
            }
            break;
        case Deed::beamed: beam(event.from, event.to, hues.accent); break;
        case Deed::fell:
        case Deed::blinked:
        case Deed::snuffed: puffs(event.from, hues.faint, 5); break;
        case Deed::struck:
        case Deed::hurt:
            caption(event.to, figure(event.whom.you ? "hud_harm_you" : "hud_harm"),
                    event.whom.you ? hues.bad : hues.ink, 24);
            sparks(event.to, color(event.whom), 6, 40);
            shake(event.whom.you ? std::min(1 + static_cast<float>(event.amount) / 3, 4.0F) : 0);
            break;
        case Deed::ambushed:
            caption(event.to, figure("hud_ambush"), hues.accent, 30);
            sparks(event.to, hues.accent, 14, 60);
            flash(event.to, hues.accent, 0.2F);
            shake(2);
            break;
        case Deed::missed: caption(event.to, words("hud_miss"), hues.faint, 15); break;
        case Deed::warded:
        case Deed::shrugged: caption(event.to, words("hud_immune"), hues.faint, 15); break;
        case Deed::healed: caption(event.from, figure("hud_healed"), hues.good, 20); break;
        case Deed::refuelled: caption(event.from, figure("hud_refuelled"), hues.accent, 16); break;
        case Deed::drained: caption(event.from, figure("hud_drained"), hues.accent, 16); break;
        case Deed::died:
        case Deed::broke:
            sparks(event.from, color(event.who), 14, 50);
            puffs(event.from, color(event.who), 5);
            shake(event.who.you ? 5 : 0);
            break;
        case Deed::flared:
        case Deed::kindled: flash(event.from, hues.accent, 0.35F); break;
        case Deed::lit_beacon:
            sparks(event.to, hues.accent, 70, 90);
            flash(event.to, hues.accent, 0.8F);
            shake(3);
            break;
        case Deed::blessed: sparks(event.from, hues.accent, 24, 50); break;
        case Deed::took:
        case Deed::identified: play("mark_ray", foot_of(event.from), hues.accent, 0.4F, {{0, -14}}); break;
        case Deed::threw:
            missile(event, event.whom.kind && !settings.glyphs
                               ? standing(artwork.frame(catalog[event.whom.kind].sprite))
                               : spark(artwork, color(event.whom), 3));
            break;
        default: break;
        }
    }
};

} // namespace

void show_effects(ecs::Reader<Update> updates, Styling styling, const Artwork& artwork, const Clock& clock,
                  render::Fonts& fonts, Framing& framing, Random& random, ecs::Commands commands) {
    for (const Update& update : updates) {
        EffectMaker maker{styling, artwork, clock, update.perception, fonts, random, commands};
        for (const Event& event : update.events) {
            maker.show(event, framing);
        }
    }
}

void drift(ecs::Group<ecs::Own<Drifting>, render::Position> drifters, const ecs::Time& time) {
    drifters.each(
        [seconds = static_cast<float>(time.delta)](ecs::Entity, Drifting& drifting, render::Position& position) {
            drifting.velocity.y += drifting.gravity * seconds;
            position.at = position.at + drifting.velocity * seconds;
        });
}

void fade_away(ecs::View<Fading, ecs::Maybe<render::Sprite>, ecs::Maybe<render::Label>> fading,
               const Artwork& artwork, const ecs::Time& time, ecs::Commands commands) {
    for (auto [entity, fade, sprite, label] : fading) {
        fade.left -= static_cast<float>(time.delta);
        if (fade.left <= 0) {
            commands.destroy(entity);
            continue;
        }
        const float spent = 1 - fade.left / fade.seconds;
        const float opacity = 2.5F * std::min(1 - spent, fade.swells ? spent : 1);
        if (sprite != nullptr) {
            sprite->tint = sprite->tint.faded(opacity);
            const auto frame = static_cast<int>(spent * static_cast<float>(artwork.frame_count(fade.reel)));
            sprite->region = fade.reel ? artwork.frame(fade.reel, frame) : sprite->region;
        }
        if (label != nullptr) {
            label->color = label->color.faded(opacity);
            label->shadow = label->shadow.faded(opacity);
        }
    }
}

} // namespace game::window

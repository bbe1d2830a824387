#include "game/window/stage/effects.hpp"

namespace game::window {
namespace {

using render::Vec2;

float between(Random& random, int least, int most) {
    return static_cast<float>(random.in({least, most}));
}

void launch(const ecs::Commands& commands, auto picture, Vec2 at, Drifting drifting, float seconds) {
    commands.create(Scenery{}, std::move(picture), render::Position{at}, render::Order{render::Layer::effects},
                    drifting, Fading{seconds});
}

render::Sprite speck(const Gallery& gallery, Rgb color, float size) {
    return {gallery.white(), {{}, {size, size}}, color_of(color)};
}

struct Showman {
    const content::Words& words;
    const Gallery& gallery;
    render::Fonts& fonts;
    Random& random;
    const ecs::Commands& commands;
    /// Words over one cell are stacked, so that each can be read.
    std::map<Cell, float> stacked{};

    void caption(Cell cell, const std::string& text, Rgb color, int size) {
        render::Typeset set = fonts.set(text, static_cast<int>(Face::heading), size);
        const Vec2 at = middle_of(cell) - Vec2{set.size.x / 6, 20 + 8 * stacked[cell]++};
        launch(commands, render::Label{std::move(set), color_of(color), {0, 0, 0}}, at, {{0, -20}, 18}, 0.9F);
    }

    void sparks(Cell cell, Rgb color, int count, int speed) const {
        for (int n = 0; n < count; ++n) {
            const Vec2 velocity{between(random, -speed, speed), between(random, -3 * speed / 2, speed / 4)};
            launch(commands, speck(gallery, color, between(random, 1, 2)), middle_of(cell), {velocity, 180},
                   between(random, 25, 55) / 100);
        }
    }

    void missile(Cell from, Cell to, render::Region region) const {
        const float seconds = 0.04F + 0.025F * static_cast<float>(distance(from, to));
        launch(commands, standing(region), foot_of(from), {(foot_of(to) - foot_of(from)) * (1 / seconds)}, seconds);
    }

    /// A row of specks, which is straight at any angle.
    void beam(Cell from, Cell to, Rgb color) const {
        const int count = tile_size * std::max(distance(from, to), 1) / 2;
        for (int n = 0; n <= count; ++n) {
            const Vec2 at =
                mix(middle_of(from), middle_of(to), static_cast<float>(n) / static_cast<float>(count)) - Vec2{1, 3};
            launch(commands, speck(gallery, color, 3), at, {}, 0.22F);
            launch(commands, speck(gallery, {255, 255, 255}, 1), at + Vec2{1, 1},
                   {{between(random, -6, 6), between(random, -6, 6)}}, 0.4F);
        }
    }

    void show(const Event& event, Framing& framing) {
        const Catalog& catalog = words.catalog();
        const Theme& theme = catalog.theme();
        const auto color = [&](const Party& party) { return party.kind ? catalog[party.kind].color : theme.faint; };
        const std::string amount = std::to_string(event.amount);
        if ((event.deed == Deed::struck || event.deed == Deed::missed || event.deed == Deed::cast) &&
            distance(event.from, event.to) > 2) {
            const float seconds = 0.03F * static_cast<float>(distance(event.from, event.to));
            launch(commands, speck(gallery, color(event.who), 3), middle_of(event.from),
                   {(middle_of(event.to) - middle_of(event.from)) * (1 / seconds)}, seconds);
        }
        switch (event.deed) {
        case Deed::beamed: beam(event.from, event.to, theme.accent); break;
        case Deed::fell:
        case Deed::blinked: sparks(event.from, theme.faint, 12, 30); break;
        case Deed::struck:
        case Deed::hurt:
            caption(event.to, amount, event.whom.you ? theme.bad : theme.ink, 24);
            sparks(event.to, color(event.whom), 6, 40);
            framing.shake = std::max(framing.shake,
                                     event.whom.you ? std::min(1 + static_cast<float>(event.amount) / 3, 4.0F) : 0);
            break;
        case Deed::ambushed:
            caption(event.to, amount, theme.accent, 30);
            sparks(event.to, theme.accent, 14, 60);
            framing.shake = 2;
            break;
        case Deed::missed: caption(event.to, words("hud_miss"), theme.faint, 15); break;
        case Deed::warded:
        case Deed::shrugged: caption(event.to, words("hud_immune"), theme.faint, 15); break;
        case Deed::healed: caption(event.from, "+" + amount, theme.good, 20); break;
        case Deed::refuelled: caption(event.from, "+" + amount, theme.accent, 20); break;
        case Deed::drained: caption(event.from, "-" + amount, theme.accent, 20); break;
        case Deed::died:
        case Deed::broke: sparks(event.from, color(event.who), 16, 50); break;
        case Deed::lit_beacon: sparks(event.to, theme.accent, 60, 90); break;
        case Deed::blessed: sparks(event.from, theme.accent, 24, 50); break;
        case Deed::threw:
            missile(event.from, event.to,
                    gallery.frame(event.whom.kind ? catalog[event.whom.kind].sprite : Ref<Art>{}));
            break;
        default: break;
        }
    }
};

} // namespace

void show_effects(ecs::Reader<Update> updates, const content::Words& words, const Gallery& gallery,
                  render::Fonts& fonts, Framing& framing, Random& random, ecs::Commands commands) {
    for (const Update& update : updates) {
        Showman showman{words, gallery, fonts, random, commands};
        for (const Event& event : update.events) {
            showman.show(event, framing);
        }
    }
}

void shed_embers(const Perception& perception, const Catalog& catalog, const Gallery& gallery, Random& random,
                 ecs::Commands commands) {
    for (const Thing& thing : perception.things) {
        const Prototype& kind = catalog[thing.kind];
        if (const auto& light = kind.find<Light>();
            light && thing.in_view && thing.shining && !kind.find<Actor>() && random.chance(4 * light->radius)) {
            const Vec2 at =
                foot_of(thing.cell) + Vec2{between(random, -3, 3), 6 - gallery.frame(kind.sprite).size().y};
            launch(commands, speck(gallery, light->color, 1), at,
                   {{between(random, -5, 5), between(random, -16, -8)}}, between(random, 8, 16) / 10);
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
               const ecs::Time& time, ecs::Commands commands) {
    for (auto [entity, fade, sprite, label] : fading) {
        fade.left -= static_cast<float>(time.delta);
        const float opacity = 2.5F * fade.left / fade.seconds;
        if (sprite != nullptr) {
            sprite->tint = sprite->tint.faded(opacity);
        }
        if (label != nullptr) {
            label->color = label->color.faded(opacity);
            label->shadow = label->shadow.faded(opacity);
        }
        if (fade.left <= 0) {
            commands.destroy(entity);
        }
    }
}

} // namespace game::window

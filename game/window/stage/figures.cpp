#include "game/window/stage/figures.hpp"

#include "game/content/words.hpp"
#include "game/window/stage/effects.hpp"
#include "game/window/stage/glyphs.hpp"
#include "game/window/stage/light.hpp"

#include <numbers>

namespace game::window {
namespace {

using render::Layer;
using render::Vec2;

constexpr float lunge_seconds = 0.16F;
constexpr float flash_seconds = 0.09F;

/// In one cell, from the back: what is part of the floor, items, what stands there, and the fire or low gas that
/// it stands in.
float bias_of(const Prototype& kind) {
    if (const auto& cloud = kind.find<Cloud>(); kind.find<Flame>() || (cloud && !cloud->floats)) {
        return 1;
    }
    return kind.blocks_feet() ? 0.0F : kind.find<Item>() ? -6.0F : -12.0F;
}

/// Makes the entities of one figure.
struct FigureMaker {
    const Catalog& catalog;
    const Artwork& artwork;
    const Hues& hues;
    const Settings& settings;
    const ecs::Commands& commands;

    [[nodiscard]] Ref<Art> art_of(const Thing& thing) const {
        const Prototype& kind = catalog[thing.kind];
        return settings.glyphs ? Ref<Art>{} : thing.shining && kind.lit_sprite ? kind.lit_sprite : kind.sprite;
    }

    /// Feet are a little above the cell's edge, so that they stand in it.
    [[nodiscard]] Vec2 home_of(const Thing& thing) const {
        const Prototype& kind = catalog[thing.kind];
        return foot_of(thing.cell) - Vec2{0, !art_of(thing)       ? 0.0F
                                             : kind.find<Actor>() ? 2.0F
                                             : kind.find<Item>()  ? 1.0F
                                                                  : 0.0F};
    }

    [[nodiscard]] ecs::Entity create(const Thing& thing) const {
        const Prototype& kind = catalog[thing.kind];
        const Vec2 home = home_of(thing);
        const float bias = bias_of(kind);
        return commands.create(
            Scenery{}, Figure{thing.id, home, home, bias, kind.find<Actor>().has_value()}, render::Offset{home},
            render::Position{},
            render::Order{kind.find<Cloud>() && kind.blocks_light() ? Layer::above_actors : Layer::actors,
                          home.y + bias},
            standing(artwork.frame(art_of(thing))));
    }

    void hang(ecs::Entity figure, Vec2 offset, auto picture, render::Order order) const {
        commands.attach(commands.create(render::Offset{offset}, render::Position{}, std::move(picture), order),
                        figure);
    }

    /// However dark its cell, it is this bright: what the rules say can be seen is easy to see.
    [[nodiscard]] float least_light(const Thing& thing) const {
        const Prototype& kind = catalog[thing.kind];
        if (!thing.in_view) {
            return kind.find<Item>() || kind.hazard || !art_of(thing) ? 0.45F : 0.0F;
        }
        return thing.shining || settings.high_contrast || !art_of(thing) ? 0.95F
               : kind.find<Actor>()                                      ? 0.68F
                                                                         : 0.55F;
    }

    /// Of two glyphs in a cell, only the `foremost` is shown.
    void dress(ecs::Entity figure, const Thing& thing, const Vitals* vitals, bool foremost) const {
        const Prototype& kind = catalog[thing.kind];
        const Ref<Art> art = art_of(thing);
        const float height = art ? std::max(artwork.frame(art).size().y, 10.0F) : tile_size - 3;
        commands.add(figure,
                     Lit{thing.cell, least_light(thing), kind.find<Cloud>() && art ? 0.8F : 1,
                         art ? Lit{}.color : legible(kind.color)},
                     Animated{art, static_cast<int>(thing.id)});
        if (!art) {
            commands.add(figure, glyph(foremost ? kind.glyph : U' '));
        } else if (kind.find<Actor>()) {
            hang(figure, {0, 2}, standing(artwork.frame(artwork.named("blob")), render::Color{}.faded(0.45F)),
                 {Layer::actors, -3});
        }
        if (const auto& light = kind.find<Light>();
            light && !light->devours && art && thing.shining && thing.in_view && !settings.high_contrast) {
            hang(figure, {0, -0.6F * height}, halo(artwork, light->color, static_cast<int>(thing.id)), glowing);
        }
        if (vitals != nullptr && kind.find<Actor>()) {
            show_vitals(figure, *vitals, height);
        }
    }

    void show_vitals(ecs::Entity figure, const Vitals& vitals, float height) const {
        if (vitals.health < vitals.max_health) {
            constexpr float width = 12;
            const float left =
                std::ceil(width * static_cast<float>(vitals.health) / static_cast<float>(vitals.max_health));
            hang(figure, {-width / 2, -height - 2},
                 render::Sprite{artwork.white(), {{-1, -1}, {width + 2, 3}}, color_of(hues.darkness)},
                 {Layer::above_actors, 1});
            hang(figure, {-width / 2, -height - 2},
                 render::Sprite{artwork.white(), {{}, {left, 1}}, color_of(hues.bad)}, {Layer::above_actors, 2});
        }
        if (vitals.mood && !(vitals.harmless && vitals.mood == Mood::hunting)) {
            const Ref<Art> mark =
                artwork.named(vitals.threatens.empty() ? content::key_for("mark", *vitals.mood) : "mark_poised");
            hang(figure, {0, -height - 3}, standing(artwork.frame(mark)), {Layer::above_actors, 3});
        }
        Vec2 place{9, 5 - height};
        for (const Trait& trait : vitals.traits) {
            if (const Prototype& status = catalog[trait.kind]; trait.turns > 0) {
                hang(figure, place, glyph(status.glyph, 0.4F, legible(status.color)), {Layer::above_actors, 3});
                place.y += 6;
            }
        }
    }
};

} // namespace

void act_out(ecs::Reader<Update> updates, ecs::View<Figure, render::Sprite> figures) {
    for (const Update& update : updates) {
        for (const Event& event : update.events) {
            const Deed deed = event.deed;
            const bool lands = deed == Deed::struck || deed == Deed::ambushed;
            const bool swings = lands || deed == Deed::missed || deed == Deed::whiffed || deed == Deed::shrugged ||
                                deed == Deed::cast;
            const Cell way = heading(event.from, event.to);
            for (auto [entity, figure, sprite] : figures) {
                if (figure.id == event.who.id && figure.hops && way.x != 0) {
                    sprite.mirrored = way.x < 0;
                }
                if (figure.id == event.who.id && swings) {
                    figure.thrust = vec_of(way);
                    figure.lunge = lunge_seconds;
                }
                if (figure.id == event.whom.id && (lands || deed == Deed::hurt)) {
                    figure.flash = flash_seconds;
                }
            }
        }
    }
}

void cast_figures(const Perception& perception, const Catalog& catalog, const Artwork& artwork, const Hues& hues,
                  const Settings& settings, const Clock& clock, ecs::View<Figure, render::Sprite> figures,
                  ecs::Tree tree, ecs::Commands commands) {
    const FigureMaker maker{catalog, artwork, hues, settings, commands};
    const Grid<const Thing*> foremost = foremost_things(perception, catalog);
    std::map<ThingId, ecs::Entity> unclaimed;
    for (const auto [entity, figure, sprite] : figures) {
        unclaimed.emplace(figure.id, entity);
        for (const ecs::Entity trapping : tree.children(entity)) {
            commands.destroy(trapping);
        }
    }
    const auto cast = [&](const Thing& thing, const Vitals* vitals) {
        const auto known = unclaimed.extract(thing.id);
        if (known) {
            figures.get<Figure>(known.mapped()).home = maker.home_of(thing);
            figures.get<render::Sprite>(known.mapped()).rect = standing(artwork.frame(maker.art_of(thing))).rect;
        }
        maker.dress(known ? known.mapped() : maker.create(thing), thing, vitals, foremost.at(thing.cell) == &thing);
    };
    if (perception.fate != Fate::died) {
        cast(perception.you, &perception.vitals);
    }
    for (const Thing& thing : perception.things) {
        cast(thing, thing.vitals ? &*thing.vitals : nullptr);
    }

    // One that was struck down lingers as a pale shape; the rest are only lost from view.
    for (const auto& [id, entity] : unclaimed) {
        const bool felled = figures.get<const Figure>(entity).flash > 0;
        commands.remove<Figure, Lit, Animated>(entity);
        commands.add(entity, Fading{(felled ? 0.45F : 0.12F) / clock.pace});
        if (felled && !settings.reduced_motion) {
            commands.remove<render::Offset>(entity);
            commands.add(entity, Drifting{{0, -9}});
        }
    }
}

void move_figures(ecs::View<Figure> figures, ecs::View<render::Offset, render::Order> placings, const Clock& clock,
                  const Settings& settings) {
    constexpr float pi = std::numbers::pi_v<float>;
    const float seconds = clock.step;
    for (auto [entity, figure] : figures) {
        if (figure.at == figure.home && figure.lunge == 0) {
            continue;
        }
        // Never slower than a cell in an eighth of a second, and faster the further behind it is.
        const Vec2 gap = figure.home - figure.at;
        const float length = std::max(std::abs(gap.x), std::abs(gap.y));
        const float stride = std::max(8 * tile_size * seconds, length * render::approach(16, seconds));
        figure.at = stride >= length ? figure.home : figure.at + gap * (stride / length);
        figure.lunge = std::max(0.0F, figure.lunge - seconds);

        const float hop = figure.hops && !settings.reduced_motion && stride < length && length < tile_size
                              ? 2 * std::sin(pi * length / tile_size)
                              : 0;
        const Vec2 lunge = figure.thrust * (6 * std::sin(pi * figure.lunge / lunge_seconds));
        placings.get<render::Offset>(entity).by = figure.at + lunge - Vec2{0, hop};
        placings.get<render::Order>(entity).depth = figure.at.y + figure.bias;
    }
}

void flash_figures(ecs::View<Figure, const Animated> figures,
                   ecs::View<render::Sprite, ecs::Maybe<render::Label>> pictures, const Artwork& artwork,
                   const Hues& hues, const Clock& clock) {
    const render::Color pale = color_of(hues.ink);
    for (auto [entity, figure, animated] : figures) {
        if (figure.flash > 0 && !clock.is_instant()) {
            auto& sprite = pictures.get<render::Sprite>(entity);
            sprite.region = artwork.silhouette(animated.art);
            sprite.tint = pale;
            if (auto* label = pictures.find<render::Label>(entity)) {
                label->color = pale;
            }
        }
        figure.flash = std::max(0.0F, figure.flash - clock.step);
    }
}

} // namespace game::window

#include "game/window/stage/air.hpp"

#include "game/window/stage/effects.hpp"
#include "game/window/stage/light.hpp"

namespace game::window {

void shed_embers(const Perception& perception, const Catalog& catalog, const Artwork& artwork, Random& random,
                 ecs::Commands commands) {
    for (const Thing& thing : perception.things) {
        const Prototype& kind = catalog[thing.kind];
        if (const auto& light = kind.find<Light>(); light && !light->devours && thing.in_view && thing.shining &&
                                                    !kind.find<Actor>() && random.chance(5 * light->radius)) {
            const render::Vec2 tip{between(random, -3, 3), 6 - artwork.frame(kind.sprite).size().y};
            commands.create(Scenery{}, Ambient{}, spark(artwork, light->color, 1), glowing,
                            render::Position{foot_of(thing.cell) + tip},
                            Drifting{{between(random, -5, 5), between(random, -16, -8)}},
                            Fading{between(random, 8, 16) / 10});
        }
    }
}

void raise_motes(const Perception& perception, const Catalog& catalog, const Artwork& artwork,
                 const render::Camera& camera, Random& random, ecs::Commands commands) {
    constexpr float lifetime = 2.5F;
    const Ref<Region> region = catalog.region_at(perception.depth);
    if (!region || !catalog[region].motes) {
        return;
    }
    const Motes& motes = *catalog[region].motes;
    const Area shown{cell_at(camera.view().corner), cell_at(camera.view().size) + Cell{2, 2}};
    for (const Cell cell : shown) {
        if (const Spot spot = perception.map.at(cell);
            spot.lit() && !catalog[spot.terrain].solid &&
            random.below(static_cast<int>(100 * lifetime / air_interval)) < motes.count) {
            commands.create(
                Scenery{}, Ambient{}, spark(artwork, motes.color, 1), glowing,
                render::Position{middle_of(cell) + render::Vec2{between(random, -7, 7), between(random, -7, 7)}},
                Drifting{{between(random, -3, 3), between(random, -1, 1) - static_cast<float>(motes.rise)}},
                Fading{.seconds = lifetime, .swells = true});
        }
    }
}

} // namespace game::window

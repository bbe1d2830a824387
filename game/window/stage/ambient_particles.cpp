#include "game/window/stage/ambient_particles.hpp"

#include "game/window/stage/stage_lighting.hpp"
#include "game/window/stage/visual_effects.hpp"

namespace game::window {

void spawn_embers(const Perception& perception, const Catalog& catalog, const SpriteAtlas& sprite_atlas,
                  Random& random, ecs::Commands commands) {
    for (const KnownEntity& known : perception.entities) {
        const Prototype& kind = catalog[known.kind];
        if (const auto& light = kind.find<Light>(); light && !light->devours && known.in_view && known.shining &&
                                                    !kind.find<Actor>() && random.chance(5 * light->radius)) {
            const render::Vec2 tip{random_between(random, -3, 3), 6 - sprite_atlas.world_size(kind.sprite).y};
            commands.create(DestroyOnLevelChange{}, AmbientParticle{}, spark_sprite(sprite_atlas, light->color, 1),
                            glow_order, render::Position{cell_bottom_center(known.cell) + tip},
                            ParticleMotion{{random_between(random, -5, 5), random_between(random, -16, -8)}},
                            FadeOut{random_between(random, 8, 16) / 10});
        }
    }
}

void spawn_aura_sparks(const Perception& perception, const Catalog& catalog, const SpriteAtlas& sprite_atlas,
                       Random& random, ecs::Commands commands) {
    each_aura(perception, catalog, [&](Rgb color) {
        const render::Vec2 offset{random_between(random, -12, 12), random_between(random, -6, 8)};
        commands.create(DestroyOnLevelChange{}, AmbientParticle{}, spark_sprite(sprite_atlas, color, 1), glow_order,
                        render::Position{cell_center(perception.player.cell) + offset},
                        ParticleMotion{{offset.x / 2, random_between(random, -14, -6)}},
                        FadeOut{.seconds = 1.2F, .fades_in = true});
    });
}

void spawn_motes(const Perception& perception, const Catalog& catalog, const SpriteAtlas& sprite_atlas,
                 const render::Camera& camera, Random& random, ecs::Commands commands) {
    constexpr float lifetime = 2.5F;
    const Ref<Region> region = perception.place(catalog).region;
    if (!region || !catalog[region].motes) {
        return;
    }
    const AmbientParticleSettings& motes = *catalog[region].motes;
    const CellRect visible_area{cell_at(camera.view().corner), cell_at(camera.view().size) + Cell{2, 2}};
    for (const Cell cell : visible_area) {
        if (const KnownCell known_cell = perception.map.at(cell);
            known_cell.lit() && !catalog[known_cell.terrain].solid &&
            random.below(static_cast<int>(100 * lifetime / ambient_particle_interval)) < motes.count) {
            commands.create(DestroyOnLevelChange{}, AmbientParticle{}, spark_sprite(sprite_atlas, motes.color, 1),
                            glow_order,
                            render::Position{cell_center(cell) + render::Vec2{random_between(random, -7, 7),
                                                                              random_between(random, -7, 7)}},
                            ParticleMotion{{random_between(random, -3, 3),
                                            random_between(random, -1, 1) - static_cast<float>(motes.rise)}},
                            FadeOut{.seconds = lifetime, .fades_in = true});
        }
    }
}

} // namespace game::window

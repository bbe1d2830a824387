#pragma once

#include "game/window/stage/stage.hpp"

namespace game::window {

/// A resource with the enemies that the player has seen on this level, where each one was last seen.
struct EnemySightings {
    struct Sighting {
        KnownEntity enemy;
        int turn = 0;
        bool is_in_view = true;
    };

    std::vector<Sighting> sightings;
};

/// A tag for the faint shape that marks the place where an enemy was last seen.
struct LastSeenMarker {};

/// A sighting is dropped when the enemy dies, soon after its cell is seen to be empty, or when it is too old to
/// trust. A sleeper's sighting does not age.
void record_sightings(ecs::Reader<Update> updates, EnemySightings& enemies);

void sync_last_seen_markers(const EnemySightings& enemies, const Catalog& catalog, const SpriteAtlas& sprite_atlas,
                            const ThemeColors& colors, const Settings& settings,
                            ecs::View<ecs::With<LastSeenMarker>> old_markers, ecs::Commands commands);

} // namespace game::window

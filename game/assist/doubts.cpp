#include "game/assist/doubts.hpp"

namespace game::assist {

std::optional<Doubt> doubt_about(const Command& command, const Catalog& catalog, const Perception& now) {
    using Worry = Doubt::Worry;
    const bool opens =
        now.lantern.shutter == Shutter::closed &&
        (std::holds_alternative<command::Shutter>(command) || std::holds_alternative<command::Flare>(command));
    const auto would_catch = [&](const Thing& thing) {
        return thing.cell == now.you.cell && minds_flame(catalog[thing.kind]);
    };
    if (opens && std::ranges::any_of(now.things, would_catch)) {
        return Doubt{Worry::gas};
    }
    const auto* move = std::get_if<command::Move>(&command);
    const Thing* met = move != nullptr ? now.blocker_at(now.you.cell + move->direction, catalog) : nullptr;
    const bool stays = std::holds_alternative<command::Wait>(command) ||
                       std::holds_alternative<command::Attack>(command) ||
                       std::holds_alternative<command::Throw>(command) || (met != nullptr && met->is_foe());
    if (stays && std::ranges::count(now.threatened, now.you.cell) > 0 && Routes{catalog, now}.has_safe_step()) {
        return Doubt{Worry::staying};
    }
    if (move == nullptr) {
        return std::nullopt;
    }
    const Cell to = now.you.cell + move->direction;
    if (met != nullptr && !met->is(Mood::following)) {
        const auto& beacon = catalog[met->kind].find<Beacon>();
        return beacon && !met->shining ? std::optional{Doubt{Worry::beacon, beacon->oil}} : std::nullopt;
    }
    const auto is_failing = [&](const Trait& trait) {
        return trait.turns > 0 && trait.turns <= 3 &&
               catalog[trait.kind].find<Stats>().value_or(Stats{}).flight > 0;
    };
    if (const Ref<Terrain> ground = now.map.at(to).terrain;
        ground && catalog[ground].chasm && std::ranges::any_of(now.vitals.traits, is_failing)) {
        return Doubt{Worry::chasm};
    }
    const Routes routes{catalog, now};
    if (!routes.is_deadly(to)) {
        return std::nullopt;
    }
    // Whoever is in a hazard already, and has no safe step, is not asked at each one.
    const bool chasm = catalog[now.map[to].terrain].chasm;
    const bool cornered = routes.is_deadly(now.you.cell) && !routes.has_safe_step();
    return cornered && !chasm ? std::nullopt : std::optional{Doubt{chasm ? Worry::chasm : Worry::danger}};
}

} // namespace game::assist

#include "game/assist/doubts.hpp"

namespace game::assist {
namespace {

bool has_safe_step(const Routes& routes, const Perception& now) {
    return std::ranges::any_of(compass, [&](Cell way) { return routes.is_safe(now.you.cell + way); });
}

} // namespace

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
                       std::holds_alternative<command::Attack>(command) || (met != nullptr && met->is_foe());
    if (stays && std::ranges::count(now.threatened, now.you.cell) > 0 && has_safe_step(Routes{catalog, now}, now)) {
        return Doubt{Worry::staying};
    }
    if (move == nullptr) {
        return std::nullopt;
    }
    const Cell to = now.you.cell + move->direction;
    if (const Thing* blocker = now.blocker_at(to, catalog); blocker != nullptr && !blocker->is(Mood::following)) {
        const auto& beacon = catalog[blocker->kind].find<Beacon>();
        return beacon && !blocker->shining ? std::optional{Doubt{Worry::beacon, beacon->cost}} : std::nullopt;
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
    const bool cornered = routes.is_deadly(now.you.cell) && !has_safe_step(routes, now);
    return cornered && !chasm ? std::nullopt : std::optional{Doubt{chasm ? Worry::chasm : Worry::danger}};
}

} // namespace game::assist

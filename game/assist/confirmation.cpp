#include "game/assist/confirmation.hpp"

namespace game::assist {

std::optional<Confirmation> confirmation_for(const Command& command, const Catalog& catalog,
                                             const Perception& now) {
    using RiskKind = Confirmation::RiskKind;
    const bool opens =
        now.lantern.shutter == Shutter::closed && (std::holds_alternative<command::ToggleShutter>(command) ||
                                                   std::holds_alternative<command::ToggleFlare>(command));
    const auto would_ignite = [&](const KnownEntity& entity) {
        return entity.cell == now.player.cell && is_ignited_by_flame(catalog[entity.kind]);
    };
    if (opens && std::ranges::any_of(now.entities, would_ignite)) {
        return Confirmation{RiskKind::gas};
    }
    const auto* move = std::get_if<command::Move>(&command);
    const KnownEntity* blocker =
        move != nullptr ? now.blocker_at(now.player.cell + move->direction, catalog) : nullptr;
    const bool stays =
        std::holds_alternative<command::Wait>(command) || std::holds_alternative<command::Attack>(command) ||
        std::holds_alternative<command::ThrowItem>(command) || (blocker != nullptr && blocker->is_enemy());
    if (stays && std::ranges::count(now.threatened, now.player.cell) > 0 &&
        SafePathfinder{catalog, now}.has_safe_step()) {
        return Confirmation{RiskKind::staying};
    }
    if (move == nullptr) {
        return std::nullopt;
    }
    const Cell to = now.player.cell + move->direction;
    if (blocker != nullptr && !blocker->is(MonsterMood::following)) {
        const auto& beacon = catalog[blocker->kind].find<Beacon>();
        return beacon && !blocker->shining ? std::optional{Confirmation{RiskKind::beacon, beacon->oil}}
                                           : std::nullopt;
    }
    const auto is_expiring_flight = [&](const StatusOrBoon& trait) {
        return trait.turns > 0 && trait.turns <= 3 &&
               catalog[trait.kind].find<Stats>().value_or(Stats{}).flight > 0;
    };
    if (const Ref<Terrain> ground = now.map.at(to).terrain;
        ground && catalog[ground].chasm && std::ranges::any_of(now.info.statuses_and_boons, is_expiring_flight)) {
        return Confirmation{RiskKind::chasm};
    }
    const SafePathfinder routes{catalog, now};
    if (!routes.is_deadly(to)) {
        return std::nullopt;
    }
    // A player who is already in a hazard and has no safe step is not asked to confirm every move. A step into a
    // chasm still needs confirmation.
    const bool chasm = catalog[now.map[to].terrain].chasm;
    const bool cornered = routes.is_deadly(now.player.cell) && !routes.has_safe_step();
    return cornered && !chasm ? std::nullopt
                              : std::optional{Confirmation{chasm ? RiskKind::chasm : RiskKind::danger}};
}

} // namespace game::assist

#include "game/rules/entities/creature_query.hpp"

namespace game::rules {
namespace {

/// A visitor for `Stats::fields` that adds each stat of `part` to `total`, so that a new stat is summed without any
/// new code. Each sum is clamped to ten times the range that one entity may have.
struct StatModifierAdder {
    Stats& total;
    const Stats& part;

    void field(int Stats::*stat, std::string_view /*name*/, std::string_view /*description*/,
               ecs::Range range) const {
        total.*stat =
            static_cast<int>(std::clamp<std::int64_t>(total.*stat + part.*stat, 10 * range.min, 10 * range.max));
    }
};

} // namespace

ecs::Entity CreatureQuery::bearer(ecs::Entity entity) const {
    while (const ecs::Entity parent = tree.parent(entity)) {
        entity = parent;
    }
    return entity;
}

std::optional<Cell> CreatureQuery::find_cell(ecs::Entity entity) const {
    const auto* position = components.find<const Position>(bearer(entity));
    return position != nullptr ? std::optional{position->cell} : std::nullopt;
}

int CreatureQuery::stat(ecs::Entity creature, int Stats::*member) const {
    int total = 0;
    each_part(creature, [&](ecs::Entity part) {
        if (const auto* stats = components.find<const Stats>(part)) {
            total += stats->*member;
        }
    });
    return total;
}

Stats CreatureQuery::stats(ecs::Entity creature) const {
    // Fast path: most creatures have no equipment or statuses, and stats are requested many times in a turn.
    if (!tree.first_child(creature)) {
        const auto* own = components.find<const Stats>(creature);
        return own != nullptr ? *own : Stats{};
    }
    Stats total;
    each_part(creature, [&](ecs::Entity part) {
        if (const auto* stats = components.find<const Stats>(part)) {
            const StatModifierAdder adder{total, *stats};
            Stats::fields(adder);
        }
    });
    return total;
}

ecs::Entity CreatureQuery::weapon(ecs::Entity creature, bool has_flame) const {
    // The last attack found is used. The creature is visited first, so a weapon overrides its natural attack.
    ecs::Entity chosen;
    each_part(creature, [&](ecs::Entity part) {
        if (const auto* attack = components.find<const Attack>(part);
            attack != nullptr && (has_flame || attack->oil == 0)) {
            chosen = part;
        }
    });
    return chosen;
}

std::optional<Attack> CreatureQuery::attack(ecs::Entity creature, bool has_flame) const {
    constexpr int max_reach = 16;
    const ecs::Entity source = weapon(creature, has_flame);
    if (!source) {
        return std::nullopt;
    }
    Attack chosen = components.get<const Attack>(source);
    chosen.reach = std::clamp(chosen.reach + stat(creature, &Stats::reach), 1, max_reach);
    return chosen;
}

bool CreatureQuery::is_immune(ecs::Entity creature, std::string_view against) const {
    bool immune = false;
    each_part(creature, [&](ecs::Entity part) {
        const auto* immunities = components.find<const Immunities>(part);
        immune = immune || (immunities != nullptr && std::ranges::count(immunities->against, against) > 0);
    });
    return immune;
}

} // namespace game::rules

#include "game/rules/entities/creature_query.hpp"

#include "ecs/system.hpp"

namespace game::rules {
namespace {

/// Lends `Stats::fields` a list that adds, so that a new stat is summed with no more code. A sum stops at
/// ten times what one part may give.
struct StatsAdder {
    Stats& total;
    const Stats& part;

    void field(int Stats::*stat, std::string_view /*name*/, std::string_view /*meaning*/, ecs::Range range) const {
        total.*stat =
            static_cast<int>(std::clamp<std::int64_t>(total.*stat + part.*stat, 10 * range.min, 10 * range.max));
    }
};

} // namespace

ecs::Entity CreatureQuery::bearer(ecs::Entity thing) const {
    while (const ecs::Entity parent = tree.parent(thing)) {
        thing = parent;
    }
    return thing;
}

std::optional<Cell> CreatureQuery::find_cell(ecs::Entity thing) const {
    const auto* position = gear.find<const Position>(bearer(thing));
    return position != nullptr ? std::optional{position->cell} : std::nullopt;
}

Stats CreatureQuery::stats(ecs::Entity creature) const {
    // Most creatures have nothing on them, and this is asked many times a turn.
    if (!tree.first_child(creature)) {
        const auto* own = gear.find<const Stats>(creature);
        return own != nullptr ? *own : Stats{};
    }
    Stats total;
    each_part(creature, [&](ecs::Entity part) {
        if (const auto* stats = gear.find<const Stats>(part)) {
            const StatsAdder adder{total, *stats};
            Stats::fields(adder);
        }
    });
    return total;
}

std::optional<Attack> CreatureQuery::attack(ecs::Entity creature, bool has_flame) const {
    std::optional<Attack> last;
    each_part(creature, [&](ecs::Entity part) {
        if (const auto* attack = gear.find<const Attack>(part);
            attack != nullptr && (has_flame || attack->oil == 0)) {
            last = *attack;
        }
    });
    if (constexpr int max_reach = 16; last) {
        last->reach = std::clamp(last->reach + stats(creature).reach, 1, max_reach);
    }
    return last;
}

bool CreatureQuery::is_immune(ecs::Entity creature, std::string_view against) const {
    bool immune = false;
    each_part(creature, [&](ecs::Entity part) {
        const auto* immunities = gear.find<const Immunities>(part);
        immune = immune || (immunities != nullptr && std::ranges::count(immunities->against, against) > 0);
    });
    return immune;
}

} // namespace game::rules

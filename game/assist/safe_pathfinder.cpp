#include "game/assist/safe_pathfinder.hpp"

namespace game::assist {
namespace {

constexpr std::uint8_t normal_step_cost = 2;
constexpr std::uint8_t noisy_step_cost = 3;
constexpr std::uint8_t occupied_step_cost = 12;
constexpr std::uint8_t risky_step_cost = 24;

} // namespace

SafePathfinder::SafePathfinder(const Catalog& catalog, const Perception& perception, PathHazardPolicy hazard_policy)
    : perception_{&perception}, here_{perception.player.cell},
      costs_{perception.map.size(), DistanceMap::impassable}, deadly_{perception.map.size()} {
    const bool is_protected = hazard_policy != PathHazardPolicy::unprotected;
    const KnownImmunities immunities = is_protected ? KnownImmunities{catalog, perception} : KnownImmunities{};
    for (const Cell cell : costs_.cells()) {
        if (const Ref<Terrain> known = perception.map[cell].terrain; known && !catalog[known].solid) {
            const Terrain& terrain = catalog[known];
            costs_[cell] = terrain.noise > 0 ? noisy_step_cost : normal_step_cost;
            if (terrain.is_safe_floor() || (!terrain.chasm && immunities.cancel(catalog, terrain.on))) {
                continue;
            }
            if (perception.flying && is_protected) {
                costs_[cell] = DistanceMap::impassable;
            } else {
                mark_dangerous(cell, terrain.chasm ? PathHazardPolicy::careful : hazard_policy);
            }
        }
    }
    for (const KnownEntity& entity : perception.entities) {
        add_entity_costs(catalog, entity, immunities, hazard_policy);
    }
    for (const Cell cell : perception.threatened) {
        mark_dangerous(cell);
    }
}

void SafePathfinder::add_entity_costs(const Catalog& catalog, const KnownEntity& entity,
                                      const KnownImmunities& immunities, PathHazardPolicy hazard_policy) {
    const Prototype& kind = catalog[entity.kind];
    if (!kind.blocks_movement() && immunities.cancel(catalog, kind.on)) {
        return;
    }
    if (kind.find<Flame>() && entity.dangerous) {
        mark_dangerous(entity.cell);
        for (const Cell direction : compass_directions) {
            if (const Ref<Terrain> beside = perception_->map.at(entity.cell + direction).terrain;
                beside && catalog[beside].flammable > 0) {
                raise_cost(entity.cell + direction, risky_step_cost);
            }
        }
    } else if (kind.find<Actor>()) {
        for (const Cell cell : entity.area()) {
            raise_cost(cell, entity.is(MonsterMood::following) && !entity.info->talks ? noisy_step_cost
                                                                                      : occupied_step_cost);
        }
        // An enemy that cannot move is easy to avoid, so paths prefer to stay outside its attack range.
        const bool is_hostile = entity.info ? entity.is_enemy() : kind.mind.has_value();
        const int reach =
            is_hostile && kind.is_rooted_creature() ? kind.find<Attack>().value_or(Attack{}).reach : 0;
        for (const Cell cell : entity.area().grown(reach)) {
            raise_cost(cell, entity.covers(cell) ? noisy_step_cost : occupied_step_cost);
        }
    } else if (kind.blocks_movement()) {
        for (const Cell cell : entity.area()) {
            if (costs_.contains(cell)) {
                costs_[cell] = DistanceMap::impassable;
            }
        }
    } else if (kind.hazard &&
               (!entity.in_view && is_ignited_by_flame(kind) ? perception_->player.shining : entity.dangerous)) {
        for (const Cell cell : CellRect::around(entity.cell, kind.hazard->radius)) {
            mark_dangerous(cell, hazard_policy);
        }
    }
}

void SafePathfinder::raise_cost(Cell cell, std::uint8_t cost) {
    if (is_passable(cell)) {
        costs_[cell] = std::max(costs_[cell], cost);
    }
}

void SafePathfinder::mark_dangerous(Cell cell, PathHazardPolicy hazard_policy) {
    if (is_passable(cell)) {
        costs_[cell] = static_cast<std::uint8_t>(hazard_policy == PathHazardPolicy::bold ? DistanceMap::max_cost
                                                                                         : DistanceMap::impassable);
        deadly_[cell] = 1;
    }
}

std::optional<std::vector<Cell>> SafePathfinder::path_to(Cell goal) const {
    if (!perception_->map.at(goal).terrain) {
        const DistanceMap distances{costs_.size(), here_, [&](Cell cell) { return costs_[cell]; }};
        Cell nearest = here_;
        for (const Cell cell : costs_.cells()) {
            nearest = distances.reaches(cell) && distance_squared(cell, goal) < distance_squared(nearest, goal)
                          ? cell
                          : nearest;
        }
        return nearest != here_ ? std::optional{trace_path(distances, nearest)} : std::nullopt;
    }
    return path_to_nearest([&](Cell cell) { return distance(cell, goal) <= (is_passable(goal) ? 0 : 1); });
}

std::vector<Cell> SafePathfinder::trace_path(const DistanceMap& distances, Cell goal) const {
    std::vector<Cell> path;
    for (Cell cell = goal; cell != here_; cell = distances.next_toward_source(cell, here_).value_or(here_)) {
        path.push_back(cell);
    }
    std::ranges::reverse(path);
    return path;
}

bool is_ignited_by_flame(const Prototype& kind) {
    return kind.hazard && std::ranges::any_of(kind.hazard->condition.nodes, [](const Formula::FormulaNode& node) {
               return node.op == Formula::FormulaOperator::variable &&
                      (node.variable == FormulaVariable::shining || node.variable == FormulaVariable::open);
           });
}

bool can_threaten_player(const Catalog& catalog, const Perception& perception, const KnownEntity& creature) {
    const Prototype& kind = catalog[creature.kind];
    const Stats stats = kind.find<Stats>().value_or(Stats{});
    const MonsterAi default_ai;
    const MonsterAi& ai = kind.mind ? *kind.mind : default_ai;
    const Cell player_cell = perception.player.cell;
    const TerrainView terrain_view = perception.terrain_view(catalog);
    const auto can_hit = [&](int range, bool beam) {
        return std::ranges::count(beam ? terrain_view.beam(creature.cell, player_cell, range)
                                       : terrain_view.line(creature.cell, player_cell, range),
                                  player_cell) > 0;
    };
    const auto can_cast_at_player = [&](const AiRule& rule) {
        return rule.act == AiAction::cast && can_hit(rule.range, has_beam(rule.effects));
    };
    if (const auto& attack = kind.find<Attack>();
        (attack && can_hit(attack->reach, attack->beam)) || std::ranges::any_of(ai.instincts, can_cast_at_player)) {
        return true;
    }
    const auto cost = [&](Cell cell) {
        const Ref<Terrain> known = perception.map[cell].terrain;
        const bool barred = (known && (catalog[known].solid || (catalog[known].chasm && stats.flight <= 0))) ||
                            (!ai.keeps_to.empty() && std::ranges::count(ai.keeps_to, known) == 0);
        return cell != player_cell && (barred || stats.rooted > 0) ? DistanceMap::impassable : 1;
    };
    const auto arrived = [&](Cell cell, int) { return cell == player_cell; };
    return DistanceMap{perception.map.size(), {&creature.cell, 1}, cost, arrived}.reaches(player_cell);
}

bool has_line_to(const Catalog& catalog, const Perception& perception, Cell cell, int range) {
    const std::vector<Cell> line = perception.projectile_path_to(cell, range, catalog);
    return !line.empty() && line.back() == cell;
}

} // namespace game::assist

#include "game/assist/auto_action.hpp"

namespace game::assist {
namespace {

/// The step limit guarantees that an auto action ends, even if the terrain keeps changing.
constexpr int max_auto_action_steps = 2000;

/// True if the event is an attack on the player or another danger to them, which should stop an auto action.
bool is_interrupting_event(const Catalog& catalog, const Event& event) {
    switch (event.type) {
    case EventType::struck:
    case EventType::missed:
    case EventType::hurt: return event.whom.is_player;
    case EventType::afflicted:
        return event.who.is_player && !event.terrain && event.whom.kind &&
               catalog[event.whom.kind].find<StatusEffect>().value_or(StatusEffect{}).harmful;
    case EventType::fell:
    case EventType::struggled:
    case EventType::blinked:
    case EventType::ran_low:
    case EventType::ran_dry:
    case EventType::gloom_stirred:
    case EventType::gloom_neared:
    case EventType::gloom_came: return event.who.is_player;
    default: return false;
    }
}

const KnownEntity* find_known_entity(const Perception& perception, auto predicate) {
    const auto entity = std::find_if(perception.entities.begin(), perception.entities.end(), predicate);
    return entity == perception.entities.end() ? nullptr : &*entity;
}

/// Returns a move into an adjacent cell, or a stop if the cell is blocked by anything other than an ally.
NextStep step_to(const Catalog& catalog, const Perception& perception, Cell cell) {
    if (const KnownEntity* blocker = perception.blocker_at(cell, catalog);
        blocker != nullptr && !blocker->is(MonsterMood::following)) {
        return AutoActionStop{StopReason::in_the_way, blocker->kind};
    }
    return command::Move{cell - perception.player.cell};
}

bool has_room_for(const Catalog& catalog, const Perception& perception, Ref<Prototype> item) {
    const bool stacks = catalog[item].find<Item>().value_or(Item{}).stacks;
    return perception.free_slots > 0 ||
           (stacks && std::ranges::count(perception.inventory, item, &CarriedItem::kind) > 0);
}

/// The cells that auto-explore walks to: items that fit in the inventory, and cells next to unexplored parts of the
/// map.
class ExploreTargets {
public:
    ExploreTargets(const Catalog& catalog, const Perception& perception)
        : perception_{perception}, loot_{perception.map.size()} {
        for (const KnownEntity& entity : perception.entities) {
            if (catalog[entity.kind].find<Item>() && !entity.dropped_by_player && !entity.dangerous &&
                has_room_for(catalog, perception, entity.kind)) {
                loot_[entity.cell] = true;
            }
        }
    }

    [[nodiscard]] bool has_loot(Cell cell) const { return loot_[cell]; }
    [[nodiscard]] bool is_target(Cell cell) const { return has_loot(cell) || perception_.borders_unknown(cell); }
    /// Returns the path to the nearest exploration target, or an empty path if no target is reachable.
    [[nodiscard]] std::vector<Cell> path_to_nearest(const SafePathfinder& routes) const {
        return routes.path_to_nearest([&](Cell cell) { return is_target(cell); }).value_or(std::vector<Cell>{});
    }

private:
    const Perception& perception_;
    Grid<bool> loot_;
};

/// Returns the reason why auto-explore has no target left: the level is fully explored, or fire, gas or another
/// hazard may block the way to the rest.
AutoActionStop explain_explore_stop(const Catalog& catalog, const Perception& perception) {
    const std::vector<Cell> path = ExploreTargets{catalog, perception}.path_to_nearest(
        {catalog, perception, SafePathfinder::HazardPolicy::bold});
    const KnownEntity* obstacle = find_known_entity(perception, [&](const KnownEntity& entity) {
        return catalog[entity.kind].find<Flame>() ||
               (is_ignited_by_flame(catalog[entity.kind]) && std::ranges::count(path, entity.cell) > 0);
    });
    if (obstacle != nullptr) {
        return {is_ignited_by_flame(catalog[obstacle->kind]) ? StopReason::gas : StopReason::no_way,
                obstacle->kind};
    }
    return {path.empty() ? StopReason::explored : StopReason::cut_off};
}

} // namespace

AutoAction::AutoAction(AutoActionKind action_kind, const Perception& perception, Cell goal,
                       SafePathfinder::HazardPolicy hazard_policy)
    : kind_{action_kind}, goal_{goal}, hazard_policy_{hazard_policy}, newest_known_id_{perception.newest_id} {}

NextStep AutoAction::next(const Catalog& catalog, const Update& update) {
    const Perception& perception = update.perception;
    if (steps_ == 0) {
        const KnownEntity* adjacent_enemy = find_known_entity(perception, [&](const KnownEntity& entity) {
            return entity.is_enemy() && entity.is(MonsterMood::hunting) &&
                   distance(entity.cell, perception.player.cell) <= 1;
        });
        if (adjacent_enemy != nullptr && (kind_ == AutoActionKind::explore || kind_ == AutoActionKind::rest)) {
            return AutoActionStop{StopReason::too_close, adjacent_enemy->kind};
        }
    } else if (finished_ || update.refusal || perception.status != RunStatus::playing ||
               steps_ > max_auto_action_steps) {
        return AutoActionStop{StopReason::finished};
    } else if (const std::optional<AutoActionStop> stop = find_interruption(catalog, update)) {
        return *stop;
    }
    ++steps_;
    const NextStep next_step = next_ignoring_interruptions(catalog, perception);
    const auto* stop = std::get_if<AutoActionStop>(&next_step);
    return stop != nullptr && stop->reason == StopReason::explored ? explain_explore_stop(catalog, perception)
                                                                   : next_step;
}

NextStep AutoAction::next_ignoring_interruptions(const Catalog& catalog, const Perception& perception) {
    switch (kind_) {
    case AutoActionKind::explore: return explore(catalog, perception);
    case AutoActionKind::travel: return travel(catalog, perception, goal_);
    case AutoActionKind::descend: return descend(catalog, perception);
    case AutoActionKind::rest: break;
    }
    if (perception.info.health == perception.info.max_health) {
        return AutoActionStop{StopReason::rested};
    }
    return perception.is_player_lit() ? NextStep{command::Wait{}} : AutoActionStop{StopReason::too_dark};
}

std::optional<AutoActionStop> AutoAction::find_interruption(const Catalog& catalog, const Update& update) const {
    const Perception& perception = update.perception;
    if (std::ranges::any_of(update.events,
                            [&](const Event& event) { return is_interrupting_event(catalog, event); })) {
        return AutoActionStop{StopReason::disturbed};
    }
    if (std::ranges::count(perception.threatened, perception.player.cell) > 0) {
        return AutoActionStop{StopReason::danger};
    }
    for (const KnownEntity& entity : perception.entities) {
        const bool is_new = entity.id > newest_known_id_;
        // A hunting enemy that is farther away than this does not interrupt the auto action just by moving. The
        // player can therefore use travel to run away from it.
        constexpr int alert_distance = 4;
        const auto is_enemy_activity = [&](const Event& event) {
            return event.who.id == entity.id && (event.type != EventType::moved ||
                                                 distance(entity.cell, perception.player.cell) <= alert_distance);
        };
        if (is_new && catalog[entity.kind].is_trap()) {
            return AutoActionStop{StopReason::trap, entity.kind};
        }
        if (entity.is_enemy() &&
            (is_new ||
             (entity.is(MonsterMood::hunting) && std::ranges::any_of(update.events, is_enemy_activity))) &&
            can_threaten_player(catalog, perception, entity)) {
            return AutoActionStop{is_new ? StopReason::sighted : StopReason::coming, entity.kind};
        }
    }
    const auto is_discovery = [](const Event& event) {
        return event.type == EventType::found || event.type == EventType::found_stairs ||
               event.type == EventType::entered;
    };
    if (kind_ == AutoActionKind::explore && std::ranges::any_of(update.events, is_discovery)) {
        return AutoActionStop{StopReason::disturbed};
    }
    return std::nullopt;
}

NextStep AutoAction::explore(const Catalog& catalog, const Perception& perception) {
    const ExploreTargets targets{catalog, perception};
    if (targets.has_loot(perception.player.cell)) {
        return command::PickUp{};
    }
    const SafePathfinder routes{catalog, perception, hazard_policy_};
    if (!is_path_valid(routes, catalog, perception) || !targets.is_target(path_.back())) {
        path_ = targets.path_to_nearest(routes);
    }
    return path_.empty() ? AutoActionStop{StopReason::explored} : advance_along_path(catalog, perception);
}

NextStep AutoAction::travel(const Catalog& catalog, const Perception& perception, Cell goal) {
    const Cell here = perception.player.cell;
    const KnownEntity* blocker = perception.blocker_at(goal, catalog);
    const Ref<Terrain> ground = perception.map.at(goal).terrain;
    if (((blocker != nullptr && catalog[blocker->kind].is_fixture() && blocker->id <= newest_known_id_) ||
         (ground && catalog[ground].worked_to)) &&
        distance(here, goal) == 1) {
        finished_ = true;
        return command::Move{goal - here};
    }
    if (here == goal) {
        const auto is_pickup_here = [&](const KnownEntity& entity) {
            return entity.cell == here && (entity.dropped_by_player || catalog[entity.kind].find<LevelGoal>());
        };
        finished_ = true;
        return find_known_entity(perception, is_pickup_here) != nullptr ? NextStep{command::PickUp{}}
                                                                        : AutoActionStop{StopReason::finished};
    }
    const SafePathfinder routes{catalog, perception, hazard_policy_};
    if (!is_path_valid(routes, catalog, perception) || distance(path_.back(), goal) > 1) {
        const std::optional<std::vector<Cell>> path = routes.path_to(goal);
        if (!path || path->empty()) {
            return AutoActionStop{path ? StopReason::finished : StopReason::no_way};
        }
        path_ = *path;
    }
    return advance_along_path(catalog, perception);
}

NextStep AutoAction::descend(const Catalog& catalog, const Perception& perception) {
    const std::optional<Cell> stairs = find_stairs(catalog, perception);
    const KnownEntity* goal = find_known_entity(
        perception, [&](const KnownEntity& entity) { return catalog[entity.kind].find<LevelGoal>(); });
    if (!stairs && goal == nullptr) {
        return AutoActionStop{StopReason::no_stairs};
    }
    if (const KnownEntity* lantern = perception.find(perception.lantern.id)) {
        return lantern->cell == perception.player.cell ? NextStep{command::PickUp{}}
                                                       : travel(catalog, perception, lantern->cell);
    }
    if (stairs == perception.player.cell) {
        finished_ = true;
        return command::Descend{};
    }
    const Cell end = stairs ? *stairs : goal->cell;
    if (const KnownEntity* blocker = perception.blocker_at(end, catalog);
        stairs && blocker != nullptr && !blocker->info && distance(end, perception.player.cell) == 1) {
        return AutoActionStop{StopReason::in_the_way, blocker->kind};
    }
    return travel(catalog, perception, end);
}

NextStep AutoAction::advance_along_path(const Catalog& catalog, const Perception& perception) {
    const Cell next = path_.front();
    path_.erase(path_.begin());
    return step_to(catalog, perception, next);
}

bool AutoAction::is_path_valid(const SafePathfinder& routes, const Catalog& catalog,
                               const Perception& perception) const {
    return !path_.empty() && distance(path_.front(), perception.player.cell) == 1 &&
           perception.blocker_at(path_.front(), catalog) == nullptr &&
           std::ranges::all_of(path_, [&](Cell cell) { return routes.is_passable(cell); });
}

NextStep auto_fight(const Catalog& catalog, const Perception& perception) {
    if (const SafePathfinder routes{catalog, perception};
        routes.is_deadly(perception.player.cell) && routes.has_safe_step()) {
        return AutoActionStop{StopReason::danger};
    }
    // Target priority: enemies in reach come first, then enemies that are hunting the player. Ties go to the lowest
    // health among enemies in reach, and otherwise to the nearest.
    std::vector<const KnownEntity*> enemies;
    for (const KnownEntity& entity : perception.entities) {
        if (entity.is_enemy() && entity.info && entity.info->player_odds.chance > 0) {
            enemies.push_back(&entity);
        }
    }
    std::ranges::stable_sort(enemies, {}, [&](const KnownEntity* enemy) {
        const bool in_reach = is_in_reach(catalog, perception, enemy->cell);
        return std::tuple{!in_reach, !enemy->is(MonsterMood::hunting),
                          in_reach && enemy->info ? enemy->info->health : 0};
    });
    for (const KnownEntity* enemy : enemies) {
        if (NextStep next_step = attack_or_approach(catalog, perception, enemy->cell);
            std::holds_alternative<Command>(next_step)) {
            return next_step;
        }
    }
    const KnownEntity* enemy_needing_light = find_known_entity(perception, [](const KnownEntity& entity) {
        return entity.is_enemy() && entity.info->player_odds.chance == 0;
    });
    return enemy_needing_light != nullptr
               ? AutoActionStop{StopReason::needs_light, enemy_needing_light->kind}
               : AutoActionStop{enemies.empty() ? StopReason::no_foe : StopReason::no_way};
}

NextStep attack_or_approach(const Catalog& catalog, const Perception& perception, Cell enemy) {
    if (is_in_reach(catalog, perception, enemy)) {
        return command::Attack{enemy};
    }
    const SafePathfinder routes{catalog, perception};
    const auto path = routes.path_to_nearest([&](Cell cell) { return distance(cell, enemy) == 1; });
    if (path && !path->empty()) {
        return step_to(catalog, perception, path->front());
    }
    // The enemy may be visible across unexplored cells, so that no known path leads to it. In that case, step
    // straight toward the enemy if the next cell is known to be safe.
    const Cell ahead = perception.player.cell + direction_to(perception.player.cell, enemy);
    const bool clear = has_line_to(catalog, perception, enemy, distance(perception.player.cell, enemy)) &&
                       routes.is_passable(ahead);
    return clear ? step_to(catalog, perception, ahead) : AutoActionStop{StopReason::no_way};
}

std::optional<Cell> find_stairs(const Catalog& catalog, const Perception& perception) {
    std::optional<Cell> nearest;
    for (const Cell cell : perception.map.cells()) {
        const Ref<Terrain> known = perception.map[cell].terrain;
        if (known && catalog[known].stairs &&
            (!nearest || distance(cell, perception.player.cell) < distance(*nearest, perception.player.cell))) {
            nearest = cell;
        }
    }
    return nearest;
}

} // namespace game::assist

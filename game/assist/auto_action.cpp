#include "game/assist/auto_action.hpp"

#include "game/assist/auto_fight.hpp"
#include "game/assist/explore_targets.hpp"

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
        return event.who.is_player && (!event.terrain || catalog[event.terrain].hazard) && event.whom.kind &&
               catalog[event.whom.kind].find<StatusEffect>().value_or(StatusEffect{}).harmful;
    case EventType::cancelled:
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

/// Returns the cell that `descend` walks to: the dropped lantern, the nearest stairs, or the goal of the last
/// level.
std::optional<Cell> find_way_down(const Catalog& catalog, const Perception& perception) {
    const std::optional<Cell> stairs = find_stairs(catalog, perception);
    const KnownEntity* goal = find_known_entity(
        perception, [&](const KnownEntity& entity) { return catalog[entity.kind].find<LevelGoal>(); });
    if (!stairs && goal == nullptr) {
        return std::nullopt;
    }
    const KnownEntity* lantern = perception.find(perception.lantern.id);
    return lantern != nullptr ? lantern->cell : stairs ? *stairs : goal->cell;
}

/// Returns the reason to show when an automatic walk has no more steps. If the walk ends next to its goal and the
/// last step would harm the player, that harm is the reason.
AutoActionStop stop_at_end_of_path(std::optional<Cell> goal, bool is_first_step, const Catalog& catalog,
                                   const Perception& perception) {
    if (goal && distance(*goal, perception.player.cell) == 1 && perception.blocker_at(*goal, catalog) == nullptr) {
        if (ForeseenDanger danger = danger_of(command::Move{*goal - perception.player.cell},
                                              CommandSource::auto_travel, catalog, perception)) {
            return {.reason = AutoActionStopReason::foreseen, .danger = std::move(danger)};
        }
    }
    return {is_first_step ? AutoActionStopReason::arrived : AutoActionStopReason::finished};
}

/// True if the command is a step into a cell that the open lantern fails to light, where traps cannot be seen.
bool leaves_light(const Command& command, const Catalog& catalog, const Perception& perception) {
    const auto* move = std::get_if<command::Move>(&command);
    if (move == nullptr || !perception.lantern.held || perception.lantern.shutter == Shutter::closed ||
        !perception.is_player_lit()) {
        return false;
    }
    const KnownCell next = perception.map.at(perception.player.cell + move->direction);
    const auto is_beam_lens = [&](const CarriedItem& item) {
        return item.equipped && catalog[item.kind].find<Lens>().value_or(Lens{}).beam;
    };
    return !next.lit() && next.terrain && !catalog[next.terrain].opaque &&
           std::ranges::none_of(perception.inventory, is_beam_lens) &&
           !perception.terrain_view(catalog).has_light_blocker(perception.player.cell + move->direction);
}

} // namespace

AutoAction::AutoAction(AutoActionKind action_kind, const Perception& perception, Cell goal,
                       SafePathfinder::PathHazardPolicy hazard_policy)
    : kind_{action_kind}, goal_{goal}, hazard_policy_{hazard_policy}, newest_known_id_{perception.newest_id},
      place_{perception.region, perception.depth} {}

NextStep AutoAction::next(const Catalog& catalog, const Update& update) {
    if (final_stop_) {
        return *final_stop_;
    }
    NextStep next_step = next_or_stop(catalog, update);
    if (const auto* stop = std::get_if<AutoActionStop>(&next_step)) {
        if (const std::optional<Command> reopen = rest_.reopen_shutter(catalog, update.perception)) {
            final_stop_ = *stop;
            return *reopen;
        }
    }
    return next_step;
}

NextStep AutoAction::next_or_stop(const Catalog& catalog, const Update& update) {
    const Perception& perception = update.perception;
    if (steps_ == 0) {
        const KnownEntity* adjacent_enemy = find_known_entity(perception, [&](const KnownEntity& entity) {
            return entity.is_hunting_enemy() && distance(entity.cell, perception.player.cell) <= 1;
        });
        if (adjacent_enemy != nullptr && (kind_ == AutoActionKind::explore || kind_ == AutoActionKind::rest)) {
            return AutoActionStop{AutoActionStopReason::too_close, adjacent_enemy->kind};
        }
    } else if (finished_ || update.refusal || perception.menu ||
               place_ != Place{perception.region, perception.depth} || perception.status != RunStatus::playing ||
               steps_ > max_auto_action_steps) {
        return AutoActionStop{AutoActionStopReason::finished};
    } else if (const std::optional<AutoActionStop> stop = find_interruption(catalog, update)) {
        return *stop;
    }
    ++steps_;
    health_ = perception.info.health;
    return kind_ == AutoActionKind::rest ? rest_.next(catalog, perception) : next_walking_step(catalog, perception);
}

NextStep AutoAction::next_walking_step(const Catalog& catalog, const Perception& perception) {
    const bool is_first_step = steps_ == 1;
    // Stairs that lead somewhere special are taken only by a player who already stands on them.
    if (kind_ == AutoActionKind::descend && catalog[perception.map[perception.player.cell].terrain].leads &&
        perception.find(perception.lantern.id) == nullptr &&
        (is_first_step || find_stairs(catalog, perception) == perception.player.cell)) {
        finished_ = true;
        return is_first_step ? NextStep{command::Descend{}} : AutoActionStop{AutoActionStopReason::side_stairs};
    }
    const std::optional<NextStep> for_lantern = prepare_lantern(catalog, perception);
    NextStep next_step = for_lantern ? *for_lantern : next_ignoring_interruptions(catalog, perception);
    if (const auto* stop = std::get_if<AutoActionStop>(&next_step);
        stop != nullptr && stop->reason == AutoActionStopReason::explored) {
        // Marked cells may be all that blocks the way, and they are gone after the next move.
        next_step = perception.threatened.empty() ? finish_exploring(catalog, perception)
                                                  : AutoActionStop{AutoActionStopReason::no_way};
    } else if (stop != nullptr && stop->reason == AutoActionStopReason::finished) {
        return stop_at_end_of_path(kind_ == AutoActionKind::descend ? find_way_down(catalog, perception) : goal_,
                                   is_first_step, catalog, perception);
    }
    const auto* command = std::get_if<Command>(&next_step);
    if (command == nullptr) {
        return next_step;
    }
    if (ForeseenDanger danger = danger_of(*command, CommandSource::auto_travel, catalog, perception)) {
        return AutoActionStop{.reason = AutoActionStopReason::foreseen, .danger = std::move(danger)};
    }
    // Stop before a step from light into darkness, except on the first step. A player who starts the auto action
    // again at the edge of the darkness has already been warned.
    return !is_first_step && leaves_light(*command, catalog, perception)
               ? AutoActionStop{AutoActionStopReason::darkness}
               : next_step;
}

/// Returns a step that prepares the lantern for a long walk (explore or descend), if one is needed. The player
/// turns a flared lantern down from its brightest setting, and fetches a lantern that is on the floor.
std::optional<NextStep> AutoAction::prepare_lantern(const Catalog& catalog, const Perception& perception) {
    if (kind_ == AutoActionKind::travel) {
        return std::nullopt;
    }
    if (perception.lantern.held && perception.lantern.shutter == Shutter::flared &&
        !danger_of(command::ToggleFlare{}, CommandSource::player, catalog, perception)) {
        return command::ToggleFlare{};
    }
    const KnownEntity* lantern = perception.find(perception.lantern.id);
    if (lantern == nullptr) {
        return std::nullopt;
    }
    if (lantern->cell == perception.player.cell) {
        return command::PickUp{};
    }
    const SafePathfinder routes{catalog, perception, hazard_policy_};
    if (routes.is_passable(lantern->cell) && routes.path_to(lantern->cell)) {
        return travel(catalog, perception, lantern->cell);
    }
    return kind_ == AutoActionKind::descend
               ? std::optional<NextStep>{AutoActionStop{AutoActionStopReason::lantern_unreachable, lantern->kind}}
               : std::nullopt;
}

NextStep AutoAction::next_ignoring_interruptions(const Catalog& catalog, const Perception& perception) {
    switch (kind_) {
    case AutoActionKind::explore: return explore(catalog, perception);
    case AutoActionKind::travel: return travel(catalog, perception, goal_);
    case AutoActionKind::descend: return descend(catalog, perception);
    case AutoActionKind::rest: break;
    }
    return rest_.next(catalog, perception);
}

std::optional<AutoActionStop> AutoAction::find_interruption(const Catalog& catalog, const Update& update) const {
    const Perception& perception = update.perception;
    if (perception.info.health < health_ || std::ranges::any_of(update.events, [&](const Event& event) {
            return is_interrupting_event(catalog, event);
        })) {
        return AutoActionStop{AutoActionStopReason::disturbed};
    }
    if (std::ranges::count(perception.threatened, perception.player.cell) > 0) {
        return AutoActionStop{AutoActionStopReason::danger};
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
            return AutoActionStop{AutoActionStopReason::trap, entity.kind};
        }
        if (entity.is_enemy() &&
            (is_new ||
             (entity.is(MonsterMood::hunting) && std::ranges::any_of(update.events, is_enemy_activity))) &&
            can_threaten_player(catalog, perception, entity)) {
            return AutoActionStop{is_new ? AutoActionStopReason::sighted : AutoActionStopReason::coming,
                                  entity.kind};
        }
    }

    const auto is_sign = [&](const Event& event) { return is_sign_underfoot(event, catalog, perception); };
    if (kind_ != AutoActionKind::rest && std::ranges::any_of(update.events, is_sign)) {
        return AutoActionStop{AutoActionStopReason::disturbed};
    }
    const auto is_discovery = [](const Event& event) {
        return event.type == EventType::found || event.type == EventType::found_stairs ||
               event.type == EventType::entered;
    };
    if (kind_ == AutoActionKind::explore && std::ranges::any_of(update.events, is_discovery)) {
        return AutoActionStop{AutoActionStopReason::disturbed};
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
    return path_.empty() ? AutoActionStop{AutoActionStopReason::explored} : advance_along_path(catalog, perception);
}

NextStep AutoAction::travel(const Catalog& catalog, const Perception& perception, Cell goal) {
    const Cell here = perception.player.cell;
    const KnownEntity* blocker = perception.blocker_at(goal, catalog);
    const Ref<Terrain> ground = perception.map.at(goal).terrain;
    const bool can_be_worked =
        blocker != nullptr && (catalog[blocker->kind].is_fixture() || (blocker->info && blocker->info->talks));
    if (((can_be_worked && blocker->id <= newest_known_id_) || (ground && catalog[ground].worked_to)) &&
        distance(here, goal) == 1) {
        finished_ = true;
        return command::Move{goal - here};
    }
    if (here == goal) {
        const auto is_pickup_here = [&](const KnownEntity& entity) {
            return entity.cell == here && (entity.dropped_by_player || catalog[entity.kind].find<LevelGoal>());
        };
        finished_ = true;
        return find_known_entity(perception, is_pickup_here) != nullptr
                   ? NextStep{command::PickUp{}}
                   : AutoActionStop{AutoActionStopReason::finished};
    }
    const SafePathfinder routes{catalog, perception, hazard_policy_};
    if (!is_path_valid(routes, catalog, perception) || distance(path_.back(), goal) > 1) {
        const std::optional<std::vector<Cell>> path = routes.path_to(goal);
        if (!path || path->empty()) {
            return AutoActionStop{path ? AutoActionStopReason::finished : AutoActionStopReason::no_way};
        }
        path_ = *path;
    }
    return advance_along_path(catalog, perception);
}

NextStep AutoAction::descend(const Catalog& catalog, const Perception& perception) {
    const std::optional<Cell> end = find_way_down(catalog, perception);
    if (!end) {
        return AutoActionStop{AutoActionStopReason::no_stairs};
    }
    const bool is_lantern_down = perception.find(perception.lantern.id) != nullptr;
    const bool ends_at_stairs = !is_lantern_down && end == find_stairs(catalog, perception);
    if (end == perception.player.cell && is_lantern_down) {
        return command::PickUp{};
    }
    if (end == perception.player.cell && ends_at_stairs) {
        finished_ = true;
        return command::Descend{};
    }
    if (const KnownEntity* blocker = perception.blocker_at(*end, catalog);
        ends_at_stairs && blocker != nullptr && !blocker->info && distance(*end, perception.player.cell) == 1) {
        return AutoActionStop{AutoActionStopReason::in_the_way, blocker->kind};
    }
    return travel(catalog, perception, *end);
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

bool is_sign_underfoot(const Event& event, const Catalog& catalog, const Perception& perception) {
    return event.type == EventType::said && event.whom.is_player && event.who.kind &&
           !catalog[event.who.kind].find<Actor>() && !catalog[event.who.kind].is_intangible() &&
           event.from == perception.player.cell;
}

std::optional<Cell> find_stairs(const Catalog& catalog, const Perception& perception) {
    const auto rank = [&](Cell cell) {
        return std::pair{catalog[perception.map[cell].terrain].leads.has_value(),
                         distance(cell, perception.player.cell)};
    };
    std::optional<Cell> nearest;
    for (const Cell cell : perception.map.cells()) {
        const Ref<Terrain> known = perception.map[cell].terrain;
        if (known && catalog[known].stairs && (!nearest || rank(cell) < rank(*nearest))) {
            nearest = cell;
        }
    }
    return nearest;
}

} // namespace game::assist

#include "game/rules/ai/monster_turn.hpp"

#include "game/rules/ai/enemy_choice.hpp"
#include "game/rules/ai/pathfinder.hpp"

namespace game::rules {
namespace {

/// Chooses one action for one monster. Each function that tries an action returns true if the monster takes that
/// action. If the action is not possible, the function returns false and sends no intent.
struct MonsterActionChooser {
    const MonsterSenseQuery& senses;
    const TriggerMatcher& triggers;
    const MonsterIntentWriters& intents;
    ecs::Entity self;
    const MonsterAi& ai;
    Monster& monster;
    Roaming* roaming;

    const MapQuery& map = senses.map;
    const FormulaContext& context = triggers.context;
    Random& random = triggers.random;
    /// For a large monster, this is its top left cell.
    Cell here = senses.creatures.cell_of(self);
    MonsterMood mood = context.moods.mood(self).value_or(MonsterMood::asleep);
    ecs::Entity enemy = choose_enemy(context, senses, self, ai, mood);
    /// The cell of the monster's enemy. With no enemy, the cell that the monster is searching, hunting toward or
    /// fleeing from.
    std::optional<Cell> focus = enemy ? senses.creatures.cell_toward(enemy, here) : context.moods.focus(self);
    Pathfinder pathfinder{context, self, monster};

    void decide() const {
        for (int rule_index = 0; rule_index < ai.rule_count(); ++rule_index) {
            const AiRule& rule = ai.rule(rule_index);
            const bool mood_allows =
                rule.moods.empty() ? mood != MonsterMood::asleep : std::ranges::count(rule.moods, mood) > 0;
            if (mood_allows && senses.run.turn >= monster.ready_at[rule_index] &&
                context.is_true(rule.condition, make_trigger_event(enemy, focus.value_or(senses.player_cell())),
                                random) &&
                try_rule(rule, rule_index)) {
                monster.ready_at[rule_index] = rule.cooldown > 0 ? senses.run.turn + rule.cooldown : 0;
                if (!rule.effects.empty() && rule.act != AiAction::cast && rule.act != AiAction::perform &&
                    rule.act != AiAction::visit) {
                    triggers.pending.send({rule.effects, make_trigger_event(enemy, focus.value_or(here))});
                }
                return;
            }
        }
    }

    [[nodiscard]] TriggerEvent make_trigger_event(ecs::Entity other, Cell other_cell) const {
        return {TriggerType::turn, self, self, facing(other_cell), other, other_cell};
    }

    [[nodiscard]] Cell facing(Cell target) const { return senses.creatures.cell_toward(self, target); }

    [[nodiscard]] bool try_rule(const AiRule& rule, int rule_index) const {
        const Cell target = focus.value_or(here);
        switch (rule.act) {
        case AiAction::attack: return enemy && attack(target);
        case AiAction::cast: return enemy && try_cast(rule, rule_index, target);
        case AiAction::perform:
            triggers.pending.send({rule.effects, make_trigger_event(enemy, enemy ? target : here)});
            return true;
        case AiAction::chase:
            return focus ? mood != MonsterMood::fleeing && step(pathfinder.toward(target))
                         : mood == MonsterMood::following && follow_player();
        case AiAction::surround: return enemy && !map.has<Large>(self) && surround(target);
        case AiAction::wander: return roam([&] { return random_nearby_cell(); });
        case AiAction::patrol: return roam([&] { return next_waypoint(rule.tag); });
        case AiAction::guard:
            return mood != MonsterMood::following && distance(here, monster.home) > rule.range &&
                   step(pathfinder.toward(monster.home));
        case AiAction::flee:
            return focus && distance(here, target) < rule.range && step(pathfinder.away_from(target));
        case AiAction::seek_light: return seek_light(rule.range);
        case AiAction::shun_light:
            return senses.lighting.is_lit(here) &&
                   step(pathfinder.toward_nearest([&](Cell cell) { return !senses.lighting.is_lit(cell); }));
        case AiAction::visit: return visit(rule);
        case AiAction::stumble: return step_if_safe(here + random.pick(compass_directions));
        case AiAction::hold: return true;
        }
        return false;
    }

    /// Calls `act(interception)`, unless a trigger stops the action. Returns true if the action takes the monster's
    /// time.
    bool attempt(ActionType action, Cell target, auto act) const {
        const Interception result = triggers.intercept(Attempt{
            action, self, action == ActionType::attack ? senses.creatures.weapon(self) : ecs::Entity{}, target});
        if (result.cancel == nullptr) {
            act(result);
        }
        return result.cancel == nullptr || result.cancel->turn;
    }

    [[nodiscard]] bool step(std::optional<Cell> to) const {
        return to && attempt(ActionType::move, *to, [&](const Interception&) { intents.moves.send({self, *to}); });
    }

    bool strike(Cell target, bool lunging = false) const {
        return attempt(ActionType::attack, target, [&](const Interception& result) {
            intents.attacks.send({self, result.new_target.value_or(target), lunging});
        });
    }

    [[nodiscard]] bool step_if_safe(Cell to) const {
        return distance(here, to) == 1 && pathfinder.is_safe_and_free(to) && step(to);
    }

    /// Announces an attack on a cell. `rule_index` is the AI rule to cast, or -1 for the monster's normal attack.
    void wind_up_at(Cell target, int rule_index = -1) const {
        intents.commands.add(self, AttackWindUp{target, here, senses.run.moves, rule_index});
        intents.world_events.send({EventType::wound_up,
                                   self,
                                   facing(target),
                                   {},
                                   target,
                                   0,
                                   rule_index >= 0 ? ai.rule(rule_index).warning : ai.warning});
    }

    [[nodiscard]] bool attack(Cell target) const {
        const std::optional<Attack> weapon = senses.creatures.attack(self);
        const Cell ahead = here + direction_to(here, target);
        // A monster that can lunge steps toward a target two cells away, and attacks in the same action.
        if (weapon && weapon->lunge && !weapon->windup && !map.has<Large>(self) &&
            ahead + direction_to(here, target) == target && senses.creatures.stat(self, &Stats::rooted) <= 0 &&
            step_if_safe(ahead)) {
            strike(target, true);
            return true;
        }
        if (!weapon || !map.can_attack(*weapon, facing(target), target)) {
            return false;
        }
        if (weapon->windup) {
            wind_up_at(target);
        }
        return weapon->windup || strike(target);
    }

    [[nodiscard]] bool try_cast(const AiRule& rule, int rule_index, Cell target) const {
        if (!map.can_attack({.damage = {}, .reach = rule.range, .beam = has_beam(rule.effects)}, facing(target),
                            target)) {
            return false;
        }
        if (rule.windup) {
            wind_up_at(target, rule_index);
        }
        return rule.windup || cast(rule, enemy, target);
    }

    bool cast(const AiRule& rule, ecs::Entity other, Cell cell) const {
        return attempt(ActionType::cast, cell, [&](const Interception& result) {
            TriggerEvent event = make_trigger_event(other, cell);
            result.redirect(map, event);
            intents.world_events.send({EventType::cast, self, facing(cell), other, cell});
            triggers.pending.send({rule.effects, event});
        });
    }

    /// Carries out an attack that the monster announced earlier, once the player has had one move in which to dodge
    /// it. If it was the monster's normal attack, the monster then spends one more action recovering.
    void finish_wind_up(AttackWindUp& wind_up) const {
        if (!wind_up.recovering && wind_up.move == senses.run.moves) {
            return;
        }
        const bool still_valid = !wind_up.recovering && wind_up.from == here;
        if (still_valid && wind_up.rule >= 0) {
            cast(ai.rule(wind_up.rule), map.victim_at(wind_up.target), wind_up.target);
        } else if (still_valid && senses.creatures.attack(self)) {
            strike(wind_up.target);
        }
        if (std::exchange(wind_up.recovering, true) || wind_up.rule >= 0) {
            intents.commands.remove<AttackWindUp>(self);
        }
    }

    [[nodiscard]] bool follow_player() const {
        constexpr int follow_distance = 2;
        return distance(facing(senses.player_cell()), senses.player_cell()) <= follow_distance ||
               step(pathfinder.toward(senses.player_cell()));
    }

    /// Moves toward the free cell next to the enemy that is furthest from the other creatures around that enemy.
    [[nodiscard]] bool surround(Cell enemy_cell) const {
        const auto score = [&](Cell direction) {
            int separation = 0;
            for (const Cell other : compass_directions) {
                separation += enemy_cell + other != here && map.find<Actor>(enemy_cell + other)
                                  ? distance_squared(direction, other)
                                  : 0;
            }
            return pathfinder.is_safe_and_free(enemy_cell + direction)
                       ? 1000 + 4 * separation - distance(here, enemy_cell + direction)
                       : 0;
        };
        const Cell direction = std::ranges::max(compass_directions, {}, score);
        // A monster that is already next to the enemy moves only if another attacker is directly beside it.
        const auto is_crowding = [&](Cell side) {
            return distance(here + side, enemy_cell) == 1 && context.moods.mood(map.blocker_at(here + side));
        };
        const bool is_well_placed =
            distance(here, enemy_cell) == 1 && std::ranges::none_of(cardinal_directions, is_crowding);
        return !is_well_placed && score(direction) > 0 && step(pathfinder.toward(enemy_cell + direction));
    }

    /// Steps toward a roaming monster's goal. If the monster has no goal or has reached it, `pick_goal` supplies a
    /// new one.
    [[nodiscard]] bool roam(auto pick_goal) const {
        constexpr int max_attempts = 8;
        if (roaming == nullptr) {
            return false;
        }
        for (int n = 0; n < max_attempts && roaming->goal.value_or(here) == here; ++n) {
            const Cell cell = pick_goal();
            roaming->goal = pathfinder.is_safe_and_free(cell) ? std::optional{cell} : std::nullopt;
        }
        const bool moved = roaming->goal && step(pathfinder.toward(*roaming->goal));
        if (!moved) {
            roaming->goal.reset();
        }
        return moved;
    }

    [[nodiscard]] Cell random_nearby_cell() const {
        constexpr int max_distance = 12;
        const auto random_coordinate = [&](int at, int size) {
            return random.in_range({std::max(0, at - max_distance), std::min(size - 1, at + max_distance)});
        };
        return {random_coordinate(here.x, map.size().x), random_coordinate(here.y, map.size().y)};
    }

    /// Returns a random cell beside the next waypoint of a patrol. The waypoints are the entities with the tag, and
    /// the next one is the one after the nearest. They are sorted by cell, so the route is always the same.
    [[nodiscard]] Cell next_waypoint(const EntityTagFilter& tag) const {
        std::vector<Cell> waypoints;
        for (const auto [entity, spawned_by] : context.positions) {
            if (entity != self && map.prototype(entity).is(tag.word)) {
                waypoints.push_back(senses.creatures.cell_of(entity));
            }
        }
        if (waypoints.empty()) {
            return here;
        }
        std::ranges::sort(waypoints);
        const auto nearest = std::ranges::min_element(
            waypoints, {}, [&](Cell waypoint) { return distance_squared(here, waypoint); });
        return (nearest + 1 == waypoints.end() ? waypoints.front() : nearest[1]) + random.pick(compass_directions);
    }

    /// Returns the light with the highest `score` among those that the monster can see within `range`, or null.
    /// Lights with a negative score are ignored.
    [[nodiscard]] const LevelLighting::ActiveLight* best_visible_light(int range, auto score) const {
        const LevelLighting::ActiveLight* best = nullptr;
        for (const LevelLighting::ActiveLight& light : senses.lighting.active_lights) {
            const bool invisible =
                light.source == senses.run.lantern && !senses.lighting.sees_lantern(map.prototype(self));
            if (within_radius(here, light.cell, range) && light.bearer != self && !invisible &&
                senses.creatures.find_cell(light.source) && score(light) >= 0 &&
                (best == nullptr || score(light) > score(*best)) &&
                senses.lighting.cache.has_line_of_sight(here, light.cell)) {
                best = &light;
            }
        }
        return best;
    }

    /// Moves toward the largest visible light, and attacks the creature that carries it, unless that is a friend.
    [[nodiscard]] bool seek_light(int range) const {
        const LevelLighting::ActiveLight* light =
            best_visible_light(range, [&](const LevelLighting::ActiveLight& candidate) {
                return 100 * (candidate.radius + 1) - distance(here, candidate.cell);
            });
        if (light == nullptr) {
            return false;
        }
        const Cell cell = senses.creatures.cell_of(light->source);
        const bool is_friend = mood == MonsterMood::following && light->bearer == senses.run.player;
        if (map.has<Actor>(light->bearer) && !is_friend && attack(cell)) {
            return true;
        }
        if (distance(here, cell) > 1) {
            return step(pathfinder.toward(cell));
        }
        static_cast<void>(step_if_safe(cell + random.pick(compass_directions)));
        return true;
    }

    /// Moves to the nearest visible light that has the rule's tag and is not carried, and casts the rule's effects
    /// on it.
    [[nodiscard]] bool visit(const AiRule& rule) const {
        const LevelLighting::ActiveLight* light =
            best_visible_light(rule.range, [&](const LevelLighting::ActiveLight& candidate) {
                return candidate.bearer == candidate.source && map.prototype(candidate.source).is(rule.tag.word)
                           ? rule.range - distance(here, candidate.cell)
                           : -1;
            });
        if (light == nullptr || distance(facing(light->cell), light->cell) > 1) {
            return light != nullptr && step(pathfinder.toward(light->cell));
        }
        return cast(rule, light->source, light->cell);
    }
};

} // namespace

void decide_monster_actions(ecs::Reader<MonsterActionRequest> turns,
                            ecs::View<Monster, ecs::Maybe<Roaming>, ecs::Maybe<AttackWindUp>> monsters,
                            MonsterSenseQuery senses, TriggerMatcher triggers, MonsterIntentWriters intents) {
    for (const auto& [self] : turns) {
        if (const auto& ai = senses.map.prototype(self).mind) {
            const MonsterActionChooser decision{
                senses, triggers, intents, self, *ai, monsters.get<Monster>(self), monsters.find<Roaming>(self)};
            auto* wind_up = monsters.find<AttackWindUp>(self);
            wind_up != nullptr ? decision.finish_wind_up(*wind_up) : decision.decide();
        }
    }
}

} // namespace game::rules

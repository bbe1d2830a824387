#include "game/rules/ai/monster_turn.hpp"

#include "game/rules/ai/enemy_choice.hpp"
#include "game/rules/ai/pathfinder.hpp"

namespace game::rules {
namespace {

/// One monster's one action. Each act returns false if it cannot be done, and then does nothing.
struct MonsterDecision {
    const SenseQuery& senses;
    const FormulaContext& context;
    const IntentWriters& intents;
    Random& random;
    ecs::Entity self;
    const MonsterAi& ai;
    Monster& monster;
    Roaming* roaming;

    const MapQuery& map = senses.map;
    Cell here = senses.creatures.cell_of(self);
    MonsterMood mood = context.moods.mood(self).value_or(MonsterMood::asleep);
    ecs::Entity enemy = choose_enemy(context, senses, self, ai, mood);
    /// Where its foe is; or else what it has its mind on.
    std::optional<Cell> focus = enemy ? senses.creatures.cell_of(enemy) : context.moods.focus(self);
    Pathfinder pathfinder{context, self, monster};

    void decide() const {
        for (int number = 0; number < ai.rule_count(); ++number) {
            const AiRule& rule = ai.rule(number);
            const bool mood_allows =
                rule.moods.empty() ? mood != MonsterMood::asleep : std::ranges::count(rule.moods, mood) > 0;
            if (mood_allows && senses.run.turn >= monster.ready_at[number] &&
                context.is_true(rule.condition, trigger_with(enemy, focus.value_or(senses.player_cell())),
                                random) &&
                try_rule(rule, number)) {
                monster.ready_at[number] = rule.cooldown > 0 ? senses.run.turn + rule.cooldown : 0;
                return;
            }
        }
    }

    [[nodiscard]] TriggerEvent trigger_with(ecs::Entity other, Cell other_cell) const {
        return {TriggerType::turn, self, self, here, other, other_cell};
    }

    [[nodiscard]] bool try_rule(const AiRule& rule, int number) const {
        const Cell there = focus.value_or(here);
        switch (rule.act) {
        case AiAction::attack: return enemy && attack(there);
        case AiAction::cast: return enemy && try_cast(rule, number, there);
        case AiAction::perform:
            intents.pending.send({rule.effects, trigger_with(enemy, enemy ? there : here)});
            return true;
        case AiAction::chase:
            return focus ? mood != MonsterMood::fleeing && step(pathfinder.toward(there))
                         : mood == MonsterMood::following && follow_player();
        case AiAction::surround: return enemy && surround(there);
        case AiAction::wander: return roam([&] { return anywhere_near(); });
        case AiAction::patrol: return roam([&] { return next_waypoint(rule.tag); });
        case AiAction::guard:
            return mood != MonsterMood::following && distance(here, monster.home) > rule.range &&
                   step(pathfinder.toward(monster.home));
        case AiAction::flee:
            return focus && distance(here, there) < rule.range && step(pathfinder.away_from(there));
        case AiAction::seek_light: return seek_light(rule.range);
        case AiAction::shun_light:
            return senses.lighting.is_lit(here) &&
                   step(pathfinder.toward_nearest([&](Cell cell) { return !senses.lighting.is_lit(cell); }));
        case AiAction::visit: return visit(rule);
        case AiAction::stumble: return stumble(here + random.pick(compass_directions));
        case AiAction::hold: return true;
        }
        return false;
    }

    [[nodiscard]] bool step(std::optional<Cell> to) const {
        if (to) {
            intents.moves.send({self, *to});
        }
        return to.has_value();
    }

    [[nodiscard]] bool stumble(Cell to) const {
        return distance(here, to) == 1 && pathfinder.is_safe_and_free(to) && step(to);
    }

    void wind_up_at(Cell target, int rule = -1) const {
        intents.commands.add(self, WindUp{target, here, senses.run.moves, rule});
        intents.world_events.send({EventType::wound_up,
                                   self,
                                   here,
                                   {},
                                   target,
                                   0,
                                   rule >= 0 ? ai.rule(rule).warning : Ref<TextTemplate>{}});
    }

    [[nodiscard]] bool attack(Cell target) const {
        const std::optional<Attack> weapon = senses.creatures.attack(self);
        const Cell ahead = here + direction_to(here, target);
        if (weapon && weapon->lunge && !weapon->windup && ahead + direction_to(here, target) == target &&
            senses.creatures.stats(self).rooted <= 0 && stumble(ahead)) {
            intents.attacks.send({self, target, true});
            return true;
        }
        if (!weapon || !map.can_attack(*weapon, here, target)) {
            return false;
        }
        weapon->windup ? wind_up_at(target) : intents.attacks.send({self, target});
        return true;
    }

    [[nodiscard]] bool try_cast(const AiRule& rule, int number, Cell target) const {
        if (!map.can_attack({.damage = {}, .reach = rule.range, .beam = has_beam(rule.effects)}, here, target)) {
            return false;
        }
        rule.windup ? wind_up_at(target, number) : cast(rule, enemy, target);
        return true;
    }

    void cast(const AiRule& rule, ecs::Entity other, Cell cell) const {
        intents.world_events.send({EventType::cast, self, here, other, cell});
        intents.pending.send({rule.effects, trigger_with(other, cell)});
    }

    /// What was announced falls once the player has had a move in which to avoid it.
    void finish_wind_up(WindUp& wind_up) const {
        if (!wind_up.recovering && wind_up.move == senses.run.moves) {
            return;
        }
        const bool still_valid = !wind_up.recovering && wind_up.from == here;
        if (still_valid && wind_up.rule >= 0) {
            cast(ai.rule(wind_up.rule), map.victim_at(wind_up.target), wind_up.target);
        } else if (still_valid && senses.creatures.attack(self)) {
            intents.attacks.send({self, wind_up.target});
        }
        if (std::exchange(wind_up.recovering, true) || wind_up.rule >= 0) {
            intents.commands.remove<WindUp>(self);
        }
    }

    [[nodiscard]] bool follow_player() const {
        constexpr int follow_distance = 2;
        return distance(here, senses.player_cell()) <= follow_distance ||
               step(pathfinder.toward(senses.player_cell()));
    }

    [[nodiscard]] bool surround(Cell prey) const {
        const auto score = [&](Cell direction) {
            int apart = 0;
            for (const Cell other : compass_directions) {
                apart +=
                    prey + other != here && map.find<Actor>(prey + other) ? distance_squared(direction, other) : 0;
            }
            return pathfinder.is_safe_and_free(prey + direction)
                       ? 1000 + 4 * apart - distance(here, prey + direction)
                       : 0;
        };
        const Cell direction = std::ranges::max(compass_directions, {}, score);
        // One that is beside it edges round while a fellow is at its own shoulder.
        const auto is_crowding = [&](Cell side) {
            return distance(here + side, prey) == 1 && context.moods.mood(map.blocker_at(here + side));
        };
        const bool is_placed = distance(here, prey) == 1 && std::ranges::none_of(cardinal_directions, is_crowding);
        return !is_placed && score(direction) > 0 && step(pathfinder.toward(prey + direction));
    }

    [[nodiscard]] bool roam(auto pick_goal) const {
        constexpr int tries = 8;
        if (roaming == nullptr) {
            return false;
        }
        for (int n = 0; n < tries && roaming->goal.value_or(here) == here; ++n) {
            const Cell cell = pick_goal();
            roaming->goal = pathfinder.is_safe_and_free(cell) ? std::optional{cell} : std::nullopt;
        }
        const bool went = roaming->goal && step(pathfinder.toward(*roaming->goal));
        if (!went) {
            roaming->goal.reset();
        }
        return went;
    }

    [[nodiscard]] Cell anywhere_near() const {
        constexpr int max_distance = 12;
        const auto near = [&](int at, int size) {
            return random.in_range({std::max(0, at - max_distance), std::min(size - 1, at + max_distance)});
        };
        return {near(here.x, map.size().x), near(here.y, map.size().y)};
    }

    /// The posts are taken in the order of their cells, from the one that it is at; so the round is always the
    /// same.
    [[nodiscard]] Cell next_waypoint(const Tag& tag) const {
        std::vector<Cell> waypoints;
        for (const auto [thing, minion] : context.positions) {
            if (thing != self && map.prototype(thing).is(tag.word)) {
                waypoints.push_back(senses.creatures.cell_of(thing));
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

    /// The best lamp by `merit`, of those within range that it can see. Less than zero will not do.
    [[nodiscard]] const Lighting::ActiveLight* best_visible_light(int range, auto score) const {
        const Lighting::ActiveLight* best = nullptr;
        for (const Lighting::ActiveLight& lamp : senses.lighting.active_lights) {
            const bool invisible =
                lamp.source == senses.run.lantern && !senses.lighting.sees_lantern(map.prototype(self));
            if (within_radius(here, lamp.cell, range) && lamp.bearer != self && !invisible &&
                senses.creatures.find_cell(lamp.source) && score(lamp) >= 0 &&
                (best == nullptr || score(lamp) > score(*best)) &&
                senses.lighting.cache.has_line_of_sight(here, lamp.cell)) {
                best = &lamp;
            }
        }
        return best;
    }

    [[nodiscard]] bool seek_light(int range) const {
        const Lighting::ActiveLight* lamp = best_visible_light(range, [&](const Lighting::ActiveLight& each) {
            return 100 * (each.radius + 1) - distance(here, each.cell);
        });
        if (lamp == nullptr) {
            return false;
        }
        const Cell cell = senses.creatures.cell_of(lamp->source);
        const bool is_friend = mood == MonsterMood::following && lamp->bearer == senses.run.player;
        if (map.has<Actor>(lamp->bearer) && !is_friend && attack(cell)) {
            return true;
        }
        if (distance(here, cell) > 1) {
            return step(pathfinder.toward(cell));
        }
        static_cast<void>(stumble(cell + random.pick(compass_directions)));
        return true;
    }

    [[nodiscard]] bool visit(const AiRule& rule) const {
        const Lighting::ActiveLight* lamp = best_visible_light(rule.range, [&](const Lighting::ActiveLight& each) {
            return each.bearer == each.source && map.prototype(each.source).is(rule.tag.word)
                       ? rule.range - distance(here, each.cell)
                       : -1;
        });
        if (lamp == nullptr || distance(here, lamp->cell) > 1) {
            return lamp != nullptr && step(pathfinder.toward(lamp->cell));
        }
        cast(rule, lamp->source, lamp->cell);
        return true;
    }
};

} // namespace

void decide_monster_actions(ecs::Reader<MonsterTurn> turns,
                            ecs::View<Monster, ecs::Maybe<Roaming>, ecs::Maybe<WindUp>> monsters, SenseQuery senses,
                            FormulaContext context, Random& random, IntentWriters intents) {
    for (const auto& [self] : turns) {
        if (const auto& ai = senses.map.prototype(self).mind) {
            const MonsterDecision decision{senses,
                                           context,
                                           intents,
                                           random,
                                           self,
                                           *ai,
                                           monsters.get<Monster>(self),
                                           monsters.find<Roaming>(self)};
            auto* wind_up = monsters.find<WindUp>(self);
            wind_up != nullptr ? decision.finish_wind_up(*wind_up) : decision.decide();
        }
    }
}

} // namespace game::rules

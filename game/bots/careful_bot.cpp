// The careful bot's main decision logic: the priority order of its tactics, and its choice of where to go.

#include "game/assist/auto_fight.hpp"
#include "game/bots/bot.hpp"
#include "game/bots/bot_level_memory.hpp"
#include "game/bots/bot_shutter_control.hpp"
#include "game/bots/combat_tactics.hpp"
#include "game/bots/inventory_tactics.hpp"
#include "game/bots/light_tactics.hpp"
#include "game/bots/menu_choice.hpp"
#include "game/bots/stuck_detector.hpp"

namespace game::bots {
namespace {

bool is_attack_on_player(const Catalog& catalog, const Event& event) {
    const bool by_creature = event.type == EventType::hurt && event.who.kind && catalog[event.who.kind].mind;
    return event.whom.is_player && (event.type == EventType::struck || event.type == EventType::missed ||
                                    event.type == EventType::cast || by_creature);
}

/// A bot that tries to win, by following a fixed list of tactics in priority order.
class CarefulBot final : public Bot {
public:
    CarefulBot(Catalog catalog, std::uint64_t seed, BotStyle style)
        : catalog_{std::move(catalog)}, seed_{seed}, uses_light_as_weapon_{style != BotStyle::habit},
          shutter_control_{style}, random_{seed, 0xCA4E} {}

    /// Tries the tactics in priority order, and chooses the first command that one returns. Changing the lantern's
    /// shutter takes no game time, so the bot first sets the shutter to suit the chosen command.
    Command decide(const Update& update) override {
        const Perception& now = update.perception;
        if (now.menu) {
            return choose_for_build({catalog_, now}, *now.menu, random_);
        }
        update_memory(update);
        const BotSituation situation = assess_situation(now);
        wants_light_ = true;
        OptionalCommand choice = stuck_detector_.next_escape_step(catalog_, update, random_);
        choice = choice || !uses_light_as_weapon_ ? choice : interrupt_with_ray(situation);
        for (const auto tactic : {dodge, heal_or_escape, refuel}) {
            choice = choice ? choice : tactic(situation);
        }
        for (const auto behavior :
             {&CarefulBot::fight, &CarefulBot::stalk_sleeper, &CarefulBot::tidy_inventory, &CarefulBot::rest,
              &CarefulBot::use_nearby_fixtures, &CarefulBot::explore, &CarefulBot::activate_fixtures,
              &CarefulBot::descend, &CarefulBot::hunt_remaining_enemies, &CarefulBot::wander}) {
            choice = choice ? choice : (this->*behavior)(situation);
        }
        const OptionalCommand shutter = shutter_control_.adjust(situation, wants_light_ || gloom_is_high_);
        last_command_ = refusals_ > 12  ? command::Wait{}
                        : refusals_ > 2 ? wander(situation).value_or(command::Wait{})
                        : shutter       ? *shutter
                                        : choice.value_or(command::Wait{});
        return last_command_;
    }

    [[nodiscard]] int random_escapes() const override { return stuck_detector_.total_escapes(); }

private:
    void update_memory(const Update& update) {
        const Perception& now = update.perception;
        if (std::exchange(turn_, now.turn) != now.turn) {
            shutter_control_.begin_turn();
            refusals_ = 0;
            was_attacked_ = false;
        }
        level_memory_.observe(update);
        if (update.refusal || std::ranges::count(update.events, EventType::cancelled, &Event::type) > 0) {
            record_refusal();
        }
        std::erase_if(refused_items_, [&](const auto& refusal) { return turn_ - refusal.second > give_up_limit; });
        was_attacked_ = was_attacked_ || std::ranges::any_of(update.events, [&](const Event& event) {
                            return is_attack_on_player(catalog_, event);
                        });
        gloom_is_high_ = catalog_.rules().gloom_relief > 0 && now.gloom >= (gloom_is_high_ ? 10 : 45);
    }

    void record_refusal() {
        ++refusals_;
        const auto mark_item_refused = [&](const auto& command) {
            if constexpr (requires { command.item; }) {
                refused_items_[command.item] = turn_;
            }
        };
        std::visit(mark_item_refused, last_command_);
    }

    [[nodiscard]] BotSituation assess_situation(const Perception& now) const {
        BotSituation situation{catalog_, now};
        situation.under_attack = was_attacked_;
        for (const auto& [item, turn] : refused_items_) {
            situation.refused_items.push_back(item);
        }
        for (const KnownEntity& entity : now.entities) {
            if (entity.is_enemy() && level_memory_.is_threat(situation, entity)) {
                situation.threats.push_back(&entity);
            }
        }
        return situation;
    }

    /// Returns the auto action's next command, or attacks a creature that blocks the path. Walking through explored
    /// cells needs no light, so the bot asks for light only near the end of an exploration path or when under
    /// attack.
    OptionalCommand follow_auto_action(const BotSituation& situation, assist::AutoAction& auto_action) {
        const assist::NextStep next_step = auto_action.next_ignoring_interruptions(catalog_, situation.now);
        if (const auto* stop = std::get_if<assist::AutoActionStop>(&next_step);
            stop != nullptr && stop->reason == assist::AutoActionStopReason::in_the_way) {
            const auto blocker = std::ranges::find_if(situation.now.entities, [&](const KnownEntity& entity) {
                return entity.kind == stop->about && situation.distance_to(entity.cell) == 1;
            });
            return blocker != situation.now.entities.end() && blocker->info && !blocker->info->talks
                       ? to_command(assist::attack_or_approach(catalog_, situation.now, blocker->cell))
                       : std::nullopt;
        }
        constexpr int steps_needing_light = 3;
        if (std::holds_alternative<Command>(next_step)) {
            wants_light_ = situation.under_attack || (&auto_action == &*level_memory_.explore_action &&
                                                      auto_action.steps_left() <= steps_needing_light);
        }
        return to_command(next_step);
    }

    OptionalCommand
    go_to(const BotSituation& situation, Cell cell,
          assist::AutoAction::AutoActionKind action_kind = assist::AutoAction::AutoActionKind::travel) {
        // An auto action does not walk into a fixture that is newer than itself, so a new entity restarts it.
        const bool has_news =
            std::exchange(level_memory_.newest_id, situation.now.newest_id) != situation.now.newest_id;
        if (std::exchange(level_memory_.travel_target, cell) != cell || !level_memory_.travel_action || has_news) {
            level_memory_.travel_action.emplace(action_kind, situation.now, cell, level_memory_.hazard_policy);
        }
        return follow_auto_action(situation, *level_memory_.travel_action);
    }

    OptionalCommand fight(const BotSituation& situation) {
        if (situation.threats.empty()) {
            return std::nullopt;
        }
        // The bot keeps its lantern closed when it can make a surprise attack on every threat, or when it retreats
        // from a fight that would kill it.
        const auto is_unaware = [](const KnownEntity* enemy) {
            return enemy->info && enemy->info->player_odds.ambush;
        };
        const bool outmatched = situation.expected_fight_damage() > situation.now.info.health &&
                                situation.percent_health() < 40 && !situation.under_attack;
        OptionalCommand choice =
            outmatched && ++level_memory_.steps_spent[situation.threats.front()->id] <= give_up_limit
                ? retreat(situation)
                : std::nullopt;
        wants_light_ = !choice && !std::ranges::all_of(situation.threats, is_unaware);
        if (const KnownEntityId nearest = situation.threats.front()->id;
            !choice && level_memory_.items_spent[nearest] < give_up_limit / 2) {
            choice = use_combat_item(situation);
            level_memory_.items_spent[nearest] += choice ? 1 : 0;
        }
        choice = choice ? choice : change_arena(situation);
        choice = choice || !uses_light_as_weapon_ || !wants_light_ ? choice : focus_ray(situation);
        choice = choice ? choice : attack_best_target(situation);
        for (const KnownEntity* enemy : situation.threats) {
            if (choice || !enemy->info ||
                (enemy->info->player_odds.chance == 0 && !level_memory_.is_hunting_remaining)) {
                continue;
            }
            // Wait a few turns for a hunting enemy to approach, so that the bot attacks first. If the enemy does
            // not come, walk to it.
            const bool is_approaching = ++level_memory_.steps_spent[enemy->id] <= 3 &&
                                        enemy->is(MonsterMood::hunting) && !situation.under_attack;
            choice = enemy->info->player_odds.chance > 0 ? throw_missile(situation, *enemy) : std::nullopt;
            choice = choice ? choice
                     : is_approaching
                         ? command::Wait{}
                         : to_command(assist::attack_or_approach(catalog_, situation.now, enemy->cell));
        }
        return choice;
    }

    /// In a fight with a boss, destroys what feeds it, and now and then lights a lamp that it has put out.
    OptionalCommand change_arena(const BotSituation& situation) {
        constexpr int turns_between_lamps = 4;
        const Perception& now = situation.now;
        if (std::ranges::none_of(situation.threats, [&](const KnownEntity* enemy) {
                return has_tag(situation, *enemy, light_tag::boss);
            })) {
            return std::nullopt;
        }
        for (const KnownEntity& entity : now.entities) {
            if (catalog_[entity.kind].is(light_tag::feeder) && situation.distance_to(entity.cell) <= 8 &&
                ++level_memory_.steps_spent[entity.id] <= give_up_limit) {
                if (OptionalCommand attack = to_command(assist::attack_or_approach(catalog_, now, entity.cell))) {
                    return attack;
                }
            }
        }
        OptionalCommand relight = uses_light_as_weapon_ && turn_ >= level_memory_.relit_turn + turns_between_lamps
                                      ? relight_lamp(situation)
                                      : std::nullopt;
        if (relight) {
            level_memory_.relit_turn = turn_;
            shutter_control_.lock_for_turn();
        }
        return relight;
    }

    /// Sneaks up on a nearby sleeping monster with the lantern closed, in order to ambush it.
    OptionalCommand stalk_sleeper(const BotSituation& situation) {
        for (const KnownEntity& entity : situation.now.entities) {
            if (entity.is(MonsterMood::asleep) && level_memory_.stalk_target == KnownEntityId::none &&
                situation.distance_to(entity.cell) <= 6 && !level_memory_.has_given_up_on(entity.id) &&
                situation.percent_health() > 50) {
                level_memory_.stalk_target = entity.id;
            }
        }
        const auto sighting = level_memory_.sightings.find(level_memory_.stalk_target);
        const bool keeps_stalking = sighting != level_memory_.sightings.end() && situation.is_calm() &&
                                    !gloom_is_high_ &&
                                    ++level_memory_.steps_spent[level_memory_.stalk_target] <= give_up_limit;
        OptionalCommand choice =
            keeps_stalking ? to_command(assist::attack_or_approach(catalog_, situation.now, sighting->second))
                           : std::nullopt;
        if (!choice || std::holds_alternative<command::Attack>(*choice)) {
            level_memory_.steps_spent[std::exchange(level_memory_.stalk_target, KnownEntityId::none)] +=
                choice ? 0 : give_up_limit;
        }
        wants_light_ = !choice;
        return choice;
    }

    // This function could be const, but is not. `decide` keeps it in one list with non-const member functions, and
    // they must all have the same type.
    // NOLINTNEXTLINE(readability-make-member-function-const)
    OptionalCommand tidy_inventory(const BotSituation& situation) {
        return level_memory_.is_desperate() ? std::nullopt : manage_inventory(situation);
    }

    /// Rests in light to recover health, or to lower the gloom meter (which rises in the dark and summons a
    /// monster). The bot prefers a light source on the map, and uses its own lantern only if it has oil to spare.
    OptionalCommand rest(const BotSituation& situation) {
        constexpr int min_spare_oil = 150;
        const int max_lamp_distance = uses_light_as_weapon_ && situation.now.lantern.oil > min_spare_oil ? 10 : 30;
        const Perception& now = situation.now;
        // Each stage of the rising dark makes rest dearer.
        const int hurry = now.dark.stage >= 4 ? 100 : 15 * std::max(0, now.dark.stage - 1);
        resting_ = situation.percent_health() < (resting_ ? 95 : 65) - hurry ||
                   (gloom_is_high_ && (!shutter_control_.may_open() || now.lantern.oil == 0));
        if (!resting_ || !situation.is_calm() || level_memory_.is_desperate() ||
            ++level_memory_.rest_commands > BotLevelMemory::max_rest_commands) {
            return std::nullopt;
        }
        const auto is_lamp = [&](const KnownEntity& entity) {
            return entity.shining && !entity.is_monster() && catalog_[entity.kind].find<Light>();
        };
        if (now.is_player_lit() && (situation.has_free_light() || now.lantern.shutter == Shutter::closed)) {
            wants_light_ = false;
            return command::Wait{};
        }
        for (const KnownEntity& entity : now.entities) {
            if (is_lamp(entity) && !entity.dangerous && situation.distance_to(entity.cell) <= max_lamp_distance &&
                level_memory_.steps_spent[entity.id]++ < 3 * max_lamp_distance) {
                const auto path = situation.pathfinder().path_to_nearest(
                    [&](Cell cell) { return distance(cell, entity.cell) <= 1; });
                if (path && !path->empty() && std::ssize(*path) <= max_lamp_distance) {
                    wants_light_ = false;
                    return command::Move{path->front() - now.player.cell};
                }
                level_memory_.steps_spent[entity.id] = 3 * max_lamp_distance;
            }
        }
        constexpr int turns_between_lights = 40;
        if (OptionalCommand light = uses_light_as_weapon_ && situation.percent_health() < 65 &&
                                            turn_ > level_memory_.left_light_turn + turns_between_lights
                                        ? leave_light(situation)
                                        : std::nullopt) {
            level_memory_.left_light_turn = turn_;
            shutter_control_.lock_for_turn();
            return light;
        }
        resting_ = shutter_control_.may_open() && now.lantern.oil > 0 &&
                   total_oil(situation) > (situation.percent_health() < 40 ? min_spare_oil / 3 : min_spare_oil) &&
                   situation.percent_health() < 80;
        return resting_ ? OptionalCommand{command::Wait{}} : std::nullopt;
    }

    OptionalCommand explore(const BotSituation& situation) {
        const bool should_leave =
            level_memory_.has_overstayed() || stuck_detector_.escapes_on_level() > 0 ||
            situation.now.dark.stage >= 2 ||
            (situation.now.lantern.exists() && situation.now.lantern.oil == 0 && gloom_is_high_);
        const OptionalCommand last_errand = should_leave ? activate_fixtures(situation) : std::nullopt;
        const OptionalCommand descend_command = last_errand || !should_leave ? last_errand : descend(situation);
        OptionalCommand choice = descend_command || !level_memory_.explore_action
                                     ? descend_command
                                     : follow_auto_action(situation, *level_memory_.explore_action);
        level_memory_.is_hunting_remaining = level_memory_.is_hunting_remaining && !choice;
        return choice;
    }

    /// Walks to each useful fixture or lock on the level, and activates it once.
    OptionalCommand activate_fixtures(const BotSituation& situation) {
        return activate_within(situation, situation.now.dark.stage >= 3 ? 5 : DistanceMap::unreached);
    }

    /// The rising dark leaves no time to come back for a fixture, so the bot uses one as it passes.
    OptionalCommand use_nearby_fixtures(const BotSituation& situation) {
        const OptionalCommand choice = situation.now.dark.sources.empty()
                                           ? std::nullopt
                                           : activate_within(situation, situation.now.dark.stage >= 1 ? 8 : 3);
        return choice ? choice : temper(situation);
    }

    /// Walks into a lit beacon that has a menu, once on each level, if the bot has oil to spare.
    OptionalCommand temper(const BotSituation& situation) {
        constexpr int likely_price = 60;
        const Perception& now = situation.now;
        for (const KnownEntity& entity : now.entities) {
            const auto& beacon = catalog_[entity.kind].find<Beacon>();
            if (beacon && beacon->menu && entity.shining && !level_memory_.has_tempered &&
                situation.distance_to(entity.cell) == 1 && has_spare_oil(situation, likely_price)) {
                level_memory_.has_tempered = true;
                shutter_control_.lock_for_turn();
                return command::Move{entity.cell - now.player.cell};
            }
        }
        return std::nullopt;
    }

    OptionalCommand activate_within(const BotSituation& situation, int max_distance) {
        const Perception& now = situation.now;
        for (const Cell cell : find_cells_to_activate(situation)) {
            // The way to a fixture may first lead away from it.
            const bool is_too_far =
                situation.distance_to(cell) > max_distance && cell != level_memory_.travel_target;
            if (level_memory_.activated_cells.contains(cell) || level_memory_.is_desperate() || is_too_far) {
                continue;
            }
            OptionalCommand choice = cell == now.player.cell ? command::PickUp{} : go_to(situation, cell);
            const auto* move = choice ? std::get_if<command::Move>(&*choice) : nullptr;
            const bool is_activating =
                cell == now.player.cell || (move != nullptr && now.player.cell + move->direction == cell &&
                                            !situation.pathfinder().is_passable(cell));
            if (!choice || is_activating) {
                level_memory_.activated_cells.insert(cell);
            }
            if (choice) {
                if (is_activating) {
                    shutter_control_.lock_for_turn();
                }
                return choice;
            }
        }
        return std::nullopt;
    }

    /// Returns the stairs to take where the way forks. The seed decides, so that a simulation tries every route.
    [[nodiscard]] std::optional<Cell> choose_branch(const Perception& now) const {
        std::optional<std::pair<std::uint64_t, Cell>> best;
        for (const Cell cell : now.map.cells()) {
            if (const Ref<Terrain> known = now.map[cell].terrain; known && catalog_[known].stairs) {
                if (const std::optional<Destination>& leads = catalog_[known].leads;
                    leads && !leads->keep && !leads->back) {
                    const std::pair candidate{Random{seed_, static_cast<std::uint64_t>(known.index)}.next(), cell};
                    best = best ? std::max(*best, candidate) : candidate;
                }
            }
        }
        return best ? std::optional{best->second} : std::nullopt;
    }

    OptionalCommand descend(const BotSituation& situation) {
        const std::optional<Cell> branch = choose_branch(situation.now);
        const std::optional<Cell> stairs = branch ? branch : assist::find_stairs(catalog_, situation.now);
        const KnownEntity* seal = stairs ? situation.now.blocker_at(*stairs, catalog_) : nullptr;
        if (seal != nullptr && !seal->info && (seal->in_view || stairs_sealed_turn_ + 60 > turn_)) {
            stairs_sealed_turn_ = seal->in_view ? turn_ : stairs_sealed_turn_;
            return std::nullopt;
        }
        OptionalCommand choice = !branch || !situation.now.lantern.held
                                     ? go_to(situation, {-1, -1}, assist::AutoAction::AutoActionKind::descend)
                                 : branch == situation.now.player.cell ? command::Descend{}
                                                                       : go_to(situation, *branch);
        level_memory_.is_hunting_remaining = level_memory_.is_hunting_remaining && !choice;
        return choice;
    }

    /// Travels to the cells where the bot last saw enemies, starting with the one nearest to the stairs.
    OptionalCommand hunt_remaining_enemies(const BotSituation& situation) {
        level_memory_.is_hunting_remaining = true;
        const Cell stairs = assist::find_stairs(catalog_, situation.now).value_or(situation.now.player.cell);
        while (!level_memory_.sightings.empty()) {
            const auto next = std::ranges::min_element(level_memory_.sightings, {}, [&](const auto& sighting) {
                return distance_squared(sighting.second, stairs);
            });
            if (OptionalCommand choice = go_to(situation, next->second)) {
                wants_light_ = true;
                return choice;
            }
            level_memory_.sightings.erase(next);
        }
        // No enemy sightings are left, so choose a random explored cell to visit in the hope of meeting an enemy.
        const Cell size = situation.now.map.size();
        if (const Cell cell =
                random_.chance(50) ? random_cell_near(stairs) : Cell{random_.below(size.x), random_.below(size.y)};
            situation.now.map.at(cell).terrain) {
            level_memory_.sightings[KnownEntityId::none] = cell;
        }
        return std::nullopt;
    }

    /// Returns a random cell near `cell`. Each random number is drawn in its own statement, because compilers
    /// evaluate operands in different orders and the bot must play the same on all of them.
    Cell random_cell_near(Cell cell) {
        const int steps = random_.below(8);
        return cell + random_.pick(compass_directions) * steps;
    }

    /// The last-resort tactic: take a random safe step, or wait. When every path is blocked, usually by fire,
    /// waiting or stepping aside eventually opens one.
    OptionalCommand wander(const BotSituation& situation) {
        const Cell direction = random_.pick(compass_directions);
        return situation.pathfinder().is_passable(situation.now.player.cell + direction)
                   ? Command{command::Move{direction}}
                   : command::Wait{};
    }

    Catalog catalog_;
    std::uint64_t seed_;
    bool uses_light_as_weapon_;
    BotShutterControl shutter_control_;
    Random random_;
    BotLevelMemory level_memory_;
    StuckDetector stuck_detector_;
    Command last_command_;
    /// The turn on which each item was last refused.
    std::map<KnownEntityId, int> refused_items_;
    int turn_ = -1;
    /// The turn on which the bot last saw that the stairs were sealed.
    int stairs_sealed_turn_ = -999;
    bool gloom_is_high_ = false;
    bool resting_ = false;
    // The count of refused commands and the attack flag are reset at the start of each turn.
    int refusals_ = 0;
    bool was_attacked_ = false;
    /// True if the command that the bot is choosing needs light. The flag is reset for each decision, and the
    /// tactic that chooses the command may change it.
    bool wants_light_ = true;
};

} // namespace

std::unique_ptr<Bot> make_careful_bot(const Catalog& catalog, std::uint64_t seed, BotStyle style) {
    return std::make_unique<CarefulBot>(catalog, seed, style);
}

} // namespace game::bots

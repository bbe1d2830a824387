#include "game/forecast/forecast.hpp"

#include "ecs/system.hpp"
#include "game/forecast/imagined_world.hpp"
#include "game/rules/entities/creature_query.hpp"
#include "game/rules/entities/player_accessors.hpp"
#include "game/rules/rule_events.hpp"
#include "game/rules/rules_engine.hpp"

namespace game::forecast {
namespace {

/// Adds a predicted harm to a list. If the list already has one with the same kind, cause and victim, the two
/// become one entry, and `combine` computes its damage from the two amounts.
void add_harm(std::vector<ForeseenHarm>& harms, const ForeseenHarm& harm, auto combine) {
    const auto known = std::ranges::find_if(harms, [&](const ForeseenHarm& each) { return each.is_like(harm); });
    if (known == harms.end()) {
        harms.push_back(harm);
        return;
    }
    known->max_damage = combine(known->max_damage, harm.max_damage);
    known->delay = std::min(known->delay, harm.delay);
}

/// Plays a command once in a temporary world that contains only what the player knows, and records what happens.
/// Random results are fixed: either all are the highest possible, or all are the lowest.
class ForecastSimulation {
public:
    ForecastSimulation(const Catalog& catalog, const Perception& perception, const ForecastOptions& options,
                       ForcedRandomResults luck)
        : catalog_{catalog}, perception_{perception}, options_{options},
          is_playable_{imagine_world(engine_, catalog, perception, options)} {
        world_.add_resource(Random{luck});
        for (const auto [entity, visible] : world_.view<const rules::PlayerVisibleId, ecs::With<Actor>>()) {
            if (const KnownEntity* known = perception.find(visible.id);
                known != nullptr && known->info && (known->info->harmless || known->is(MonsterMood::following))) {
                friendly_.emplace(entity, known);
            }
        }
        observer_.add("observe", [this](ecs::Reader<rules::WorldEvent> events) {
            for (const rules::WorldEvent& event : events) {
                observe(event);
            }
        });
        observer_.run(world_);
    }

    [[nodiscard]] bool can_stumble() {
        return is_playable_ && ecs::fetch<rules::CreatureQuery>(world_).stats(rules::player_of(world_)).stagger > 0;
    }

    CommandForecast play(const Command& command) {
        result_ = {.refused = !is_playable_,
                   .destination = perception_.player.cell,
                   .final_health = perception_.info.health,
                   .danger = {}};
        // If the item is refused because it has no effect in this simulation, play a wait instead. In the real
        // game, using the item may still cost a turn if the player cannot see the target.
        const auto may_fizzle = [&] {
            return engine_.update().refusal == CommandRefusalReason::no_effect && step(command::Wait{});
        };
        if (!is_playable_ || !(step(command) || may_fizzle())) {
            result_.refused = true;
            return result_;
        }
        const Perception& imagined = engine_.update().perception;
        result_.takes_turn = world_.resource<rules::RunState>().moves > 0;
        result_.destination = has_left_ ? result_.destination : imagined.player.cell;
        result_.lit = imagined.is_player_lit();
        while (++delay_ <= options_.waits && !has_left_ && take_next_action()) {
        }
        result_.final_health = imagined.info.health;
        result_.danger.lethality = imagined.status == RunStatus::died ? Lethality::certain : Lethality::none;
        return result_;
    }

private:
    /// Plays one command in the simulation and records its events. Returns false if the command is refused.
    bool step(const Command& command) {
        engine_.play(command);
        observer_.run(world_);
        return !engine_.update().refusal;
    }

    /// Plays the player's next simulated action, which is a wait by default. Returns false if there is no next
    /// action or it is refused.
    bool take_next_action() {
        const std::optional<Command> next =
            options_.follow_up ? options_.follow_up(engine_.update().perception) : command::Wait{};
        return next && step(*next);
    }

    void observe(const rules::WorldEvent& event) {
        const bool is_damage =
            event.type == EventType::hurt || event.type == EventType::struck || event.type == EventType::ambushed;
        const ecs::Entity victim = is_damage ? event.whom : event.who;
        const bool is_player = victim == rules::player_of(world_);
        if ((!is_player && !friendly_.contains(victim)) || is_lost_) {
            return;
        }
        ForeseenHarm harm{.cause = event.cause, .delay = delay_};
        if (!is_player) {
            harm.ally = friendly_.at(victim)->kind;
            harm.to_bystander = !friendly_.at(victim)->is(MonsterMood::following);
            harm.by_player = is_damage && event.cause.entity == perception_.player.kind;
        }
        if (harm.to_bystander && !is_damage) {
            return;
        }
        if (is_damage) {
            harm.kind =
                event.cause.terrain && catalog_[event.cause.terrain].chasm ? HarmKind::fall : HarmKind::damage;
            harm.max_damage = event.amount;
            add_harm(result_.danger.harms, harm, std::plus{});
        } else if (event.type == EventType::fell) {
            harm.kind = HarmKind::fall;
            add_harm(result_.danger.harms, harm, std::plus{});
            if (is_player) {
                has_left_ = true;
                result_.destination = delay_ == 0 ? event.from : result_.destination;
            }
        } else if (event.type == EventType::afflicted && is_harmful_status(event)) {
            harm.kind = HarmKind::status;
            harm.status = event.status;
            add_harm(result_.danger.harms, harm, std::plus{});
        } else if (is_player && (event.type == EventType::blinked ||
                                 (event.type == EventType::arrived &&
                                  !has_left_))) { // Stop predicting after the player teleports or travels, because
                                                  // they cannot know where they will arrive.
            has_left_ = is_lost_ = true;
        } else if (event.type == EventType::healed ||
                   (event.type == EventType::recovered && event.cause != DamageCause{})) {
            result_.heals = result_.heals || delay_ == 0;
        }
    }

    /// True if the event gives a harmful status. A status from terrain that is not marked as a hazard, such as mud,
    /// does not count, because automatic paths do not avoid such terrain.
    [[nodiscard]] bool is_harmful_status(const rules::WorldEvent& event) const {
        return catalog_[event.status].find<StatusEffect>().value_or(StatusEffect{}).harmful &&
               (!event.cause.terrain || catalog_[event.cause.terrain].hazard);
    }

    const Catalog& catalog_;
    const Perception& perception_;
    const ForecastOptions& options_;
    rules::RulesEngine engine_;
    ecs::World& world_ = engine_.world();
    bool is_playable_;
    ecs::Dispatcher observer_;
    /// The allies and peaceful creatures of the imagined world, each with what the player knows about it.
    std::map<ecs::Entity, const KnownEntity*> friendly_;
    CommandForecast result_;
    int delay_ = 0;
    /// True after the player has fallen or teleported in the simulation. No further turns are simulated then.
    bool has_left_ = false;
    bool is_lost_ = false;
};

/// Returns the command to simulate. Using or burning an unidentified item is replaced by a wait, because the player
/// does not know the item's effect. Any other command is returned unchanged.
Command as_known(const Command& command, const Catalog& catalog, const Perception& perception) {
    const auto* use = std::get_if<command::UseItem>(&command);
    const auto* burn = std::get_if<command::BurnItem>(&command);
    const CarriedItem* item = perception.find_in_inventory(use != nullptr    ? use->item
                                                           : burn != nullptr ? burn->item
                                                                             : KnownEntityId::none);
    return item != nullptr && catalog[item->kind].find<UnidentifiedItemLook>() ? command::Wait{} : command;
}

} // namespace

CommandForecast forecast_command(const Command& command, const Catalog& catalog, const Perception& perception,
                                 const ForecastOptions& options) {
    const Command known = as_known(command, catalog, perception);
    ForecastSimulation lowest{catalog, perception, options, {.high = false}};
    const bool can_stumble = std::holds_alternative<command::Move>(known) && lowest.can_stumble();
    CommandForecast merged = lowest.play(known);
    const bool is_safe_without_stumbling = !merged.danger;
    const int directions = merged.refused ? 0 : can_stumble ? static_cast<int>(compass_directions.size()) : 1;
    for (int direction = 0; direction < directions; ++direction) {
        const CommandForecast result =
            ForecastSimulation{catalog, perception, options, {.high = true, .pick = direction}}.play(known);
        const ForeseenDanger& other = result.danger;
        if (result.destination != merged.destination) {
            merged.other_destinations.push_back(result.destination);
            if (merged.destination == perception.player.cell) {
                // If the move succeeds only with some random results, report the cell that it reaches as the main
                // destination, and the player's current cell as another possible one.
                std::swap(merged.destination, merged.other_destinations.back());
            }
        }
        for (const ForeseenHarm& harm : other.harms) {
            add_harm(merged.danger.harms, harm, std::ranges::max);
        }
        if (other.lethality != merged.danger.lethality) {
            merged.danger.lethality = Lethality::possible;
        }
    }
    merged.danger.by_stumbling = can_stumble && is_safe_without_stumbling && merged.danger;
    return merged;
}

} // namespace game::forecast

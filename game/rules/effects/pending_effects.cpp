#include "game/rules/effects/pending_effects.hpp"

#include "ecs/system.hpp"
#include "game/rules/combat/combat.hpp"
#include "game/rules/effects/effects.hpp"
#include "game/rules/effects/prices.hpp"
#include "game/rules/effects/trigger_tracer.hpp"
#include "game/rules/entities/player_accessors.hpp"

namespace game::rules {

namespace {

/// Appends the target in each cell that an effect reaches from the entity `aimed`: the cells of its area, and then
/// the cells to which terrain conducts it. For a beam, also sends the events that display the beam.
void add_targets(ecs::World& world, const FormulaContext& context, const Effect& effect, const TriggerEvent& event,
                 EffectTarget aimed, std::vector<EffectTarget>& targets) {
    const MapQuery& map = context.map;
    const TerrainView terrain = map.terrain_view();
    const Cell self_cell = event.reflected_at.value_or(context.target(FormulaSubject::self, event).cell);
    const std::vector<Cell> cells =
        effect.radius > 0 ? terrain.effect_cells(effect, self_cell, aimed.cell) : std::vector{aimed.cell};
    if (effect.shape == EffectAreaShape::beam) {
        send_beam_events(map, event.self, self_cell, cells,
                         [&](const WorldEvent& segment) { world.send(segment); });
    }
    // A large entity is a target only in the first of its cells. It is never one if the shape leaves out the place
    // where it stands.
    const bool covers_centre = effect.shape == EffectAreaShape::disc || effect.shape == EffectAreaShape::room;
    std::vector<ecs::Entity> large_entities{effect.is_directional()
                                                ? (event.reflected_at ? ecs::Entity{} : event.self)
                                            : covers_centre && effect.radius > 0 ? ecs::Entity{}
                                                                                 : aimed.entity};
    const auto add_cell = [&](Cell cell) {
        const ecs::Entity blocker = map.blocker_at(cell);
        const bool is_repeated = map.has<Large>(blocker) && std::ranges::count(large_entities, blocker) > 0;
        if (map.has<Large>(blocker)) {
            large_entities.push_back(blocker);
        }
        targets.push_back({is_repeated ? ecs::Entity{} : blocker ? blocker : map.find<Light>(cell), cell});
    };
    if (effect.radius > 0) {
        std::ranges::for_each(cells, add_cell);
    } else {
        targets.push_back(aimed);
    }
    std::ranges::for_each(terrain.conducted_cells(effect, cells), add_cell);
}

/// Applies one list of pending effects.
class EffectListApplier {
public:
    /// No effect is applied to the entity `spared`.
    EffectListApplier(ecs::World& world, const PendingEffects& pending, ecs::Entity spared,
                      EffectChainBudget& budget)
        : world_{world}, pending_{pending}, spared_{spared}, budget_{budget} {}

    void apply_all() {
        if (pending_.trigger != nullptr && !pending_.trigger->price.empty()) {
            // Another trigger may have spent the money since this trigger was matched.
            const Bill bill = bill_for(context_, *pending_.trigger, pending_.event);
            if (!can_pay(context_, bill)) {
                return;
            }
            pay(world_, bill);
        }
        for (const Effect& effect : pending_.effects) {
            if (budget_.effects_left <= 0) {
                break;
            }
            budget_.needs_another_pass = true;
            apply_to_targets(effect);
            if (budget_.effects_left <= 0) {
                world_.send(WorldEvent{EventType::cut_short, player_of(world_), player_cell(world_)});
            }
        }
    }

private:
    void apply_to_targets(const Effect& effect) {
        --budget_.effects_left;
        TriggerEvent event = pending_.event;
        event.created = created_;
        std::vector<EffectTarget> targets;
        for (const EffectTarget aimed : context_.select(effect.to, event, random_)) {
            if (std::ssize(targets) < budget_.effects_left) {
                add_targets(world_, context_, effect, event, aimed, targets);
            }
        }
        if (effect.radius == 0 && (targets.empty() || (needs_entity(effect) && !targets.front().entity))) {
            std::optional<TriggerTraceLine> line = begin_trace(effect);
            tracer_.finish(line, TraceOutcome::effect_without_target);
        }
        EffectProgress progress{.created = created_};
        for (const EffectTarget target : targets) {
            event.it = target.entity;
            // In an area effect, `other` also refers to each target in turn.
            if (effect.radius > 0) {
                event.other = target.entity;
                event.other_cell = target.cell;
            }
            if (budget_.effects_left > 0 && (!spared_ || target.entity != spared_)) {
                budget_.effects_left -= holds(effect, event, targets.size())
                                            ? apply_effect(world_, effect, event, target, progress)
                                            : 1;
            }
        }
    }

    /// Checks the effect's own condition. A false one is traced only if the effect has a single target, so that an
    /// area does not flood the trace.
    bool holds(const Effect& effect, const TriggerEvent& event, std::size_t target_count) {
        std::optional<TriggerTraceLine> line = target_count == 1 ? begin_trace(effect) : std::nullopt;
        const bool is_true = is_true_traced(context_, effect.condition, event, random_, line);
        if (!is_true) {
            tracer_.finish(line, TraceOutcome::effect_condition_false);
        }
        return is_true;
    }

    [[nodiscard]] std::optional<TriggerTraceLine> begin_trace(const Effect& effect) const {
        std::optional<TriggerTraceLine> line = tracer_.begin(context_, pending_.trigger, pending_.event);
        if (line) {
            line->effect =
                std::visit([](const auto& action) { return std::remove_cvref_t<decltype(action)>::about.name; },
                           effect.action);
        }
        return line;
    }

    /// False for an effect that works on an empty cell.
    static bool needs_entity(const Effect& effect) {
        return !effect.is_any_of<effect::Spawn, effect::SetTerrain, effect::Ignite, effect::MakeNoise,
                                 effect::ShowMessage, effect::PlaySound, effect::MakeAttack, effect::Redirect,
                                 effect::CastRay>();
    }

    ecs::World& world_;
    const PendingEffects& pending_;
    ecs::Entity spared_;
    EffectChainBudget& budget_;
    FormulaContext context_ = ecs::fetch<FormulaContext>(world_);
    TriggerTracer tracer_ = ecs::fetch<TriggerTracer>(world_);
    Random& random_ = world_.resource<Random>();
    std::vector<ecs::Entity> created_;
};

bool sets_ally_mood(const Effect& effect) {
    const auto* change = std::get_if<effect::SetMood>(&effect.action);
    return change != nullptr && change->mood == MonsterMood::following;
}

/// True for a status that makes a monster the player's ally.
bool is_charm(const Prototype& status) {
    return std::ranges::any_of(status.on, [](const Trigger& trigger) {
        return trigger.when == TriggerType::gain && std::ranges::any_of(trigger.effects, sets_ally_mood);
    });
}

bool is_on_hit(const PendingEffects& pending) {
    return pending.event.when == TriggerType::hit || pending.event.when == TriggerType::ambush;
}

bool charms_on_hit(const Catalog& catalog, const PendingEffects& pending) {
    return is_on_hit(pending) && std::ranges::any_of(pending.effects, [&](const Effect& effect) {
               const auto* apply = std::get_if<effect::ApplyStatus>(&effect.action);
               return sets_ally_mood(effect) || (apply != nullptr && is_charm(catalog[apply->status]));
           });
}

/// True if the monster is an ally, or has a status that will make it one.
bool is_charmed(const ecs::World& world, ecs::Entity monster) {
    for (const ecs::Entity child : ecs::Tree{world}.children(monster)) {
        if (is_charm(world.resource<Catalog>()[world.get<PrototypeRef>(child).prototype])) {
            return true;
        }
    }
    return world.has<FollowingPlayer>(monster);
}

} // namespace

void apply_pending_effects(ecs::World& world, ecs::Reader<PendingEffects> pending, EffectChainBudget& budget) {
    std::vector<PendingEffects> batch;
    for (const PendingEffects& each : pending) {
        batch.push_back(each);
    }
    // Apply first the effects of a hit that turn its victim into an ally. The hit's other effects, such as poison
    // or fire, then skip the new ally.
    const auto others = std::ranges::stable_partition(
        batch, [&](const PendingEffects& each) { return charms_on_hit(world.resource<Catalog>(), each); });
    std::vector<ecs::Entity> charmed;
    for (const PendingEffects& charm : std::ranges::subrange{batch.begin(), others.begin()}) {
        EffectListApplier{world, charm, {}, budget}.apply_all();
        if (is_charmed(world, charm.event.other)) {
            charmed.push_back(charm.event.other);
        }
    }
    for (const PendingEffects& each : others) {
        const bool spares_victim = is_on_hit(each) && std::ranges::count(charmed, each.event.other) > 0;
        EffectListApplier{world, each, spares_victim ? each.event.other : ecs::Entity{}, budget}.apply_all();
    }
}

} // namespace game::rules

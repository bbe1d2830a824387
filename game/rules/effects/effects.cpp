#include "game/rules/effects/effects.hpp"

#include "ecs/system.hpp"
#include "game/model/distance_map.hpp"
#include "game/rules/commands/activation_and_boons.hpp"
#include "game/rules/effects/kill_credit.hpp"
#include "game/rules/entities/entity_lifecycle.hpp"
#include "game/rules/items/identification.hpp"
#include "game/rules/items/inventory.hpp"
#include "game/rules/light/lantern.hpp"
#include "game/rules/perception/player_observation.hpp"
#include "game/rules/world/fire.hpp"
#include "game/rules/world/movement.hpp"

namespace game::rules {
namespace {

/// The effect handlers: a visitor with one overload for each type of effect. Each overload changes the world for
/// one target.
class EffectApplier {
public:
    EffectApplier(ecs::World& world, const TriggerEvent& event, EffectTarget target, int& cost)
        : world_{world}, event_{event}, target_{target.entity}, cell_{target.cell}, cost_{cost} {}

    void operator()(const effect::Damage& damage) const {
        if (target_is_on_map_with<Health>()) {

            if (const int amount = roll(damage.amount); amount > 0) {
                world_.send(DamageEvent{target_, amount, EventType::hurt, event_.source, event_.cell, event_.self,
                                        cause(), damage.type, damage.quiet, is_caused_by_player(world_, event_)});
            }
        }
        react_to_damage(world_, cell_, damage.type);
    }

    void operator()(const effect::Heal& heal) const {
        if (target_is_on_map_with<Health>() && world_.get<Health>(target_).current() > 0) {
            int& lost = world_.get<Health>(target_).lost;
            if (const int healed = std::min(lost, roll(heal.amount)); healed > 0) {
                lost -= healed;
                if (!heal.quiet) {
                    send_event(EventType::healed, {}, healed);
                }
            }
        }
    }

    void operator()(const effect::RaiseMaxHealth& raise) const {
        constexpr int max_bonus = 999'999;
        if (target_is_on_map_with<Health>() && world_.get<Health>(target_).current() > 0) {
            int& bonus = world_.get<Health>(target_).max_bonus;
            bonus = std::min(bonus + roll(raise.amount), max_bonus);
        }
    }

    void operator()(const effect::ApplyStatus& apply) const {
        const auto is_immune = [&](const std::string& tag) {
            return ecs::fetch<CreatureQuery>(world_).is_immune(target_, tag);
        };
        if (!target_is_on_map_with<Actor>() ||
            std::ranges::any_of(world_.resource<Catalog>()[apply.status].tags, is_immune)) {
            return;
        }
        const int turns = roll(apply.turns);
        if (const ecs::Entity existing = find_child(world_, target_, apply.status)) {
            // A status without a timer is permanent, so there is no duration to extend.
            if (auto* timer = world_.find<Timer>(existing)) {
                timer->turns = std::max(timer->turns, turns);
            }
            return;
        }
        const ecs::Entity status = attach_status_or_boon(world_, target_, apply.status);
        world_.add(status, Timer{turns});
        pass_on_credit(status);
        world_.send(WorldEvent{.type = EventType::afflicted,
                               .who = target_,
                               .from = cell_,
                               .whom = status,
                               .cause = cause(),
                               .status = apply.status});
    }

    void operator()(const effect::CureStatus& cure) const {
        if (const ecs::Entity status = find_child(world_, target_, cure.status)) {
            world_.send(WorldEvent{
                .type = EventType::recovered, .who = target_, .from = cell_, .whom = status, .cause = cause()});
            discard(world_, status);
        }
    }

    void operator()(const effect::SetMood& change) const {
        if (target_is_on_map_with<Monster>()) {
            set_mood(world_, target_, change.mood, roll(change.turns));
        }
    }

    void operator()(const effect::SetOrAddToCounter& change) const {
        if (!world_.alive(target_)) {
            return;
        }
        ModCounterValues counters =
            world_.has<ModCounterValues>(target_) ? world_.get<ModCounterValues>(target_) : ModCounterValues{};
        const CounterDefinition& counter = map_query().catalog[change.counter];
        const int value = change.set ? roll(*change.set) : counters.get(change.counter) + roll(change.add);
        counters.set(change.counter, std::clamp(value, counter.min, counter.max));
        world_.add(target_, std::move(counters));
    }

    void operator()(const effect::ChangeOil& oil) const {
        if (target_holds_lantern()) {
            pour_oil(world_, roll(oil.amount), oil.quiet);
        }
    }

    void operator()(const effect::SwitchLight& change) const {
        if (target_holds_lantern()) {
            switch_lantern(world_, run_state().lantern, change.lit);
        } else if (target_is_on_map_with<Lantern>()) {
            switch_lantern(world_, target_, change.lit);
        } else if (target_is_on_map_with<Light>()) {
            bool& lit = world_.get<Light>(target_).lit;
            if (change.lit != lit) {
                lit = !lit;
                send_event(lit ? EventType::kindled : EventType::snuffed);
            }
        }
    }

    void operator()(const effect::Spawn& spawning) const {
        const Catalog& catalog = map_query().catalog;
        for (int remaining = map_query().terrain(cell_).solid ? 0 : roll(spawning.count); remaining > 0;
             --remaining, ++cost_) {
            const Ref<Prototype> kind = spawning.table
                                            ? pick_from_table(catalog.all<SpawnTable>(), spawning.table, random())
                                            : spawning.entity;
            const ecs::Entity entity = kind ? spawn(world_, kind, cell_) : ecs::Entity{};
            pass_on_credit(entity);
            if (entity && event_.self) {
                world_.add(entity, SpawnedBy{event_.self});
            }
            if (spawning.health && world_.has<Health>(entity)) {
                const int health = roll(*spawning.health);
                world_.get<Health>(entity).lost = std::max(0, world_.get<Health>(entity).max - health);
            }
            if (spawning.mood && world_.has<Monster>(entity)) {
                set_mood(world_, entity, *spawning.mood, catalog.rules().patience);
            }
        }
    }

    void operator()(const effect::Push& push) const {
        const Cell from = ecs::fetch<FormulaContext>(world_)
                              .target(target_ == event_.self ? FormulaSubject::other : FormulaSubject::self, event_)
                              .cell;
        if (is_movable(target_)) {
            const int cells = roll(push.distance);
            const Cell direction = from != cell_ ? direction_to(from, cell_) : random().pick(compass_directions);
            force_move(world_, target_,
                       map_query().push_destination(cell_, direction * (cells < 0 ? -1 : 1), absolute(cells)),
                       EventType::moved);
        }
    }

    void operator()(const effect::Teleport& teleport) const {
        if (!target_is_on_map_with<Actor>()) {
            return;
        }
        const MapQuery map = map_query();
        WeightedRandomPicker<Cell> destination{random()};
        int searched = 0;
        const auto move_cost = [&](Cell cell) {
            return !map.terrain(cell).chasm && (map.is_free(cell) || map.find<Actor>(cell))
                       ? 1
                       : DistanceMap::impassable;
        };
        // The teleport's destination is chosen at random, as an offset from the current cell. If no cell is
        // suitable, the offset is zero and the creature stays where it is.
        const auto consider = [&](Cell cell, int moves) {
            if (teleport.distance.contains(moves) && map.is_free(cell) && map.terrain(cell).is_safe_floor()) {
                destination.add(cell - cell_, 1);
            }
            ++searched;
            return moves > teleport.distance.max;
        };
        const DistanceMap distances{map.size(), {&cell_, 1}, move_cost, consider};
        constexpr int cells_per_cost_unit = 16;
        cost_ += searched / cells_per_cost_unit;
        force_move(world_, target_, cell_ + destination.chosen(), EventType::blinked);
    }

    void operator()(const effect::SwapPlaces& /*swap*/) const {
        if (is_movable(target_) && is_movable(event_.self)) {
            const Cell self_cell = world_.get<Position>(event_.self).cell;
            force_move(world_, event_.self, cell_, EventType::moved);
            force_move(world_, target_, self_cell, EventType::moved);
        }
    }

    void operator()(const effect::Transform& transform) const {
        if (!world_.has<PrototypeRef>(target_) ||
            (world_.has<PendingDestroy>(target_) && event_.when != TriggerType::death &&
             event_.when != TriggerType::expire) ||
            target_ == run_state().player || target_ == run_state().lantern) {
            return;
        }
        const bool carried = world_.has<Item>(target_) && ecs::Tree{world_}.parent(target_);
        const std::optional<MonsterMood> mood = ecs::fetch<MonsterMoodQuery>(world_).mood(target_);
        if (carried) {
            consume_one(world_, target_);
        } else {
            discard(world_, target_);
        }
        if (carried && map_query().catalog[transform.entity].find<Item>()) {
            grant_and_equip(world_, transform.entity);
            return;
        }
        const ecs::Entity replacement = spawn(world_, transform.entity, cell_);
        if (world_.has<Health>(replacement) && world_.has<Health>(target_)) {
            // The replacement keeps the same fraction of its health. If the target was dead, it gets full health.
            const Health old_health = world_.get<Health>(target_);
            auto& health = world_.get<Health>(replacement);
            health.lost = old_health.current() > 0
                              ? static_cast<int>(std::int64_t{health.max} * old_health.lost / old_health.maximum())
                              : 0;
        }
        if (mood && world_.has<Monster>(replacement)) {
            set_mood(world_, replacement, *mood, map_query().rules().patience);
        }
    }

    void operator()(const effect::GiveToPlayer& give) const { give_to_player(world_, give.entity); }
    void operator()(const effect::OfferBoons& /*offer*/) const { offer_boons(world_); }
    void operator()(const effect::Identify& /*identify*/) const { identify_inventory(world_); }

    void operator()(const effect::SetTerrain& change) const {
        if (change.from ? map_query().level.terrain[cell_] == change.from : map_query().terrain(cell_).loose) {
            set_terrain(world_, cell_, change.terrain);
        }
    }

    void operator()(const effect::Ignite& ignition) const {
        if (!ignition.needs_fuel || flammability(map_query(), cell_) > 0) {
            pass_on_credit(ignite(world_, cell_));
        }
    }

    void operator()(const effect::MakeNoise& noise) const {
        world_.send(NoiseEvent{cell_, roll(noise.loudness), event_.self, true});
        cost_ += map_query().size().x;
    }
    void operator()(const effect::RevealMap& /*reveal*/) const {
        reveal_map(world_);
        cost_ += 8 * map_query().size().x;
    }
    void operator()(const effect::ShowMessage& message) const {
        world_.send(WorldEvent{.type = EventType::said,
                               .who = event_.self,
                               .from = cell_,
                               .whom = event_.other,
                               .amount = roll(message.amount),
                               .text = message.text});
    }
    void operator()(const effect::PlaySound& play) const {
        world_.send(WorldEvent{.type = EventType::sounded, .who = {}, .from = cell_, .sound = play.sound});
    }

    void operator()(const effect::RemoveEntity& /*remove*/) const {
        if (world_.alive(target_)) {
            discard(world_, target_);
        }
    }

    void operator()(const effect::WinRun& win) const {
        if (run_state().status == RunStatus::playing) {
            run_state().status = RunStatus::won;
            run_state().ending = win.text;
        }
    }

private:
    [[nodiscard]] DamageCause cause() const {
        return {event_.terrain ? Ref<Prototype>{} : map_query().kind(event_.source), event_.terrain};
    }
    void pass_on_credit(ecs::Entity created) const {
        if (is_caused_by_player(world_, event_)) {
            credit_to_player(world_, created);
        }
    }

    template <class Component>
    [[nodiscard]] bool target_is_on_map_with() const {
        return world_.has<Component>(target_) && world_.has<Position>(target_);
    }
    /// Returns true if the effect's target is the player, and the player is holding the lantern.
    [[nodiscard]] bool target_holds_lantern() const {
        return target_ == run_state().player && held_lantern(world_) != nullptr;
    }
    [[nodiscard]] RunState& run_state() const { return world_.resource<RunState>(); }
    [[nodiscard]] MapQuery map_query() const { return ecs::fetch<MapQuery>(world_); }
    [[nodiscard]] Random& random() const { return world_.resource<Random>(); }
    /// Evaluates a formula for the current trigger event. Dice in the formula use the game's random generator.
    [[nodiscard]] int roll(const Formula& formula) const {
        return ecs::fetch<FormulaContext>(world_).evaluate(formula, event_, random());
    }

    [[nodiscard]] bool is_movable(ecs::Entity creature) const {
        return world_.has<Actor>(creature) && world_.has<Position>(creature) &&
               ecs::fetch<CreatureQuery>(world_).stats(creature).rooted <= 0;
    }

    void send_event(EventType type, ecs::Entity whom = {}, int amount = 0) const {
        world_.send(WorldEvent{type, target_, cell_, whom, cell_, amount});
    }

    ecs::World& world_;
    const TriggerEvent& event_;
    ecs::Entity target_;
    Cell cell_;
    int& cost_;
};

} // namespace

int apply_effect(ecs::World& world, const Effect& effect, const TriggerEvent& event, EffectTarget target) {
    int cost = 1;
    std::visit(EffectApplier{world, event, target, cost}, effect.action);
    return cost;
}

} // namespace game::rules

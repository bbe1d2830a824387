#include "game/rules/effects/effects.hpp"

#include "ecs/system.hpp"
#include "game/model/distance_map.hpp"
#include "game/rules/effects/entity_effect_applier.hpp"
#include "game/rules/effects/kill_credit.hpp"
#include "game/rules/effects/triggers.hpp"
#include "game/rules/entities/entity_lifecycle.hpp"
#include "game/rules/items/holders.hpp"
#include "game/rules/light/gloom.hpp"
#include "game/rules/light/lantern.hpp"
#include "game/rules/menus/menus.hpp"
#include "game/rules/perception/player_observation.hpp"
#include "game/rules/world/fire.hpp"
#include "game/rules/world/movement.hpp"
#include "game/rules/world/travel.hpp"

namespace game::rules {
namespace {

/// The effect handlers: a visitor with one overload for each type of effect. Each overload changes the world for
/// one target. The overloads for creating, moving and removing entities are in the base class.
class EffectApplier : public EntityEffectApplier {
public:
    using EntityEffectApplier::EntityEffectApplier;
    using EntityEffectApplier::operator();

    void operator()(const effect::Damage& damage) const {
        if (const int amount = target_is_on_map_with<Health>() ? roll(damage.amount) : 0; amount > 0) {
            DamageEvent dealt{target_,         amount,
                              EventType::hurt, event_.source,
                              event_.cell,     event_.self,
                              cause(),         {damage.type, cause().entity},
                              damage.quiet,    is_caused_by_player(world_, event_)};
            dealt.amount = ecs::fetch<TriggerMatcher>(world_).adjust(dealt);
            world_.send(dealt);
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
            const int amount = roll(raise.amount);
            auto& health = world_.get<Health>(target_);
            health.max_bonus = std::clamp(health.max_bonus + amount, 1 - health.max, max_bonus);
            health.lost = std::min(health.lost, health.maximum() - 1);
        }
    }

    void operator()(const effect::ApplyStatus& apply) const {
        // An area effect, or a thrown item's effect on `self`, is not meant for an item that happens to be the
        // target.
        const bool may_be_item =
            effect_.radius == 0 && effect_.to != FormulaSubject::self && effect_.to != FormulaSubject::other;
        if ((world_.has<Item>(target_) && !may_be_item) || !can_hold(world_, target_, apply.status)) {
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
        if (world_.alive(target_)) {
            set_counter(world_, target_, change.counter,
                        change.set ? roll(*change.set)
                                   : context().counter_value(target_, change.counter) + roll(change.add));
        }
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
        } else if (target_is_in_play() && world_.has<Light>(target_) && !world_.has<Lantern>(target_)) {
            bool& lit = world_.get<Light>(target_).lit;
            if (change.lit != lit) {
                lit = !lit;
                if (lit) {
                    pass_on_credit(target_);
                } else {
                    world_.remove<CausedByPlayer>(target_);
                }
                send_event(lit ? EventType::kindled : EventType::snuffed);
            }
        }
    }

    void operator()(const effect::CastRay& /*ray*/) const { cast_ray(world_, cell_, target_); }

    void operator()(const effect::MoveGloomMeter& change) const {
        move_gloom_meter(world_, 100 * roll(change.amount));
    }

    void operator()(const effect::Push& push) const {
        const Cell from = ecs::fetch<FormulaContext>(world_)
                              .target(target_ == event_.self ? FormulaSubject::other : FormulaSubject::self, event_)
                              .cell;
        const bool is_named_obstacle = (target_ == event_.source || !effect_.to.is_plain()) &&
                                       target_is_on_map_with<Obstacle>() && !world_.has<Actor>(target_) &&
                                       !world_.has<Large>(target_);
        if (is_movable(target_) || is_named_obstacle) {
            const int cells = roll(push.distance);
            const Cell direction = from != cell_ ? direction_to(from, cell_) : random().pick(compass_directions);
            const Push motion{target_, cell_, direction * (cells < 0 ? -1 : 1), absolute(cells), cause().entity};
            if (const std::optional<TriggerEvent> collision = motion.collision(map_query())) {
                world_.send(*collision);
            }
            force_move(world_, target_, motion.destination(map_query()), EventType::moved);
        }
    }

    void operator()(const effect::Teleport& teleport) const {
        if (!target_is_on_map_with<Actor>()) {
            return;
        }
        const MapQuery map = map_query();
        WeightedRandomPicker<Cell> destination{random()};
        const Cell start = world_.get<Position>(target_).cell;
        int searched = 0;
        const auto move_cost = [&](Cell cell) {
            return !map.terrain(cell).chasm && (map.is_free(cell) || map.find<Actor>(cell))
                       ? 1
                       : DistanceMap::impassable;
        };
        // The teleport's destination is chosen at random, as an offset from the current cell. If no cell is
        // suitable, the offset is zero and the creature stays where it is.
        const auto consider = [&](Cell cell, int moves) {
            if (teleport.distance.contains(moves) && map.has_room(cell, context().creatures.size_of(target_)) &&
                map.terrain(cell).is_safe_floor()) {
                destination.add(cell - start, 1);
            }
            ++searched;
            return moves > teleport.distance.max;
        };
        const DistanceMap distances{map.size(), {&start, 1}, move_cost, consider};
        constexpr int cells_per_cost_unit = 16;
        cost_ += searched / cells_per_cost_unit;
        force_move(world_, target_, start + destination.chosen(), EventType::blinked);
    }

    void operator()(const effect::SwapPlaces& /*swap*/) const {
        if (is_movable(target_) && is_movable(event_.self)) {
            const Cell self_cell = world_.get<Position>(event_.self).cell;
            force_move(world_, event_.self, cell_, EventType::moved);
            force_move(world_, target_, self_cell, EventType::moved);
        }
    }

    /// `TriggerMatcher::adjust` has already applied this effect, before the damage was sent.
    void operator()(const effect::AdjustDamage& /*adjust*/) const {}

    // `TriggerMatcher::intercept` has already applied these two.
    void operator()(const effect::Cancel& /*cancel*/) const {}
    void operator()(const effect::Redirect& /*redirect*/) const {}

    void operator()(const effect::MakeAttack& /*attack*/) const {
        if (world_.has<Position>(event_.self) &&
            !ecs::fetch<CreatureQuery>(world_).area_of(event_.self).contains(cell_)) {
            world_.send(AttackIntent{.attacker = event_.self, .target = cell_, .by_effect = true});
        }
    }

    void operator()(const effect::Ask& ask) const {
        TriggerEvent scope = event_;
        if (const std::optional<EffectTarget> other = ask.other ? select_one(*ask.other) : std::nullopt) {
            scope.other = other->entity;
            scope.other_cell = other->cell;
        }
        scope.amount = roll(ask.amount);
        ask_menu(world_, ask.menu, scope);
    }

    void operator()(const effect::PickOption& pick) const {
        WeightedRandomPicker<const MenuOption*> draw{random()};
        for (const MenuOption& option : map_query().catalog[pick.menu].options) {
            draw.add(&option, roll(option.condition) != 0 ? option.weight : 0);
            ++cost_;
        }
        if (draw.chosen() != nullptr) {
            world_.send(PendingEffects{draw.chosen()->effects, event_});
        }
    }

    void operator()(const effect::Travel& travel) const { request_travel(world_, travel, event_); }
    void operator()(const effect::OfferBoons& /*offer*/) const { offer_boons(world_); }

    void operator()(const effect::SetTerrain& change) const {
        const MapQuery map = map_query();
        const Terrain& old = map.terrain(cell_);
        const bool is_edge_wall = old.solid && !CellRect{{1, 1}, map.size() - Cell{2, 2}}.contains(cell_);
        const bool matches = change.from  ? map.level.terrain[cell_] == change.from
                             : change.dig ? old.solid && !old.key
                                          : old.loose;
        if (matches && (!is_edge_wall || map.catalog[change.terrain].solid)) {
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
        if (effect_.to.is_plain()) {
            reveal_map(world_);
        } else if (world_.has<Position>(target_)) {
            reveal_entity(world_, target_);
        }
        cost_ += effect_.to.is_plain() ? 8 * map_query().size().x : 0;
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

    void operator()(const effect::WinRun& win) const {
        if (run_state().status == RunStatus::playing) {
            run_state().status = RunStatus::won;
            run_state().ending = win.text;
        }
    }

private:
    /// Returns true if the effect's target is the player, and the player is holding the lantern.
    [[nodiscard]] bool target_holds_lantern() const {
        return target_ == run_state().player && held_lantern(world_) != nullptr;
    }
    [[nodiscard]] bool is_movable(ecs::Entity creature) const {
        return world_.has<Actor>(creature) && world_.has<Position>(creature) && !world_.has<Large>(creature) &&
               ecs::fetch<CreatureQuery>(world_).stat(creature, &Stats::rooted) <= 0;
    }
};

} // namespace

int apply_effect(ecs::World& world, const Effect& effect, const TriggerEvent& event, EffectTarget target,
                 EffectProgress& progress) {
    int cost = 1;
    std::visit(EffectApplier{world, effect, event, target, progress, cost}, effect.action);
    return cost;
}

} // namespace game::rules

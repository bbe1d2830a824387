#include "game/rules/orders.hpp"

#include "ecs/system.hpp"
#include "game/rules/combat.hpp"
#include "game/rules/console.hpp"
#include "game/rules/descent.hpp"
#include "game/rules/fixtures.hpp"
#include "game/rules/hero.hpp"
#include "game/rules/items.hpp"
#include "game/rules/lantern.hpp"
#include "game/rules/pack.hpp"
#include "game/rules/perceiving.hpp"

namespace game::rules {
namespace {

/// One overload for each command.
class Obedience {
public:
    explicit Obedience(ecs::World& world)
        : world_{world}, ground_{Ground::of(world)}, hero_{hero_of(world)}, here_{hero_cell(world)} {}

    Verdict operator()(command::Move move) const {
        const Cell to = here_ + move.direction;
        if (std::ranges::count(compass, move.direction) == 0) {
            return refuse(Refusal::blocked);
        }
        if (const Terrain& terrain = ground_.terrain(to); terrain.solid) {
            return terrain.worked_to ? work(world_, to) : refuse(Refusal::blocked);
        }
        const ecs::Entity blocker = ground_.blocker(to);
        if (blocker && ground_.prototype(blocker).is_fixture()) {
            return work(world_, blocker);
        }
        if (blocker && !world_.has<Following>(blocker)) {
            return ground_.victim(to) ? (*this)(command::Attack{to}) : refuse(Refusal::blocked);
        }
        if (const ecs::Entity beyond = ground_.victim(to + move.direction);
            world_.has<Monster>(beyond) && !world_.has<Following>(beyond) &&
            own_attack().value_or(Attack{}).lunge && Bodies::of(world_).stats(hero_).rooted <= 0) {
            strike_at(to + move.direction, true);
        }
        face(world_, to);
        world_.send(Walk{hero_, to});
        return takes_a_turn;
    }

    Verdict operator()(command::Attack attack) const {
        const std::optional<Attack> weapon = own_attack();
        if (!weapon || !ground_.level.terrain.contains(attack.cell) ||
            !ground_.can_strike(*weapon, here_, attack.cell)) {
            return refuse(Refusal::out_of_reach);
        }
        face(world_, attack.cell);
        strike_at(attack.cell, false);
        return takes_a_turn;
    }

    Verdict operator()(command::Get /*get*/) const {
        if (ground_.find<Item>(here_)) {
            return pick_up(world_);
        }
        const ecs::Entity fixture =
            ground_.find_if(here_, [](const Prototype& thing) { return thing.is_fixture(); });
        return fixture ? work(world_, fixture) : refuse(Refusal::nothing_here);
    }

    Verdict operator()(command::Descend /*descend*/) const {
        return ground_.terrain(here_).stairs ? leave_for(world_, world_.resource<Progress>().depth + 1)
                                             : refuse(Refusal::no_stairs);
    }

    Verdict operator()(command::Wait /*wait*/) const { return takes_a_turn; }
    Verdict operator()(command::Shutter /*shutter*/) const { return toggle_shutter(world_); }
    Verdict operator()(command::Flare /*flare*/) const { return toggle_flare(world_); }
    Verdict operator()(command::Use use) const { return with_item(use.item, use_item, use.cell); }
    Verdict operator()(command::Burn burn) const { return with_item(burn.item, burn_item); }
    Verdict operator()(command::Assign assign) const { return with_item(assign.item, assign_item, assign.slot); }
    Verdict operator()(command::Throw hurl) const { return with_item(hurl.item, throw_item, hurl.cell); }
    /// A player who has no lantern to set down has no id for it.
    Verdict operator()(command::Drop drop) const {
        return drop.item == ThingId::none ? refuse(Refusal::no_lantern) : with_item(drop.item, drop_item);
    }
    Verdict operator()(command::Choose choose) const { return choose_boon(world_, choose.boon); }
    Verdict operator()(command::Rehearse /*rehearse*/) const {
        world_.resource<Progress>().rehearsal = true;
        return takes_no_time;
    }
    Verdict operator()(command::Conjure conjuring) const {
        return in_rehearsal() ? conjure(world_, conjuring.kind) : refuse(Refusal::no_console);
    }
    Verdict operator()(command::Reveal /*reveal*/) const {
        if (!in_rehearsal()) {
            return refuse(Refusal::no_console);
        }
        ecs::run(world_, chart_level);
        return takes_no_time;
    }
    Verdict operator()(command::Warp warping) const {
        return in_rehearsal() ? warp(world_, warping.depth) : refuse(Refusal::no_console);
    }

private:
    [[nodiscard]] Verdict with_item(ThingId id, auto act, auto... details) const {
        const ecs::Entity item = find_carried(world_, id);
        return item ? act(world_, item, details...) : refuse(Refusal::no_such_item);
    }

    /// What the blow costs is taken with what the lantern burns, at the end of the turn.
    void strike_at(Cell cell, bool lunging) const {
        if (Lantern* lantern = held_lantern(world_)) {
            lantern->soot += 100 * own_attack().value_or(Attack{}).oil;
        }
        world_.send(Strike{hero_, cell, lunging});
    }

    [[nodiscard]] std::optional<Attack> own_attack() const { return ecs::run(world_, Duel::gather).attack(hero_); }
    [[nodiscard]] bool in_rehearsal() const { return world_.resource<Progress>().rehearsal; }

    ecs::World& world_;
    Ground ground_;
    ecs::Entity hero_;
    Cell here_;
};

} // namespace

Verdict obey(ecs::World& world, const Command& command) {
    auto& progress = world.resource<Progress>();
    if (progress.fate != Fate::playing) {
        return refuse(Refusal::run_over);
    }
    if (!progress.offer.empty() && !std::holds_alternative<command::Choose>(command) &&
        !std::holds_alternative<command::Rehearse>(command)) {
        return refuse(Refusal::choose_first);
    }
    const Verdict verdict = std::visit(Obedience{world}, command);
    if (verdict.takes_turn) {
        ++progress.moves;
        world.resource<Memory>().heard.clear();
    }
    return verdict;
}

} // namespace game::rules

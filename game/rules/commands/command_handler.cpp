#include "game/rules/commands/command_handler.hpp"

#include "ecs/system.hpp"
#include "game/rules/combat/combat.hpp"
#include "game/rules/commands/activation.hpp"
#include "game/rules/commands/debug_commands.hpp"
#include "game/rules/commands/item_commands.hpp"
#include "game/rules/commands/player_attempt.hpp"
#include "game/rules/effects/trigger_tracer.hpp"
#include "game/rules/entities/player_accessors.hpp"
#include "game/rules/items/inventory.hpp"
#include "game/rules/light/lantern.hpp"
#include "game/rules/menus/menus.hpp"
#include "game/rules/perception/player_observation.hpp"
#include "game/rules/world/travel.hpp"

namespace game::rules {
namespace {

/// A visitor with one overload for each type of player command.
class CommandHandler {
public:
    explicit CommandHandler(ecs::World& world)
        : world_{world}, map_{ecs::fetch<MapQuery>(world)}, player_{player_of(world)}, here_{player_cell(world)} {}

    CommandResult operator()(command::Move move) const {
        const Cell to = here_ + move.direction;
        if (std::ranges::count(compass_directions, move.direction) == 0) {
            return refuse(CommandRefusalReason::blocked);
        }
        if (const Terrain& terrain = map_.terrain(to); terrain.solid) {
            return terrain.worked_to ? activate(world_, to) : refuse(CommandRefusalReason::blocked);
        }
        const ecs::Entity blocker = map_.blocker_at(to);
        if (const KnownEntity* seen = blocker ? last_perception(world_).blocker_at(to, map_.catalog) : nullptr;
            seen != nullptr && !seen->info && !map_.catalog[seen->kind].is_fixture()) {
            // Refuse the move if the player sees an obstacle in the cell, even if it is really a disguised monster.
            // A different result would reveal the disguise.
            return refuse(CommandRefusalReason::blocked);
        }
        if (blocker && map_.is_fixture(blocker)) {
            return activate(world_, blocker);
        }
        if (const std::optional<TriggerEvent> talk = blocker ? talk_event(context(), blocker) : std::nullopt) {
            if (is_too_expensive(context(), *talk)) {
                return refuse(CommandRefusalReason::cannot_pay);
            }
            world_.send(*talk);
            return takes_a_turn;
        }
        if (world_.has<FollowingPlayer>(blocker) && world_.has<Large>(blocker)) {
            return refuse(CommandRefusalReason::blocked);
        }
        if (blocker && !world_.has<FollowingPlayer>(blocker)) {
            return map_.victim_at(to) ? (*this)(command::Attack{to}) : refuse(CommandRefusalReason::blocked);
        }
        if (const std::optional<CommandResult> stopped = try_action(world_, ActionType::move, {}, to).stopped) {
            return *stopped;
        }
        // With a weapon that can lunge, a step toward an enemy two cells away also attacks that enemy.
        if (const ecs::Entity beyond = map_.victim_at(to + move.direction);
            world_.has<Monster>(beyond) && !world_.has<FollowingPlayer>(beyond) &&
            player_attack().value_or(Attack{}).lunge &&
            ecs::fetch<CreatureQuery>(world_).stat(player_, &Stats::rooted) <= 0) {
            attack_cell(to + move.direction, true);
        }
        aim_lantern(world_, to);
        world_.send(MoveIntent{player_, to});
        return takes_a_turn;
    }

    CommandResult operator()(command::Attack attack) const {
        const std::optional<Attack> weapon = player_attack();
        if (!weapon || !last_perception(world_).is_in_reach(attack.cell, map_.catalog)) {
            return refuse(CommandRefusalReason::out_of_reach);
        }
        const Cell cell = reached_cell(*weapon, attack.cell);
        const PlayerAttempt attempt =
            try_action(world_, ActionType::attack, ecs::fetch<CreatureQuery>(world_).weapon(player_), cell);
        if (attempt.stopped) {
            return *attempt.stopped;
        }
        aim_lantern(world_, attack.cell);
        attack_cell(attempt.new_target.value_or(cell), false);
        return takes_a_turn;
    }

    CommandResult operator()(command::PickUp /*pick_up*/) const {
        if (map_.find<Item>(here_)) {
            return pick_up(world_);
        }
        const ecs::Entity fixture =
            map_.find_if(here_, [&](ecs::Entity entity) { return map_.is_fixture(entity); });
        return fixture ? activate(world_, fixture) : refuse(CommandRefusalReason::nothing_here);
    }

    CommandResult operator()(command::Descend /*descend*/) const {
        return map_.terrain(here_).stairs ? take_stairs(world_) : refuse(CommandRefusalReason::no_stairs);
    }

    CommandResult operator()(command::Wait /*wait*/) const {
        world_.send(TriggerEvent{TriggerType::wait, player_, player_, here_});
        return takes_a_turn;
    }

    CommandResult operator()(command::ToggleShutter /*shutter*/) const { return toggle_shutter(world_); }
    CommandResult operator()(command::ToggleFlare /*flare*/) const { return toggle_flare(world_); }
    CommandResult operator()(command::UseItem use) const { return with_item(use.item, use_item, use.cell); }
    CommandResult operator()(command::BurnItem burn) const { return with_item(burn.item, burn_item); }
    CommandResult operator()(command::AssignQuickSlot assign) const {
        return with_item(assign.item, assign_quick_slot, assign.slot);
    }
    CommandResult operator()(command::ThrowItem request) const {
        return with_item(request.item, throw_item, request.cell);
    }
    /// The id `none` means that the player tried to drop the lantern but has no lantern.
    CommandResult operator()(command::DropItem drop) const {
        return drop.item == KnownEntityId::none ? refuse(CommandRefusalReason::no_lantern)
                                                : with_item(drop.item, drop_item);
    }
    CommandResult operator()(command::ChooseOption choose) const { return choose_option(world_, choose.option); }
    CommandResult operator()(command::EnterPracticeMode /*enter*/) const {
        world_.resource<RunState>().practice_mode = true;
        return takes_no_time;
    }
    CommandResult operator()(command::DebugSpawn request) const {
        return in_practice_mode() ? debug_spawn(world_, request.kind) : refuse(CommandRefusalReason::no_console);
    }
    CommandResult operator()(command::DebugRevealMap /*reveal*/) const {
        if (!in_practice_mode()) {
            return refuse(CommandRefusalReason::no_console);
        }
        reveal_map(world_);
        return takes_no_time;
    }
    CommandResult operator()(command::DebugGoToDepth request) const {
        return in_practice_mode() ? debug_go_to(world_, {request.region, request.depth})
                                  : refuse(CommandRefusalReason::no_console);
    }

    CommandResult operator()(const command::DebugSetCounter& request) const {
        return in_practice_mode() ? debug_set_counter(world_, request) : refuse(CommandRefusalReason::no_console);
    }

    CommandResult operator()(const command::DebugTrace& request) const {
        if (!in_practice_mode()) {
            return refuse(CommandRefusalReason::no_console);
        }
        world_.resource<TraceSettings>() = {request.on, request.filter};
        return takes_no_time;
    }

private:
    /// Calls `handler` with the carried item that has this id. Refuses the command if the player has no such item.
    [[nodiscard]] CommandResult with_item(KnownEntityId id, auto handler, auto... arguments) const {
        const ecs::Entity item = find_carried(world_, id);
        return item ? handler(world_, item, arguments...) : refuse(CommandRefusalReason::no_such_item);
    }

    /// Returns the cell where the attack really ends. This may be before the target, if something that the player
    /// cannot see is in the way.
    [[nodiscard]] Cell reached_cell(const Attack& weapon, Cell target) const {
        if (weapon.beam || weapon.pierce) {
            return target;
        }
        const std::vector<Cell> path = map_.projectile_path(here_, target, weapon.reach);
        return path.empty() ? here_ + direction_to(here_, target) : path.back();
    }

    /// Sends the player's attack intent. The attack's oil cost is recorded as a debt, which `burn_oil` subtracts at
    /// the end of the turn.
    void attack_cell(Cell cell, bool lunging) const {
        if (Lantern* lantern = held_lantern(world_)) {
            lantern->oil_debt += 100 * player_attack().value_or(Attack{}).oil;
        }
        world_.send(AttackIntent{player_, cell, lunging});
    }

    [[nodiscard]] std::optional<Attack> player_attack() const {
        return ecs::fetch<CombatQuery>(world_).attack(player_);
    }
    [[nodiscard]] FormulaContext context() const { return ecs::fetch<FormulaContext>(world_); }
    [[nodiscard]] bool in_practice_mode() const { return world_.resource<RunState>().practice_mode; }

    ecs::World& world_;
    MapQuery map_;
    ecs::Entity player_;
    Cell here_;
};

} // namespace

CommandResult execute(ecs::World& world, const Command& command) {
    auto& run = world.resource<RunState>();
    if (run.status != RunStatus::playing) {
        return refuse(CommandRefusalReason::run_over);
    }
    if (world.resource<OpenMenus>().is_showing() && !std::holds_alternative<command::ChooseOption>(command) &&
        !std::holds_alternative<command::DebugTrace>(command) &&
        !std::holds_alternative<command::DebugSetCounter>(command) &&
        !std::holds_alternative<command::EnterPracticeMode>(command)) {
        return refuse(CommandRefusalReason::choose_first);
    }
    const CommandResult result = std::visit(CommandHandler{world}, command);
    if (result.takes_turn) {
        ++run.moves;
        forget_passing_signs(world.resource<PlayerMemory>(), world.resource<Catalog>());
    }
    return result;
}

} // namespace game::rules

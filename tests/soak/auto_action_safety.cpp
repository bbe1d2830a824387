// A property test: no auto action, and no item that moves the player, brings harm from a cause that the player
// already knew. It plays generated levels with random items, statuses and hazards, and answers No to every
// question.
//
//     auto_action_safety COMMANDS [FIRST_SEED]
//
// The check reads only the updates, and does not use the forecast that it tests.

#include "game/assist/auto_action.hpp"
#include "game/assist/auto_fight.hpp"
#include "game/assist/risk_confirmation.hpp"
#include "game/content/content.hpp"
#include "game/messages/event_messages.hpp"
#include "game/run/run.hpp"

#include <fmt/format.h>

namespace game::soak {
namespace {

using assist::AutoAction;
using Kind = AutoAction::AutoActionKind;

struct AutoActionSafetyTotals {
    int commands = 0;
    int stops_for_danger = 0;
    int questions = 0;
    int failures = 0;
};

/// Decides whether the player could have foreseen the harm from one command: that is, whether the player already
/// knew about its cause before the command.
struct KnownCauseCheck {
    const Catalog& catalog;
    const Perception& before;
    const Update& update;
    const Command& command;
    /// True if the command came from automatic exploring, travelling or going to the stairs. These must also stay
    /// out of the attack range of monsters that cannot move.
    bool is_travel;

    [[nodiscard]] bool has_status(Ref<Prototype> kind) const {
        return std::ranges::count(before.info.statuses_and_boons, kind, &StatusOrBoon::kind) > 0;
    }

    [[nodiscard]] bool is_monster(KnownEntityId id) const {
        const KnownEntity* known = before.find(id);
        return known != nullptr && catalog[known->kind].mind;
    }

    /// Returns the cell to which the player's own command took them. A monster may have moved them afterwards.
    [[nodiscard]] Cell chosen_cell() const {
        for (const Event& event : update.events) {
            if (event.type == EventType::moved && event.who.is_player) {
                return event.to;
            }
        }
        return before.player.cell;
    }

    /// True if a monster, even a disguised one, or a hidden trap took part in the turn. It may have pushed the
    /// player, or set off a hazard.
    [[nodiscard]] bool was_interfered_with() const {
        return std::ranges::any_of(update.events, [&](const Event& event) {
            const bool by_other = !event.who.is_player;
            return (by_other &&
                    (event.type == EventType::cast || (event.type == EventType::struck && event.whom.is_player))) ||
                   (event.type == EventType::said && before.find(event.who.id) == nullptr) ||
                   (event.type == EventType::said && is_monster(event.whom.id) && event.whom.id != event.who.id) ||
                   (event.type == EventType::noticed && before.find(event.who.id) != nullptr &&
                    !is_monster(event.who.id)) ||
                   event.type == EventType::blinked;
        });
    }

    [[nodiscard]] bool was_known(Ref<Terrain> terrain, Cell cell) const {
        return terrain && before.map.at(cell).terrain == terrain;
    }

    [[nodiscard]] bool is_foreseeable(const Event& event) const {
        const Cell here = before.player.cell;
        const KnownEntity* source = before.find(event.who.id);
        if (event.type == EventType::struck && event.whom.is_player) {
            const bool was_announced = source != nullptr && source->info && event.to == chosen_cell() &&
                                       std::ranges::count(source->info->threatened_cells, event.to) > 0;
            const bool entered_reach =
                is_travel && source != nullptr && catalog[source->kind].is_rooted_creature() &&
                distance(source->cell, here) > catalog[source->kind].find<Attack>().value_or(Attack{}).reach;
            return (was_announced &&
                    (event.to != here || assist::SafePathfinder{catalog, before}.has_safe_step())) ||
                   entered_reach;
        }
        if (was_interfered_with()) {
            return false;
        }
        if (event.type == EventType::fell && event.who.is_player) {
            const Ref<Terrain> terrain = before.map.at(event.from).terrain;
            return terrain && catalog[terrain].chasm;
        }
        if (event.type == EventType::hurt && event.whom.is_player) {
            // Damage from a status counts as avoidable only if moving caused it, or if it killed the player. Other
            // damage from a status would also hurt a player who did nothing.
            const bool by_step =
                has_status(event.who.kind) && catalog[event.who.kind].has_trigger(TriggerType::step);
            const bool killed = has_status(event.who.kind) && update.perception.status == RunStatus::died &&
                                event.amount >= before.info.health;
            const bool by_object =
                source != nullptr && !catalog[source->kind].mind && !catalog[source->kind].find<Item>();
            return (by_step && std::holds_alternative<command::Move>(command)) || killed || by_object ||
                   was_known(event.terrain, event.to);
        }
        if (event.type == EventType::afflicted && event.who.is_player &&
            catalog[event.whom.kind].find<StatusEffect>().value_or(StatusEffect{}).harmful) {
            return (was_known(event.terrain, event.from) && catalog[event.terrain].hazard) ||
                   (!event.terrain && std::ranges::any_of(before.entities, [&](const KnownEntity& entity) {
                       return entity.dangerous && entity.cell == event.from;
                   }));
        }
        return false;
    }
};

/// One trial of the test: plays random automatic actions on one generated level, with debug commands allowed.
class SafetyTrial {
public:
    SafetyTrial(const Catalog& catalog, std::uint64_t seed, AutoActionSafetyTotals& totals)
        : catalog_{catalog}, seed_{seed}, totals_{totals}, random_{seed, 15},
          run_{catalog,
               {.seed = seed,
                .player_class = random_.pick(catalog.all<PlayerClass>().refs()),
                .practice_mode = true}} {}

    void play() {
        constexpr int rounds = 60;
        run_.submit(command::DebugGoToDepth{random_.in_range({1, 12})});
        if (random_.chance(40)) {
            run_.submit(command::DebugRevealMap{});
        }
        for (int round = 0; round < rounds && run_.perception().status == RunStatus::playing; ++round) {
            if (round == 0 || random_.chance(35)) {
                make_trouble();
            }
            use_a_convenience();
        }
    }

private:
    [[nodiscard]] Cell random_cell(int radius) {
        const int x = random_.in_range({-radius, radius});
        return run_.perception().player.cell + Cell{x, random_.in_range({-radius, radius})};
    }

    /// Gives the player an item, unless they have it, and returns its id.
    KnownEntityId obtain(Ref<Prototype> kind) {
        if (std::ranges::count(run_.perception().inventory, kind, &CarriedItem::kind) == 0) {
            run_.submit(command::DebugSpawn{kind});
        }
        const auto item = std::ranges::find(run_.perception().inventory, kind, &CarriedItem::kind);
        return item != run_.perception().inventory.end() ? item->id : KnownEntityId::none;
    }
    KnownEntityId obtain(std::string_view name) { return obtain(catalog_.all<Prototype>().find(name)); }

    /// Sets up random danger: gives the player statuses, or creates hazards nearby. Harm from these setup commands
    /// does not count as a test failure.
    void make_trouble() {
        constexpr std::array thrown{"petard",           "fire_flask", "oil_flask",
                                    "nightshade_flask", "caltrops",   "frost_flask"};
        constexpr std::array placed{"marsh_gas",  "spores", "sunvine", "flame_trap",
                                    "snare_trap", "barrel", "gas_vent"};
        run_.submit(command::ChooseOption{0});
        switch (random_.below(6)) {
        case 0: run_.submit(command::DebugSpawn{catalog_.all<Prototype>().find(random_.pick(placed))}); break;
        case 1: {
            const KnownEntityId item = obtain(random_.pick(thrown));
            run_.submit(command::ThrowItem{item, random_cell(4)});
            break;
        }
        case 2: {
            Ref<Prototype> kind;
            while (!kind || !catalog_[kind].find<Item>() || !catalog_[kind].spawn) {
                kind = random_.pick(catalog_.all<Prototype>().refs());
            }
            run_.submit(command::UseItem{obtain(kind)});
            break;
        }
        case 3:
            run_.submit(random_.chance(70) ? Command{command::ToggleShutter{}}
                                           : command::Move{random_.pick(compass_directions)});
            break;
        default: run_.submit(command::UseItem{obtain("status_dice")});
        }
    }

    void use_a_convenience() {
        const int choice = random_.below(10);
        if (std::ranges::any_of(run_.perception().entities, &KnownEntity::is_enemy) && choice < 6) {
            for (int blow = 0; blow < 8 && take_step(assist::auto_fight(catalog_, run_.perception()), false);
                 ++blow) {
            }
        } else if (choice == 9) {
            const KnownEntityId item = obtain(random_.chance(75) ? "grapnel" : "two_faced_coin");
            const int cells = random_.in_range({2, 6});
            take_step(
                command::UseItem{item, run_.perception().player.cell + random_.pick(compass_directions) * cells},
                false);
        } else {
            constexpr std::array kinds{Kind::explore, Kind::explore, Kind::travel,
                                       Kind::travel,  Kind::descend, Kind::rest};
            const Kind kind = random_.pick(kinds);
            AutoAction action{kind, run_.perception(), random_cell(12)};
            for (int step = 0; step < 25 && take_step(action.next(catalog_, run_.update()), kind != Kind::rest);
                 ++step) {
            }
        }
    }

    /// Plays one command, and records a failure if it causes harm that the player could have foreseen. Returns
    /// false without playing if the automatic action has stopped, or if the game would ask for confirmation.
    bool take_step(const assist::NextStep& next_step, bool is_travel) {
        if (const auto* stop = std::get_if<assist::AutoActionStop>(&next_step)) {
            totals_.stops_for_danger += stop->danger ? 1 : 0;
            return false;
        }
        const auto& command = std::get<Command>(next_step);
        if (assist::confirmation_for(command, catalog_, run_.perception())) {
            ++totals_.questions;
            return false;
        }
        const Perception before = run_.perception();
        const Update& update = run_.submit(command);
        ++totals_.commands;
        const KnownCauseCheck check{catalog_, before, update, command, is_travel};
        if (std::ranges::any_of(update.events, [&](const Event& event) { return check.is_foreseeable(event); })) {
            ++totals_.failures;
            fmt::print("seed {}, turn {}, command {}:", seed_, before.turn,
                       std::visit([](const auto& each) { return each.about.name; }, command));
            for (const content::MessageLine& line :
                 messages::messages_for_update(content::Localizer{catalog_}, update)) {
                fmt::print(" {}", line.text);
            }
            fmt::print("\n");
        }
        return !update.refusal && update.perception.status == RunStatus::playing;
    }

    const Catalog& catalog_;
    std::uint64_t seed_;
    AutoActionSafetyTotals& totals_;
    Random random_;
    Run run_;
};

} // namespace
} // namespace game::soak

int main(int argc, char** argv) {
    const std::vector<std::string> arguments{argv + 1, argv + argc};
    const game::content::LoadedContent content = game::content::load_content(
        {{UNDERGLEAM_SOURCE "/assets"}, {UNDERGLEAM_SOURCE "/tests/soak/random_statuses.toml"}});
    if (arguments.empty() || content.problems.has_errors()) {
        fmt::print(stderr, "usage: auto_action_safety COMMANDS [FIRST_SEED]\n{}", content.problems.format_report());
        return 2;
    }
    game::soak::AutoActionSafetyTotals totals;
    const std::uint64_t first_seed = arguments.size() > 1 ? std::stoull(arguments[1]) : 1;
    std::uint64_t seed = first_seed;
    while (totals.commands < std::stoi(arguments[0])) {
        game::soak::SafetyTrial{content.catalog, seed++, totals}.play();
    }
    fmt::print("{} commands in {} runs, {} stops for foreseen harm, {} questions declined, {} with harm from a "
               "known cause\n",
               totals.commands, seed - first_seed, totals.stops_for_danger, totals.questions, totals.failures);
    return totals.failures == 0 ? 0 : 1;
}

#pragma once

// A forecast says what a command will do to the player and to allies, as far as the player can know. It plays the
// command with the real rules, in a separate world that is built from the `Perception` alone (imagined_world.hpp).
// So a forecast covers every trigger, timer and immunity that a mod can define, and it cannot reveal hidden state.
//
// Monsters that can move take no turns in a forecast, because the player cannot know what they will choose. Random
// results are replaced by their extremes: the command is played once with the highest results, and once with the
// lowest.

#include "game/model/update.hpp"

#include <functional>

namespace game::forecast {

enum class HarmKind {
    damage,
    status,
    fall,
    /// An attack that a monster has announced in advance. Only assist/danger.hpp reports this kind of harm; the
    /// forecast itself never does.
    announced_attack,
    /// A terrain or entity that its mod marks as a hazard, although the forecast found no specific harm from it.
    hazard
};
constexpr auto names(HarmKind tag) {
    return enumerator_names(tag);
}

/// One kind of harm, from one cause, to the player or to an ally.
struct ForeseenHarm {
    HarmKind kind = HarmKind::damage;
    DamageCause cause{};
    /// The kind of ally or peaceful creature that is harmed. Empty if the player is harmed.
    Ref<Prototype> ally{};
    Ref<Prototype> status{};
    int max_damage = 0;
    /// The number of actions that the player can take after the command before the harm first comes.
    int delay = 0;
    /// True if the creature that is harmed is peaceful, but does not follow the player.
    bool to_bystander = false;
    /// True if the player's own attack or throw does the damage.
    bool by_player = false;

    /// True if both harms have the same kind, cause, victim and status. Their damage and delay may differ.
    [[nodiscard]] bool is_like(const ForeseenHarm& other) const {
        return kind == other.kind && cause == other.cause && ally == other.ally && status == other.status;
    }
};

/// Whether the player cannot die, may die, or will die.
enum class Lethality { none, possible, certain };
constexpr auto names(Lethality tag) {
    return enumerator_names(tag);
}

struct ForeseenDanger {
    std::vector<ForeseenHarm> harms{};
    Lethality lethality = Lethality::none;
    /// True if the harm comes only when the player's step goes in a random direction.
    bool by_stumbling = false;
    /// True if the harm comes only when something that the player cannot see makes an aimed item fail.
    bool by_failing = false;
    /// True if the harm comes before the player could walk away from it.
    bool is_inescapable = false;

    explicit operator bool() const { return !harms.empty(); }
    [[nodiscard]] bool has(const ForeseenHarm& harm) const {
        return std::ranges::any_of(harms, [&](const ForeseenHarm& each) { return each.is_like(harm); });
    }
};

struct ForecastOptions {
    /// After the command, the player waits this many times.
    int waits = 0;
    /// If true, the forecast makes every timer that the player knows about run out before its last turn. This shows
    /// whether the player's cell stays safe for a long time.
    bool expire_timers = false;
    /// If true, monsters that cannot move take their turns in the forecast. Other monsters never do.
    bool rooted_monsters_act = false;
    /// If set, this function chooses each of the player's actions after the command, instead of waiting. It
    /// receives what the player knows at that point. The forecast ends when it returns nothing.
    std::function<std::optional<Command>(const Perception&)> follow_up{};
};

struct CommandForecast {
    bool refused = false;
    bool takes_turn = false;
    /// The player's cell after the command, if their step does not go in a random direction.
    Cell destination;
    /// The other cells where the player could be after the command, depending on chance. For example, a step may go
    /// in a random direction, or a web may hold the player in place.
    std::vector<Cell> other_destinations{};
    /// True if the player's cell is lit after the command.
    bool lit = false;
    /// True if the command heals or cures the player or an ally.
    bool heals = false;
    /// The player's health after the last wait, with the lowest random results.
    int final_health = 0;
    ForeseenDanger danger;
};

CommandForecast forecast_command(const Command& command, const Catalog& catalog, const Perception& perception,
                                 const ForecastOptions& options = {});

} // namespace game::forecast

#include "game/assist/auto_rest.hpp"

namespace game::assist {
namespace {

/// Returns the equipment, status or boon that most plausibly keeps the player from healing, or an empty reference.
Ref<Prototype> what_prevents_healing(const Catalog& catalog, const Perception& perception) {
    std::vector<Ref<Prototype>> borne;
    std::ranges::transform(perception.info.statuses_and_boons, std::back_inserter(borne), &StatusOrBoon::kind);
    for (const CarriedItem& item : perception.inventory) {
        if (item.equipped) {
            borne.push_back(item.kind);
        }
    }
    const auto healing = [&](Ref<Prototype> kind) { return catalog[kind].find<Stats>().value_or(Stats{}).healing; };
    if (const auto worst = std::ranges::min_element(borne, {}, healing);
        worst != borne.end() && healing(*worst) < 0) {
        return *worst;
    }
    const auto hurts_each_turn = [](const Trigger& trigger) {
        return trigger.when == TriggerType::turn && std::ranges::any_of(trigger.effects, [](const Effect& effect) {
                   return std::holds_alternative<effect::Damage>(effect.action) &&
                          effect.to == FormulaSubject::self;
               });
    };
    const auto hurting = std::ranges::find_if(
        borne, [&](Ref<Prototype> kind) { return std::ranges::any_of(catalog[kind].on, hurts_each_turn); });
    return hurting != borne.end() ? *hurting : Ref<Prototype>{};
}

bool stays_lit_when_shuttered(const Catalog& catalog, const Perception& perception) {
    const forecast::CommandForecast shuttered =
        forecast::forecast_command(command::ToggleShutter{}, catalog, perception);
    return !shuttered.refused && shuttered.lit;
}

} // namespace

NextStep AutoRest::next(const Catalog& catalog, const Perception& perception) {
    const LanternState& lantern = perception.lantern;
    if (perception.info.health == perception.info.max_health) {
        return AutoActionStop{AutoActionStopReason::rested};
    }
    if (ForeseenDanger danger = danger_of(command::Wait{}, CommandSource::auto_rest, catalog, perception)) {
        return AutoActionStop{.reason = AutoActionStopReason::foreseen, .danger = std::move(danger)};
    }
    if (lantern.held && lantern.shutter == Shutter::flared) {
        return command::ToggleFlare{};
    }
    if (!oil_at_start_) {
        oil_at_start_ = lantern.oil;
        if (lantern.held && lantern.shutter == Shutter::open && stays_lit_when_shuttered(catalog, perception)) {
            closed_shutter_ = true;
            return command::ToggleShutter{};
        }
    }
    if (4 * (*oil_at_start_ - lantern.oil) > *oil_at_start_) {
        return AutoActionStop{AutoActionStopReason::oil_spent};
    }
    // Stop resting if the player would gain no health in four times the number of turns that healing usually takes.
    const int lookahead = 4 * catalog.rules().heal_turns;
    if (perception.turn >= next_check_turn_ || !perception.is_player_lit()) {
        next_check_turn_ = perception.turn + lookahead / 2;
        if (forecast::forecast_command(command::Wait{}, catalog, perception, {.waits = lookahead}).final_health <=
            perception.info.health) {
            return perception.is_player_lit() ? AutoActionStop{AutoActionStopReason::not_healing,
                                                               what_prevents_healing(catalog, perception)}
                                              : AutoActionStop{AutoActionStopReason::too_dark};
        }
    }
    return command::Wait{};
}

std::optional<Command> AutoRest::reopen_shutter(const Catalog& catalog, const Perception& perception) {
    const bool reopens = std::exchange(closed_shutter_, false) && perception.status == RunStatus::playing &&
                         perception.lantern.held && perception.lantern.shutter == Shutter::closed &&
                         !danger_of(command::ToggleShutter{}, CommandSource::player, catalog, perception);
    return reopens ? std::optional<Command>{command::ToggleShutter{}} : std::nullopt;
}

} // namespace game::assist

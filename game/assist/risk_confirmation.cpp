#include "game/assist/risk_confirmation.hpp"

namespace game::assist {
namespace {

using CommandRiskKind = RiskConfirmation::CommandRiskKind;

CommandRiskKind risk_of(const Command& command, const ForeseenDanger& danger, const KnownEntity* bumped) {
    const auto has = [&](forecast::HarmKind kind) {
        return std::ranges::any_of(
            danger.harms, [&](const forecast::ForeseenHarm& harm) { return harm.kind == kind && !harm.ally; });
    };
    if (danger.is_inescapable && !std::holds_alternative<command::Move>(command)) {
        return std::holds_alternative<command::Wait>(command) ? CommandRiskKind::staying : CommandRiskKind::harm;
    }
    const bool is_step =
        std::holds_alternative<command::Move>(command) && (bumped == nullptr || bumped->is(MonsterMood::following));
    if (is_step) {
        return has(forecast::HarmKind::fall) && !danger.by_stumbling ? CommandRiskKind::chasm
                                                                     : CommandRiskKind::danger;
    }
    if (std::holds_alternative<command::ToggleShutter>(command) ||
        std::holds_alternative<command::ToggleFlare>(command)) {
        return CommandRiskKind::gas;
    }
    return std::holds_alternative<command::Wait>(command) || has(forecast::HarmKind::announced_attack)
               ? CommandRiskKind::staying
               : CommandRiskKind::harm;
}

/// Returns the creature or obstacle that the command walks into or attacks.
const KnownEntity* bumped_entity(const Command& command, const Catalog& catalog, const Perception& now) {
    if (const auto* move = std::get_if<command::Move>(&command)) {
        return now.blocker_at(now.player.cell + move->direction, catalog);
    }
    const auto* attack = std::get_if<command::Attack>(&command);
    return attack != nullptr && now.is_in_reach(attack->cell, catalog) ? now.blocker_at(attack->cell, catalog)
                                                                       : nullptr;
}

std::optional<RiskConfirmation> confirm_leaving(const Catalog& catalog, const Perception& now) {
    int oil = now.lantern.oil;
    for (const CarriedItem& item : now.inventory) {
        oil += item.count * catalog[item.kind].poured_oil().value_or(0);
    }
    const Terrain& ground = catalog[now.map[now.player.cell].terrain];
    const bool can_come_back = ground.leads ? ground.leads->keep : catalog.rules().keep_levels;
    const bool leaves_for_good = ground.stairs && now.lantern.held && !can_come_back;
    for (const KnownEntity& entity : now.entities) {
        if (const auto& beacon = catalog[entity.kind].find<Beacon>();
            leaves_for_good && beacon && !entity.shining && beacon->oil <= oil) {
            return RiskConfirmation{CommandRiskKind::unlit_beacon, beacon->oil};
        }
    }
    return std::nullopt;
}

/// True if using the item heals or cures, and has no other effect except to use up its charge or show a message.
/// Secret triggers do not count.
bool only_heals(const Prototype& item) {
    bool heals = false;
    for (const Trigger& trigger : item.on) {
        for (const Effect& effect : trigger.when == TriggerType::use && !trigger.secret
                                        ? std::span{trigger.effects}
                                        : std::span<const Effect>{}) {
            const auto is = [&]<class Kind>(std::type_identity<Kind>) {
                return std::holds_alternative<Kind>(effect.action);
            };
            if (is(std::type_identity<effect::Heal>{}) || is(std::type_identity<effect::CureStatus>{})) {
                heals = true;
            } else if (!(is(std::type_identity<effect::SetOrAddToCounter>{}) &&
                         effect.to == FormulaSubject::this_) &&
                       !is(std::type_identity<effect::ShowMessage>{}) &&
                       !is(std::type_identity<effect::PlaySound>{})) {
                return false;
            }
        }
    }
    return heals;
}

std::optional<RiskConfirmation> confirm_use(const command::UseItem& use, const Catalog& catalog,
                                            const Perception& now) {
    const CarriedItem* item = now.find_in_inventory(use.item);
    if (item == nullptr || !item->ready || !catalog[item->kind].find<Item>().value_or(Item{}).lasting ||
        !only_heals(catalog[item->kind])) {
        return std::nullopt;
    }
    const forecast::CommandForecast result = forecast::forecast_command(use, catalog, now);
    // Also check whether the player's health rises, because a healing effect can be set to send no event.
    const bool helps = result.heals || result.final_health > now.info.health;
    return result.refused || helps
               ? std::nullopt
               : std::optional{RiskConfirmation{.risk = CommandRiskKind::wasted, .about = item->kind}};
}

} // namespace

std::optional<RiskConfirmation> confirmation_for(const Command& command, const Catalog& catalog,
                                                 const Perception& now) {
    const KnownEntity* bumped = bumped_entity(command, catalog, now);
    ForeseenDanger danger = danger_of(command, CommandSource::player, catalog, now);
    const bool is_talk =
        bumped != nullptr && bumped->info && bumped->info->talks && std::holds_alternative<command::Move>(command);
    if (bumped != nullptr && bumped->info && bumped->info->harmless && !bumped->is(MonsterMood::following) &&
        !is_talk) {
        std::erase_if(danger.harms, [&](const forecast::ForeseenHarm& harm) { return harm.ally == bumped->kind; });
        return RiskConfirmation{CommandRiskKind::peaceful, 0, std::move(danger), bumped->kind};
    }
    if (danger) {
        return RiskConfirmation{risk_of(command, danger, bumped), 0, std::move(danger)};
    }
    if (bumped != nullptr && catalog[bumped->kind].find<Beacon>() && !bumped->shining) {
        return RiskConfirmation{CommandRiskKind::beacon, catalog[bumped->kind].find<Beacon>()->oil};
    }
    if (const auto* use = std::get_if<command::UseItem>(&command)) {
        return confirm_use(*use, catalog, now);
    }
    return std::holds_alternative<command::Descend>(command) ? confirm_leaving(catalog, now) : std::nullopt;
}

} // namespace game::assist

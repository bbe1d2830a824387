#include "game/assist/danger.hpp"

#include "game/assist/way_out.hpp"

namespace game::assist {
namespace {

using forecast::CommandForecast;
using forecast::ForecastOptions;
using forecast::ForeseenHarm;
using forecast::HarmKind;
using forecast::Lethality;

bool harms_player(const ForeseenDanger& danger) {
    return std::ranges::any_of(danger.harms, [](const ForeseenHarm& harm) { return !harm.ally; });
}

/// Finds the foreseeable harm of one command that the player should be warned about.
class DangerAssessment {
public:
    DangerAssessment(const Command& command, CommandSource source, const Catalog& catalog,
                     const Perception& perception)
        : command_{command}, source_{source}, catalog_{catalog}, perception_{perception} {}

    ForeseenDanger assess() {
        const CommandForecast next = forecast(command_, first_options());
        if (next.refused) {
            return {};
        }
        destination_ = next.destination;
        ForeseenDanger danger = next.takes_turn ? danger_of_turn(next) : danger_of_free_action();
        if (source_ == CommandSource::player && !harms_player(danger)) {
            add_danger_of_lost_escape(danger);
            add_later_harm_to_allies(danger);
        }
        return danger;
    }

    /// True if the command uses an item that moves the player toward a chosen cell, and the path has an unlit cell.
    /// Something hidden in that cell could make the move fail.
    [[nodiscard]] bool may_fail_to_move() const {
        const auto* use = std::get_if<command::UseItem>(&command_);
        if (use == nullptr || !use->cell || !moves()) {
            return false;
        }
        return std::ranges::any_of(
            perception_.aimed_item_path(catalog_[perception_.find_in_inventory(use->item)->kind], *use->cell,
                                        catalog_),
            [&](Cell cell) { return !perception_.map.at(cell).lit(); });
    }

private:
    ForeseenDanger danger_of_turn(const CommandForecast& next) {
        ForeseenDanger danger = next.danger;
        std::erase_if(danger.harms, [&](const ForeseenHarm& harm) {
            return (harm.ally || danger.lethality == Lethality::none) && is_accepted(harm);
        });
        if (!harms_player(danger)) {
            add_danger_of_destination(danger);
        }
        add_announced_attack(danger, destination_);
        for (const Cell cell : next.other_destinations) {
            if (!danger) {
                add_announced_attack(danger, cell);
                danger.by_stumbling = static_cast<bool>(danger);
            }
        }
        return danger;
    }

    [[nodiscard]] CommandForecast forecast(const Command& command, const ForecastOptions& options = {}) const {
        return forecast::forecast_command(command, catalog_, perception_, options);
    }

    [[nodiscard]] ForecastOptions first_options() const {
        constexpr int rest_lookahead = 4;
        return source_ == CommandSource::auto_rest ? ForecastOptions{rest_lookahead, true, true}
                                                   : ForecastOptions{};
    }

    /// The harm that would come if the player only waited.
    const ForeseenDanger& harm_of_waiting() {
        return harm_of_waiting_ ? *harm_of_waiting_ : harm_of_waiting_.emplace(forecast(command::Wait{}).danger);
    }

    [[nodiscard]] bool moves() const { return destination_ != here_; }

    /// True for the player's body, and for the items, statuses and boons that the player has.
    [[nodiscard]] bool is_borne(Ref<Prototype> kind) const {
        return kind == perception_.player.kind ||
               std::ranges::count(perception_.info.statuses_and_boons, kind, &StatusOrBoon::kind) > 0 ||
               std::ranges::any_of(perception_.inventory,
                                   [&](const CarriedItem& item) { return item.kind == kind && item.equipped; });
    }

    /// Returns the item that the command uses or burns without a target, or an empty reference.
    [[nodiscard]] Ref<Prototype> item_used_on_self() const {
        const auto* use = std::get_if<command::UseItem>(&command_);
        const auto* burn = std::get_if<command::BurnItem>(&command_);
        const CarriedItem* item = perception_.find_in_inventory(use != nullptr && !use->cell ? use->item
                                                                : burn != nullptr            ? burn->item
                                                                                             : KnownEntityId::none);
        return item != nullptr ? item->kind : Ref<Prototype>{};
    }

    bool is_accepted(const ForeseenHarm& harm) {
        if (harm.ally) {
            // Harm to an ally needs no warning during a rest, or if waiting would cause it too. Neither does a
            // status that comes from something the player has, such as a bright lantern that dazzles the ally.
            return source_ == CommandSource::auto_rest || harm_of_waiting().has(harm) ||
                   (harm.kind == HarmKind::status && is_borne(harm.cause.entity));
        }
        if (source_ == CommandSource::auto_rest) {
            return false;
        }
        const bool is_manual = source_ == CommandSource::player;
        const Ref<Prototype> cause = harm.cause.entity;
        if (cause && is_borne(cause) && cause != perception_.player.kind) {
            return is_manual || harm_of_waiting().has(harm);
        }
        if (!is_manual || harm.kind == HarmKind::fall) {
            return false;
        }
        if (cause && (cause == item_used_on_self() || (catalog_[cause].mind && !moves()))) {
            return true;
        }
        // A player who fights or drinks while standing in a hazard has chosen to stay, and is not warned about the
        // hazard. Aiming an item is not such a choice: the player may expect the item to move them out.
        const auto* use = std::get_if<command::UseItem>(&command_);
        const bool chooses_to_stay =
            !std::holds_alternative<command::Wait>(command_) && (use == nullptr || !use->cell);
        return moves() ? leads_out() : chooses_to_stay && harm_of_waiting().has(harm);
    }

    /// True if the player is in a hazard, and the command is a step toward the nearest safe cell or there is no
    /// such cell.
    bool leads_out() {
        if (!leads_out_) {
            const std::optional<HazardEscapeRoute> way_out = find_way_out(catalog_, perception_);
            leads_out_ = way_out && (way_out->directions.empty() ||
                                     std::ranges::count(way_out->directions, destination_ - here_) > 0);
        }
        return *leads_out_;
    }

    /// Returns the danger of a command that takes no time, such as opening the lantern. The forecast looks two
    /// turns ahead, because a gas needs one turn to catch fire and another to burn the player.
    [[nodiscard]] ForeseenDanger danger_of_free_action() const {
        ForeseenDanger danger = forecast(command_, {.waits = 2}).danger;
        const ForeseenDanger anyway = danger ? forecast(command::Wait{}, {.waits = 1}).danger : ForeseenDanger{};
        std::erase_if(danger.harms, [&](const ForeseenHarm& harm) {
            return anyway.has(harm) || (harm.ally && harm.kind == HarmKind::status);
        });
        return harms_player(danger) ? danger : ForeseenDanger{danger.harms};
    }

    /// Adds the harm that the player can escape now, but cannot escape after the command. Examples are waiting
    /// beside a lit fuse, and taking off the item that lets the player fly while they are over a chasm.
    void add_danger_of_lost_escape(ForeseenDanger& danger) {
        ForeseenDanger after = harm_of_escaping(command_, catalog_, perception_);
        if (!harms_player(after)) {
            return;
        }
        const ForeseenDanger now = harm_of_escaping(std::nullopt, catalog_, perception_);
        const bool becomes_lethal = after.lethality > now.lethality;
        std::erase_if(after.harms, [&](const ForeseenHarm& harm) {
            return harm.ally || (!becomes_lethal && (harm.delay == 0 || now.has(harm) ||
                                                     is_borne(harm.cause.entity) || harm_of_waiting().has(harm)));
        });
        if (after) {
            danger.harms.insert(danger.harms.end(), after.harms.begin(), after.harms.end());
            danger.lethality = after.lethality;
            danger.is_inescapable = true;
        }
    }

    /// Adds the damage that a used or thrown item will do to an ally who does not move away in the next turns.
    void add_later_harm_to_allies(ForeseenDanger& danger) const {
        const auto is_ally = [](const KnownEntity& entity) { return entity.is(MonsterMood::following); };
        if (!(std::holds_alternative<command::ThrowItem>(command_) ||
              std::holds_alternative<command::UseItem>(command_)) ||
            std::ranges::none_of(perception_.entities, is_ally)) {
            return;
        }
        const ForecastOptions options{.waits = 5};
        const ForeseenDanger anyway = forecast(command::Wait{}, options).danger;
        for (const ForeseenHarm& harm : forecast(command_, options).danger.harms) {
            if (harm.ally && harm.kind == HarmKind::damage && !anyway.has(harm) && !danger.has(harm)) {
                danger.harms.push_back(harm);
            }
        }
    }

    /// Adds the harm that comes later in the cell where the command leaves the player: from a slow hazard, from the
    /// end of the player's flight or immunity, or from a monster that attacks but cannot move.
    void add_danger_of_destination(ForeseenDanger& danger) {
        if (!moves() && source_ != CommandSource::auto_rest) {
            return;
        }
        const SafePathfinder unprotected{catalog_, perception_, SafePathfinder::PathHazardPolicy::unprotected};
        if (unprotected.is_deadly(destination_) && !(source_ == CommandSource::player && leads_out())) {
            add_danger_of_hazard(danger, unprotected);
        }
        if (source_ == CommandSource::auto_travel &&
            std::ranges::any_of(perception_.entities, [&](const KnownEntity& entity) {
                return catalog_[entity.kind].is_rooted_creature();
            })) {
            // Look two more turns ahead, because a monster that cannot move needs one action to notice the player,
            // and may need one to announce its attack. Also check the first turn alone: if the player would die
            // whether they move or wait, the longer forecast shows the same total damage for both.
            for (const int waits : {2, 0}) {
                add_danger_of_rooted_monsters(danger, {.waits = waits, .rooted_monsters_act = true});
            }
        }
    }

    /// Adds the attacks by monsters that cannot move, if the command would make them do more harm than if the
    /// player only waited.
    void add_danger_of_rooted_monsters(ForeseenDanger& danger, const ForecastOptions& options) const {
        for (const ForeseenHarm& harm : forecast(command_, options).danger.harms) {
            const auto is_as_bad = [&](const ForeseenHarm& other) {
                return other.is_like(harm) && other.max_damage >= harm.max_damage;
            };
            if (!harm.ally && harm.cause.entity && catalog_[harm.cause.entity].is_rooted_creature() &&
                !danger.has(harm) &&
                std::ranges::none_of(forecast(command::Wait{}, options).danger.harms, is_as_bad)) {
                danger.harms.push_back(harm);
            }
        }
    }

    void add_danger_of_hazard(ForeseenDanger& danger, const SafePathfinder& unprotected) {
        constexpr int min_lookahead = 5;
        constexpr int max_lookahead = 60;
        const int steps_out =
            std::min(steps_to_safety(catalog_, perception_, unprotected)[destination_], max_lookahead);
        const DamageCause hazard = hazard_at(destination_, catalog_, perception_);
        const bool is_deadly_now =
            SafePathfinder{catalog_, perception_}.is_deadly(destination_) && hazard != DamageCause{};
        if (!is_deadly_now && source_ == CommandSource::player) {
            // The player is protected from the hazard for now, so add no warning here. `add_danger_of_lost_escape`
            // checks that the protection lasts long enough.
            return;
        }
        // While flight or an immunity protects the player, only harm that comes before they can get out counts.
        const ForeseenDanger later =
            first_later_harm(is_deadly_now ? std::max(min_lookahead, steps_out + 1) : steps_out + 1);
        if (later) {
            danger.harms.insert(danger.harms.end(), later.harms.begin(), later.harms.end());
            danger.is_inescapable = later.harms.front().delay < steps_out;
            danger.lethality = later.lethality;
        } else if (is_deadly_now) {
            danger.harms.push_back({HarmKind::hazard, hazard});
        }
    }

    /// Returns the harm to the player in the first harmful turn after the command, if they wait at most `max_waits`
    /// times.
    ForeseenDanger first_later_harm(int max_waits) {
        const auto after_waiting = [&](int waits) {
            ForeseenDanger danger = forecast(command_, {.waits = waits}).danger;
            std::erase_if(danger.harms, [&](const ForeseenHarm& harm) {
                return harm.ally || harm.delay == 0 || (is_borne(harm.cause.entity) && harm_of_waiting().has(harm));
            });
            return danger;
        };
        const ForeseenDanger all = after_waiting(max_waits);
        return all ? after_waiting(std::ranges::min(all.harms, {}, &ForeseenHarm::delay).delay) : all;
    }

    void add_announced_attack(ForeseenDanger& danger, Cell cell) const {
        if (std::ranges::count(perception_.threatened, cell) == 0) {
            return;
        }
        // Do not warn if the player already stands in a cell that is about to be attacked and has no safe cell to
        // step to, because they have no better choice.
        if (source_ != CommandSource::auto_rest && std::ranges::count(perception_.threatened, here_) > 0 &&
            !SafePathfinder{catalog_, perception_}.has_safe_step()) {
            return;
        }
        ForeseenHarm harm{HarmKind::announced_attack};
        for (const KnownEntity& entity : perception_.entities) {
            if (entity.info && std::ranges::count(entity.info->threatened_cells, cell) > 0) {
                harm.cause.entity = entity.kind;
                harm.max_damage += max_announced_damage(entity);
            }
        }
        danger.harms.push_back(harm);
        int total_damage = 0;
        for (const ForeseenHarm& each : danger.harms) {
            total_damage += each.ally || each.delay > 0 ? 0 : each.max_damage;
        }
        if (total_damage >= perception_.info.health) {
            danger.lethality = std::max(danger.lethality, Lethality::possible);
        }
    }

    /// Returns the highest damage among all the attacks that this monster can announce in advance. The player does
    /// not know which of them is coming, so the worst is assumed.
    [[nodiscard]] int max_announced_damage(const KnownEntity& monster) const {
        const Prototype& kind = catalog_[monster.kind];
        int most = kind.find<Attack>() && kind.find<Attack>()->windup ? monster.info->monster_odds.max_damage : 0;
        for (int index = 0; kind.mind && index < kind.mind->rule_count(); ++index) {
            int total = 0;
            for (const Effect& effect : kind.mind->rule(index).effects) {
                const auto* damage = std::get_if<effect::Damage>(&effect.action);
                total += damage != nullptr ? damage->amount.range().value_or(IntRange{}).max : 0;
            }
            most = kind.mind->rule(index).windup ? std::max(most, total) : most;
        }
        return most;
    }

    const Command& command_;
    CommandSource source_;
    const Catalog& catalog_;
    const Perception& perception_;
    Cell here_ = perception_.player.cell;
    Cell destination_ = here_;
    std::optional<ForeseenDanger> harm_of_waiting_;
    std::optional<bool> leads_out_;
};

/// True for the command types that need a check for danger. The others only answer a menu, leave the level, or
/// belong to the debug console.
template <class C>
constexpr bool acts_on_level =
    !std::is_same_v<C, command::Descend> && !std::is_same_v<C, command::ChooseOption> &&
    !std::is_same_v<C, command::AssignQuickSlot> && !std::is_same_v<C, command::EnterPracticeMode> &&
    !std::is_same_v<C, command::DebugSpawn> && !std::is_same_v<C, command::DebugRevealMap> &&
    !std::is_same_v<C, command::DebugGoToDepth> && !std::is_same_v<C, command::DebugSetCounter> &&
    !std::is_same_v<C, command::DebugTrace>;

} // namespace

ForeseenDanger danger_of(const Command& command, CommandSource source, const Catalog& catalog,
                         const Perception& perception) {
    const bool acts = std::visit([]<class C>(const C& /*command*/) { return acts_on_level<C>; }, command);
    if (!acts || perception.status != RunStatus::playing || perception.menu) {
        return {};
    }
    DangerAssessment assessment{command, source, catalog, perception};
    ForeseenDanger danger = assessment.assess();
    if (!danger && assessment.may_fail_to_move()) {
        const Command wait = command::Wait{};
        danger = DangerAssessment{wait, source, catalog, perception}.assess();
        danger.by_failing = static_cast<bool>(danger);
    }
    return danger;
}

} // namespace game::assist

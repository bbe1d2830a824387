#include "game/bots/menu_choice.hpp"

#include "game/bots/inventory_tactics.hpp"

namespace game::bots {

namespace {

/// True if both entities react to the same type of event, other than the two that most things have.
bool share_a_trigger(const Prototype& one, const Prototype& other) {
    return std::ranges::any_of(one.on, [&](const Trigger& trigger) {
        return trigger.when != TriggerType::gain && trigger.when != TriggerType::turn &&
               other.has_trigger(trigger.when);
    });
}

int boon_score(const BotSituation& situation, const EntityInstance& boon, Random& random) {
    const Catalog& catalog = situation.catalog;
    const auto suits = [&](const StatusOrBoon& held) {
        return catalog[held.kind].find<Boon>() && share_a_trigger(catalog[boon.kind], catalog[held.kind]);
    };
    // The estimate sees only stats, so chance decides between boons that are rules.
    return 1000 + assist::estimate_value(catalog, boon) / 2 +
           10 * static_cast<int>(std::ranges::count_if(situation.now.info.statuses_and_boons, suits)) +
           random.below(60);
}

/// Scores an option that improves an item for a price. The weapon comes first, then the armour, then the rest.
int improvement_score(const BotSituation& situation, const OfferedOption& option) {
    const auto is_in_use = [&](const CarriedItem& item) {
        return item.equipped && item.kind == option.entity.kind;
    };
    if (!has_spare_oil(situation, option.price.front().amount) ||
        std::ranges::none_of(situation.now.inventory, is_in_use)) {
        return 0;
    }
    const std::string_view slot = situation.catalog[option.entity.kind].slot();
    return slot == equipment_slot::weapon ? 4 : slot == equipment_slot::armor ? 3 : 2;
}

} // namespace

Command choose_at_random(const OfferedMenu& menu, Random& random) {
    std::vector<int> affordable;
    for (int index = 0; index < std::ssize(menu.options); ++index) {
        if (menu.options[index].can_pay) {
            affordable.push_back(index);
        }
    }
    return command::ChooseOption{affordable.empty() ? 0 : random.pick(affordable)};
}

bool has_spare_oil(const BotSituation& situation, int price) {
    constexpr int reserve = 300;
    return situation.now.lantern.oil > price && total_oil(situation) - price >= reserve;
}

Command choose_for_build(const BotSituation& situation, const OfferedMenu& menu, Random& random) {
    const auto is_improvement = [](const OfferedOption& option) {
        return option.entity.kind && option.price.size() == 1 &&
               option.price.front().currency.word == Currency::oil && option.price.front().amount > 0;
    };
    const bool sells_improvements = std::ranges::any_of(menu.options, is_improvement);
    std::vector<int> scores;
    scores.reserve(menu.options.size());
    for (const OfferedOption& option : menu.options) {
        scores.push_back(!option.can_pay ? 0
                         : option.entity.kind && situation.catalog[option.entity.kind].find<Boon>()
                             ? boon_score(situation, option.entity, random)
                         : is_improvement(option) ? improvement_score(situation, option)
                                                  : int{option.leaves && sells_improvements});
    }
    const auto best = std::ranges::max_element(scores);
    return *best > 0 ? command::ChooseOption{static_cast<int>(best - scores.begin())}
                     : choose_at_random(menu, random);
}

} // namespace game::bots

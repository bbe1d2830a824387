#include "game/messages/menu_text.hpp"

#include "game/messages/behaviour_text.hpp"
#include "game/messages/event_messages.hpp"

#include <algorithm>
#include <set>

namespace game::messages {

namespace {

/// The counters of a boon mean nothing before the player has it, so its label is only its name.
std::string entity_label(const Localizer& localizer, const EntityInstance& entity) {
    return localizer.catalog()[entity.kind].find<Boon>() ? localizer.entity_name(entity)
                                                         : item_label(localizer, entity);
}

std::string fill_in(const Localizer& localizer, Ref<TextTemplate> text, const Perception& perception,
                    const OfferedMenu& menu, const EntityInstance& chosen = {}) {
    const auto participant = [&](const EntityInstance& entity) {
        return localizer.participant_name({.kind = entity.kind, .counters = entity.counters});
    };
    const Ref<Region> region = perception.place(localizer.catalog()).region;
    std::vector<PlaceholderValue> values{
        {"who", participant(menu.asker)},
        {"whom", participant(chosen)},
        {"name", chosen.kind ? localizer.entity_name(chosen) : localizer("something")},
        {"amount", menu.amount},
        {"region", region ? localizer.catalog()[region].name : ""}};
    add_counter_placeholders(localizer, {chosen.counters, menu.asker.counters, perception.info.counters}, values);
    return localizer(text, values);
}

std::string price_text(const Localizer& localizer, const OfferedOption& option) {
    std::vector<std::string> phrases;
    for (const int sign : {1, -1}) {
        std::vector<std::string> parts;
        for (const auto& [currency, amount] : option.price) {
            if (sign * amount > 0) {
                parts.push_back(price_part_text(localizer, currency, std::to_string(sign * amount)));
            }
        }
        if (!parts.empty()) {
            phrases.push_back(localizer(sign < 0         ? "option_pays"
                                        : option.can_pay ? "option_costs"
                                                         : "option_too_dear",
                                        {{"price", localizer.join(parts)}}));
        }
    }
    return localizer.join(phrases);
}

std::string purse_text(const Localizer& localizer, const Perception& perception, const OfferedMenu& menu) {
    std::set<Currency> currencies;
    for (const OfferedOption& option : menu.options) {
        std::ranges::transform(option.price, std::inserter(currencies, currencies.end()), &PricePart::currency);
    }
    std::vector<std::string> parts;
    for (const Currency& currency : currencies) {
        // A counter that the asking entity has is paid by that entity, and not by the player.
        if (currency.counter && !localizer.catalog()[currency.counter].name.empty() &&
            std::ranges::count(menu.asker.counters, currency.counter, &CounterValue::counter) == 0) {
            const auto own = std::ranges::find(perception.info.counters, currency.counter, &CounterValue::counter);
            parts.push_back(price_part_text(
                localizer, currency, std::to_string(own != perception.info.counters.end() ? own->value : 0)));
        } else if (currency.word == Currency::oil) {
            parts.push_back(price_part_text(localizer, currency, std::to_string(perception.lantern.oil)));
        }
    }
    return parts.empty() ? "" : localizer("option_purse", {{"price", localizer.join(parts)}});
}

} // namespace

MenuText describe_menu(const Localizer& localizer, const Perception& perception, const OfferedMenu& menu) {
    const Menu& definition = localizer.catalog()[menu.menu];
    MenuText result{capitalized(definition.title ? fill_in(localizer, definition.title, perception, menu)
                                : menu.asker.kind
                                    ? localizer.entity_name(EntityInstance{menu.asker.kind, 1, menu.asker.counters})
                                    : localizer("option_title")),
                    definition.text ? capitalized(fill_in(localizer, definition.text, perception, menu)) : "",
                    {},
                    purse_text(localizer, perception, menu)};
    for (const OfferedOption& option : menu.options) {
        const std::string label = option.leaves ? localizer("option_leave")
                                  : option.text ? fill_in(localizer, option.text, perception, menu, option.entity)
                                  : option.entity.kind ? entity_label(localizer, option.entity)
                                                       : localizer("something");
        EntityDescription description =
            option.entity.kind ? build_description(localizer, perception, option.entity) : EntityDescription{};
        description.title = capitalized(label);
        result.options.push_back({capitalized(label), price_text(localizer, option), std::move(description)});
    }
    return result;
}

} // namespace game::messages

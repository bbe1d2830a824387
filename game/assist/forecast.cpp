#include "game/assist/forecast.hpp"

#include "game/assist/worth.hpp"

namespace game::assist {
namespace {

/// Of the widest light that it is, or would make.
int light_radius(const Catalog& catalog, const Prototype& item, When when) {
    const auto radius_of = [](const Prototype& thing) {
        const Light light = thing.find<Light>().value_or(Light{0});
        return light.lit && !light.devours ? light.radius : 0;
    };
    int radius = when == When::land && !item.find<Item>().value_or(Item{}).fragile ? radius_of(item) : 0;
    for (const Trigger& trigger : item.on) {
        for (const Effect& effect : trigger.when == when ? std::span{trigger.effects} : std::span<const Effect>{}) {
            const auto* spawn = std::get_if<effect::Spawn>(&effect.what);
            const auto* spark = std::get_if<effect::Ignite>(&effect.what);
            const Ref<Prototype> made = spawn != nullptr                         ? spawn->entity
                                        : spark != nullptr && !spark->needs_fuel ? catalog.rules().fire
                                                                                 : Ref<Prototype>{};
            if (made && radius_of(catalog[made]) > 0 && !effect.is_pointed()) {
                radius = std::max(radius, radius_of(catalog[made]) + effect.radius);
            }
        }
    }
    return radius;
}

Forecast of_item(const Catalog& catalog, const Perception& now, ThingId id, When when, Cell aim) {
    const Belonging* carried = now.find_in_pack(id);
    if (carried == nullptr) {
        return {};
    }
    const Prototype& item = catalog[carried->kind];
    const int range = when == When::land ? catalog.rules().throw_range : item.find<Item>().value_or(Item{}).range;
    const bool beams = when == When::use && distance(now.you.cell, aim) <= range && item.casts_a_beam();
    Forecast forecast{beams ? std::vector{aim} : now.flight_to(aim, range, catalog)};
    if (forecast.path.empty()) {
        return {};
    }
    const Cell end = forecast.path.back();
    Land land = now.land(catalog);
    forecast.area = {end};
    for (const Trigger& trigger : item.on) {
        if (trigger.when == when) {
            std::ranges::copy(land.area_of(trigger.effects, when == When::land ? end : now.you.cell, end),
                              std::back_inserter(forecast.area));
        }
    }
    if (const int radius = light_radius(catalog, item, when);
        radius > 0 && (id != now.lantern.id || now.lantern.shutter != Shutter::closed)) {
        forecast.light = land.lit_from(end, radius);
    }
    return forecast;
}

} // namespace

Forecast forecast(const Command& command, const Catalog& catalog, const Perception& now) {
    if (const auto* hurl = std::get_if<command::Throw>(&command)) {
        return of_item(catalog, now, hurl->item, When::land, hurl->cell);
    }
    if (const auto* use = std::get_if<command::Use>(&command); use != nullptr && use->cell) {
        return of_item(catalog, now, use->item, When::use, *use->cell);
    }
    const auto* attack = std::get_if<command::Attack>(&command);
    if (attack == nullptr || attack->cell == now.you.cell) {
        return {};
    }
    const std::vector<Cell> struck = now.land(catalog).struck_by(now.attack, now.you.cell, attack->cell);
    const std::vector<Cell> path =
        now.attack.beam || now.attack.pierce ? struck : now.flight_to(attack->cell, now.attack.reach, catalog);
    return {path, std::ranges::count(path, attack->cell) > 0 ? struck : std::vector<Cell>{}};
}

Handling handling_of(const Prototype& item) {
    const Item use = item.find<Item>().value_or(Item{});
    const bool is_put_on = use.slot != Slot::none || item.find<Lens>() || item.find<Lantern>();
    return is_put_on                     ? Handling::use
           : !item.may_answer(When::use) ? Handling::hurl
           : use.range > 0               ? Handling::aim
                                         : Handling::use;
}

Handling quick_handling_of(const Catalog& catalog, const Prototype& item) {
    const Promise used = promise_of(catalog, item, When::use);
    const bool is_weapon = item.find<Item>().value_or(Item{}).fragile &&
                           promise_of(catalog, item, When::land).harms > 3 && used.heals == 0 && used.oil == 0 &&
                           !used.escapes;
    return is_weapon ? Handling::hurl : handling_of(item);
}

} // namespace game::assist

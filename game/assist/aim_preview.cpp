#include "game/assist/aim_preview.hpp"

#include "game/assist/item_estimates.hpp"

namespace game::assist {
namespace {

/// Returns the radius of the largest light that the item would give or create when it is used or thrown, or zero if
/// there is none.
int light_radius(const Catalog& catalog, const Prototype& item, TriggerType when) {
    const auto radius_of = [](const Prototype& prototype) {
        const Light light = prototype.find<Light>().value_or(Light{0});
        return light.lit && !light.devours ? light.radius : 0;
    };
    int radius = when == TriggerType::land && !item.find<Item>().value_or(Item{}).fragile ? radius_of(item) : 0;
    for (const Trigger& trigger : item.on) {
        for (const Effect& effect : trigger.when == when ? std::span{trigger.effects} : std::span<const Effect>{}) {
            const auto* spawn = std::get_if<effect::Spawn>(&effect.action);
            const auto* ignite = std::get_if<effect::Ignite>(&effect.action);
            const Ref<Prototype> spawned = spawn != nullptr                           ? spawn->entity
                                           : ignite != nullptr && !ignite->needs_fuel ? catalog.rules().fire
                                                                                      : Ref<Prototype>{};
            if (spawned && radius_of(catalog[spawned]) > 0 && !effect.is_directional()) {
                radius = std::max(radius, radius_of(catalog[spawned]) + effect.radius);
            }
        }
    }
    return radius;
}

/// Previews an item that is aimed at the cell `aim`. `when` is `land` for throwing the item and `use` for using it.
AimPreview preview_item(const Catalog& catalog, const Perception& now, KnownEntityId id, TriggerType when,
                        Cell aim) {
    const CarriedItem* carried = now.find_in_inventory(id);
    if (carried == nullptr) {
        return {};
    }
    const Prototype& item = catalog[carried->kind];
    AimPreview preview{when == TriggerType::land ? now.projectile_path_to(aim, catalog.rules().throw_range, catalog)
                                                 : now.aimed_item_path(item, aim, catalog)};
    if (preview.path.empty()) {
        return {};
    }
    const Cell end = preview.path.back();
    TerrainView terrain_view = now.terrain_view(catalog);
    preview.area = {end};
    for (const Trigger& trigger : item.on) {
        if (trigger.when == when) {
            std::ranges::copy(terrain_view.affected_cells(trigger.effects,
                                                          when == TriggerType::land ? end : now.player.cell, end),
                              std::back_inserter(preview.area));
        }
    }
    if (const int radius = light_radius(catalog, item, when);
        radius > 0 && (id != now.lantern.id || now.lantern.shutter != Shutter::closed)) {
        preview.light = terrain_view.lit_from(end, radius);
    }
    return preview;
}

} // namespace

AimPreview preview_command(const Command& command, const Catalog& catalog, const Perception& now) {
    if (const auto* throw_command = std::get_if<command::ThrowItem>(&command)) {
        return preview_item(catalog, now, throw_command->item, TriggerType::land, throw_command->cell);
    }
    if (const auto* use = std::get_if<command::UseItem>(&command); use != nullptr && use->cell) {
        return preview_item(catalog, now, use->item, TriggerType::use, *use->cell);
    }
    const auto* attack = std::get_if<command::Attack>(&command);
    if (attack == nullptr || attack->cell == now.player.cell) {
        return {};
    }
    const std::vector<Cell> hit_cells =
        now.terrain_view(catalog).attacked_cells(now.attack, now.player.cell, attack->cell);
    const std::vector<Cell> path = now.attack.beam || now.attack.pierce
                                       ? hit_cells
                                       : now.projectile_path_to(attack->cell, now.attack.reach, catalog);
    return {path, std::ranges::count(path, attack->cell) > 0 ? hit_cells : std::vector<Cell>{}};
}

ItemUseMode default_use_mode(const Prototype& item) {
    const Item item_info = item.find<Item>().value_or(Item{});
    const bool is_equippable = item.is_equipment() || item.find<Lens>() || item.find<Lantern>();
    return is_equippable                              ? ItemUseMode::use
           : !item.may_have_trigger(TriggerType::use) ? ItemUseMode::throw_item
           : item_info.range > 0                      ? ItemUseMode::aim
                                                      : ItemUseMode::use;
}

ItemUseMode quick_slot_use_mode(const Catalog& catalog, const Prototype& item) {
    const EffectEstimate use_estimate = estimate_effects(catalog, item, TriggerType::use);
    const bool is_weapon = item.find<Item>().value_or(Item{}).fragile &&
                           estimate_effects(catalog, item, TriggerType::land).target_damage > 3 &&
                           use_estimate.healing == 0 && use_estimate.oil == 0 && !use_estimate.teleports_user;
    return is_weapon ? ItemUseMode::throw_item : default_use_mode(item);
}

} // namespace game::assist

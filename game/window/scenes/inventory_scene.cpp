#include "game/window/scenes/scene_common.hpp"

namespace game::window {
namespace {

using content::MessageTone;

constexpr float item_details_width = 410;

/// Returns the actions that are available for an item. `InputAction::confirm` means the item's normal use, such as
/// drinking a flask.
std::vector<InputAction> item_actions_for(const content::Localizer& localizer, const CarriedItem& item,
                                          const TargetingState& targeting) {
    if (localizer.catalog()[item.kind].find<Ability>()) {
        return {InputAction::confirm};
    }
    std::vector<InputAction> item_actions{InputAction::throw_};
    if (targeting.purpose != TargetingState::TargetingPurpose::throw_item &&
        !messages::item_use_verb(localizer, item).empty()) {
        item_actions.insert(item_actions.begin(), InputAction::confirm);
    }
    if (localizer.catalog()[item.kind].may_have_trigger(TriggerType::stoke)) {
        item_actions.push_back(InputAction::burn);
    }
    item_actions.push_back(InputAction::drop);
    return item_actions;
}

std::string slot_label(const WidgetBuilder& ui, int slot) {
    return ui.uses_touch() ? std::to_string(slot) : ui.keymap.action_key_label(action_for_slot(slot));
}

void draw_item_list(const WidgetBuilder& ui, ecs::Entity parent, const Perception& perception) {
    const float height =
        ui.has_touch_layout()
            ? min_touch_target
            : std::clamp((ui.screen_size().y - 190) / static_cast<float>(perception.inventory.size() + 1), 22.0F,
                         38.0F);
    const ecs::Entity list = ui.add_box(parent, {});
    int index = 0;
    for (const CarriedItem& item : perception.inventory) {
        const ecs::Entity row = ui.add_row(
            list, {index++, true}, {.flow = LayoutDirection::row, .gap = 8, .padding = {8, 0}, .align = 0.5F});
        ui.add_portrait(row, item.kind, height >= 28 ? 2 : 1, {32, height});
        ui.add_text(row, content::capitalized(messages::item_label(ui.localizer, item.instance())),
                    {.wrap_width = 190});
        ui.add_spacer(row);
        if (item.quick_slot > 0) {
            ui.add_text(row, "[" + slot_label(ui, item.quick_slot) + "]",
                        {.size = font_size::tiny, .tone = MessageTone::notable});
        }
        if (item.equipped) {
            ui.add_text(row, ui.localizer("pack_in_use"), {.size = font_size::tiny, .tone = MessageTone::good});
        } else if (ui.localizer.catalog()[item.kind].find<Ability>()) {
            ui.add_text(row, ui.localizer("category_ability"),
                        {.size = font_size::tiny, .tone = MessageTone::faint});
        }
    }
}

void draw_item_details(const WidgetBuilder& ui, ecs::Entity details, const Perception& perception,
                       const CarriedItem& item, const TargetingState& targeting, MenuFocusState& menu) {
    if (!ui.has_touch_layout()) {
        ui.add_portrait(details, item.kind, ui.screen_size().y >= 700 ? 4 : 2,
                        {item_details_width, ui.screen_size().y >= 700 ? 68.0F : 34.0F});
    }
    add_paged_description(ui, details, messages::build_description(ui.localizer, perception, item.instance()),
                          {item_details_width, ui.screen_size().y >= 700 ? 14 : 12}, menu.description_page);
    ui.add_spacer(details);
    std::vector<RowActionLabel> row_actions;
    for (const InputAction action : item_actions_for(ui.localizer, item, targeting)) {
        row_actions.push_back(action == InputAction::confirm
                                  ? RowActionLabel{messages::item_use_verb(ui.localizer, item)}
                                  : RowActionLabel{ui.localizer(content::text_key_for("verb", action)), action});
    }
    draw_row_actions(ui, details, row_actions, menu);
    const ecs::Entity slots = ui.add_box(details, {.flow = LayoutDirection::row, .gap = 6, .align = 0.5F});
    ui.add_text(slots, ui.localizer("pack_assign"), {.size = font_size::small, .tone = MessageTone::faint});
    for (int slot = 1; slot <= command::AssignQuickSlot::slots; ++slot) {
        const ecs::Entity button =
            ui.add_control(slots, ShortcutButton{action_for_slot(slot)}, {.padding = {12, 4}},
                           slot == item.quick_slot ? WidgetFrameStyle::focus : WidgetFrameStyle::slot);
        ui.add_text(button, slot_label(ui, slot), {.size = font_size::small, .tone = MessageTone::notable});
    }
}

void draw_inventory(const Perception& perception, const TargetingState& targeting, MenuFocusState& menu,
                    WidgetBuilder ui) {
    menu.row_count = static_cast<int>(perception.inventory.size());
    const ecs::Entity dialog = ui.create_dialog(ui.localizer(
        targeting.purpose == TargetingState::TargetingPurpose::throw_item ? "pack_throw_title" : "pack_title"));
    const auto [list_side, list, details] = add_list_and_details(ui, dialog, 300, item_details_width);
    draw_item_list(ui, list, perception);
    if (menu.focus < std::ssize(perception.inventory)) {
        draw_item_details(ui, details, perception, perception.inventory[menu.focus], targeting, menu);
    } else {
        draw_row_actions(ui, details, {}, menu);
    }

    const ecs::Entity footer = ui.has_touch_layout()
                                   ? ui.add_box(list, {.padding = {8, 4}})
                                   : ui.add_box(dialog, {.flow = LayoutDirection::row, .gap = 24});
    ui.add_text(footer, ui.localizer("pack_room", {{"places", perception.free_slots}}),
                {.size = font_size::small, .tone = MessageTone::faint});
    if (perception.lantern.sockets > 0) {
        ui.add_text(footer,
                    ui.localizer("pack_sockets",
                                 {{"used", perception.lantern.lenses}, {"sockets", perception.lantern.sockets}}),
                    {.size = font_size::small, .tone = MessageTone::faint});
    }
    std::vector<std::string> boons;
    for (const StatusOrBoon& trait : perception.info.statuses_and_boons) {
        if (!messages::is_shown_as_condition(ui.localizer.catalog(), trait)) {
            boons.push_back(ui.localizer.entity_name(trait.instance()));
        }
    }
    if (!boons.empty()) {
        ui.add_text(footer, ui.localizer("pack_boons", {{"boons", ui.localizer.join(boons)}}),
                    {.size = font_size::small, .tone = MessageTone::notable, .wrap_width = 440});
    }
}

/// If the inventory was opened to throw something, focuses the first item that is meant to be thrown.
void focus_on_throwable(const Perception& perception, const TargetingState& targeting, const Catalog& catalog,
                        MenuFocusState& menu) {
    const auto throwable = std::ranges::find_if(perception.inventory, [&](const CarriedItem& item) {
        return !item.equipped && !catalog[item.kind].is_equipment() &&
               (catalog[item.kind].find<Attack>() || catalog[item.kind].has_trigger(TriggerType::land));
    });
    menu.focus =
        targeting.purpose == TargetingState::TargetingPurpose::throw_item && throwable != perception.inventory.end()
            ? static_cast<int>(throwable - perception.inventory.begin())
            : 0;
}

void handle_inventory_input(ecs::Reader<MenuChoice> choices, ecs::Reader<ActionPressed> keys,
                            const Perception& perception, const content::Localizer& localizer,
                            const MenuFocusState& menu, TargetingState& targeting, CommandSender sender) {
    constexpr std::array item_actions{InputAction::throw_, InputAction::drop, InputAction::burn, InputAction::pack};
    const CarriedItem* item =
        menu.focus < std::ssize(perception.inventory) ? &perception.inventory[menu.focus] : nullptr;
    std::optional<InputAction> requested;
    for (const MenuChoice choice : choices) {
        const std::vector<InputAction> available =
            item != nullptr ? item_actions_for(localizer, *item, targeting) : std::vector{InputAction::pack};
        requested = available[std::min(static_cast<std::size_t>(choice.row_action), available.size() - 1)];
    }
    for (const auto [action, is_repeat] : keys) {
        requested = !is_repeat && std::ranges::count(item_actions, action) > 0 ? action : requested;
        if (item != nullptr && quick_slot_of(action) > 0) {
            sender.send_or_confirm(command::AssignQuickSlot{item->id, quick_slot_of(action)});
        }
    }
    if (requested) {
        sender.director.pop();
    }
    switch (item != nullptr ? requested.value_or(InputAction::pack) : InputAction::pack) {
    case InputAction::confirm:
        use_or_aim_item(item->id, assist::default_use_mode(localizer.catalog()[item->kind]), targeting, sender);
        break;
    case InputAction::drop: sender.send_unless_tapped(command::DropItem{item->id}, "ask_drop_touch", *item); break;
    case InputAction::burn: sender.send_unless_tapped(command::BurnItem{item->id}, "ask_burn_touch", *item); break;
    case InputAction::throw_: use_or_aim_item(item->id, assist::ItemUseMode::throw_item, targeting, sender); break;
    default: break;
    }
}

} // namespace

ecs::Scene inventory_scene() {
    ecs::Scene scene = menu_scene<draw_inventory, handle_inventory_input, close_on_back>();
    scene.enter.add<focus_on_throwable>();
    return scene;
}

} // namespace game::window

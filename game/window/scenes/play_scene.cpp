// The main game scene, which turns keys and clicks into `Command`s. Auto actions and confirmation questions are
// handled here, so the rules receive only complete commands.

#include "game/assist/auto_fight.hpp"
#include "game/messages/behaviour_text.hpp"
#include "game/messages/event_messages.hpp"
#include "game/messages/warning_text.hpp"
#include "game/window/input/key_repeat_guard.hpp"
#include "game/window/scenes/inspector_scene.hpp"
#include "game/window/scenes/scene_common.hpp"
#include "game/window/ui/map_pointer.hpp"

namespace game::window {
namespace {

using assist::AutoAction;
using assist::NextStep;

/// Returns the item or fixture in the player's cell that the `PickUp` command would take or activate, or null if
/// there is none.
const KnownEntity* usable_at_player_cell(const Catalog& catalog, const Perception& perception) {
    const KnownEntity* usable = nullptr;
    for (const KnownEntity& entity : perception.entities) {
        const Prototype& kind = catalog[entity.kind];
        if (entity.cell == perception.player.cell &&
            (kind.find<Item>() || (kind.is_fixture() && usable == nullptr))) {
            usable = &entity;
        }
    }
    return usable;
}

/// Returns the command for the player's own cell: pick up an item, activate a fixture, or go down the stairs.
/// Returns `nullopt` if none applies.
std::optional<Command> command_for_player_cell(const Catalog& catalog, const Perception& perception) {
    if (usable_at_player_cell(catalog, perception) != nullptr) {
        return command::PickUp{};
    }
    return catalog[perception.map[perception.player.cell].terrain].stairs
               ? std::optional<Command>{command::Descend{}}
               : std::nullopt;
}

/// Returns the single player action, such as a move or a wait, that a key performs immediately. Returns `nullopt`
/// if the key does something else, such as opening a menu or starting to auto-explore.
std::optional<NextStep> next_step_for(InputAction action, const Catalog& catalog, const Perception& perception) {
    if (const std::optional<Cell> direction = direction_of(action)) {
        return command::Move{*direction};
    }
    switch (action) {
    case InputAction::wait: return command::Wait{};
    case InputAction::get: return command::PickUp{};
    case InputAction::confirm: return command_for_player_cell(catalog, perception);
    case InputAction::shutter: return command::ToggleShutter{};
    case InputAction::flare: return command::ToggleFlare{};
    case InputAction::set_down: return command::DropItem{perception.lantern.id};
    case InputAction::fight: return assist::auto_fight(catalog, perception);
    default: return std::nullopt;
    }
}

void handle_play_keys(ecs::Reader<ActionPressed> keys, const Catalog& catalog, const Perception& perception,
                      CurrentAutoAction& auto_action, KeyRepeatGuard& repeat_guard, MessageLog& log,
                      ecs::Writer<NextStep> next_steps) {
    for (const auto [action, is_repeat] : keys) {
        const bool allows_repeat = !repeat_guard.blocks_repeat && !auto_action.action &&
                                   action != InputAction::shutter && action != InputAction::flare &&
                                   action != InputAction::confirm;
        if (perception.status != RunStatus::playing || perception.menu || (is_repeat && !allows_repeat)) {
            continue;
        }
        repeat_guard.blocks_repeat = false;
        auto_action.action.reset();
        log.mark_all_old();
        if (const std::optional<NextStep> step = next_step_for(action, catalog, perception)) {
            next_steps.send(*step);
        } else if (action == InputAction::explore || action == InputAction::descend ||
                   action == InputAction::rest) {
            auto_action.action.emplace(action == InputAction::explore ? AutoAction::AutoActionKind::explore
                                       : action == InputAction::rest  ? AutoAction::AutoActionKind::rest
                                                                      : AutoAction::AutoActionKind::descend,
                                       perception);
        }
    }
}

void use_quick_slot(const CarriedItem& item, const Catalog& catalog, TargetingState& targeting,
                    const CommandSender& sender) {
    const Prototype& kind = catalog[item.kind];
    const assist::ItemUseMode use_mode = assist::quick_slot_use_mode(catalog, kind);
    if (use_mode == assist::ItemUseMode::use && !kind.is_equipment()) {
        sender.send_unless_tapped(command::UseItem{item.id}, "ask_use_touch", item);
    } else {
        use_or_aim_item(item.id, use_mode, targeting, sender);
    }
}

void open_scenes_by_key(ecs::Reader<ActionPressed> keys, const Perception& perception, const Catalog& catalog,
                        const MapCursor& cursor, TargetingState& targeting, InspectedCell& inspected,
                        TooltipPage& tooltip_page, CommandSender sender) {
    SceneDirector& director = sender.director;
    for (const auto [action, is_repeat] : keys) {
        if (is_repeat || perception.status != RunStatus::playing || perception.menu) {
            continue;
        }
        targeting = {action == InputAction::throw_   ? TargetingState::TargetingPurpose::throw_item
                     : action == InputAction::strike ? TargetingState::TargetingPurpose::attack
                                                     : TargetingState::TargetingPurpose::look};
        if (const auto item =
                std::ranges::find(perception.inventory, quick_slot_of(action), &CarriedItem::quick_slot);
            quick_slot_of(action) > 0 && item != perception.inventory.end()) {
            use_quick_slot(*item, catalog, targeting, sender);
        }
        if (const CarriedItem* ability = perception.ability_for(action, catalog)) {
            use_or_aim_item(ability->id, assist::default_use_mode(catalog[ability->kind]), targeting, sender);
        }
        switch (action) {
        case InputAction::pack:
        case InputAction::drop:
        case InputAction::burn:
        case InputAction::throw_: director.push(SceneId::inventory); break;
        case InputAction::strike: director.push(SceneId::targeting); break;
        case InputAction::look:
            // If the mouse already shows a tooltip, the player is asking for its next page.
            targeting.start = cursor.cell;
            tooltip_page.number += cursor.cell ? 1 : 0;
            director.push(SceneId::targeting);
            break;
        case InputAction::character: director.push(SceneId::character); break;
        case InputAction::map: director.push(SceneId::map); break;
        case InputAction::log: director.push(SceneId::log); break;
        case InputAction::codex: director.push(SceneId::codex); break;
        case InputAction::more: director.push(SceneId::more_actions); break;
        case InputAction::options: director.push(SceneId::options); break;
        case InputAction::help: director.push(SceneId::help); break;
        case InputAction::back: director.push(SceneId::pause); break;
        case InputAction::inspector:
            inspected.cell = cursor.cell.value_or(perception.player.cell);
            director.push(SceneId::inspector);
            break;
        case InputAction::console:
            if (perception.practice_mode) {
                director.push(SceneId::console);
            }
            break;
        default: break;
        }
    }
}

/// Moves the map cursor to the cell under the mouse, and previews the path or the attack that a click would start.
void update_hover_cursor(ecs::Reader<WidgetRebuildRequest> rebuilds, MapPointer map_pointer, const Catalog& catalog,
                         const Perception& perception, const CurrentAutoAction& auto_action,
                         ecs::View<const PointsAtCell> pointers, const PreviewedCell& previewed,
                         MapCursor& cursor) {
    const PointerHitTest& hit_test = map_pointer.hit_test;
    const std::optional<Cell> on_map =
        previewed.cell ? previewed.cell
        : auto_action.action || perception.status != RunStatus::playing || hit_test.pointer.is_dragging
            ? std::nullopt
            : map_pointer.cell();
    std::optional<Cell> cell = on_map;
    for (const auto [widget, pointer] : pointers) {
        cell = hit_test.is_over(widget) ? pointer.cell : cell;
    }
    if (const bool stale = rebuilds.skip(); stale || cell != cursor.cell) {
        const bool known = on_map && cell && perception.map.at(*cell).terrain;
        const KnownEntity* blocker = known ? perception.blocker_at(*cell, catalog) : nullptr;
        cursor = {cell, blocker != nullptr && blocker->is_enemy() && perception.is_in_reach(*cell, catalog)
                            ? assist::preview_command(command::Attack{*cell}, catalog, perception)
                            : assist::AimPreview{
                                  known ? assist::SafePathfinder{catalog, perception}.path_to(*cell).value_or(
                                              std::vector<Cell>{})
                                        : std::vector<Cell>{}}};
    }
}

void turn_tooltip_page(ecs::Reader<RightClicked> right_clicks, TooltipPage& page) {
    page.number += right_clicks.skip() ? 1 : 0;
}

/// True if one step to the wrong cell could be the player's last: the cell is marked for an attack, or the player
/// is badly hurt and hunted.
bool needs_second_tap(Cell cell, const Perception& perception) {
    return std::ranges::count(perception.threatened, cell) > 0 ||
           (perception.info.health * 2 <= perception.info.max_health &&
            std::ranges::any_of(perception.entities, &KnownEntity::is_hunting_enemy));
}

void forget_previewed_cell(ecs::Reader<Update> updates, ecs::Reader<ActionPressed> keys,
                           ecs::Reader<ScreenTouched> touches, PreviewedCell& previewed) {
    bool is_over = updates.skip();
    is_over = keys.skip() || is_over;
    for (const ScreenTouched& touch : touches) {
        is_over = is_over || touch.is_long_press;
    }
    if (is_over) {
        previewed = {};
    }
}

void dismiss_tapped_hint(ecs::Reader<LeftClicked> clicks, PointerHitTest hit_test,
                         ecs::View<ecs::With<TappableTip>> tips, ShownHint& shown_hint,
                         ecs::Writer<WidgetRebuildRequest> rebuild) {
    const bool clicked = clicks.skip();
    tips.each([&](ecs::Entity tip) {
        if (clicked && hit_test.is_over(tip)) {
            shown_hint = {};
            rebuild.send({});
        }
    });
}

void handle_play_clicks(ecs::Reader<LeftClicked> clicks, MapPointer map_pointer, const Catalog& catalog,
                        const Perception& perception, CurrentAutoAction& auto_action, PreviewedCell& previewed,
                        MessageLog& log, ecs::Writer<NextStep> next_steps,
                        ecs::Writer<WidgetRebuildRequest> rebuild) {
    const std::optional<Cell> clicked = clicks.skip() ? map_pointer.cell() : std::nullopt;
    if (!clicked || perception.status != RunStatus::playing || perception.menu) {
        return;
    }
    const Cell cell = *clicked;
    const KnownEntity* blocker = perception.blocker_at(cell, catalog);
    const bool attacks = blocker != nullptr && blocker->is_enemy() && perception.is_in_reach(cell, catalog);
    if (std::exchange(previewed.cell, std::nullopt) != cell && map_pointer.is_finger() && !attacks &&
        needs_second_tap(cell, perception)) {
        previewed.cell = cell;
        rebuild.send({});
        return;
    }
    auto_action.action.reset();
    log.mark_all_old();
    if (cell == perception.player.cell) {
        next_steps.send(command_for_player_cell(catalog, perception).value_or(command::Wait{}));
    } else if (blocker != nullptr && blocker->info && !blocker->is(MonsterMood::following) &&
               !blocker->info->talks) {
        next_steps.send(assist::attack_or_approach(catalog, perception, cell));
    } else if (distance(cell, perception.player.cell) == 1 &&
               !assist::SafePathfinder{catalog, perception}.is_passable(cell)) {
        next_steps.send(command::Move{cell - perception.player.cell});
    } else {
        auto_action.action.emplace(AutoAction::AutoActionKind::travel, perception, cell);
    }
}

void step_auto_action(const Catalog& catalog, const CurrentRun& current, CurrentAutoAction& auto_action,
                      ecs::Writer<NextStep> next_steps) {
    if (auto_action.action && current.run) {
        next_steps.send(auto_action.action->next(catalog, current.run->run().update()));
    }
}

void execute_next_steps(ecs::Reader<NextStep> next_steps, const content::Localizer& localizer,
                        const Perception& perception, CurrentAutoAction& auto_action, KeyRepeatGuard& repeat_guard,
                        MessageLog& log, CommandSender sender, ecs::Writer<WidgetRebuildRequest> rebuild) {
    for (const NextStep& next : next_steps) {
        if (const auto* stop = std::get_if<assist::AutoActionStop>(&next)) {
            auto_action.action.reset();
            repeat_guard.blocks_repeat = true;
            if (const std::string text = messages::stop_text(localizer, *stop); !text.empty()) {
                log.add({text, stop->danger ? content::MessageTone::bad : content::MessageTone::faint});
            }
            rebuild.send({});
        } else if (perception.status == RunStatus::playing && !sender.send_or_confirm(std::get<Command>(next))) {
            auto_action.action.reset();
        }
    }
}

/// Opens the menu that the rules offer. A beacon's menu waits until the player has seen it light, or presses a key.
void open_offered_menu(ecs::Reader<Update> updates, ecs::Reader<ActionPressed> keys,
                       ecs::Reader<LeftClicked> clicks, const Perception& perception, const AnimationClock& clock,
                       ecs::Local<float> seconds_to_wait, CurrentAutoAction& auto_action, SceneDirector& director) {
    constexpr float beacon_seconds = 0.75F;
    *seconds_to_wait = clicks.skip() ? 0 : *seconds_to_wait - clock.scaled_delta;
    for (const auto [action, is_repeat] : keys) {
        *seconds_to_wait = is_repeat ? *seconds_to_wait : 0;
    }
    for (const Update& update : updates) {
        const bool lights_beacon = std::ranges::count(update.events, EventType::lit_beacon, &Event::type) > 0;
        *seconds_to_wait = lights_beacon && !clock.is_instant() ? beacon_seconds : 0;
    }
    if (perception.menu && perception.status == RunStatus::playing && *seconds_to_wait <= 0) {
        auto_action.action.reset();
        director.push(SceneId::offered_menu);
    }
}

/// Opens the epilogue or the game over scene. This is delayed briefly, so that the player sees the last attack.
void open_ending(const content::Localizer& localizer, const Perception& perception, const ecs::Time& time,
                 ecs::Local<double> seconds_since_end, SceneDirector& director) {
    constexpr double end_delay = 0.9;
    *seconds_since_end = perception.status == RunStatus::playing ? 0 : *seconds_since_end + time.delta;
    if (*seconds_since_end > end_delay) {
        *seconds_since_end = 0;
        director.swap(messages::victory_lines(localizer, perception).empty() ? SceneId::game_over
                                                                             : SceneId::epilogue);
    }
}

std::string tip_for(const content::Localizer& localizer, const Keymap& keymap, const Perception& perception) {
    const Catalog& catalog = localizer.catalog();
    // If an action has no key, the tip names the confirm key instead. On a gamepad, the confirm button picks up
    // items, activates fixtures and takes the stairs.
    const auto key_placeholder = [&](InputAction action) {
        return content::PlaceholderValue{
            name_of(action),
            keymap.active_device == InputDevice::touch
                ? keymap.button_label(action)
                : keymap.action_key_label(keymap.action_key_label(action).empty() ? InputAction::confirm : action)};
    };
    if (const KnownEntity* entity = usable_at_player_cell(catalog, perception)) {
        return localizer(catalog[entity->kind].is_fixture() ? "hud_on_fixture" : "hud_on_item",
                         {key_placeholder(InputAction::get), {"name", localizer.entity_name(entity->instance())}});
    }
    if (const Ref<Terrain> ground = perception.map.at(perception.player.cell).terrain;
        ground && catalog[ground].stairs) {
        const std::optional<Destination>& leads = catalog[ground].leads;
        return localizer(leads ? "hud_on_portal" : "hud_on_stairs",
                         {key_placeholder(InputAction::descend),
                          {"place", leads ? messages::destination_text(localizer, *leads) : ""}});
    }
    if (perception.practice_mode) {
        return localizer("hud_rehearsal");
    }
    constexpr int welcome_turns = 8;
    return perception.turn >= welcome_turns
               ? ""
               : localizer(keymap.active_device == InputDevice::pad     ? "hud_welcome_pad"
                           : keymap.active_device == InputDevice::touch ? "hud_welcome_touch"
                                                                        : "hud_welcome");
}

void update_play_tip(const content::Localizer& localizer, const Keymap& keymap, const Perception& perception,
                     const ShownHint& shown_hint, const PreviewedCell& previewed, HudTip& tip) {
    const std::string way_out = messages::way_out_text(localizer, perception);
    tip.text = perception.status != RunStatus::playing   ? ""
               : previewed.cell                          ? localizer("hud_tap_again")
               : !way_out.empty()                        ? way_out
               : perception.turn < shown_hint.until_turn ? shown_hint.text
                                                         : tip_for(localizer, keymap, perception);
}

} // namespace

ecs::Scene play_scene() {
    constexpr double auto_action_interval = 0.04;
    return {.enter = ecs::Dispatcher{}.add<reset_scene_ui>(),
            .update =
                ecs::Dispatcher{}
                    .add_fixed("auto_action", auto_action_interval, ecs::Dispatcher{}.add<step_auto_action>(), 1)
                    .add<open_ending, open_offered_menu, zoom_by_wheel, pan_by_mouse, turn_tooltip_page,
                         forget_previewed_cell, handle_play_keys, open_scenes_by_key, dismiss_tapped_hint,
                         handle_play_clicks, execute_next_steps, update_hover_cursor>()
                    .add<update_play_tip>()
                    .only_if(needs_widget_rebuild),
            .exit = ecs::Dispatcher{}.add<reset_scene_ui>()};
}

} // namespace game::window

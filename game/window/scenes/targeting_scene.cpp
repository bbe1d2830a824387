// The targeting scene, in which the player moves a cursor to aim a throw, an item or an attack, or to look around.

#include "game/assist/landmarks.hpp"
#include "game/window/scenes/scene_common.hpp"
#include "game/window/screen_size.hpp"
#include "game/window/stage/camera_control.hpp"
#include "game/window/ui/map_pointer.hpp"

namespace game::window {
namespace {

/// Returns the cell of the next target after the one at `from`. The targets are enemies when the player is aiming,
/// and all points of interest when the player is only looking.
Cell next_target(const Perception& perception, const TargetingState& targeting, const Catalog& catalog, Cell from) {
    std::vector<assist::Landmark> targets = assist::find_landmarks(catalog, perception);
    std::erase_if(targets, [&](const assist::Landmark& landmark) {
        return targeting.purpose != TargetingState::TargetingPurpose::look &&
               (landmark.entity == nullptr || !landmark.entity->is_enemy());
    });
    return assist::next_landmark_cell(targets, from);
}

std::optional<Command> command_at(Cell cell, const TargetingState& targeting) {
    switch (targeting.purpose) {
    case TargetingState::TargetingPurpose::throw_item: return command::ThrowItem{targeting.item, cell};
    case TargetingState::TargetingPurpose::use_item: return command::UseItem{targeting.item, cell};
    case TargetingState::TargetingPurpose::attack: return command::Attack{cell};
    default: return std::nullopt;
    }
}

MapCursor make_target_cursor(Cell cell, const Perception& perception, const TargetingState& targeting,
                             const Catalog& catalog) {
    return {cell,
            assist::preview_command(command_at(cell, targeting).value_or(command::Wait{}), catalog, perception)};
}

void select_first_target(const Perception& perception, const TargetingState& targeting, const Catalog& catalog,
                         MapCursor& cursor) {
    cursor = make_target_cursor(
        targeting.start.value_or(perception.entities.empty() || !perception.entities.front().is_enemy()
                                     ? perception.player.cell
                                     : perception.entities.front().cell),
        perception, targeting, catalog);
}

/// If the first target is off the screen, as it often is on a phone, the camera moves halfway to it. A phone also
/// zooms out until the hero and the target both show.
void show_first_target(const Perception& perception, const MapCursor& cursor, const render::Camera& camera,
                       CameraControl& camera_control) {
    if (cursor.cell && !camera.view().grown(-tile_size).contains(cell_center(*cursor.cell))) {
        camera_control.focus_override = mix(cell_center(perception.player.cell), cell_center(*cursor.cell), 0.5F);
        camera_control.pan = {};
        const Cell line = *cursor.cell - perception.player.cell;
        const render::Vec2 span = to_vec2({std::abs(line.x) + 2, std::abs(line.y) + 4}) * tile_size;
        const auto fitting_zoom = static_cast<int>(std::min(camera.screen.x / span.x, camera.screen.y / span.y));
        if (is_phone_sized(camera) && fitting_zoom < camera.zoom) {
            camera_control.zoom_override = std::max(fitting_zoom, 1);
        }
    }
}

/// A pinch ends the zoom that `show_first_target` chose.
void release_zoom(ecs::Reader<ActionPressed> keys, CameraControl& camera_control) {
    for (const auto [action, is_repeat] : keys) {
        if (action == InputAction::zoom_in || action == InputAction::zoom_out) {
            camera_control.zoom_override.reset();
        }
    }
}

void move_target_cursor(ecs::Reader<ActionPressed> keys, ecs::Reader<PointerMoved> moves,
                        ecs::Reader<LeftClicked> clicks, MapPointer map_pointer, const Perception& perception,
                        const TargetingState& targeting, const Catalog& catalog, TooltipPage& tooltip_page,
                        MapCursor& cursor) {
    Cell cell = cursor.cell.value_or(perception.player.cell);
    const bool clicked = clicks.skip();
    if (moves.skip() || clicked) {
        cell = map_pointer.cell().value_or(cell);
    }
    for (const auto [action, is_repeat] : keys) {
        cell = action == InputAction::fight ? next_target(perception, targeting, catalog, cell)
                                            : cell + direction_of(action).value_or(Cell{});
        tooltip_page.number += action == InputAction::look ? 1 : 0;
    }
    if (cell != cursor.cell && perception.map.contains(cell)) {
        cursor = make_target_cursor(cell, perception, targeting, catalog);
    }
}

/// An event that asks the camera to centre on the cursor.
struct CursorHidden {
    Cell cell;
};

/// Checks whether a key has moved the cursor off the screen or under the HUD.
void find_hidden_cursor(ecs::Reader<ActionPressed> keys, ScreenMap screen_map, const MapCursor& cursor,
                        ecs::Writer<CursorHidden> hidden) {
    if (keys.skip() && cursor.cell &&
        !is_uncovered(screen_map.rect_of(*cursor.cell).grown(8), screen_map.camera.screen,
                      screen_map.hud_obstacles())) {
        hidden.send({*cursor.cell});
    }
}

void centre_on_cursor(ecs::Reader<CursorHidden> hidden, CameraControl& camera_control) {
    for (const auto [cell] : hidden) {
        camera_control.focus_override = cell_center(cell);
        camera_control.pan = {};
    }
}

void confirm_target(ecs::Reader<ActionPressed> keys, ecs::Reader<LeftClicked> clicks, PointerHitTest hit_test,
                    const Perception& perception, const TargetingState& targeting, const MapCursor& cursor,
                    const Keymap& keymap, CurrentAutoAction& auto_action, CommandSender sender) {
    // A finger cannot hover, so a tap only aims, and a button commits.
    bool confirmed = clicks.skip() && hit_test.position_on_map() && keymap.active_device != InputDevice::touch;
    for (const auto [action, is_repeat] : keys) {
        confirmed = confirmed || (!is_repeat && (action == InputAction::confirm ||
                                                 ((action == InputAction::throw_ || action == InputAction::strike ||
                                                   quick_slot_of(action) > 0) &&
                                                  targeting.purpose != TargetingState::TargetingPurpose::look)));
    }
    if (!confirmed || !cursor.cell) {
        return;
    }
    sender.director.pop();
    if (const std::optional<Command> command = command_at(*cursor.cell, targeting)) {
        sender.send_or_confirm(*command);
    } else {
        auto_action.action.emplace(assist::AutoAction::AutoActionKind::travel, perception, *cursor.cell);
    }
}

void show_targeting_tip(const content::Localizer& localizer, const Keymap& keymap, const Perception& perception,
                        const TargetingState& targeting, HudTip& tip) {
    const CarriedItem* item = perception.find_in_inventory(targeting.item);
    constexpr std::array text_keys{"aim_look", "aim_throw", "aim_use", "aim_strike"};
    const std::string key = text_keys.at(static_cast<std::size_t>(targeting.purpose));
    const bool uses_touch = keymap.active_device == InputDevice::touch;
    tip.has_cursor = true;
    tip.is_aiming = targeting.purpose != TargetingState::TargetingPurpose::look;
    tip.text = localizer(uses_touch ? key + "_touch" : key,
                         {{"name", item != nullptr ? name_of_one(localizer, *item) : ""},
                          {"next", keymap.action_key_label(InputAction::fight)}});
    if (item != nullptr && !uses_touch && !localizer.catalog()[item->kind].summary.empty()) {
        tip.text += "\n" + localizer.fill_counters(localizer.catalog()[item->kind].summary, item->instance());
    }
}

void release_camera(CameraControl& camera_control) {
    camera_control.focus_override.reset();
    camera_control.zoom_override.reset();
}

} // namespace

void use_or_aim_item(KnownEntityId item, assist::ItemUseMode use_mode, TargetingState& targeting,
                     const CommandSender& sender) {
    if (use_mode == assist::ItemUseMode::use) {
        sender.send_or_confirm(command::UseItem{item});
    } else {
        targeting = {use_mode == assist::ItemUseMode::aim ? TargetingState::TargetingPurpose::use_item
                                                          : TargetingState::TargetingPurpose::throw_item,
                     item};
        sender.director.push(SceneId::targeting);
    }
}

ecs::Scene targeting_scene() {
    return {.enter = ecs::Dispatcher{}.add<reset_scene_ui, select_first_target, show_first_target>(),
            .update = ecs::Dispatcher{}
                          .add<zoom_by_wheel, release_zoom, pan_by_mouse, move_target_cursor, find_hidden_cursor,
                               centre_on_cursor, confirm_target, close_on_back>()
                          .add<show_targeting_tip>()
                          .only_if(needs_widget_rebuild),
            .exit = ecs::Dispatcher{}.add<reset_scene_ui, release_camera>()};
}

} // namespace game::window

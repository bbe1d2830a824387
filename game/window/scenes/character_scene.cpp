// The character sheet: each of the player's numbers with its sources, and then the statuses and boons.

#include "game/messages/character_sheet.hpp"
#include "game/window/scenes/scene_common.hpp"

namespace game::window {
namespace {

void draw_character_sheet(const Perception& perception, MenuFocusState& menu, WidgetBuilder ui) {
    ListDialog dialog{ui.localizer("sheet_title")};
    for (auto& [value, description, kind] : messages::build_character_sheet(ui.localizer, perception)) {
        dialog.rows.push_back({.name = description.title, .note = {value}, .kind = kind, .has_large_note = true});
        if (menu.focus + 1 == std::ssize(dialog.rows)) {
            dialog.details = std::move(description);
        }
    }
    draw_list_dialog(ui, dialog, menu);
}

} // namespace

ecs::Scene character_scene() {
    return menu_scene<draw_character_sheet, close_on_key<InputAction::character>, close_on_back>();
}

} // namespace game::window

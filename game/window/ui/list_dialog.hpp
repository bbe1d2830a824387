#pragma once

#include "game/window/ui/menu_navigation.hpp"

namespace game::window {

/// Something that can be done with the line that has the focus, and the key that does it at once.
struct RowActionLabel {
    std::string text;
    std::optional<InputAction> key{};
};

/// A dialog of any number of rows, a page at a time, beside the details of the one that has the focus.
struct ListDialog {
    struct ListDialogRow {
        std::string name;
        content::MessageLine note;
        /// What it is a picture of, if anything.
        Ref<Prototype> kind{};
    };

    std::string title;
    std::vector<ListDialogRow> rows{};
    messages::EntityDescription details{};
    std::vector<RowActionLabel> row_actions{};
    std::string footer{};
};

/// Buttons for up and down, and "3 of 20".
void draw_pager(const WidgetBuilder& ui, ecs::Entity parent, int number, int count);
/// A button for each, whose `Verb` is its number, and one to go back.
void draw_row_actions(const WidgetBuilder& ui, ecs::Entity parent, const std::vector<RowActionLabel>& row_actions,
                      MenuState& menu);
void draw_list_dialog(const WidgetBuilder& ui, const ListDialog& list_dialog, MenuState& menu);

} // namespace game::window

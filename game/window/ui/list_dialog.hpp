#pragma once

#include "game/window/ui/menu_navigation.hpp"

namespace game::window {

/// The button text for an action on the focused row of a list, such as "Drop", and the action's shortcut key if it
/// has one.
struct RowActionLabel {
    std::string text;
    std::optional<InputAction> key{};
};

/// The contents of a dialog that shows a list one page at a time, with the details of the focused row beside the
/// list.
struct ListDialog {
    struct ListDialogRow {
        std::string name;
        content::MessageLine note;
        /// The kind of entity whose picture is shown in the row, or null for no picture.
        Ref<Prototype> kind{};
        /// The picture for a row that has no `kind`.
        Ref<SpriteArt> sprite{};
        bool is_silhouette = false;
        /// A second, smaller line under the name.
        std::string subtitle{};
        /// True if the note is the row's value, and is as large as its name.
        bool has_large_note = false;
    };

    std::string title;
    std::vector<ListDialogRow> rows{};
    messages::EntityDescription details{};
    std::vector<RowActionLabel> row_actions{};
    std::string footer{};
    /// The labels of the tabs above the list. The caller fills `rows` for the open tab.
    std::vector<std::string> tabs{};
    /// A button under the list that applies to the whole list, such as "Search". Its key is `list_command_key`.
    std::string list_command{};
};

inline constexpr InputAction list_command_key = InputAction::fight;

/// Draws buttons for the previous and next page of a list, and the position in the list, such as "3 of 20".
void draw_pager(const WidgetBuilder& ui, ecs::Entity parent, int number, int count);
/// Draws one `RowActionButton` for each action on the focused row, numbered from 0, and then a Back button.
void draw_row_actions(const WidgetBuilder& ui, ecs::Entity parent, const std::vector<RowActionLabel>& row_actions,
                      MenuFocusState& menu);

/// The boxes of a dialog that has a list, and beside or below it the details of the focused row.
struct ListAndDetails {
    /// The box that holds `list`, and takes what must not scroll with the rows.
    ecs::Entity list_side;
    ecs::Entity list;
    ecs::Entity details;
};

ListAndDetails add_list_and_details(const WidgetBuilder& ui, ecs::Entity dialog, float list_width,
                                    float details_width);
void draw_list_dialog(const WidgetBuilder& ui, const ListDialog& list_dialog, MenuFocusState& menu);

} // namespace game::window

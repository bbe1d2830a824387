#pragma once

#include "game/window/ui/menus.hpp"

namespace game::window {

/// A dialog of any number of rows, a page at a time, beside the details of the one that has the focus.
struct Listing {
    struct Row {
        std::string name;
        content::Line note;
        /// What it is a picture of, if anything.
        Ref<Prototype> kind{};
    };

    std::string title;
    std::vector<Row> rows{};
    content::Explanation details{};
    /// What choosing the row does, if anything.
    std::string verb{};
    std::string footer{};
};

/// Buttons for up and down, and "3 of 20".
void draw_pager(const Widgets& ui, ecs::Entity parent, int number, int count);
void draw_listing(const Widgets& ui, const Listing& listing, Menu& menu);

} // namespace game::window

#pragma once

#include "game/window/ui/menus.hpp"

namespace game::window {

/// A dialog of any number of rows, a page at a time, beside the details of the one that has the focus.
struct Listing {
    struct Row {
        std::string name;
        content::Line note;
    };

    std::string title;
    std::vector<Row> rows{};
    content::Explanation details{};
    /// What choosing the row does, if anything.
    std::string verb{};
    std::string footer{};
};

void draw_listing(const Widgets& ui, const Listing& listing, Menu& menu);

} // namespace game::window

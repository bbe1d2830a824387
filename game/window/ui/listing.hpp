#pragma once

#include "game/window/ui/menus.hpp"

namespace game::window {

/// Something that can be done with the line that has the focus, and the key that does it at once.
struct VerbLabel {
    std::string text;
    std::optional<Action> key{};
};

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
    prose::Explanation details{};
    std::vector<VerbLabel> verbs{};
    std::string footer{};
};

/// Buttons for up and down, and "3 of 20".
void draw_pager(const Widgets& ui, ecs::Entity parent, int number, int count);
/// A button for each, whose `Verb` is its number, and one to go back.
void draw_verbs(const Widgets& ui, ecs::Entity parent, const std::vector<VerbLabel>& verbs, Menu& menu);
void draw_listing(const Widgets& ui, const Listing& listing, Menu& menu);

} // namespace game::window

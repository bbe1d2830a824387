#pragma once

// A description is shown in a space of a fixed number of lines. The first page has what matters most. The player
// turns to the other pages with the key for `look`.

#include "game/window/ui/widget_builder.hpp"

namespace game::window {

/// One page of one or more descriptions.
struct DescriptionPage {
    struct Paragraph {
        std::string text;
        TextStyle style;
    };

    std::vector<Paragraph> paragraphs;
    /// The number of lines after wrapping.
    int lines = 0;
};

struct PageSize {
    float width;
    /// The most lines on the first page, and on each later one. They include the line that offers the next page.
    int first_lines;
    int later_lines = first_lines;
};

/// Splits descriptions into pages, between paragraphs. The result has at least one page.
std::vector<DescriptionPage>
split_into_pages(const WidgetBuilder& ui, std::span<const messages::EntityDescription> descriptions, PageSize size);

/// Adds a page. `number` counts from 0, and wraps around. `more_key` is the text that offers the second page.
void add_page(const WidgetBuilder& ui, ecs::Entity parent, std::span<const DescriptionPage> pages, int number,
              std::string_view more_key = "description_more");

/// Adds one page of a description in a box whose size does not depend on the text, so that a dialog keeps its shape
/// when the selection moves. In the touch layout, the box scrolls through all the pages.
void add_paged_description(const WidgetBuilder& ui, ecs::Entity parent,
                           const messages::EntityDescription& description, PageSize size, int number);

} // namespace game::window

#include "game/window/ui/description_pages.hpp"

namespace game::window {
namespace {

using content::MessageTone;
using messages::EntityDescription;

/// Fills pages with paragraphs, in order.
struct PageFiller {
    const WidgetBuilder& ui;
    PageSize size;
    std::vector<DescriptionPage> pages{1};

    /// A later page repeats the first title, so that it is clear what the page is about.
    void start_page() {
        DescriptionPage::Paragraph title = pages.front().paragraphs.front();
        title.style.size = font_size::body;
        pages.push_back({{title}, 1});
    }

    void add(const std::string& text, TextStyle style) {
        style.wrap_width = size.width;
        const int lines =
            ui.fonts.set(text, static_cast<int>(style.font), ui.to_pixels(style.size), size.width * ui.scale())
                .lines;
        const int room = (pages.size() == 1 ? size.first_lines : size.later_lines) - 1;
        if (pages.back().lines + lines > room && pages.back().paragraphs.size() > 1) {
            start_page();
        }
        pages.back().paragraphs.push_back({text, style});
        pages.back().lines += lines;
    }

    void add_all(const std::vector<content::MessageLine>& lines) {
        for (const auto& [text, tone] : lines) {
            add(text, {.size = font_size::small, .tone = tone});
        }
    }
};

} // namespace

std::vector<DescriptionPage> split_into_pages(const WidgetBuilder& ui,
                                              std::span<const EntityDescription> descriptions, PageSize size) {
    PageFiller filler{ui, size};
    for (const EntityDescription& description : descriptions) {
        const bool is_first = &description == descriptions.data();
        filler.add(description.title, description.lines.empty() && !is_first
                                          ? TextStyle{.size = font_size::small, .tone = MessageTone::faint}
                                          : TextStyle{is_first ? font_size::large : font_size::body,
                                                      MessageTone::notable, FontRole::heading});
        filler.add_all(description.lines);
        filler.add_all(is_first && descriptions.size() <= 2 ? description.notes
                                                            : std::vector<content::MessageLine>{});
    }
    for (const EntityDescription& description :
         descriptions.subspan(descriptions.size() <= 2 ? std::min<std::size_t>(1, descriptions.size()) : 0)) {
        filler.add_all(description.notes);
    }
    for (const EntityDescription& description : descriptions) {
        if (!description.details.empty()) {
            if (filler.pages.size() == 1) {
                filler.pages.emplace_back();
            }
            filler.add(ui.localizer("description_details", {{"name", description.title}}),
                       {font_size::body, MessageTone::notable, FontRole::heading});
            filler.add_all(description.details);
        }
    }
    return filler.pages;
}

void add_page(const WidgetBuilder& ui, ecs::Entity parent, std::span<const DescriptionPage> pages, int number,
              std::string_view more_key) {
    const auto count = static_cast<int>(pages.size());
    for (const auto& [text, style] : pages[number % count].paragraphs) {
        ui.add_text(parent, text, style);
    }
    if (count > 1) {
        ui.add_spacer(parent);
        const ecs::Entity button = ui.add_box(ui.add_box(parent, {.align = 1.0F}), {});
        // A tap anywhere on a tooltip turns its page.
        if (!ui.uses_touch()) {
            ui.commands.add(button, ShortcutButton{InputAction::look});
        }
        ui.add_text(button,
                    ui.localizer(ui.uses_touch()       ? ((number + 1) % count == 0 ? "description_last_page_touch"
                                                                                    : "description_page_touch")
                                 : number % count == 0 ? more_key
                                                       : "description_page",
                                 {{"number", number % count + 1}, {"count", count}}),
                    {.size = font_size::tiny, .tone = MessageTone::notable});
    }
}

void add_paged_description(const WidgetBuilder& ui, ecs::Entity parent, const EntityDescription& description,
                           PageSize size, int number) {
    constexpr float line_height = 21;
    if (ui.has_touch_layout()) {
        const ecs::Entity box =
            ui.add_scrolling_box(parent, {.gap = 2, .min_size = {size.width, 0}}, ui.is_portrait() ? 0.4F : 1,
                                 ScrollArea::ScrollAreaKind::details);
        for (const DescriptionPage& page :
             split_into_pages(ui, {&description, 1}, {size.width, std::numeric_limits<int>::max()})) {
            add_page(ui, box, {&page, 1}, 0);
        }
        return;
    }
    const ecs::Entity box = ui.add_box(
        parent, {.gap = 2, .min_size = {size.width, line_height * static_cast<float>(size.first_lines) + 8}});
    add_page(ui, box, split_into_pages(ui, {&description, 1}, size), number);
}

} // namespace game::window

#include "game/window/ui/tooltip.hpp"

namespace game::window {

using content::MessageTone;
using render::Vec2;

void draw_tooltip(ecs::Reader<WidgetRebuildRequest> rebuilds, const MapCursor& cursor,
                  ecs::Local<std::optional<Cell>> shown_cell, const Perception& perception, WidgetBuilder ui) {
    if (const bool stale = rebuilds.skip(); std::exchange(*shown_cell, cursor.cell) == cursor.cell && !stale) {
        return;
    }
    ui.clear_layer(UiLayer::tooltip);
    std::vector<messages::EntityDescription> explanations =
        cursor.cell ? messages::build_description(ui.localizer, perception, *cursor.cell)
                    : std::vector<messages::EntityDescription>{};
    if (!cursor.cell || explanations.empty()) {
        return;
    }
    // The tooltip goes on the side of the cell that is away from the player, so that it hides neither the player
    // nor the path to the cell.
    constexpr std::size_t max_explanations = 3;
    const float side = cursor.cell->x >= perception.player.cell.x ? 1 : -1;
    const Vec2 beside = ui.camera.to_screen(cell_center(*cursor.cell) + Vec2{side * tile_size, 0});
    const bool near_edge =
        side > 0 ? beside.x > ui.camera.screen.x - 300 * ui.scale() : beside.x < 300 * ui.scale();
    const Vec2 below = ui.camera.to_screen(cell_bottom_center(*cursor.cell) + Vec2{0, 2});
    const ecs::Entity root =
        ui.create_panel(near_edge ? PanelRoot{UiLayer::tooltip, {0.5F, 0}, below}
                                  : PanelRoot{UiLayer::tooltip, {side > 0 ? 0.0F : 1.0F, 0.3F}, beside},
                        {});
    const ecs::Entity inside = ui.add_framed_box(root, WidgetFrameStyle::panel, {.gap = 8, .padding = {12, 9}});
    explanations.resize(std::min(explanations.size(), max_explanations));
    // A tooltip with more text is made wider, so that it does not become taller than the screen.
    float text_length = 0;
    for (const messages::EntityDescription& explanation : explanations) {
        std::ranges::for_each(explanation.lines, [&](const content::MessageLine& line) {
            text_length += static_cast<float>(line.text.size());
        });
    }
    const float width = std::clamp(text_length * 0.45F, 270.0F, 560.0F);
    for (const messages::EntityDescription& explanation : explanations) {
        if (explanation.lines.empty()) {
            ui.add_text(inside, explanation.title, {.size = font_size::small, .tone = MessageTone::faint});
        } else {
            ui.add_explanation(inside, explanation, width);
        }
    }
}

} // namespace game::window

#include "game/window/ui/tooltip.hpp"

namespace game::window {

using content::Tone;
using render::Vec2;

void draw_tooltip(ecs::Reader<Redraw> redraws, const Cursor& cursor, ecs::Local<std::optional<Cell>> shown,
                  const Perception& perception, Widgets ui) {
    if (const bool stale = redraws.skip(); std::exchange(*shown, cursor.cell) == cursor.cell && !stale) {
        return;
    }
    ui.clear(Tier::tooltip);
    std::vector<prose::Explanation> all =
        cursor.cell ? prose::explain(ui.words, perception, *cursor.cell) : std::vector<prose::Explanation>{};
    if (!cursor.cell || all.empty()) {
        return;
    }
    // On the side away from the player, so that it hides neither them nor the way there.
    constexpr std::size_t most = 3;
    const float side = cursor.cell->x >= perception.you.cell.x ? 1 : -1;
    const Vec2 at = ui.camera.to_screen(middle_of(*cursor.cell) + Vec2{side * tile_size, 0});
    const bool cramped = side > 0 ? at.x > ui.camera.screen.x - 300 * ui.scale() : at.x < 300 * ui.scale();
    const Vec2 below = ui.camera.to_screen(foot_of(*cursor.cell) + Vec2{0, 2});
    const ecs::Entity root = ui.panel(cramped ? Pinned{Tier::tooltip, {0.5F, 0}, below}
                                              : Pinned{Tier::tooltip, {side > 0 ? 0.0F : 1.0F, 0.3F}, at},
                                      {});
    const ecs::Entity inside = ui.framed(root, Frame::panel, {.gap = 8, .padding = {12, 9}});
    all.resize(std::min(all.size(), most));
    // Much to say makes it wider, so that it does not outgrow the screen.
    float letters = 0;
    for (const prose::Explanation& explanation : all) {
        std::ranges::for_each(explanation.lines,
                              [&](const content::Line& line) { letters += static_cast<float>(line.text.size()); });
    }
    const float width = std::clamp(letters * 0.45F, 270.0F, 560.0F);
    for (const prose::Explanation& explanation : all) {
        if (explanation.lines.empty()) {
            ui.text(inside, explanation.title, {.size = type::small, .tone = Tone::faint});
        } else {
            ui.explanation(inside, explanation, width);
        }
    }
}

} // namespace game::window

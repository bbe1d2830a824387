#include "game/window/ui/touch_pointer.hpp"

namespace game::window {

void point_by_touch(ecs::Reader<ScreenTouched> touches, MousePointer& pointer, ecs::Local<bool> was_tapped,
                    ecs::View<const PanelRoot, const render::Position, const WidgetPixelSize> panels,
                    const SceneTransitions& transitions, TooltipPage& tooltip_page, CurrentAutoAction& auto_action,
                    ecs::Writer<LeftClicked> clicks, ecs::Writer<PointerMoved> moves) {
    constexpr double seconds_to_notice_scene = 0.35;
    if (std::exchange(*was_tapped, false)) {
        pointer.position.reset();
    }
    for (const auto [at, is_long_press] : touches) {
        std::optional<render::Rect> tooltip;
        for (const auto [root, panel, position, pixels] : panels) {
            tooltip = panel.layer == UiLayer::tooltip ? render::Rect{position.at, pixels.size} : tooltip;
        }
        const bool stops_auto_action = std::exchange(auto_action.action, std::nullopt).has_value();
        if (is_long_press) {
            pointer.position = at;
            moves.send({});
        } else if (tooltip && tooltip->contains(at)) {
            ++tooltip_page.number;
        } else if (tooltip && pointer.position) {
            pointer.position.reset();
        } else if (!stops_auto_action && transitions.seconds_in_scene >= seconds_to_notice_scene) {
            pointer.position = at;
            *was_tapped = true;
            clicks.send({});
        }
    }
}

} // namespace game::window

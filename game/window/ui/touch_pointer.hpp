#pragma once

#include "game/window/run_state/current_auto_action.hpp"
#include "game/window/ui/tooltip.hpp"
#include "game/window/ui/transitions.hpp"

namespace game::window {

/// Lets a finger act as the mouse. A tap is a click, after which the pointer is gone. A long press leaves the
/// pointer there, so that the tooltip appears and stays.
///
/// Some taps are not clicks, because they are probably not meant as one: a tap that stops an auto action, a tap
/// that closes a tooltip or turns its page, and a tap just after the scene has changed. That tap was aimed at the
/// last scene, or is the second half of a double tap.
void point_by_touch(ecs::Reader<ScreenTouched> touches, MousePointer& pointer, ecs::Local<bool> was_tapped,
                    ecs::View<const PanelRoot, const render::Position, const WidgetPixelSize> panels,
                    const SceneTransitions& transitions, TooltipPage& tooltip_page, CurrentAutoAction& auto_action,
                    ecs::Writer<LeftClicked> clicks, ecs::Writer<PointerMoved> moves);

} // namespace game::window

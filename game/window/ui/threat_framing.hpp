#pragma once

// Keeps what threatens the player on the screen. The camera shifts so that the HUD covers as few threats as
// possible, and each enemy that is still hidden gets a marker at the edge. Both need the HUD's layout, so they run
// in the frame after the HUD is built.

#include "game/window/run_state/shown_hint.hpp"
#include "game/window/ui/hud.hpp"
#include "game/window/ui/screen_map.hpp"

namespace game::window {

/// An event with the shift that `choose_framing` has found. A separate system applies it, because `ScreenMap` reads
/// the camera.
struct FramingChosen {
    render::Vec2 offset;
};

/// True in the frame after the HUD was rebuilt or the map was dragged.
bool needs_framing(ecs::View<ecs::Changed<CoversMap>> new_hud_parts, const CameraControl& camera_control,
                   ecs::Local<render::Vec2> last_shift);

void choose_framing(ScreenMap screen_map, const StageDisplayMode& mode, const ShownHint& hint,
                    ecs::Writer<FramingChosen> chosen);
void apply_framing(ecs::Reader<FramingChosen> chosen, CameraControl& camera_control);
void draw_edge_markers(ScreenMap screen_map, const StageDisplayMode& mode, WidgetBuilder ui);

} // namespace game::window

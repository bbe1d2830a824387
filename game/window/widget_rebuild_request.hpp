#pragma once

namespace game::window {

/// An event that asks for the widgets to be rebuilt, because the scene, the window size or the data that they show
/// has changed.
struct WidgetRebuildRequest {};

} // namespace game::window

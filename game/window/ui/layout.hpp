#pragma once

#include "game/window/ui/widgets.hpp"
#include "render/layers.hpp"

namespace game::window {

/// Sizes each new panel from its leaves up, and then places it from its root down. Widgets are
/// painted in the order of the tree, so a child covers its parent.
void lay_out(ecs::View<const Pinned, ecs::Changed<Pinned>> panels,
             ecs::View<const Box, Extent, render::Offset> widgets,
             ecs::View<render::Sprite, ecs::With<Filled>> fills, ecs::Tree tree, const render::Camera& camera,
             ecs::Commands commands);

} // namespace game::window

#pragma once

#include "game/window/ui/boxes.hpp"

namespace game::window {

using Layable = ecs::View<const Box, Extent, render::Offset, ecs::Maybe<const Lettering>, ecs::Maybe<render::Label>,
                          ecs::Maybe<const Illustration>, ecs::Maybe<render::Sprite>>;

/// Sizes each new panel from its leaves up, and then places it from its root down. One that would not fit on the
/// screen is sized again a little smaller, so nothing is ever cut off, whatever the language or the mod. Widgets
/// are painted in the order of the tree, so a child covers its parent.
void lay_out(ecs::View<const Pinned, ecs::Changed<Pinned>> panels, Layable widgets, ecs::Tree tree, Styling styling,
             render::Fonts& fonts, ecs::Commands commands);

} // namespace game::window

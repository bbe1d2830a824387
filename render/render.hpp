#pragma once

// A layered 2D renderer on the ECS and SDL2. A game gives entities components, and the painter does the rest:
//
//     Offset ── follow_parents ──▶ Position ─┐
//     Sprite (from the Atlas)                ├──────────────────────────────┐
//     Label (from the Fonts)                ─┘                              ▼
//     Order ── keep_order, keep_bounds ──▶ Layers ──▶ with Camera and LightMap, Painter ──▶ Screen
//
// Nothing in `render::detail` is public, and neither is anything that takes or gives one of its types. The three
// systems are for a dispatcher: their parameters may change.

#include "render/painter.hpp"

#pragma once

// A layered 2D renderer built on the ECS and SDL2. This header includes the whole API. A game adds components to
// entities and runs three systems each frame. The Painter then draws those entities:
//
//     Offset ── follow_parents ──▶ Position ─┐
//     Sprite (from the Atlas)                ├──────────────────────────────┐
//     Label (from the Fonts)                ─┘                              ▼
//     Order ── keep_order, keep_bounds ──▶ Layers ──▶ with Camera and LightMap, DrawList ──▶ Painter ──▶ Screen
//
//     components   Position and Offset (where), Sprite and Label (what), Order (layer and depth)
//     resources    Layers (the draw order), Camera, Fonts, and optionally a LightMap
//     systems      follow_parents, then keep_order, then optionally keep_bounds for culling
//     output       Screen (a window or memory), Atlas (all images in one texture), DrawList, Painter,
//                  and optionally a Pipeline, which paints one frame while the next is computed
//
// A "world pixel" is one pixel of the art. It covers `Camera::zoom` screen pixels in each direction. A "texel" is
// one pixel of a texture. In all coordinates, x grows to the right and y grows downwards.
//
// `render::detail` is internal, and so is any function that takes or returns one of its types. Call the three
// systems only through a dispatcher, because their parameters may change in later releases.

#include "render/painter.hpp"
#include "render/pipeline.hpp"

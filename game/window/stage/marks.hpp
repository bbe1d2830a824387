#pragma once

#include "game/assist/forecast.hpp"
#include "game/window/stage/stage.hpp"

namespace game::window {

/// The resource that says what the player is pointing at. Scenes set it.
struct Cursor {
    std::optional<Cell> cell;
    /// Its path may be one on foot.
    assist::Forecast forecast{};

    bool operator==(const Cursor&) const = default;
};

struct DangerMark {};
struct CursorMark {};

/// Where a blow is about to fall, and where something was heard. They are never dimmed.
void mark_dangers(const Perception& perception, const Hues& hues, const Artwork& artwork,
                  ecs::View<ecs::With<DangerMark>> old, ecs::Commands commands);

void mark_cursor(const Cursor& cursor, ecs::Local<Cursor> shown, const Hues& hues, const Artwork& artwork,
                 ecs::View<ecs::With<CursorMark>> old, ecs::Commands commands);

} // namespace game::window

#pragma once

#include "game/window/session.hpp"
#include "game/window/stage/marks.hpp"
#include "game/window/ui/widgets.hpp"

namespace game::window {

/// Health, oil and depth; the creatures in view; the log; and a button for each common key.
void draw_hud(const Session& session, const Perception& perception, const Log& log, Widgets ui);
/// What stays on the screen for as long as it is so: a broken edit, a disk that is full, mods that were left out.
void draw_notices(const Session& session, Widgets ui);

/// Explains the cell under the cursor, beside it.
void draw_tooltip(ecs::Reader<Redraw> redraws, const Cursor& cursor, ecs::Local<std::optional<Cell>> shown,
                  const Perception& perception, Widgets ui);

std::string text_of(const content::Words& words, const Log::Entry& entry);
/// The last lines of the log, the newest at the bottom.
void draw_log(const Widgets& ui, ecs::Entity parent, const Log& log, std::size_t lines, float width);

} // namespace game::window

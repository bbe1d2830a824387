#pragma once

// The parts of the HUD. hud.hpp arranges them for a desktop, and touch_hud.hpp for fingers.

#include "game/window/message_log.hpp"
#include "game/window/stage/boss_encounter.hpp"
#include "game/window/ui/widget_builder.hpp"

namespace game::window {

/// A resource that holds the line of advice at the top of the screen. The current scene sets the text.
struct HudTip {
    std::string text;
    /// True while the player moves the map's cursor. The touch layout then shows the buttons for that in place of
    /// the toolbar.
    bool has_cursor = false;
    /// True if that cursor aims something, and is not only for looking.
    bool is_aiming = false;
};

/// The size, in points, of the screen corner that the HUD leaves free for the replay controls.
inline constexpr render::Vec2 replay_controls_size{470, 150};

/// Returns the player's location as text, such as "The Cellars, depth 2".
std::string format_location(const content::Localizer& localizer, const Perception& perception);

/// Adds a framed box that covers the map, and takes the clicks on it.
ecs::Entity add_hud_panel(const WidgetBuilder& ui, ecs::Entity parent, LayoutBox layout);
void draw_player_status(const WidgetBuilder& ui, ecs::Entity parent, const Perception& perception);
/// Draws a thin health bar, whose colour says whether the creature is a foe or an ally.
void draw_creature_health(const WidgetBuilder& ui, ecs::Entity parent, const KnownEntity& creature, float width);
void draw_tip(const WidgetBuilder& ui, ecs::Entity parent, const HudTip& tip, float width);
/// Draws the boss's name and health. The bar has a notch where each phase begins.
void draw_boss_bar(const WidgetBuilder& ui, ecs::Entity parent, const BossEncounter& boss, float width);
/// Draws the latest messages, with the newest at the bottom. Each line has its own background, so that the log
/// hides as little of the map as possible.
void draw_recent_log(const WidgetBuilder& ui, ecs::Entity parent, const MessageLog& log, int max_lines,
                     float width);
void draw_quick_slots(const WidgetBuilder& ui, ecs::Entity bar, const Perception& perception, float slot_width);
/// Draws the toolbar's button for an action, unless the player lacks what the action needs.
void draw_tool(const WidgetBuilder& ui, ecs::Entity bar, InputAction action, const Perception& perception,
               float width, bool has_name);

} // namespace game::window

#pragma once

// Menus are how the rules ask the player something. A menu goes through three stages:
//
//     effect `ask` ──▶ ask_menu ──▶ show_next_menu ──▶ Perception::menu ──▶ command `choose` ──▶ choose_option
//                      (queued)     (lines are listed)
//
// No time passes while a menu is shown. If the player's own action opened it, the monsters act after the answer.
// The queue and the lines are in the resource `OpenMenus`, so a menu survives a save.

#include "game/rules/commands/command_result.hpp"
#include "game/rules/effects/prices.hpp"

namespace game::rules {

/// Adds a menu to the queue. `scope` gives the entities and the `amount` for the menu's formulas.
void ask_menu(ecs::World& world, Ref<Menu> menu, const TriggerEvent& scope);

/// Asks for the menu of boons, with as many as the rules and the player's stats allow.
void offer_boons(ecs::World& world);

/// If no menu is shown, destroys what earlier menus have drawn, and shows the next menu that has something to show.
/// Returns true if it showed one. The caller must then resolve the events of the entities that were drawn.
bool show_next_menu(ecs::World& world);

/// Pays for one line of the shown menu, sends its effects, and closes the menu.
CommandResult choose_option(ecs::World& world, int index);

/// Returns the scope in which the formulas of one line of the shown menu are evaluated.
TriggerEvent menu_scope(const FormulaContext& context, const AskedMenu& asked, ecs::Entity chosen);

/// Turns the boon offer of a save in format 1 into an open menu.
void migrate_boon_offer(ecs::World& world);

/// A resource that a forecast adds, so that the game plays on where it would ask.
struct NeverAsks {};

} // namespace game::rules

#pragma once

// The systems that write the `Perception`, which is everything that the player knows. They run once per command,
// and do not change the game state.

#include "game/rules/perception/entity_describer.hpp"

namespace game::rules {

void report_run_state(FormulaContext context, Update& update);
void report_map(const FieldOfView& fov, const PlayerMemory& memory, Update& update);
void report_player(EntityDescriber describer, ecs::View<const Lantern> lanterns, Update& update);
void report_menu(EntityDescriber describer, const OpenMenus& menus, Update& update);
void report_entities(EntityDescriber describer, Update& update);
/// Reports the cells that announced attacks will hit. A cell is reported if the player perceives either that cell
/// or the attacker.
void report_threats(ecs::View<ecs::With<AttackWindUp>, ecs::With<Position>> winding_up, EntityDescriber describer,
                    Update& update);

} // namespace game::rules

#pragma once

// The systems that write the `Perception`, once a command. They change nothing in the game.

#include "game/rules/perception/entity_describer.hpp"

namespace game::rules {

void report_run_state(FormulaContext context, Update& update);
void report_map(const FieldOfView& sight, const PlayerMemory& memory, Update& update);
void report_player(EntityDescriber describer, ecs::View<const Lantern> lanterns, Update& update);
void report_entities(EntityDescriber describer, Update& update);
/// An attack is announced wherever the player can tell the cell, whether or not they can tell who makes it.
void report_threats(ecs::View<ecs::With<WindUp>, ecs::With<Position>> winding_up, EntityDescriber describer,
                    Update& update);

} // namespace game::rules

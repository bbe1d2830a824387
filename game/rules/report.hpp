#pragma once

// The systems that write the `Perception`, once a command. They change nothing in the game.

#include "game/rules/appraisal.hpp"

namespace game::rules {

void report_progress(Facts facts, Update& update);
void report_map(const Sight& sight, const Memory& memory, Update& update);
void report_player(Appraisal appraisal, ecs::View<const Lantern> lanterns, Update& update);
void report_things(Appraisal appraisal, Update& update);
/// An attack is announced wherever the player can tell the cell, whether or not they can tell who makes it.
void report_threats(ecs::View<ecs::With<Poised>, ecs::With<Position>> poised, Appraisal appraisal, Update& update);

} // namespace game::rules

// How the careful bot fights. Each tactic gives a command, or nothing if it has nothing to say.
#pragma once

#include "game/assist/outlook.hpp"

namespace game::assist {

Choice dodge(const Outlook& outlook);
/// Heals, or vanishes, when the next rounds could kill.
Choice save_self(const Outlook& outlook);
/// A step away from all the threats, if none is at its side.
Choice retreat(const Outlook& outlook);
/// Spends what it carries on a fight that would be dear.
Choice use_arsenal(const Outlook& outlook);
Choice strike_weakest(const Outlook& outlook);
/// Throws what is made for it at a foe that is not yet in reach.
Choice harry(const Outlook& outlook, const Thing& foe);

} // namespace game::assist

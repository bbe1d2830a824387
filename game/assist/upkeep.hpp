// How the careful bot looks after its pack.
#pragma once

#include "game/assist/tactics.hpp"

namespace game::assist {

/// In the lantern, and in the pack.
int oil_in_hand(const Outlook& outlook);

Choice refuel(const Outlook& outlook);
/// Puts on what is better than it has on, uses what does lasting good, and leaves the least to make room.
Choice tend_pack(const Outlook& outlook);

} // namespace game::assist

// How the careful bot looks after its pack and its oil, and what it takes to be of use on a level.
#pragma once

#include "game/assist/outlook.hpp"

namespace game::assist {

/// In the lantern, and in the pack.
int oil_in_hand(const Outlook& outlook);

Choice refuel(const Outlook& outlook);
/// Puts on what is better than it has on, uses what does lasting good, and leaves the least to make room.
Choice tend_pack(const Outlook& outlook);
/// Beacons that it can afford, locks that it has the key to, and whatever promises good and no harm.
std::vector<Cell> worth_working(const Outlook& outlook);

} // namespace game::assist

#pragma once

#include "game/model/enum_names.hpp"

#include <array>

namespace game {

/// The types of event that the player can witness. Mods call them deeds. In an `Event`, `who` performs the action
/// and `whom` is its target. The message for a type has the text key `event_NAME`; see messages/event_messages.hpp.
enum class EventType {
    moved,
    struck,
    ambushed,
    missed,
    whiffed,
    shrugged,
    wound_up,
    cast,
    threw,
    hurt,
    healed,
    died,
    broke,
    noticed,
    afflicted,
    recovered,
    took,
    left,
    dropped,
    equipped,
    unequipped,
    used,
    shuttered,
    opened,
    flared,
    ran_low,
    ran_dry,
    refuelled,
    drained,
    kindled,
    snuffed,
    lit_beacon,
    blessed,
    arrived,
    found,
    found_stairs,
    gloom_stirred,
    gloom_neared,
    gloom_came,
    said,
    sounded,
    blinked,
    cut_short,
    fell,
    beamed,
    identified,
    burned,
    befriended,
    struggled,
    worked,
    entered,
    warded,
    fizzled,
    chose,
    learned,
    blocked,
    transformed,
    lost,
    cancelled
};

constexpr auto names(EventType tag) {
    return enumerator_names(tag);
}

} // namespace game

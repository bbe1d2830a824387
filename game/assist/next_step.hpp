#pragma once

#include "game/assist/danger.hpp"

namespace game::assist {

/// The reason why an auto action stopped. The message for a reason has the text key `stop_` followed by the
/// reason's name. Some reasons have no message.
enum class AutoActionStopReason {
    finished,
    explored,
    rested,
    too_dark,
    no_way,
    no_stairs,
    no_foe,
    in_the_way,
    too_close,
    danger,
    sighted,
    coming,
    needs_light,
    disturbed,
    trap,
    cut_off,
    gas,
    /// The next step would bring the harm in `AutoActionStop::danger`.
    foreseen,
    darkness,
    arrived,
    not_healing,
    oil_spent,
    pack_full,
    unreachable,
    lock,
    unlit_beacon,
    lantern_unreachable,
    side_stairs,
    cannot_hurt
};

constexpr auto names(AutoActionStopReason tag) {
    return enumerator_names(tag);
}

/// The end of an auto action, with the reason to show to the player.
struct AutoActionStop {
    AutoActionStopReason reason;
    /// The kind of entity that caused the auto action to stop, if there is one.
    Ref<Prototype> about{};
    ForeseenDanger danger{};
};

/// The result of one step of an auto action: a command to submit, or a stop.
using NextStep = std::variant<Command, AutoActionStop>;

} // namespace game::assist

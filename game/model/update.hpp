#pragma once

#include "game/model/perception.hpp"

namespace game {

/// `who` does it, to `whom`. The text for each is named `event_` and this; see content/narrator.hpp.
enum class Deed {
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
    cut_short
};

constexpr auto names(Deed /*tag*/) {
    return std::array{"moved",         "struck",       "ambushed",   "missed",    "whiffed",   "shrugged",
                      "wound_up",      "cast",         "threw",      "hurt",      "healed",    "died",
                      "broke",         "noticed",      "afflicted",  "recovered", "took",      "left",
                      "dropped",       "equipped",     "unequipped", "used",      "shuttered", "opened",
                      "flared",        "ran_low",      "ran_dry",    "refuelled", "drained",   "kindled",
                      "snuffed",       "lit_beacon",   "blessed",    "arrived",   "found",     "found_stairs",
                      "gloom_stirred", "gloom_neared", "gloom_came", "said",      "cut_short"};
}

/// Someone or something in an event. It is blank if the player could not make it out.
struct Party {
    ThingId id = ThingId::none;
    Ref<Prototype> kind;
    bool you = false;

    bool operator==(const Party&) const = default;
};

struct Event {
    Deed deed = Deed::moved;
    Party who{};
    Party whom{};
    /// If the player perceived only one of these, it stands for both.
    Cell from{};
    Cell to{};
    int amount = 0;
    Ref<Text> text{};

    bool operator==(const Event&) const = default;
};

/// All that leaves the rules after a command.
struct Update {
    Perception perception;
    /// What the player witnessed, in order.
    std::vector<Event> events;
    std::optional<Refusal> refusal;

    bool operator==(const Update&) const = default;
};

/// What a run starts from. With the catalog and the commands, it decides everything.
struct Start {
    std::uint64_t seed = 0;
    /// By default, the rules' own.
    Ref<Class> hero{};
    Ref<DrawnLevel> level{};
};

} // namespace game

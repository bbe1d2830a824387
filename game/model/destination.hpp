#pragma once

#include "game/model/definition_table.hpp"
#include "game/model/formula.hpp"

namespace game {

struct Region;

/// Identifies one level of a run. Regions that lie side by side can have the same depth.
struct Place {
    Ref<Region> region{};
    int depth = 1;

    bool operator==(const Place&) const = default;

    static constexpr ecs::About about{"place", "One level of a run."};
    static void fields(auto& list) {
        list.state(&Place::region, "region", "The region of the level.");
        list.state(&Place::depth, "depth", "The depth of the level.", {1, 999});
    }
};

/// Where stairs or the effect `travel` take the player.
struct Destination {
    Ref<Region> region;
    std::optional<Formula> depth;
    bool back = false;
    bool keep = true;

    static constexpr ecs::About about{"leads",
                                      "The level to which stairs lead. By default, they lead to the next depth."};
    static void fields(auto& list) {
        list.field(&Destination::region, "region",
                   "The region to go to. By default, the player stays in a `side` region while it has the new "
                   "depth, and is otherwise on the main line.");
        list.field(&Destination::depth, "depth",
                   "The depth to go to. The default is the first depth of `region`, or else the next depth.",
                   {0, 999});
        list.field(&Destination::back, "back",
                   "If true, the player returns to the level from which they came into this region. Give no "
                   "`region` or `depth`.");
        list.field(&Destination::keep, "keep",
                   "If true, the level that the player leaves is kept as it is, so that they can come back to it.");
    }
};

} // namespace game

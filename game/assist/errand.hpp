#pragma once

// Explore, travel, rest and fight: what turns one key into many commands. They come before the
// Command and know only the Perception, so they can never do what the player could not.

#include "game/assist/routes.hpp"
#include "game/model/update.hpp"

namespace game::assist {

/// Why an errand ended. The text for each is `stop_` and its name; some have none.
enum class Reason {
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
    gas
};

constexpr auto names(Reason /*tag*/) {
    return std::array{"finished",    "explored",   "rested",    "too_dark", "no_way",  "no_stairs",
                      "no_foe",      "in_the_way", "too_close", "danger",   "sighted", "coming",
                      "needs_light", "disturbed",  "trap",      "cut_off",  "gas"};
}

struct Stop {
    Reason reason;
    Ref<Prototype> about{};
};

using Advice = std::variant<Command, Stop>;

class Errand {
public:
    enum class Aim { explore, travel, descend, rest };

    /// `goal` is for travel. A lock, mirror or item there, or a fixture that is known already, is worked or picked
    /// up on arrival.
    Errand(Aim aim, const Perception& perception, Cell goal = {}, Routes::Care care = Routes::Care::careful);

    /// Call with the latest update, and submit what it gives until it gives a `Stop`.
    [[nodiscard]] Advice next(const Catalog& catalog, const Update& update);
    /// The same, but it never stops for what has happened, nor looks for what keeps it from exploring more.
    [[nodiscard]] Advice press_on(const Catalog& catalog, const Perception& perception);

    /// Of the way that it has planned.
    [[nodiscard]] int steps_left() const { return static_cast<int>(path_.size()); }

private:
    [[nodiscard]] std::optional<Stop> interruption(const Catalog& catalog, const Update& update) const;
    [[nodiscard]] Advice explore(const Catalog& catalog, const Perception& perception);
    [[nodiscard]] Advice travel(const Catalog& catalog, const Perception& perception, Cell goal);
    [[nodiscard]] Advice descend(const Catalog& catalog, const Perception& perception);
    [[nodiscard]] Advice take_step(const Catalog& catalog, const Perception& perception);
    [[nodiscard]] bool path_holds(const Routes& routes, const Catalog& catalog, const Perception& perception) const;

    Aim aim_;
    Cell goal_;
    Routes::Care care_;
    /// Anything with a greater id is new.
    ThingId newest_known_ = ThingId::none;
    /// A plan is kept while it holds, so that what is seen from only one cell cannot make it dither.
    std::vector<Cell> path_;
    int steps_ = 0;
    bool finished_ = false;
};

/// One blow at a monster that can be fought, or one step toward it.
Advice fight(const Catalog& catalog, const Perception& perception);
Advice close_with(const Catalog& catalog, const Perception& perception, Cell foe);

/// The nearest that are known.
std::optional<Cell> find_stairs(const Catalog& catalog, const Perception& perception);

} // namespace game::assist

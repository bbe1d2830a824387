// What the bots make of an item. It is all read from its definition, so they can play any mod.
#pragma once

#include "game/model/catalog.hpp"

namespace game::assist {

/// What its triggers for one occasion would do, roughly.
struct Promise {
    int heals = 0;
    int oil = 0;
    /// To the one aimed at, or to all in the radius. A harmful status counts as some.
    int harms = 0;
    int radius = 0;
    /// The same, to the user.
    int costs = 0;
    /// A good status, or an ally.
    bool aids = false;
    bool escapes = false;
    /// It does good for the rest of the run, or of the level.
    bool enriches = false;
};
Promise promise_of(const Catalog& catalog, const Prototype& thing, When when);

/// A rough measure by which to keep one thing and leave another.
int worth_of(const Catalog& catalog, const Prototype& item);

} // namespace game::assist

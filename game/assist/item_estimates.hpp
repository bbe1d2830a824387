// What the bots make of an item. It is all read from its definition, so they can play any mod.
#pragma once

#include "game/model/catalog.hpp"

namespace game::assist {

/// What its triggers for one occasion would do, roughly.
struct EffectEstimate {
    int healing = 0;
    int oil = 0;
    /// To the one aimed at, or to all in the radius. A harmful status counts as some.
    int target_damage = 0;
    int radius = 0;
    /// The same, to the user.
    int self_damage = 0;
    /// A good status, or an ally.
    bool gives_buff_or_ally = false;
    bool teleports_user = false;
    /// It does good for the rest of the run, or of the level.
    bool gives_lasting_benefit = false;
};
EffectEstimate estimate_effects(const Catalog& catalog, const Prototype& thing, TriggerType when);

/// A rough measure by which to keep one thing and leave another.
int estimate_value(const Catalog& catalog, const Prototype& item);

} // namespace game::assist

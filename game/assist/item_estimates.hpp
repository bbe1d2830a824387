// Rough estimates of what an item does and how valuable it is, for the bots and the quick slots. The estimates are
// computed from the item's definition, so they work with any mod.
#pragma once

#include "game/model/catalog.hpp"
#include "game/model/entity_instance.hpp"

namespace game::assist {

/// A rough summary of the effects that an entity's triggers have for one trigger type, such as using or throwing an
/// item.
struct EffectEstimate {
    int healing = 0;
    int oil = 0;
    /// Estimated damage to the target, or to each creature in the radius. A harmful status counts as a small amount
    /// of damage.
    int target_damage = 0;
    /// The largest radius among the effects, not counting lines, cones and beams.
    int radius = 0;
    /// Estimated damage to the item's user. A harmful status counts as a small amount of damage.
    int self_damage = 0;
    /// True if the effects give the user a helpful status or create an ally.
    bool gives_buff_or_ally = false;
    bool teleports_user = false;
    /// True if the effects give a benefit that lasts for the rest of the run or level: more maximum health, a boon
    /// or a revealed map.
    bool gives_lasting_benefit = false;
};
/// Estimates the combined effects of all of the prototype's triggers of type `when`, assuming that they all apply.
EffectEstimate estimate_effects(const Catalog& catalog, const Prototype& prototype, TriggerType when);

/// Returns a rough score for an item, which the bots compare to decide what to equip, keep or drop.
int estimate_value(const Catalog& catalog, const Prototype& item);

/// Returns the score of one piece of equipment or one boon, with its own numbers and the statuses on it.
int estimate_value(const Catalog& catalog, const EntityInstance& item);

} // namespace game::assist

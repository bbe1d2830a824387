#include "game/rules/triggers.hpp"

namespace game::rules {

bool Conditions::hold(const Condition& condition, const Cue& cue, Random& random) const {
    const auto* health = healths.find<const Health>(cue.self);
    const bool has_other = ground.kinds.contains(cue.other);
    const auto other_holds = [&](Ref<Prototype> kind) {
        bool holds = false;
        for (const ecs::Entity held : tree.descendants(cue.other)) {
            holds = holds || ground.kind(held) == kind;
        }
        return holds;
    };
    return (!condition.lit || *condition.lit == lighting.is_lit(cue.cell)) &&
           (!condition.health_below ||
            (health != nullptr && 100 * health->left() < *condition.health_below * health->max)) &&
           (!condition.near || (has_other && distance(cue.cell, cue.other_cell) <= *condition.near)) &&
           (condition.other_is.empty() || (has_other && ground.prototype(cue.other).is(condition.other_is))) &&
           (!condition.other_holds || other_holds(condition.other_holds)) &&
           (!condition.other_lacks || !other_holds(condition.other_lacks)) && random.chance(condition.chance);
}

void match_triggers(ecs::Reader<Cue> cues, Conditions conditions, Bodies bodies, Random& random,
                    ecs::Writer<Performance> performances) {
    const Ground& ground = conditions.ground;
    for (Cue cue : cues) {
        const auto match = [&](const std::vector<Trigger>& triggers) {
            for (const Trigger& trigger : triggers) {
                if (trigger.when == cue.when && conditions.hold(trigger.condition, cue, random)) {
                    performances.send({trigger.effects, cue});
                }
            }
        };
        if (cue.terrain) {
            match(ground.catalog[cue.terrain].on);
        } else if (ground.kinds.contains(cue.thing) && ground.prototype(cue.thing).find<Actor>()) {
            bodies.each_part(cue.thing, [&](ecs::Entity part) {
                cue.thing = part;
                match(ground.prototype(part).on);
            });
        } else if (ground.kinds.contains(cue.thing)) {
            match(ground.prototype(cue.thing).on);
        }
    }
}

} // namespace game::rules

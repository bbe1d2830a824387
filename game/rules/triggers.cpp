#include "game/rules/triggers.hpp"

namespace game::rules {

void match_triggers(ecs::Reader<Cue> cues, Facts facts, Random& random, ecs::Writer<Performance> performances) {
    const Ground& ground = facts.ground;
    for (Cue cue : cues) {
        const auto match = [&](const std::vector<Trigger>& triggers) {
            for (const Trigger& trigger : triggers) {
                if (trigger.when == cue.when && facts.hold(trigger.condition, cue, random)) {
                    performances.send({trigger.effects, cue});
                }
            }
        };
        if (cue.terrain || cue.region) {
            match(cue.terrain ? ground.catalog[cue.terrain].on : ground.catalog[cue.region].on);
        } else if (const ecs::Entity whole = cue.thing; ground.kinds.contains(whole)) {
            if ((cue.when == When::enter || cue.when == When::touch) && ground.prototype(whole).is_trap() &&
                ground.kinds.contains(cue.other) && facts.bodies.flies(cue.other)) {
                continue;
            }
            match(ground.prototype(whole).on);
            for (const ecs::Entity part :
                 facts.bodies.tree.descendants(ground.prototype(whole).find<Actor>() ? whole : ecs::Entity{})) {
                const auto& item = ground.prototype(part).find<Item>();
                if (facts.bodies.in_effect(part) || (cue.when == When::turn && item && item->lasting)) {
                    cue.thing = part;
                    match(ground.prototype(part).on);
                }
            }
        }
    }
}

void judge(Facts facts, Random& random, ecs::Writer<Performance> performances) {
    static const Effect victory{effect::Win{}};
    const ecs::Entity hero = facts.progress.hero;
    if (const Cue cue{When::turn, hero, hero, facts.bodies.where(hero)};
        facts.hold(facts.ground.rules().win, cue, random)) {
        performances.send({{&victory, 1}, cue});
    }
}

} // namespace game::rules

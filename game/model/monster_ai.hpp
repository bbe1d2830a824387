#pragma once

#include "game/model/trigger.hpp"

namespace game {

/// The types of action that a monster's AI rule can perform. Its mod key is `act`.
enum class AiAction {
    attack,
    cast,
    perform,
    chase,
    surround,
    wander,
    patrol,
    guard,
    flee,
    seek_light,
    shun_light,
    visit,
    stumble,
    hold
};

constexpr auto choices(AiAction /*tag*/) {
    return std::to_array<ecs::About>({
        {"attack", "The monster attacks its enemy, if the enemy is within reach."},
        {"cast", "The monster applies the effects in `do`, with its enemy as `other`. The enemy must be within "
                 "`range` and in a clear line of fire."},
        {"perform", "The monster applies the effects in `do`. It needs no enemy, range or line of fire."},
        {"chase", "The monster moves toward its enemy, or toward the cell where it last noticed the player or a "
                  "noise. An ally with no enemy stays near the player."},
        {"surround",
         "The monster moves to the cell next to its enemy that is furthest from the other creatures there. The "
         "urge is skipped if the monster is already next to the enemy, with no other attacker beside it."},
        {"wander", "The monster walks to a random nearby cell, if its mood is `roaming`."},
        {"patrol",
         "The monster walks a fixed route between the entities that have the `tag`, if its mood is `roaming`."},
        {"guard", "The monster returns toward the cell where it was created, if that cell is further away than "
                  "`range`. Allies skip this urge."},
        {"flee", "The monster moves away from its enemy, if the enemy is closer than `range`."},
        {"seek_light", "The monster moves toward the visible light with the largest radius within `range`, and "
                       "attacks the creature that carries it."},
        {"shun_light", "The monster moves toward the nearest dark cell, if its own cell is lit."},
        {"visit", "The monster moves to the nearest visible light within `range` that is on, is not carried and "
                  "has the `tag`. It then applies the effects in `do`, with the light as `other`."},
        {"stumble", "The monster steps in a random direction, if that cell is free and safe."},
        {"hold", "The monster does nothing for this action."},
    });
}

/// One rule of a monster's AI: an action, and the conditions under which the monster performs it. Mods call a rule
/// an `urge`.
struct AiRule {
    AiAction act = AiAction::hold;
    std::vector<MonsterMood> moods;
    Formula condition = always;
    int range = 12;
    int cooldown = 0;
    bool windup = false;
    Ref<TextTemplate> warning;
    EntityTagFilter tag;
    std::vector<Effect> effects;

    /// True if the monster always follows this rule, so that it never reaches the rules after it.
    [[nodiscard]] bool is_always_chosen() const {
        return (act == AiAction::hold || act == AiAction::perform) && condition.is_always() && moods.empty() &&
               cooldown == 0;
    }

    static constexpr ecs::About about{
        "urge",
        "An urge is one rule of a monster's mind: an act, with the conditions under which the monster does it."};
    static void fields(auto& list) {
        list.required(&AiRule::act, "act", "The action that the monster performs.");
        list.field(&AiRule::moods, "while",
                   "The moods in which the urge applies. By default, it applies in every mood except `asleep`.");
        list.field(&AiRule::condition, "if",
                   "The urge applies only if this condition is true. In the formula, `other` is the monster's "
                   "enemy, if the monster senses one.");
        list.field(&AiRule::range, "range",
                   "The distance, in cells, for the acts `cast`, `flee`, `guard`, `seek_light` and `visit`.",
                   {0, 99});
        list.field(&AiRule::cooldown, "cooldown", "The number of turns before the monster can use this urge again.",
                   {0, 9999});
        list.field(&AiRule::windup, "windup",
                   "Only for `cast`. If true, the monster first marks the target cells, and applies the effects "
                   "there after the player's next move.");
        list.field(&AiRule::warning, "warning",
                   "The message that is shown when a `windup` starts, in place of the default message.");
        list.field(&AiRule::tag, "tag",
                   "For `visit` and `patrol`, the tag of the entities that the monster goes to.");
        list.field(&AiRule::effects, "do",
                   "The effects that the monster applies. With an act other than `cast`, `perform` and `visit`, "
                   "they come after the act.");
    }
};

/// The settings and the ordered rules that control a monster's decisions. Its mod key is `mind`.
struct MonsterAi {
    int sleeps = 0;
    std::vector<Ref<Terrain>> avoids;
    std::vector<Ref<Terrain>> keeps_to;
    std::vector<EntityTagFilter> hates;
    Ref<Prototype> poses_as;
    Formula harmless;
    Ref<TextTemplate> warning;
    std::vector<AiRule> instincts;
    std::vector<AiRule> habits;

    [[nodiscard]] int rule_count() const { return static_cast<int>(instincts.size() + habits.size()); }
    /// Returns an AI rule by its index. Rules are numbered in the order in which the monster tries them: first
    /// `instincts`, then `habits`.
    [[nodiscard]] const AiRule& rule(int number) const {
        return number < std::ssize(instincts) ? instincts[number] : habits[number - instincts.size()];
    }

    static constexpr ecs::About about{"mind", "Makes a creature a monster. For each action, the monster performs "
                                              "the first of its urges that is possible."};
    static void fields(auto& list) {
        list.field(&MonsterAi::sleeps, "sleeps",
                   "The percent chance that the monster starts asleep in a generated level.", {0, 100});
        list.field(&MonsterAi::avoids, "avoids", "The terrains that the monster will not enter.");
        list.field(&MonsterAi::keeps_to, "keeps_to",
                   "If not empty, the only terrains that the monster will enter.");
        list.field(
            &MonsterAi::hates, "hates",
            "The tags or entity names of the monsters that this monster attacks in preference to the player.");
        list.field(
            &MonsterAi::poses_as, "poses_as",
            "The entity that the monster looks like to the player while it is `asleep`, `roaming` or `searching`.");
        list.field(&MonsterAi::harmless, "harmless",
                   "While this condition is true, the monster does not interrupt exploring, the `fight` "
                   "command ignores it, and the game asks before the player hurts it. The condition does not "
                   "change the monster's behaviour, so its urges must "
                   "also leave the player alone.");
        list.field(&MonsterAi::warning, "warning",
                   "The message that is shown when the monster announces an `attack` that has `windup`, in place "
                   "of the default message.");
        list.field(&MonsterAi::instincts, "instincts",
                   "The urges that the monster tries first. They are usually specific to this monster.");
        list.field(&MonsterAi::habits, "habits",
                   "The urges that the monster tries after its `instincts`. They are usually inherited through "
                   "`extends`.");
    }
};

} // namespace game

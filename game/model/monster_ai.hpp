#pragma once

#include "game/model/trigger.hpp"

namespace game {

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
        {"attack", "Strike its foe, if that is in reach."},
        {"cast", "Do the effects, with its foe as other, if that is in range and in line."},
        {"perform", "Do the effects, wherever its foe is."},
        {"chase",
         "Go to its foe, or to where the player or a noise was last. An ally with no foe keeps near the player."},
        {"surround",
         "Go to a cell beside its foe, as far as can be from its fellows there, unless it has one to itself."},
        {"wander", "Go somewhere, if it is roaming."},
        {"patrol", "Walk a round of the things with the tag, if it is roaming."},
        {"guard", "Go back to where it was made, if it is further from there than the range."},
        {"flee", "Get further from its foe, if that is nearer than the range."},
        {"seek_light", "Go to the widest light in sight, and strike whoever holds it."},
        {"shun_light", "Go to the dark."},
        {"visit", "Go to the nearest burning light with the tag, and do the effects with that as other."},
        {"stumble", "Step at random."},
        {"hold", "Do nothing."},
    });
}

struct AiRule {
    AiAction act = AiAction::hold;
    std::vector<MonsterMood> moods;
    Formula condition = always;
    int range = 12;
    int cooldown = 0;
    bool windup = false;
    Ref<TextTemplate> warning;
    Tag tag;
    std::vector<Effect> effects;

    static constexpr ecs::About about{"urge", "Something that a monster may do with its action."};
    static void fields(auto& list) {
        list.required(&AiRule::act, "act", "What it does.");
        list.field(&AiRule::moods, "while", "The moods in which it does. By default, any but asleep.");
        list.field(&AiRule::condition, "if", "What must hold. Other is its foe, if it senses one.");
        list.field(&AiRule::range, "range", "For `cast`, `flee`, `guard`, `seek_light` and `visit`: how far.",
                   {0, 99});
        list.field(&AiRule::cooldown, "cooldown", "Turns before it can do this again.", {0, 9999});
        list.field(
            &AiRule::windup, "windup",
            "For `cast`: the cells are marked first, and the effects done there after the player has moved.");
        list.field(&AiRule::warning, "warning", "What is then said, in place of the usual line.");
        list.field(&AiRule::tag, "tag", "For `visit` and `patrol`: what it goes to.");
        list.field(&AiRule::effects, "do", "For `cast`, `perform` and `visit`: what is done.");
    }
};

struct MonsterAi {
    int sleeps = 0;
    std::vector<Ref<Terrain>> avoids;
    std::vector<Ref<Terrain>> keeps_to;
    std::vector<Tag> hates;
    Ref<Prototype> poses_as;
    Formula harmless;
    std::vector<AiRule> instincts;
    std::vector<AiRule> habits;

    [[nodiscard]] int rule_count() const { return static_cast<int>(instincts.size() + habits.size()); }
    /// In the order in which they are tried.
    [[nodiscard]] const AiRule& rule(int number) const {
        return number < std::ssize(instincts) ? instincts[number] : habits[number - instincts.size()];
    }

    static constexpr ecs::About about{"mind",
                                      "It is a monster: each action, it follows the first urge that it can."};
    static void fields(auto& list) {
        list.field(&MonsterAi::sleeps, "sleeps", "Percent chance to be found asleep in a generated level.",
                   {0, 100});
        list.field(&MonsterAi::avoids, "avoids", "Terrain that it will not enter.");
        list.field(&MonsterAi::keeps_to, "keeps_to", "If there is any, the only terrain that it will enter.");
        list.field(&MonsterAi::hates, "hates", "Sorts of monster that are its foe, before the player is.");
        list.field(&MonsterAi::poses_as, "poses_as", "What the player takes it for, until it hunts or flees.");
        list.field(
            &MonsterAi::harmless, "harmless",
            "While this holds, it stops no exploring and `fight` leaves it alone. Its urges must make that true.");
        list.field(&MonsterAi::instincts, "instincts", "Urges that are tried first: what sets it apart.");
        list.field(&MonsterAi::habits, "habits", "Urges that are tried next: what it has from its parent.");
    }
};

} // namespace game

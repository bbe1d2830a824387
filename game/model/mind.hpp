#pragma once

#include "game/model/behaviour.hpp"

namespace game {

enum class Mood { asleep, roaming, searching, hunting, fleeing };
constexpr auto names(Mood /*tag*/) {
    return std::array{"asleep", "roaming", "searching", "hunting", "fleeing"};
}

enum class Act {
    attack,     ///< strike the player, if in reach
    cast,       ///< do its effects, with the player as other, if in range and in line
    chase,      ///< go to where the player, or a noise, was last
    wander,     ///< go somewhere
    flee,       ///< get further from the player, if nearer than the range
    seek_light, ///< go to the widest light in sight, and strike whoever holds it
    shun_light, ///< go to the dark
    visit,      ///< go to the nearest burning light with the tag, and do its effects with that as other
    stumble,    ///< step at random
    hold,       ///< do nothing
};

constexpr auto names(Act /*tag*/) {
    return std::array{"attack",     "cast",       "chase", "wander",  "flee",
                      "seek_light", "shun_light", "visit", "stumble", "hold"};
}

struct Urge {
    Act act = Act::hold;
    std::vector<Mood> moods;
    Condition condition;
    int range = 12;
    int cooldown = 0;
    std::string tag;
    std::vector<Effect> effects;

    static constexpr ecs::About about{"urge", "Something that a monster may do with its action."};
    static void fields(auto& list) {
        list.required(&Urge::act, "act", "What it does.");
        list.field(&Urge::moods, "while", "The moods in which it does. By default, any but asleep.");
        list.field(&Urge::condition, "if", "What must hold. Other is the player, if it senses them.");
        list.field(&Urge::range, "range", "For `cast`, `flee`, `seek_light` and `visit`: how far.", {1, 99});
        list.field(&Urge::cooldown, "cooldown", "Turns before it can do this again.", {0, 9999});
        list.field(&Urge::tag, "tag", "For `visit`: what it goes to.");
        list.field(&Urge::effects, "do", "For `cast` and `visit`: what is done.");
    }
};

struct Mind {
    int sleeps = 0;
    std::vector<Ref<Terrain>> avoids;
    std::vector<Urge> instincts;
    std::vector<Urge> habits;

    static constexpr ecs::About about{"mind",
                                      "It is a monster: each action, it follows the first urge that it can."};
    static void fields(auto& list) {
        list.field(&Mind::sleeps, "sleeps", "Percent chance to be found asleep in a generated level.", {0, 100});
        list.field(&Mind::avoids, "avoids", "Terrain that it will not enter.");
        list.field(&Mind::instincts, "instincts", "Urges that are tried first: what sets it apart.");
        list.field(&Mind::habits, "habits", "Urges that are tried next: what it has from its parent.");
    }
};

} // namespace game

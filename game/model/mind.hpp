#pragma once

#include "game/model/behaviour.hpp"

namespace game {

enum class Act { attack, cast, perform, chase, wander, flee, seek_light, shun_light, visit, stumble, hold };

constexpr auto choices(Act /*tag*/) {
    return std::to_array<ecs::About>({
        {"attack", "Strike the player, if they are in reach."},
        {"cast", "Do the effects, with the player as other, if they are in range and in line."},
        {"perform", "Do the effects, wherever the player is."},
        {"chase", "Go to where the player, or a noise, was last."},
        {"wander", "Go somewhere, if it is roaming."},
        {"flee", "Get further from the player, if they are nearer than the range."},
        {"seek_light", "Go to the widest light in sight, and strike whoever holds it."},
        {"shun_light", "Go to the dark."},
        {"visit", "Go to the nearest burning light with the tag, and do the effects with that as other."},
        {"stumble", "Step at random."},
        {"hold", "Do nothing."},
    });
}

struct Urge {
    Act act = Act::hold;
    std::vector<Mood> moods;
    Formula condition = always;
    int range = 12;
    int cooldown = 0;
    Tag tag;
    std::vector<Effect> effects;

    static constexpr ecs::About about{"urge", "Something that a monster may do with its action."};
    static void fields(auto& list) {
        list.required(&Urge::act, "act", "What it does.");
        list.field(&Urge::moods, "while", "The moods in which it does. By default, any but asleep.");
        list.field(&Urge::condition, "if", "What must hold. Other is the player, if it senses them.");
        list.field(&Urge::range, "range", "For `cast`, `flee`, `seek_light` and `visit`: how far.", {1, 99});
        list.field(&Urge::cooldown, "cooldown", "Turns before it can do this again.", {0, 9999});
        list.field(&Urge::tag, "tag", "For `visit`: what it goes to.");
        list.field(&Urge::effects, "do", "For `cast`, `perform` and `visit`: what is done.");
    }
};

struct Mind {
    int sleeps = 0;
    std::vector<Ref<Terrain>> avoids;
    std::vector<Ref<Terrain>> keeps_to;
    std::vector<Urge> instincts;
    std::vector<Urge> habits;

    static constexpr ecs::About about{"mind",
                                      "It is a monster: each action, it follows the first urge that it can."};
    static void fields(auto& list) {
        list.field(&Mind::sleeps, "sleeps", "Percent chance to be found asleep in a generated level.", {0, 100});
        list.field(&Mind::avoids, "avoids", "Terrain that it will not enter.");
        list.field(&Mind::keeps_to, "keeps_to", "If there is any, the only terrain that it will enter.");
        list.field(&Mind::instincts, "instincts", "Urges that are tried first: what sets it apart.");
        list.field(&Mind::habits, "habits", "Urges that are tried next: what it has from its parent.");
    }
};

} // namespace game

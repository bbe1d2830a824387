#pragma once

// The events inside the rules. Each has the cells that it needs, since by the time that it is read
// an entity may have moved or left the map.

#include "ecs/events.hpp"
#include "game/rules/state.hpp"

#include <span>

namespace game::rules {

// Intents

struct TakeTurn {
    ecs::Entity monster;
};

struct Walk {
    ecs::Entity walker;
    Cell to;
    bool shoved = false;
};

struct Strike {
    ecs::Entity attacker;
    Cell target;
    bool lunging = false;
};

/// The missile has left its thrower's pack, and is nowhere.
struct Hurl {
    ecs::Entity thrower;
    ecs::Entity missile;
    Cell target;
};

// Consequences

struct Walked {
    ecs::Entity walker;
    Cell from;
    Cell to;
    /// It sets off nothing that it comes to.
    bool gently = false;
};

struct Harm {
    ecs::Entity victim;
    int amount;
    /// `struck`, `ambushed`, or `hurt` for what is not a blow.
    Deed deed;
    /// The creature, missile, fire or status that did it, and where it is.
    ecs::Entity source;
    Cell from;
    /// Who is to blame.
    ecs::Entity culprit;
    Cause cause;
    std::string type{};
    bool quiet = false;
};

struct Sound {
    Cell cell;
    int loudness;
    ecs::Entity maker;
    /// Monsters come to look. They are used to each other's steps.
    bool alarming;
};

/// Something that triggers may answer to: those of `terrain` or `region`, or else of `thing`.
struct Cue {
    When when;
    ecs::Entity thing;
    ecs::Entity self;
    Cell cell;
    ecs::Entity other{};
    Cell other_cell = cell;
    Ref<Terrain> terrain{};
    /// The harm done, and whether by a blow.
    int amount = 0;
    bool blow = false;
    Ref<Region> region{};
};

/// Effects that are due. They live in the catalog.
struct Performance {
    std::span<const Effect> effects;
    Cue cue;
};

/// The resource that keeps consequences going while there are any, and stops triggers that set
/// each other off for ever. It starts afresh with each command.
struct Unrest {
    bool stirred = false;
    int effects_left = 50'000;
};

/// What the player may witness: `who`, at `from`, did the deed to `whom`, at `to`.
struct Happening {
    Deed deed;
    ecs::Entity who;
    Cell from;
    ecs::Entity whom{};
    Cell to = from;
    int amount = 0;
    Ref<Text> text{};
    Ref<Clip> sound{};
    Ref<Vault> vault{};
    Ref<Terrain> ground{};
};

/// A system parameter: the ways in which an action makes itself known.
struct Tell {
    ecs::Writer<Happening> happenings;
    ecs::Writer<Cue> cues;
    ecs::Writer<Sound> sounds;

    static Tell gather(ecs::Writer<Happening> happenings, ecs::Writer<Cue> cues, ecs::Writer<Sound> sounds) {
        return {happenings, cues, sounds};
    }
    void operator()(const Happening& happening) const { happenings.send(happening); }
    void operator()(const Cue& cue) const { cues.send(cue); }
    void operator()(const Sound& sound) const { sounds.send(sound); }
};

} // namespace game::rules

#pragma once

// The effects that create, change, move and remove entities. effect.hpp has the other effects, and lists them all.

#include "game/model/monster_mood.hpp"
#include "game/model/spawn_table.hpp"

namespace game::effect {

/// The keys by which an effect says what kind of entity to create. A mod gives exactly one of them.
struct EntityChoice {
    Ref<Prototype> entity;
    Ref<SpawnTable> table;
    std::optional<Selector> like;

    static void fields(auto& list) {
        list.field(&EntityChoice::entity, "entity",
                   "The entity to create. Give one of `entity`, `table` and `like`.");
        list.field(&EntityChoice::table, "table", "The table from which each new entity is picked.");
        list.field(&EntityChoice::like, "like",
                   "Each new entity is of the same kind as the entity that this selector picks.");
    }
};

struct Spawn : EntityChoice {
    Formula count{1};
    std::optional<Formula> health;
    std::optional<MonsterMood> mood;

    static constexpr ecs::About about{"spawn",
                                      "Creates entities in the target's cell. A creature or obstacle goes to the "
                                      "nearest free cell, and is not created if there is none within six moves."};
    static void fields(auto& list) {
        EntityChoice::fields(list);
        list.field(&Spawn::count, "count", "The number of entities to create.", {0, 99});
        list.field(&Spawn::health, "health",
                   "The health that each new entity starts with. By default, it has full health.", {1, 99'999});
        list.field(&Spawn::mood, "mood", "The mood that each new monster starts in. The default is `roaming`.");
    }
};

/// Effect that turns an entity into one of another prototype. Mods call it `become`.
struct Transform : EntityChoice {
    Ref<Prototype> while_status;

    static constexpr ecs::About about{
        "become",
        "Turns the target into another entity. In a carried stack, only one item changes. A creature keeps its "
        "mood, its items and its percentage of health. The player can become any creature of one cell, and also "
        "keeps their statuses, boons and counters. The player's lantern never changes."};
    static void fields(auto& list) {
        EntityChoice::fields(list);
        list.field(&Transform::while_status, "while",
                   "If set, the target creature keeps all that it has, and changes back when it no longer has this "
                   "status. Give it the status first.");
    }
};

/// Effect that creates an item, status, boon or ability for a creature. Mods call it `give`.
struct Give : EntityChoice {
    Formula count{1};
    Selector into{FormulaSubject::player};
    bool equip = false;

    static constexpr ecs::About about{
        "give", "Creates an item, boon, ability or status for a holder. An item that does not fit in the player's "
                "pack is left on the ground. A status that is given in this way has no time limit. A holder gets "
                "each boon, ability and status only once."};
    static void fields(auto& list) {
        EntityChoice::fields(list);
        list.field(&Give::count, "count",
                   "The number of entities to create. Each item is a whole stack of its own `count`.", {0, 99});
        list.field(&Give::into, "into",
                   "The holders, each of which gets its own. The default is the player. A creature or an item can "
                   "hold statuses. A creature, a fixture, or an item that does not stack can hold items.");
        list.field(&Give::equip, "equip",
                   "If true, an item with a `slot` is equipped, in place of the item that is in that slot, unless "
                   "that item is `stuck`.");
    }
};

/// Effect that moves existing entities between packs and the floor. Mods call it `move`.
struct Relocate {
    std::optional<Selector> into;
    std::optional<Selector> onto;
    std::optional<Formula> count;
    bool equip = false;
    bool quiet = false;

    static constexpr ecs::About about{
        "move", "Moves the targets into a pack or onto the floor. Give either `into` or `onto`."};
    static void fields(auto& list) {
        list.field(&Relocate::into, "into",
                   "The new holder of the target items, statuses or boons, as for `give`. If the selector picks "
                   "several, it is the first. Only the player can hold "
                   "the lantern.");
        list.field(&Relocate::onto, "onto",
                   "The targets go to the cell of this entity. A creature or obstacle goes to the nearest free "
                   "cell, unless it is already as near.");
        list.field(&Relocate::count, "count",
                   "The largest number of entities to move, where each item of a stack counts. By default, all the "
                   "targets are moved.",
                   {0, 9999});
        list.field(&Relocate::quiet, "quiet", "If true, no message reports the move.");
        list.field(&Relocate::equip, "equip",
                   "If true, an item with a `slot` is equipped, in place of the item that is in that slot, unless "
                   "that item is `stuck`.");
    }
};

struct Consume {
    Formula count{1};
    bool quiet = false;

    static constexpr ecs::About about{
        "consume",
        "Uses up some of the target items, in a pack or on the floor. The player's lantern is never used up."};
    static void fields(auto& list) {
        list.field(&Consume::count, "count",
                   "The number of items to use up in all, where each item of a stack counts.", {0, 9999});
        list.field(&Consume::quiet, "quiet", "If true, no message tells the player that they have lost the items.");
    }
};

struct Identify {
    static constexpr ecs::About about{"identify", "Identifies the target item. If `to` is `self`, `other`, `this` "
                                                  "or `player`, identifies all the items that the player carries."};
};

/// Effect that removes an entity from the game without killing it. Mods call it `vanish`.
struct RemoveEntity {
    static constexpr ecs::About about{"vanish", "Removes the target from the game without running its `death` "
                                                "triggers. The player and the player's lantern cannot be removed."};
};

} // namespace game::effect

#pragma once

// The components that a mod can give to an entity. Each component is a plain struct with one field list (`fields`),
// which is used to load, validate, print and save it. A component is marked `shared` if many entities have the same
// value, so that a save stores the value once. It is marked `tracked` if it rarely changes, so that a save
// serializes it again only after a change.

#include "game/model/enum_names.hpp"
#include "game/model/localized_text.hpp"
#include "game/model/spawn_table.hpp"
#include "game/model/sprite_art.hpp"

#include <optional>

namespace game {

// Components for creatures and combat.

struct Health {
    int max = 1;
    int max_bonus = 0;
    int lost = 0;
    int max_from_stats = 0;

    [[nodiscard]] int maximum() const { return std::max(1, max + max_bonus + max_from_stats); }
    [[nodiscard]] int current() const { return std::max(0, maximum() - lost); }

    static constexpr ecs::About about{"health",
                                      "Gives the entity health, so that it can take damage and be destroyed."};
    static void fields(auto& list) {
        list.required(&Health::max, "max", "The entity's maximum health. The entity starts with full health.",
                      {1, 99'999});
        list.state(&Health::max_bonus, "grown",
                   "The maximum health that the entity has gained since it was created.", {-999'999, 999'999});
        list.state(&Health::max_from_stats, "from_stats", "The creature's total of the stat `max_health`.",
                   {-999'999, 999'999});
        list.state(&Health::lost, "lost", "The damage that the entity has taken and not yet healed.",
                   {0, 9'999'999});
    }
};

/// Component for a creature. A creature gains energy each turn, and spends energy to act.
struct Actor {
    /// The energy that one action costs. A creature of normal speed gains this much energy each turn.
    static constexpr int action_cost = 100;

    int speed = action_cost;
    int energy = 0;

    [[nodiscard]] bool ready() const { return energy >= action_cost; }

    static constexpr ecs::About about{"actor",
                                      "Makes the entity a creature, which takes turns and occupies its cell."};
    static void fields(auto& list) {
        list.field(&Actor::speed, "speed", "The number of actions that the creature takes in 100 turns.",
                   {10, 400});
        list.state(&Actor::energy, "energy",
                   "The creature's stored energy. The creature acts when this reaches 100.", {0, 1000});
    }
};

/// Component for a creature or obstacle that covers a square of cells. Its position is the top left cell.
struct Large {
    int size = 2;

    static constexpr ecs::About about{"large",
                                      "Makes a monster or an obstacle cover a square of cells. A large creature "
                                      "needs a passage as wide as itself, and cannot be pushed or swapped."};
    static void fields(auto& list) {
        list.field(&Large::size, "size", "The length of the square's side, in cells.", {2, 4});
    }
};

struct Attack {
    Dice damage;
    int accuracy = 90;
    int reach = 1;
    int shove = 0;
    bool sweep = false;
    bool windup = false;
    bool lunge = false;
    bool pierce = false;
    bool beam = false;
    int oil = 0;
    std::string type{};

    bool operator==(const Attack&) const = default;

    static constexpr bool tracked = true;
    static constexpr bool shared = true;
    static constexpr ecs::About about{
        "attack", "The attack that a creature or weapon makes, or that an item makes when it is thrown."};
    static void fields(auto& list) {
        list.required(&Attack::damage, "damage", "The damage of a hit, before the target's `armor` is subtracted.",
                      {0, 9999});
        list.field(&Attack::accuracy, "accuracy",
                   "The percent chance to hit, before the target's `evasion` is subtracted.", {0, 200});
        list.field(&Attack::reach, "reach", "The range of the attack, in cells.", {0, 16});
        list.field(&Attack::shove, "shove", "The number of cells that a hit pushes the target back.", {0, 8});
        list.field(&Attack::sweep, "sweep", "If true, the attack also hits the cells on both sides of the target.");
        list.field(&Attack::windup, "windup",
                   "If true, a monster marks the cells that it will attack, attacks them after the player's next "
                   "move, and then spends one action recovering.");
        list.field(&Attack::lunge, "lunge",
                   "If true, a step straight toward a creature two cells away also attacks it. A lunge cannot "
                   "miss, and doubles the rolled damage unless it is an ambush.");
        list.field(&Attack::pierce, "pierce",
                   "If true, the attack hits everything in a straight line, up to its `reach`.");
        list.field(&Attack::beam, "beam",
                   "If true, the attack hits everything in a line, like `pierce`. A beam passes through glass, is "
                   "reflected by mirrors and is stopped by smoke.");
        list.field(&Attack::oil, "oil",
                   "The oil that each attack costs the player. A weapon that costs oil is ignored unless the "
                   "player holds a lantern that is giving light.",
                   {0, 999});
        list.field(&Attack::type, "type",
                   "The type of the damage, such as `fire`. A `ward` against this type blocks the damage.");
    }
};

/// Component with stat modifiers. The rules sum it over a creature, its equipment, its statuses and its boons.
struct Stats {
    int speed = 0;
    int accuracy = 0;
    int evasion = 0;
    int damage = 0;
    int armor = 0;
    int ambush = 0;
    int noise = 0;
    int night_sight = 0;
    int healing = 0;
    int light = 0;
    int thrift = 0;
    int sockets = 0;
    int reach = 0;
    int throwing = 0;
    int glint = 0;
    int hearing = 0;
    int gloom = 0;
    int pack_size = 0;
    int boon_choices = 0;
    int tracking = 0;
    int stagger = 0;
    int flight = 0;
    int rooted = 0;
    int blind = 0;
    int stuck = 0;
    int max_health = 0;
    int stunned = 0;
    int invisible = 0;
    int true_sight = 0;
    int discord = 0;

    bool operator==(const Stats&) const = default;

    static constexpr bool tracked = true;
    static constexpr bool shared = true;
    static constexpr ecs::About about{"stats", "Modifiers for a creature. Each stat is the sum over the creature's "
                                               "own definition, its equipment, its statuses and its boons."};
    static void fields(auto& list) {
        constexpr ecs::Range percent{-1000, 1000};
        constexpr ecs::Range small{-99, 99};
        list.field(&Stats::speed, "speed",
                   "Added to the creature's `speed`. The total is at least 10, and at least 50 for the player.",
                   percent);
        list.field(&Stats::accuracy, "accuracy", "Added to the creature's percent chance to hit.", percent);
        list.field(&Stats::evasion, "evasion", "Subtracted from an attacker's percent chance to hit the creature.",
                   percent);
        list.field(&Stats::damage, "damage", "Added to the damage of each of the creature's attacks.", small);
        list.field(
            &Stats::armor, "armor",
            "Subtracted from the damage of each attack that hits the creature. A hit still does at least 1 damage.",
            small);
        list.field(&Stats::ambush, "ambush",
                   "Added to the damage percentage of the player's ambushes. Thrown items do not get this bonus.",
                   percent);
        list.field(&Stats::noise, "noise",
                   "Added to the distance, in cells, at which the creature's steps can be heard.", small);
        list.field(&Stats::night_sight, "night_sight",
                   "Added to the distance, in cells, at which the creature senses things in the dark.", small);
        list.field(&Stats::healing, "healing", "The percentage by which the player heals faster in light.",
                   percent);
        list.field(&Stats::light, "light", "Added to the light radius of the creature's lantern.", small);
        list.field(&Stats::thrift, "thrift",
                   "The percentage by which the creature's lantern burns less oil. The total reduction is at most "
                   "90 percent.",
                   percent);
        list.field(&Stats::sockets, "sockets", "Added to the number of lens sockets in the creature's lantern.",
                   small);
        list.field(&Stats::reach, "reach", "Added to the range, in cells, of the creature's attack.", small);
        list.field(&Stats::throwing, "throwing", "Added to the damage of the items that the creature throws.",
                   small);
        list.field(&Stats::glint, "glint",
                   "Added to the distance, in cells, at which monsters detect the player in the dark.", small);
        list.field(&Stats::hearing, "hearing", "Added to the distance, in cells, at which the player hears noises.",
                   small);
        list.field(&Stats::gloom, "gloom",
                   "The percentage by which the gloom meter rises more slowly for being in the dark. The total "
                   "reduction is at most 90 percent.",
                   percent);
        list.field(&Stats::pack_size, "pack_size", "Added to the number of slots in the player's pack.", small);
        list.field(&Stats::boon_choices, "boon_choices", "Added to the number of boons that the player is offered.",
                   small);
        list.field(&Stats::tracking, "tracking",
                   "Added to the number of actions for which a monster keeps hunting after it loses the player.",
                   small);
        list.field(&Stats::stagger, "stagger",
                   "The percent chance that each step of the creature goes in a random direction. Such a step "
                   "never goes into a chasm.",
                   percent);
        list.field(&Stats::flight, "flight",
                   "If above zero, the creature flies: it can cross chasms, and does not trigger terrain or traps.",
                   small);
        list.field(&Stats::rooted, "rooted", "If above zero, the creature cannot walk or be pushed.", small);
        list.field(&Stats::blind, "blind", "If above zero, the creature senses only the cells next to it.", small);
        list.field(&Stats::max_health, "max_health", "Added to the creature's maximum health.", percent);
        list.field(
            &Stats::stunned, "stunned",
            "If above zero, the creature takes no actions. The player still gets one action after every 100 turns.",
            small);
        list.field(&Stats::invisible, "invisible",
                   "If above zero, others perceive the creature only from the cells next to it.", small);
        list.field(&Stats::discord, "discord", "If above zero, the monster treats every other monster as a rival.",
                   small);
        list.field(&Stats::true_sight, "true_sight",
                   "If above zero, the creature perceives invisible creatures like any others.", small);
        list.field(
            &Stats::stuck, "stuck",
            "If above zero on an item, or on a status that the item has, the player cannot take the item off.",
            small);
    }
};

struct Senses {
    bool sight = true;
    int hearing = 100;

    static constexpr ecs::About about{
        "senses",
        "Sets how well a monster sees and hears. A monster without `senses` has normal sight and hearing."};
    static void fields(auto& list) {
        list.field(&Senses::sight, "sight", "If true, the monster can see things that are in light.");
        list.field(&Senses::hearing, "hearing",
                   "The distance at which the monster hears noises, as a percentage of the normal distance.",
                   {0, 1000});
    }
};

/// Component that makes a creature immune to some damage types and statuses. Its mod key is `ward`.
struct Immunities {
    std::vector<std::string> against;

    bool operator==(const Immunities&) const = default;

    static constexpr bool tracked = true;
    static constexpr bool shared = true;
    static constexpr ecs::About about{"ward", "Gives immunities to a creature. A ward works from the creature's "
                                              "own definition, its equipment, its statuses or its boons."};
    static void fields(auto& list) {
        list.required(&Immunities::against, "against",
                      "The damage types that the ward blocks, and the tags of the statuses that it blocks.");
    }
};

/// Tag component for an entity that takes damage only while its cell is lit. Its mod key is `shadowy`.
struct HurtOnlyInLight {
    static constexpr ecs::About about{"shadowy", "Makes the entity immune to damage unless its cell is lit."};
};

// Components for light sources and the lantern.

struct Light {
    int radius = 3;
    Rgb color{255, 255, 255};
    bool lit = true;
    bool lures = false;
    bool rays = false;
    bool fierce = false;
    bool devours = false;

    static constexpr ecs::About about{"light", "Makes the entity a light source. A carried item gives light only "
                                               "if it is equipped or is the player's lantern."};
    static void fields(auto& list) {
        list.field(&Light::radius, "radius",
                   "The radius of the light, in cells. With 0, it lights only its own cell.", {0, 32});
        list.field(&Light::color, "color", "The colour of the light.");
        list.initial(&Light::lit, "lit", "If true, the light is on when the entity is created.");
        list.field(&Light::lures, "lures",
                   "If true, the light attracts roaming monsters while it is on the ground.");
        list.field(&Light::rays, "rays",
                   "If true, the light shines only as four rays, to the north, east, south and west. Mirrors "
                   "reflect the rays.");
        list.field(&Light::fierce, "fierce",
                   "If true, a light with `devours` cannot cancel this light. Rays and a flared lantern are always "
                   "fierce.");
        list.field(&Light::devours, "devours",
                   "If true, the entity is a source of darkness. In the cells that it would light, it cancels all "
                   "light that is not `fierce`.");
    }
};

/// The lantern's settings, from darkest to brightest. The rules compare settings by this order.
enum class Shutter { closed, open, flared };
constexpr auto names(Shutter tag) {
    return enumerator_names(tag);
}

struct Lantern {
    int oil = 0;
    int capacity = 1000;
    int sockets = 1;
    int flare_radius = 3;
    int flare_burn = 5;
    bool sealed = false;
    bool banks = false;
    Shutter shutter = Shutter::open;
    Shutter widest_this_turn = Shutter::closed;
    int oil_debt = 0;
    Cell facing = compass::east;

    [[nodiscard]] bool can_close() const { return !sealed || banks; }

    /// Returns the oil that the lantern burns in 100 turns. `thrift` is the percentage of oil saved; at most 90
    /// percent counts.
    [[nodiscard]] int burn_rate(Shutter setting, int thrift) const {
        const int base_rate = setting == Shutter::flared ? flare_burn : setting == Shutter::open ? 1 : 0;
        return base_rate * std::max(100 - thrift, 10);
    }

    static constexpr ecs::About about{"lantern", "Makes a light a lantern, which burns 1 oil each turn while its "
                                                 "shutter is open. The entity also needs `light` and `item`."};
    static void fields(auto& list) {
        list.initial(&Lantern::oil, "oil", "The oil in the lantern when it is created.", {0, 99'999});
        list.field(&Lantern::capacity, "capacity", "The maximum amount of oil that the lantern holds.",
                   {1, 99'999});
        list.field(&Lantern::sockets, "sockets", "The number of lenses that fit in the lantern.", {0, 8});
        list.field(&Lantern::flare_radius, "flare_radius",
                   "Added to the radius of the lantern's light while the lantern is flared.", {0, 16});
        list.field(&Lantern::flare_burn, "flare_burn",
                   "The oil that the lantern burns each turn while it is flared.", {1, 999});
        list.field(&Lantern::sealed, "sealed", "If true, the lantern cannot be shuttered, set down or thrown.");
        list.field(&Lantern::banks, "banks", "If true, a `sealed` lantern can still be shuttered.");
        list.initial(&Lantern::shutter, "shutter", "The setting of the shutter when the lantern is created.");
        list.state(&Lantern::widest_this_turn, "widest",
                   "The brightest setting that the lantern has had this turn. The lantern burns oil at the rate of "
                   "this setting.");
        list.state(&Lantern::oil_debt, "soot",
                   "The oil that has been used but not yet subtracted, in hundredths of a unit.", {0, 999'999});
        list.state(&Lantern::facing, "facing", "The direction in which a `beam` lens points the light.");
    }
};

struct Lens {
    std::optional<Rgb> color;
    bool beam = false;
    bool reveals = false;
    bool fierce = false;
    EntityTagFilter unseen_by;

    static constexpr ecs::About about{"lens",
                                      "Makes an item a lens, which fits in a socket of the lantern. The `stats` of "
                                      "a fitted lens apply to the lantern and to the player who holds it."};
    static void fields(auto& list) {
        list.field(
            &Lens::color, "color",
            "The colour that the lens gives to the lantern's light. The colours of several lenses are mixed.");
        list.field(&Lens::beam, "beam",
                   "If true, the lantern lights only a cone in front of its holder, and a ray that mirrors "
                   "reflect. The holder stays in the dark.");
        list.field(&Lens::reveals, "reveals",
                   "If true, a monster with `poses_as` is shown as itself while it is in the lantern's light.");
        list.field(&Lens::fierce, "fierce", "If true, a light with `devours` cannot cancel the lantern's light.");
        list.field(&Lens::unseen_by, "unseen_by", "Creatures with this tag cannot see by the lantern's light.");
    }
};

struct Menu;

struct Beacon {
    int oil = 0;
    Ref<Menu> menu;

    static constexpr ecs::About about{"beacon",
                                      "Makes the entity a beacon. Lighting a beacon costs oil, wakes the level's "
                                      "monsters, identifies the items in the pack and offers a boon."};
    static void fields(auto& list) {
        list.field(&Beacon::oil, "oil", "The oil that is taken from the lantern when the player lights the beacon.",
                   {0, 9999});
        list.field(&Beacon::menu, "menu",
                   "The menu that is shown when the player walks into the beacon after it is lit.");
    }
};

// Components for items, obstacles, fire, gas, statuses and boons.

/// The equipment slots that every game has. The rules of a mod can add more.
namespace equipment_slot {
inline constexpr std::string_view none = "none";
inline constexpr std::string_view weapon = "weapon";
inline constexpr std::string_view armor = "armor";
inline constexpr std::string_view charm = "charm";
} // namespace equipment_slot

struct Item {
    std::string slot{equipment_slot::none};
    int count = 1;
    bool stacks = false;
    bool fragile = false;
    bool lasting = false;
    int range = 0;
    Ref<TextTemplate> verb;
    Ref<SpawnTable> guise;
    bool instant = false;

    [[nodiscard]] bool is_equipment() const { return slot != equipment_slot::none; }

    static constexpr ecs::About about{"item",
                                      "Makes the entity an item, which the player can carry, drop and throw."};
    static void fields(auto& list) {
        list.field(&Item::slot, "slot",
                   "The equipment slot in which the item is worn or wielded: `weapon`, `armor`, `charm`, one of "
                   "the `slots` of the rules, or `none`.");
        list.initial(&Item::count, "count", "The number of items in the stack when the entity is created.",
                     {1, 999});
        list.field(&Item::stacks, "stacks",
                   "If true, items of this definition form a stack, which takes one slot in the pack.");
        list.field(&Item::fragile, "fragile", "If true, the item is destroyed when it lands after a throw.");
        list.field(&Item::lasting, "lasting", "If true, the item is not consumed when it is used.");
        list.field(&Item::range, "range",
                   "If above zero, the player must choose a target cell to use the item. The value is the maximum "
                   "distance, in cells.",
                   {0, 32});
        list.field(&Item::instant, "instant", "If true, using the item takes no time.");
        list.field(&Item::verb, "verb", "The label of the button that uses the item.");
        list.field(&Item::guise, "guise",
                   "A table of unidentified appearances, from which the run's seed picks one for this item. The "
                   "item is identified when it is used, thrown or burned, or when the player uses a beacon.");
    }
};

/// Component for an action that the player can use without an item. The loader also gives the prototype an `Item`
/// with these values, so that an ability is used, aimed and put in a quick slot by the same code as an item.
struct Ability {
    int range = 0;
    bool instant = false;

    static constexpr ecs::About about{
        "ability", "Makes the entity an ability: an action that runs its `use` triggers. The player uses it like "
                   "an item, but it takes no room in the pack, and cannot be dropped, thrown or stolen."};
    static void fields(auto& list) {
        list.field(&Ability::range, "range",
                   "If above zero, the player must choose a target cell to use the ability. The value is the "
                   "maximum distance, in cells.",
                   {0, 32});
        list.field(&Ability::instant, "instant", "If true, using the ability takes no time.");
    }
};

/// Tag component for a prototype that is only the appearance of an unidentified item. Its mod key is `guise`.
struct UnidentifiedItemLook {
    static constexpr ecs::About about{"guise", "Marks the entity as only the appearance of an unidentified item. "
                                               "The player may try to use, throw or burn such an item."};
};

struct Obstacle {
    bool feet = true;
    bool light = false;

    static constexpr ecs::About about{"obstacle", "Makes the entity block movement, light or both."};
    static void fields(auto& list) {
        list.field(&Obstacle::feet, "feet", "If true, the entity blocks creatures and missiles.");
        list.field(&Obstacle::light, "light", "If true, the entity blocks light and line of sight.");
    }
};

struct Timer {
    int turns = 1;

    static constexpr ecs::About about{"timer", "Removes the entity after a number of turns. The timer is paused "
                                               "while the entity is in the pack and not equipped."};
    static void fields(auto& list) {
        list.initial(&Timer::turns, "turns", "The number of turns until the entity expires.", {1, 99'999});
    }
};

struct Flame {
    /// The damage type of a flame. Terrain next to a flame reacts to this type, and a monster enters a burning cell
    /// only if it is immune to this type.
    static constexpr std::string_view type = "fire";

    static constexpr ecs::About about{"flame",
                                      "Makes the entity a fire. Each turn, a fire runs the `burn` triggers of the "
                                      "entities in its cell, and may spread to neighbouring cells that can burn."};
};

/// Component for one cell of gas, which can drift and spread. Its mod key is `cloud`.
struct GasCloud {
    int drift = 0;
    int spread = 0;
    bool floats = false;

    static constexpr ecs::About about{"cloud", "Makes the entity a cloud of gas. A cloud is not created in a cell "
                                               "that already has a cloud of the same definition."};
    static void fields(auto& list) {
        list.field(&GasCloud::drift, "drift",
                   "The percent chance each turn that the cloud moves to a neighbouring cell.", {0, 100});
        list.initial(
            &GasCloud::spread, "spread",
            "The distance, in cells, that the cloud spreads outward. The cloud spreads by one cell each turn.",
            {0, 32});
        list.field(&GasCloud::floats, "floats",
                   "If true, the cloud floats on water: it stays on `wet` terrain, and fire can burn in its cell.");
    }
};

/// Component for a temporary condition on a creature, such as poison. Its mod key is `status`.
struct StatusEffect {
    bool harmful = true;
    bool shown = false;

    static constexpr ecs::About about{"status",
                                      "Makes the entity a status, which is a temporary condition on a creature."};
    static void fields(auto& list) {
        list.field(
            &StatusEffect::harmful, "harmful",
            "If true, the game treats the status as bad for the creature, for example in the colour of messages.");
        list.field(&StatusEffect::shown, "shown",
                   "If true, the status is shown in the player's condition and beside a monster even when it has "
                   "no timer.");
    }
};

struct Boon {
    static constexpr ecs::About about{
        "boon",
        "Makes the entity a boon, which is a permanent upgrade. Beacons can offer a boon until the player has it."};
};

/// Tag component for the entity that the player travels to on a level with no stairs. Its mod key is `goal`.
struct DarkSource {
    static constexpr ecs::About about{
        "dark_source",
        "Makes the rising dark spread from the entity. In the cells that it covers, the dark puts out lights that "
        "the player has not lit, unless they are `fierce`, and glowing terrain gives no light."};
};

struct LevelGoal {
    static constexpr ecs::About about{
        "goal", "Makes the entity the destination of the `descend` command on a level that has no stairs."};
};

/// Storage for one component in a `ComponentSet`. It is empty if the mod did not give that component.
template <class C>
struct OptionalComponent {
    std::optional<C> component;
};

/// Holds at most one component of each listed type. In a mod, each component is a table under its own key.
template <class... Cs>
struct ComponentSet : OptionalComponent<Cs>... {
    template <class C>
    [[nodiscard]] const std::optional<C>& find() const {
        return OptionalComponent<C>::component;
    }

    template <class C>
    [[nodiscard]] std::optional<C>& find() {
        return OptionalComponent<C>::component;
    }

    /// Calls `visit(std::type_identity<C>)` for each component type `C` in the set.
    static void each_type(auto visit) { (visit(std::type_identity<Cs>{}), ...); }
    static void fields(auto& list) {
        (list.field(&OptionalComponent<Cs>::component, Cs::about.name, Cs::about.description), ...);
    }
};

/// All the components that mods can use. To add a component, define its struct in this file and list it here.
using ModComponents = ComponentSet<Health, Actor, Large, Attack, Stats, Senses, Immunities, HurtOnlyInLight, Light,
                                   Lantern, Lens, Beacon, Item, Ability, UnidentifiedItemLook, Obstacle, Timer,
                                   Flame, GasCloud, StatusEffect, Boon, LevelGoal, DarkSource>;

} // namespace game

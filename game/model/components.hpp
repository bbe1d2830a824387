#pragma once

// The components that a mod can give an entity. Each is a plain struct with its one field list,
// from which it is loaded, checked, printed and saved. Those that many entities have alike are `shared`, and those
// that seldom change are `tracked`, so that a save stores them once and seldom encodes them again.

#include "game/model/localized_text.hpp"
#include "game/model/spawn_table.hpp"
#include "game/model/sprite_art.hpp"

#include <optional>

namespace game {

// Creatures

struct Health {
    int max = 1;
    int max_bonus = 0;
    int lost = 0;

    [[nodiscard]] int maximum() const { return max + max_bonus; }
    [[nodiscard]] int current() const { return std::max(0, maximum() - lost); }

    static constexpr ecs::About about{"health", "It can be hurt, and destroyed."};
    static void fields(auto& list) {
        list.required(&Health::max, "max", "Health when whole.", {1, 99'999});
        list.state(&Health::max_bonus, "grown", "Gained since it was made.", {0, 999'999});
        list.state(&Health::lost, "lost", "Wounds not yet healed.", {0, 9'999'999});
    }
};

struct Actor {
    /// What one action costs, and what a creature of ordinary speed gains in a turn.
    static constexpr int action_cost = 100;

    int speed = action_cost;
    int energy = 0;

    [[nodiscard]] bool ready() const { return energy >= action_cost; }

    static constexpr ecs::About about{"actor", "It is a creature: it takes turns and fills its cell."};
    static void fields(auto& list) {
        list.field(&Actor::speed, "speed", "Actions in a hundred turns.", {10, 400});
        list.state(&Actor::energy, "energy", "It acts when this reaches 100.", {0, 1000});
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
    static constexpr ecs::About about{"attack", "How a creature or weapon strikes, or a missile lands."};
    static void fields(auto& list) {
        list.required(&Attack::damage, "damage", "Harm done, before armour.", {0, 9999});
        list.field(&Attack::accuracy, "accuracy", "Percent chance to hit, before evasion.", {0, 200});
        list.field(&Attack::reach, "reach", "How many cells away it strikes.", {0, 16});
        list.field(&Attack::shove, "shove", "How many cells it drives the victim back.", {0, 8});
        list.field(&Attack::sweep, "sweep", "It also strikes the cells to either side.");
        list.field(&Attack::windup, "windup",
                   "A monster shows where it will strike, one action ahead, and spends one recovering.");
        list.field(&Attack::lunge, "lunge",
                   "A step straight at a creature two cells off also strikes it, surely and for double.");
        list.field(&Attack::pierce, "pierce", "It strikes all in line, as far as it reaches.");
        list.field(&Attack::beam, "beam",
                   "As `pierce`, but it passes glass, is turned by mirrors and is stopped by smoke.");
        list.field(&Attack::oil, "oil",
                   "What each blow costs. Unless the lantern is open, the weapon counts for nothing.", {0, 999});
        list.field(&Attack::type, "type", "A type of damage, as for the effect `damage`.");
    }
};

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

    bool operator==(const Stats&) const = default;

    static constexpr bool tracked = true;
    static constexpr bool shared = true;
    static constexpr ecs::About about{"stats",
                                      "Added up over a creature, what it wears, its statuses and its boons."};
    static void fields(auto& list) {
        constexpr ecs::Range percent{-1000, 1000};
        constexpr ecs::Range small{-99, 99};
        list.field(&Stats::speed, "speed", "Added to speed.", percent);
        list.field(&Stats::accuracy, "accuracy", "Added to its chance to hit.", percent);
        list.field(&Stats::evasion, "evasion", "Taken from the chance to hit it.", percent);
        list.field(&Stats::damage, "damage", "Added to each blow.", small);
        list.field(&Stats::armor, "armor", "Taken from each blow on it, down to 1.", small);
        list.field(&Stats::ambush, "ambush", "Added to the percent of damage that its ambushes do.", percent);
        list.field(&Stats::noise, "noise", "Added to how far its steps carry.", small);
        list.field(&Stats::night_sight, "night_sight", "Added to how far it senses in the dark.", small);
        list.field(&Stats::healing, "healing", "Percent faster healing in light.", percent);
        list.field(&Stats::light, "light", "Added to the radius of its lantern.", small);
        list.field(&Stats::thrift, "thrift", "Percent less oil burned by its lantern.", percent);
        list.field(&Stats::sockets, "sockets", "Added to the sockets of its lantern.", small);
        list.field(&Stats::reach, "reach", "Added to how far it strikes.", small);
        list.field(&Stats::throwing, "throwing", "Added to the harm done by what it throws.", small);
        list.field(&Stats::glint, "glint", "Added to how far monsters make it out in the dark.", small);
        list.field(&Stats::hearing, "hearing", "Added to how far the player hears.", small);
        list.field(&Stats::gloom, "gloom", "Percent slower that the gloom gathers.", percent);
        list.field(&Stats::pack_size, "pack_size", "Added to the places in the pack.", small);
        list.field(&Stats::boon_choices, "boon_choices", "Added to the boons that are offered.", small);
        list.field(&Stats::tracking, "tracking",
                   "Added to the actions that it stays on its guard after losing the player.", small);
        list.field(&Stats::stagger, "stagger", "Percent of its steps that go astray, though never into a chasm.",
                   percent);
        list.field(&Stats::flight, "flight", "With any, it crosses chasms, and sets off no terrain or trap.",
                   small);
        list.field(&Stats::rooted, "rooted", "With any, it cannot step or be pushed.", small);
        list.field(&Stats::blind, "blind", "With any, it senses only what is next to it.", small);
    }
};

struct Senses {
    bool sight = true;
    int hearing = 100;

    static constexpr ecs::About about{"senses", "How a creature notices things. Without this, as the player does."};
    static void fields(auto& list) {
        list.field(&Senses::sight, "sight", "Whether it sees what is lit.");
        list.field(&Senses::hearing, "hearing", "Percent of the usual distance at which it hears.", {0, 1000});
    }
};

struct Immunities {
    std::vector<std::string> against;

    bool operator==(const Immunities&) const = default;

    static constexpr bool tracked = true;
    static constexpr bool shared = true;
    static constexpr ecs::About about{"ward", "Protects the creature that has, wears or bears it."};
    static void fields(auto& list) {
        list.required(&Immunities::against, "against", "Types of damage, and tags of statuses.");
    }
};

struct HurtOnlyInLight {
    static constexpr ecs::About about{"shadowy", "It can be hurt only in light."};
};

// Light

struct Light {
    int radius = 3;
    Rgb color{255, 255, 255};
    bool lit = true;
    bool lures = false;
    bool rays = false;
    bool fierce = false;
    bool devours = false;

    static constexpr ecs::About about{"light",
                                      "It shines. In a pack it does not, unless it is worn or is the lantern."};
    static void fields(auto& list) {
        list.field(&Light::radius, "radius", "How far, in cells.", {0, 32});
        list.field(&Light::color, "color", "Its colour.");
        list.initial(&Light::lit, "lit", "Whether it starts alight.");
        list.field(&Light::lures, "lures", "Lying on the ground, it draws the curious.");
        list.field(&Light::rays, "rays", "It shines only north, east, south and west, in rays that mirrors turn.");
        list.field(&Light::fierce, "fierce", "It cannot be devoured. Nor can rays, or a flared lantern.");
        list.field(&Light::devours, "devours", "It is darkness: no other light falls where it would.");
    }
};

enum class Shutter { closed, open, flared };
constexpr auto names(Shutter /*tag*/) {
    return std::array{"closed", "open", "flared"};
}

struct Lantern {
    int oil = 0;
    int capacity = 1000;
    int sockets = 1;
    int flare_radius = 3;
    int flare_burn = 5;
    bool sealed = false;
    Shutter shutter = Shutter::open;
    Shutter widest_this_turn = Shutter::closed;
    int oil_debt = 0;
    Cell facing = east;

    /// Oil burned in a hundred turns.
    [[nodiscard]] int burn_rate(Shutter setting, int thrift) const {
        const int base_rate = setting == Shutter::flared ? flare_burn : setting == Shutter::open ? 1 : 0;
        return base_rate * std::max(100 - thrift, 10);
    }

    static constexpr ecs::About about{"lantern", "A light that burns one oil a turn while its shutter is open."};
    static void fields(auto& list) {
        list.initial(&Lantern::oil, "oil", "Oil in it at the start.", {0, 99'999});
        list.field(&Lantern::capacity, "capacity", "The most oil that it holds.", {1, 99'999});
        list.field(&Lantern::sockets, "sockets", "How many lenses it takes.", {0, 8});
        list.field(&Lantern::flare_radius, "flare_radius", "Added to its radius while flared.", {0, 16});
        list.field(&Lantern::flare_burn, "flare_burn", "Oil burned in a turn while flared.", {1, 999});
        list.field(&Lantern::sealed, "sealed", "It cannot be shuttered, set down or thrown.");
        list.initial(&Lantern::shutter, "shutter", "How it is set at the start.");
        list.state(&Lantern::widest_this_turn, "widest",
                   "Its widest setting this turn, which is what it pays for.");
        list.state(&Lantern::oil_debt, "soot", "Hundredths of oil burned and not yet taken.", {0, 999'999});
        list.state(&Lantern::facing, "facing", "Where a beam points.");
    }
};

struct Lens {
    std::optional<Rgb> color;
    bool beam = false;
    bool reveals = false;
    bool fierce = false;
    Tag unseen_by;

    static constexpr ecs::About about{"lens", "It sits in a lantern's socket. Its `stats` count for the lantern."};
    static void fields(auto& list) {
        list.field(&Lens::color, "color", "The colour that it gives the light. Several are mixed.");
        list.field(&Lens::beam, "beam",
                   "The light is a cone ahead of the bearer, who stays in the dark, and a ray that mirrors turn.");
        list.field(&Lens::reveals, "reveals", "In its light, what poses as something else is seen for what it is.");
        list.field(&Lens::fierce, "fierce", "The light cannot be devoured.");
        list.field(&Lens::unseen_by, "unseen_by", "Creatures with this tag cannot see by the light.");
    }
};

struct Beacon {
    int oil = 0;

    static constexpr ecs::About about{"beacon", "Lighting it costs oil, wakes the level and offers a boon."};
    static void fields(auto& list) {
        list.field(&Beacon::oil, "oil", "What lighting it takes from the lantern.", {0, 9999});
    }
};

// Things

enum class EquipmentSlot { none, weapon, armor, charm };
constexpr auto names(EquipmentSlot /*tag*/) {
    return std::array{"none", "weapon", "armor", "charm"};
}

struct Item {
    EquipmentSlot slot = EquipmentSlot::none;
    int count = 1;
    bool stacks = false;
    bool fragile = false;
    bool lasting = false;
    int range = 0;
    Ref<TextTemplate> verb;
    Ref<SpawnTable> guise;

    static constexpr ecs::About about{"item", "It can be carried, dropped and thrown."};
    static void fields(auto& list) {
        list.field(&Item::slot, "slot", "Where it is worn or held.");
        list.initial(&Item::count, "count", "How many are found together.", {1, 999});
        list.field(&Item::stacks, "stacks", "Any number of them take one place in the pack.");
        list.field(&Item::fragile, "fragile", "It is gone once it lands from a throw.");
        list.field(&Item::lasting, "lasting", "It is not used up by being used.");
        list.field(&Item::range, "range", "Using it takes aim at a cell, at most this far away.", {0, 32});
        list.field(&Item::verb, "verb", "What the button that uses it says.");
        list.field(&Item::guise, "guise",
                   "It looks like one of this table's entities, by the seed, until it is tried or held up to a lit "
                   "beacon.");
    }
};

struct UnidentifiedLook {
    static constexpr ecs::About about{
        "guise", "It is only what an unknown item looks like. It may be used, thrown or burned."};
};

struct Obstacle {
    bool feet = true;
    bool light = false;

    static constexpr ecs::About about{"obstacle", "It is in the way."};
    static void fields(auto& list) {
        list.field(&Obstacle::feet, "feet", "It stops creatures and missiles.");
        list.field(&Obstacle::light, "light", "It stops light and sight.");
    }
};

struct Timer {
    int turns = 1;

    static constexpr ecs::About about{"timer", "It expires and is gone. In a pack the clock stands still."};
    static void fields(auto& list) { list.initial(&Timer::turns, "turns", "Turns left.", {1, 99'999}); }
};

struct Flame {
    /// The type of damage that terrain reacts to beside it, and that a monster must be proof against to enter.
    static constexpr std::string_view type = "fire";

    static constexpr ecs::About about{"flame",
                                      "It is fire: it burns what shares its cell, and spreads to what can burn."};
};

struct GasCloud {
    int drift = 0;
    int spread = 0;
    bool floats = false;

    static constexpr ecs::About about{"cloud", "It is a gas, and hangs in the air. A cell holds one of a kind."};
    static void fields(auto& list) {
        list.field(&GasCloud::drift, "drift", "Percent chance each turn to move a cell.", {0, 100});
        list.initial(&GasCloud::spread, "spread", "How many cells it grows outward, one each turn.", {0, 32});
        list.field(&GasCloud::floats, "floats", "It keeps to wet ground instead, and fire can burn on it there.");
    }
};

struct StatusEffect {
    bool harmful = true;

    static constexpr ecs::About about{"status", "It clings to a creature for a while."};
    static void fields(auto& list) { list.field(&StatusEffect::harmful, "harmful", "Whether it is bad news."); }
};

struct Boon {
    static constexpr ecs::About about{"boon", "Beacons offer it, until it is taken."};
};

struct LevelGoal {
    static constexpr ecs::About about{"goal", "Where `descend` leads on a level with no stairs."};
};

template <class C>
struct OptionalComponent {
    std::optional<C> component;
};

/// Any of these components, each under its own key.
template <class... Cs>
struct ComponentSet : OptionalComponent<Cs>... {
    template <class C>
    [[nodiscard]] const std::optional<C>& find() const {
        return OptionalComponent<C>::component;
    }

    /// Calls `visit(std::type_identity<C>)` for each type.
    static void each_type(auto visit) { (visit(std::type_identity<Cs>{}), ...); }
    static void fields(auto& list) {
        (list.field(&OptionalComponent<Cs>::component, Cs::about.name, Cs::about.meaning), ...);
    }
};

/// A new component for mods is one struct above, and its name here.
using ModComponents =
    ComponentSet<Health, Actor, Attack, Stats, Senses, Immunities, HurtOnlyInLight, Light, Lantern, Lens, Beacon,
                 Item, UnidentifiedLook, Obstacle, Timer, Flame, GasCloud, StatusEffect, Boon, LevelGoal>;

} // namespace game

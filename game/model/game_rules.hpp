#pragma once

#include "game/model/key_bindings.hpp"
#include "game/model/moddable_components.hpp"
#include "game/model/monster_ai.hpp"
#include "game/model/rising_dark.hpp"
#include "game/model/trigger.hpp"

#include <map>

namespace game {

/// A character that the player can choose: an entity for the body, and starting equipment. Its mod key is `class`.
struct PlayerClass {
    std::string name;
    std::string description;
    Ref<Prototype> body;
    std::vector<Ref<Prototype>> kit;

    static constexpr ecs::About about{"class", "A character that the player can choose to play."};
    static void fields(auto& list) {
        list.required(&PlayerClass::name, "name", "The name of the class that the player sees.");
        list.field(&PlayerClass::description, "description", "The text that tells the player how the class plays.");
        list.required(&PlayerClass::body, "body", "The player's entity, which must have `actor` and `health`.");
        list.field(
            &PlayerClass::kit, "kit",
            "The items, boons and abilities that the player starts with. An item with a `slot` is equipped if that "
            "slot is free.");
    }
};

/// A change to the game that the player can turn on when starting a run. Its mod key is `option`.
struct StartOption {
    std::string name;
    std::string description;
    std::vector<Ref<Prototype>> kit;
    std::vector<Trigger> on;
    int rank = 0;
    bool unranked = false;

    static constexpr ecs::About about{"option",
                                      "A change to the game that the player can turn on at the start of a run, "
                                      "such as a challenge. Any formula can test it with `option(NAME)`."};
    static void fields(auto& list) {
        list.required(&StartOption::name, "name", "The name of the option that the player sees.");
        list.field(&StartOption::description, "description",
                   "The text that tells the player what the option does. It can show numbers, like the `summary` "
                   "of an entity.");
        list.field(&StartOption::kit, "kit",
                   "The items, statuses, boons and abilities that the player gets after the kit of their class.");
        list.field(
            &StartOption::on, "on",
            "Triggers for the whole game, like the `on` of the rules. They run only if the option is turned on.");
        list.field(&StartOption::rank, "rank",
                   "If above 0, the option is a rule of this rank and of all higher ones, and has no switch of its "
                   "own. A win opens the next rank for that class.",
                   {0, 20});
        list.field(&StartOption::unranked, "unranked",
                   "True for an option that makes the game easier. A run with it opens no rank, and does not count "
                   "in records and streaks.");
    }
};

/// The global settings of the game rules, such as the inventory size. Its mod key is `rules`.
struct GameRules {
    static constexpr char32_t floor = U'.';

    Ref<PlayerClass> default_class;
    Legend<Ref<Terrain>> terrain;
    Ref<Prototype> fire;
    Ref<Prototype> gloom;
    Formula win;
    Formula score;
    int victory_score = 0;
    int pack_size = 10;
    int throw_range = 7;
    int ambush = 300;
    int fall = 25;
    int heal_turns = 8;
    int low_oil = 60;
    int boon_choices = 3;
    int step_noise = 2;
    int fight_noise = 5;
    int hearing = 3;
    int wake_by_noise = 10;
    int wake_by_light = 30;
    int notice_in_dark = 40;
    int tracking = 3;
    int lure_range = 10;
    int patience = 12;
    int gloom_turns = 60;
    int gloom_relief = 4;
    int gloom_in_light = 0;
    std::vector<DarkStage> dark_stages;
    Ref<Prototype> dark_source;
    std::map<InputAction, Ref<Prototype>> abilities;
    // The loader parses the `text` of these two formulas if a mod does not give its own.
    Formula hit_chance{.text = "max(5, amount + stat(accuracy) - other.stat(evasion))"};
    Formula damage{.text = "max(1, (amount + stat(damage)) * multiplier / 100 + if(thrown, stat(throwing), 0) - "
                           "other.stat(armor))"};
    bool keep_levels = false;
    EntityTagFilter flame_tag;
    std::vector<Trigger> on;
    std::map<std::string, int> slots;
    /// The loader copies these into the `mind` of every monster.
    std::vector<AiRule> instincts;
    /// The loader sets this if any entity has the stat `max_health`, so that other games need not sum it in each
    /// turn.
    bool uses_health_stat = false;

    /// Returns the reading of the gloom meter, in turns, at which the last stage of the rising dark begins.
    [[nodiscard]] int last_stage_turns() const { return dark_stages.empty() ? 0 : dark_stages.back().turns; }

    /// Returns the number of items that a creature can equip in a slot, or zero if there is no such slot.
    [[nodiscard]] int slot_size(std::string_view slot) const {
        const auto found = slots.find(std::string{slot});
        return found != slots.end() ? found->second
                                    : int{slot == equipment_slot::weapon || slot == equipment_slot::armor ||
                                          slot == equipment_slot::charm};
    }

    static constexpr ecs::About about{
        "rules",
        "The global settings of the game rules. If there are several definitions, the last one loaded is used."};
    static void fields(auto& list) {
        constexpr ecs::Range percent{0, 100};
        list.required(&GameRules::default_class, "class",
                      "The class that is used if the player does not choose one.");
        list.required(&GameRules::terrain, "terrain",
                      "The map characters for terrain that every hand-made level and vault can use. This must "
                      "include `.`, the floor.");
        list.field(&GameRules::fire, "fire",
                   "The entity that `ignite` and spreading fire create. It must have `flame` and `timer`.");
        list.field(&GameRules::gloom, "gloom",
                   "The monster that appears when the player stays in the dark for too long.");
        list.field(&GameRules::win, "win",
                   "The player wins if this condition is true at the end of a turn. In the formula, `self` is the "
                   "player. The player also wins by the effect `win`, or by descending below the last region.");
        list.field(&GameRules::score, "score",
                   "The formula for the score of a run. In the formula, `self` is the player.", {0, 999'999'999});
        list.field(&GameRules::on, "on",
                   "Triggers for the whole game. Each runs for its event whichever entity the event happens to, as "
                   "if that entity had the trigger. `turn` runs once a turn, and `self` is then the player.");
        list.field(&GameRules::instincts, "instincts", "The urges that every monster tries before its own.");
        list.field(&GameRules::slots, "slots",
                   "More equipment slots, with the number of items that each holds, such as `{ ring = 2 }`. "
                   "`weapon`, `armor` and `charm` hold one each, unless they are listed.",
                   {1, 26});
        list.field(&GameRules::hit_chance, "hit_chance",
                   "The percent chance that an attack hits. `self` is the attacker, `other` is the victim, and "
                   "`amount` is the attack's `accuracy`. An ambush, a lunge, and an attack on an object or a "
                   "sleeping monster always hit.",
                   {0, 100});
        list.field(&GameRules::damage, "damage",
                   "The damage of an attack that hits. `self` is the attacker, `other` is the victim, and `amount` "
                   "is the roll of the attack's `damage`.",
                   {0, 999'999});
        list.field(&GameRules::keep_levels, "keep_levels",
                   "If true, a level is also kept when the player leaves it by plain stairs or by a fall, so that "
                   "they can come back to it.");
        list.field(&GameRules::flame_tag, "flame_tag",
                   "The tag of the boons that the history and `sim` list as the flames of a run.");
        list.field(&GameRules::victory_score, "victory_score",
                   "The points that are added to the score if the player wins.", {0, 999'999'999});
        list.field(&GameRules::pack_size, "pack_size",
                   "The number of slots in the pack. The lantern and its fitted lenses do not take slots.",
                   {1, 26});
        list.field(&GameRules::throw_range, "throw_range", "The maximum distance of a throw, in cells.", {1, 32});
        list.field(&GameRules::ambush, "ambush",
                   "The damage of an ambush, as a percentage of normal damage. An ambush is the player's attack "
                   "from darkness on an unaware monster.",
                   {100, 2000});
        list.field(&GameRules::fall, "fall",
                   "The percentage of maximum health that the player loses by falling to the next depth.", percent);
        list.field(&GameRules::heal_turns, "heal_turns",
                   "The number of turns in light that the player needs to regain 1 health.", {1, 999});
        list.field(&GameRules::low_oil, "low_oil",
                   "The player gets a warning when the lantern's oil falls to this amount.", {0, 9999});
        list.field(&GameRules::boon_choices, "boon_choices", "The number of boons that a beacon offers.", {0, 9});
        list.field(&GameRules::step_noise, "step_noise",
                   "The distance, in cells, at which a step or the landing of a thrown item can be heard.",
                   {0, 99});
        list.field(&GameRules::fight_noise, "fight_noise",
                   "The distance, in cells, at which an attack can be heard. An ambush makes no noise.", {0, 99});
        list.field(&GameRules::hearing, "hearing",
                   "The extra distance, in cells, at which the player hears any noise.", {0, 99});
        list.field(&GameRules::wake_by_noise, "wake_by_noise",
                   "The percent chance that a noise wakes a sleeping monster at the limit of its hearing. The same "
                   "amount is added for each cell closer.",
                   percent);
        list.field(
            &GameRules::wake_by_light, "wake_by_light",
            "The percent chance, for each of its actions, that a sleeping monster wakes in the lantern's light.",
            percent);
        list.field(&GameRules::notice_in_dark, "notice_in_dark",
                   "The percent chance, for each of its actions, that a monster notices a player who is unlit but "
                   "close enough to sense.",
                   percent);
        list.field(&GameRules::tracking, "tracking",
                   "The number of actions for which a monster keeps hunting after it loses the player.", {0, 999});
        list.field(&GameRules::lure_range, "lure_range",
                   "The distance, in cells, from which a light with `lures` attracts roaming monsters.", {0, 99});
        list.field(&GameRules::patience, "patience",
                   "The number of actions that a monster spends searching, in addition to its distance from the "
                   "place to search.",
                   {1, 999});
        list.field(&GameRules::gloom_turns, "gloom_turns",
                   "The gloom meter counts the turns that the player spends in the dark. The gloom appears this "
                   "many turns after the last of the `dark_stages`, and again after each further third of that.",
                   {6, 9999});
        list.field(
            &GameRules::gloom_relief, "gloom_relief",
            "The number of turns in the dark that one turn in light cancels, in the count toward `gloom_turns`.",
            {0, 9999});
        list.field(&GameRules::gloom_in_light, "gloom_in_light",
                   "The percentage of a turn that the gloom meter gains in light. The stat `gloom` does not slow "
                   "this part.",
                   percent);
        list.field(&GameRules::dark_stages, "dark_stages",
                   "The stages of the rising dark, in order. With any, each level has its own gloom meter, which "
                   "moves only if the level has an entity with `dark_source`.");
        list.field(&GameRules::dark_source, "dark_source",
                   "The entity that is added, far from the player, to each generated level that has no entity with "
                   "`dark_source`.");
        list.field(&GameRules::abilities, "abilities",
                   "The abilities that every player with a lantern starts with. The keys are `focus` and "
                   "`leave_light`, the actions whose buttons use them.");
    }
};

} // namespace game

#pragma once

#include "game/model/trigger.hpp"

namespace game {

/// One option of a menu, as a mod writes it. With `from` or `table`, the player sees one copy of the option for
/// each entity.
struct MenuOption {
    Ref<TextTemplate> text;
    std::optional<Selector> from;
    Ref<SpawnTable> table;
    Formula count{1};
    Formula condition = always;
    Price price;
    int weight = 10;
    std::vector<Effect> effects;

    [[nodiscard]] bool lists_entities() const { return from || table; }

    static constexpr ecs::About about{"menu_option",
                                      "One option of a menu. With `from` or `table`, it is repeated for each "
                                      "entity, which is `chosen` in its formulas and effects."};
    static void fields(auto& list) {
        list.field(&MenuOption::text, "text",
                   "The label of the option: the name of a line under `[text]`, or the line itself. In it, "
                   "`{name}` is the name of `chosen`, which is also the default label.");
        list.field(
            &MenuOption::from, "from",
            "The option is offered once for each entity that this selector picks, such as `player.carried`.");
        list.field(
            &MenuOption::table, "table",
            "The option is offered once for each of `count` different entities, which are newly drawn from this "
            "table. A boon or ability that the player has is never drawn. To keep the entity, `move` it.");
        list.field(&MenuOption::count, "count", "The number of entities to draw from `table`.", {0, 99});
        list.field(&MenuOption::condition, "if", "The option is offered only if this condition is true.");
        list.field(&MenuOption::price, "price",
                   "What the player pays for the option. The player receives a negative amount. An option that the "
                   "player cannot pay for is shown, but cannot be chosen.",
                   {-999'999, 999'999});
        list.field(&MenuOption::weight, "weight",
                   "For the effect `pick`, the chance that this option is picked, relative to the others.",
                   {0, 9999});
        list.field(&MenuOption::effects, "do", "The effects to apply when the option is chosen.");
    }
};

/// A question with options, which the effect `ask` shows to the player.
struct Menu {
    Ref<TextTemplate> title;
    Ref<TextTemplate> text;
    std::vector<MenuOption> options;
    bool leave = true;
    bool seeded = false;

    static constexpr ecs::About about{"menu", "A list of options from which the player chooses one, such as a shop "
                                              "or a line of dialogue. The effect `ask` shows it."};
    static void fields(auto& list) {
        list.field(&Menu::title, "title",
                   "The heading: the name of a line under `[text]`, or the line itself. The default is the name of "
                   "`this`.");
        list.field(&Menu::text, "text",
                   "The text under the heading: the name of a line under `[text]`, or the line itself.");
        list.field(&Menu::options, "options", "The options, in the order in which they are shown.");
        list.field(&Menu::leave, "leave",
                   "If true, the menu ends with an option that does nothing. If false, it has that option only if "
                   "the player can pay for no other, and a menu with nothing to offer is not shown.");
        list.field(&Menu::seeded, "seeded",
                   "If true, the draws from tables depend only on the run's seed and the depth, so asking again "
                   "does not give new ones.");
    }
};

/// The name of the menu that beacons and the effect `offer` show. The `interface` mod defines it.
inline constexpr std::string_view boon_menu_name = "boons";

} // namespace game

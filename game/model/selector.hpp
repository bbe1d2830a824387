#pragma once

// A selector picks entities: the targets of an effect, or the entity that a formula asks about. It has a start and
// then steps, which are joined by dots:
//
//     other . carried(flask) . random
//     start   step             step
//
// content/formula_parser.cpp parses selectors, and rules/effects/selectors.cpp evaluates them.

#include "game/model/enum_names.hpp"

#include <memory>
#include <string>
#include <vector>

namespace game {

struct Formula;

/// The entity at which a selector starts. Mods write `this_` as `this`, and `new_` as `new`.
enum class FormulaSubject { self, other, this_, player, it, chosen, new_ };
constexpr auto choices(FormulaSubject /*tag*/) {
    return std::to_array<ecs::About>({
        {"self",
         "The entity that has the trigger. If that entity is carried, `self` is the creature that carries it."},
        {"other", "The second entity in the event, such as the target of a hit."},
        {"this", "The entity that has the trigger, even while it is carried."},
        {"player", "The player."},
        {"it", "In `where`, `best` and `sum`, each selected entity in turn. Elsewhere in an effect, each of the "
               "effect's targets in turn."},
        {"chosen", "In a menu option that has `from` or `table`, the entity that the option stands for. In `try` "
                   "and `targeted`, the item of the action."},
        {"new",
         "The entities that earlier effects of the same `do` list have created, with `spawn`, `give` or `become`."},
    });
}

/// The ways in which one step of a selector turns the entities selected so far into other entities.
enum class SelectorStepType {
    wielded,
    worn,
    carried,
    has,
    lantern,
    holder,
    here,
    near,
    all,
    minions,
    maker,
    where,
    nearest,
    random,
    best
};
constexpr auto choices(SelectorStepType /*tag*/) {
    return std::to_array<ecs::About>({
        {"wielded", "The item that is equipped in the entity's `weapon` slot."},
        {"worn", "The items that the entity has equipped, in any slot."},
        {"carried", "The items in the entity's pack, equipped or not. The player's lantern and its fitted lenses "
                    "are left out, and so are abilities."},
        {"has", "Everything that the entity has: its items, lenses, statuses, boons and abilities."},
        {"lantern", "The player's lantern, if the entity holds it."},
        {"holder", "The creature or item that has the entity."},
        {"here", "The other entities in the entity's cell."},
        {"near(WORD, CELLS)",
         "The other entities on the map that are within CELLS cells of the entity, even behind a wall."},
        {"all", "All the entities on the map."},
        {"minions", "The entities that the entity has spawned, and that are still on the map."},
        {"maker", "The entity whose `spawn` effect created the entity."},
        {"where(FORMULA)", "Keeps the entities for which the formula is true."},
        {"nearest", "Keeps the one entity that is nearest to `self`, but never `self` itself."},
        {"random", "Keeps one entity, picked at random."},
        {"best(FORMULA)", "Keeps the one entity for which the formula is highest."},
    });
}

struct SelectorStep {
    SelectorStepType type = SelectorStepType::all;
    /// If not empty, the step keeps only the entities that have this tag or name.
    std::string word{};
    /// The distance of `near`, in cells.
    int radius = 0;
    /// The argument of `where` and `best`.
    std::shared_ptr<const Formula> formula{};
};

/// A parsed expression that selects entities, such as `other.carried(flask).random`.
struct Selector {
    FormulaSubject start = FormulaSubject::self;
    std::vector<SelectorStep> steps{};

    /// True if the selector is just this subject, with no steps.
    bool operator==(FormulaSubject subject) const { return steps.empty() && start == subject; }

    /// True for `self`, `other`, `this` and `player` with no steps. Each gives exactly one cell, even if there is
    /// no entity in it.
    [[nodiscard]] bool is_plain() const { return steps.empty() && start <= FormulaSubject::player; }

    [[nodiscard]] bool has_step(SelectorStepType type) const {
        return std::ranges::count(steps, type, &SelectorStep::type) > 0;
    }
};

} // namespace game

#include "game/rules/effects/formula_fields.hpp"

#include "ecs/system.hpp"
#include "game/rules/effects/formula_context.hpp"
#include "game/rules/entities/player_accessors.hpp"

namespace game::rules {

namespace {

/// Formulas are evaluated in three rounds, so that the result does not depend on the order of the entities.
/// Formulas that read no stat come first, then the stats that read other stats, and then the rest.
constexpr int round_count = 3;
constexpr int derived_stats_round = 1;

int round_of(const FieldFormula& formula) {
    return !formula.reads_stats ? 0 : formula.component == Stats::about.name ? derived_stats_round : 2;
}

Dice compute(const FormulaContext& context, const FieldFormula& field, const TriggerEvent& scope, Random& random) {
    if (!field.is_attack_damage()) {
        return to_formula_result(context.evaluate(field.formula, scope, random));
    }
    // Each attack evaluates this formula itself, with its victim as `other`. The component only holds the range,
    // for descriptions and bots.
    Random lowest{ForcedRandomResults{.high = false}};
    Random highest{ForcedRandomResults{.high = true}};
    return dice_between(context.evaluate(field.formula, scope, lowest),
                        context.evaluate(field.formula, scope, highest));
}

/// Evaluates the field formulas of the entities. `new_cell` is set for an entity that has just been made, whose
/// formulas are all evaluated.
void evaluate_fields(ecs::World& world, std::span<const ecs::Entity> entities, std::optional<Cell> new_cell = {}) {
    const auto context = ecs::fetch<FormulaContext>(world);
    const auto each_in_round = [&](int round, auto visit) {
        for (const ecs::Entity entity : entities) {
            for (const FieldFormula& field : context.map.prototype(entity).formulas) {
                if (round_of(field) == round && (new_cell || !field.is_rolled_once)) {
                    visit(entity, field);
                }
            }
        }
    };
    // A stat must not read its own earlier result, or it would grow with each update.
    each_in_round(derived_stats_round, [&](ecs::Entity entity, const FieldFormula& field) {
        write_formula_result(world, entity, field, {});
    });
    for (int round = 0; round < round_count; ++round) {
        std::vector<std::tuple<ecs::Entity, const FieldFormula*, Dice>> results;
        each_in_round(round, [&](ecs::Entity entity, const FieldFormula& field) {
            const TriggerEvent scope{TriggerType::made, entity, context.creatures.bearer(entity),
                                     new_cell ? *new_cell : cell_or_players(world, entity)};
            results.emplace_back(entity, &field, compute(context, field, scope, world.resource<Random>()));
        });
        for (const auto& [entity, field, result] : results) {
            write_formula_result(world, entity, *field, result);
        }
    }
}

} // namespace

void write_formula_result(ecs::World& world, ecs::Entity entity, const FieldFormula& formula, Dice result) {
    // Write only a value that differs, because a write makes the next save serialize the component again.
    bool differs = false;
    formula.visit_field([&]<class C>(std::type_identity<C>) { return world.find<const C>(entity); },
                        [&](const auto& field) { differs = to_formula_result(field) != result; });
    if (!differs) {
        return;
    }
    const bool was_alive = world.has<Health>(entity) && world.get<Health>(entity).current() > 0;
    formula.visit_field([&]<class C>(std::type_identity<C>) { return world.find<C>(entity); },
                        [&](auto& field) { assign_formula_result(field, result); });
    // A lower maximum never kills a creature, or leaves a lantern more than full.
    if (was_alive) {
        auto& health = world.get<Health>(entity);
        health.lost = std::min(health.lost, health.maximum() - 1);
    }
    if (auto* lantern = world.find<Lantern>(entity)) {
        lantern->oil = std::min(lantern->oil, lantern->capacity);
    }
}

void roll_starting_values(ecs::World& world, ecs::Entity entity, Cell cell) {
    const Catalog& catalog = world.resource<Catalog>();
    const Prototype& prototype = catalog[world.get<PrototypeRef>(entity).prototype];
    for (const auto& [counter, formula] : prototype.counters) {
        if (!world.has<ModCounterValues>(entity)) {
            world.add(entity, ModCounterValues{});
        }
        if (!world.get<ModCounterValues>(entity).has(counter)) {
            const int value = ecs::fetch<FormulaContext>(world).evaluate(
                formula, {TriggerType::made, entity, entity, cell}, world.resource<Random>());
            world.get<ModCounterValues>(entity).set(counter,
                                                    std::clamp(value, catalog[counter].min, catalog[counter].max));
        }
    }
    if (!prototype.formulas.empty()) {
        evaluate_fields(world, {&entity, 1}, cell);
    }
}

bool update_formula_fields(ecs::World& world) {
    const Catalog& catalog = world.resource<Catalog>();
    std::vector<ecs::Entity> entities;
    bool reads_light = false;
    for (const auto [entity, kind] : world.view<const PrototypeRef, ecs::With<HasFormulaFields>>()) {
        entities.push_back(entity);
        reads_light =
            reads_light || std::ranges::any_of(catalog[kind.prototype].formulas, &FieldFormula::reads_light);
    }
    if (!entities.empty()) {
        evaluate_fields(world, entities);
    }
    return reads_light;
}

void update_formula_fields(ecs::World& world, ecs::Entity entity) {
    const auto creatures = ecs::fetch<CreatureQuery>(world);
    std::vector entities{creatures.bearer(entity)};
    for (const ecs::Entity held : creatures.tree.descendants(entities.front())) {
        entities.push_back(held);
    }
    std::erase_if(entities, [&](ecs::Entity each) { return !world.has<HasFormulaFields>(each); });
    if (!entities.empty()) {
        evaluate_fields(world, entities);
    }
}

} // namespace game::rules

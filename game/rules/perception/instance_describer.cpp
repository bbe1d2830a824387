#include "game/rules/perception/instance_describer.hpp"

namespace game::rules {

namespace {

/// True for the components that have a number which can be a formula.
template <class Component, class View>
constexpr bool is_read_by = false;
template <class Component, class... Terms>
constexpr bool is_read_by<Component, ecs::View<Terms...>> =
    (std::is_same_v<Terms, ecs::Maybe<const Component>> || ...);

} // namespace

EntityInstance InstanceDescriber::describe(ecs::Entity entity, Ref<Prototype> apparent) const {
    return {apparent, context.stack_size(entity), visible_counters(entity),
            apparent == context.map.kind(entity) ? formula_results(entity) : std::vector<Dice>{},
            context.map.has<Item>(entity) ? statuses_and_boons(entity) : std::vector<StatusOrBoon>{}};
}

void InstanceDescriber::add_details(ecs::Entity entity, KnownEntity& known) const {
    EntityInstance instance = describe(entity, known.kind);
    // The counters of a disguised monster would give it away.
    if (known.kind == context.map.kind(entity) || context.map.has<Item>(entity)) {
        known.counters = std::move(instance.counters);
    }
    known.results = std::move(instance.results);
    known.statuses = std::move(instance.statuses);
    known.size = context.creatures.size_of(entity);
    known.corner_offset = context.creatures.cell_of(entity) - known.cell;
}

std::vector<CounterValue> InstanceDescriber::visible_counters(ecs::Entity entity) const {
    std::vector<CounterValue> shown;
    if (const auto* counters = context.values.find<const ModCounterValues>(entity)) {
        std::ranges::copy_if(counters->values, std::back_inserter(shown), [&](const CounterValue& each) {
            const CounterDefinition& counter = context.map.catalog[each.counter];
            return counter.is_visible() && (each.value != 0 || !counter.hide_zero);
        });
    }
    return shown;
}

std::vector<StatusOrBoon> InstanceDescriber::statuses_and_boons(ecs::Entity holder) const {
    std::vector<StatusOrBoon> all;
    for (const ecs::Entity child : context.creatures.tree.children(holder)) {
        if (const auto* timer = numbers.find<const Timer>(child); !context.map.has<Item>(child)) {
            all.push_back({context.map.kind(child), timer != nullptr ? timer->turns : 0, visible_counters(child),
                           formula_results(child)});
        }
    }
    return all;
}

std::vector<Dice> InstanceDescriber::formula_results(ecs::Entity entity) const {
    const auto find = [&]<class Component>(std::type_identity<Component>) -> const Component* {
        if constexpr (is_read_by<Component, NumberComponents>) {
            return numbers.find<const Component>(entity);
        } else {
            return nullptr;
        }
    };
    std::vector<Dice> results;
    for (const FieldFormula& formula : context.map.prototype(entity).formulas) {
        Dice& result = results.emplace_back();
        formula.visit_field(find, [&](const auto& field) { result = to_formula_result(field); });
    }
    return results;
}

} // namespace game::rules

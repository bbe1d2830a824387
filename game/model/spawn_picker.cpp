#include "game/model/spawn_picker.hpp"

namespace game {

namespace {

int spawn_weight(const SpawnPicker& picker, const Prototype& kind) {
    return kind.spawn && kind.spawn->depths.contains(picker.depth) ? picker.evaluate(kind.spawn->weight) : 0;
}

} // namespace

FormulaEvaluator evaluator_without_run(Place place, std::vector<Ref<StartOption>> options) {
    return [place, options = std::move(options)](const Formula& formula, Random& random) {
        return formula.evaluate(random, [&](const Formula::FormulaNode& node) {
            switch (node.variable) {
            case FormulaVariable::depth: return place.depth;
            case FormulaVariable::in: return int{place.region.index == node.number};
            case FormulaVariable::option:
                return int{std::ranges::count(options, Ref<StartOption>{node.number}) > 0};
            default: return 0;
            }
        });
    };
}

Ref<Prototype> SpawnPicker::from_table(Ref<SpawnTable> table, const Filter& is_eligible) const {
    Ref<Prototype> kind;
    while (table) {
        const SpawnTable& current = catalog[table];
        WeightedRandomPicker<std::pair<Ref<Prototype>, Ref<SpawnTable>>> draw{random};
        const auto add_entity = [&](Ref<Prototype> entity, int weight) {
            draw.add({entity, {}}, !is_eligible || is_eligible(entity) ? weight : 0);
        };
        draw.add({}, evaluate(current.nothing));
        for (const auto& [entity, weight] : current.entities) {
            add_entity(entity, evaluate(weight));
        }
        for (const Ref<Prototype> entity :
             current.all ? std::span{catalog.all<Prototype>().refs()} : std::span<const Ref<Prototype>>{}) {
            if (const Prototype& candidate = catalog[entity]; candidate.is(current.all.word)) {
                add_entity(entity, candidate.find<Boon>() && !candidate.spawn ? SpawnSettings{}.weight.constant
                                                                              : spawn_weight(*this, candidate));
            }
        }
        for (const auto& [inner, weight] : current.tables) {
            draw.add({{}, inner}, evaluate(weight));
        }
        std::tie(kind, table) = draw.chosen();
    }
    return kind;
}

Ref<Prototype> SpawnPicker::by_spawn_weight(const Filter& is_eligible) const {
    WeightedRandomPicker<Ref<Prototype>> draw{random};
    for (const Ref<Prototype> kind : catalog.all<Prototype>().refs()) {
        if (catalog[kind].spawn && is_eligible(kind)) {
            draw.add(kind, spawn_weight(*this, catalog[kind]));
        }
    }
    return draw.chosen();
}

} // namespace game

#include "game/model/spawn_picker.hpp"

namespace game {

namespace {

int spawn_weight(const SpawnPicker& picker, const Prototype& kind) {
    return kind.spawn && kind.spawn->depths.contains(picker.depth) ? picker.evaluate(kind.spawn->weight) : 0;
}

} // namespace

FormulaEvaluator evaluator_without_run(std::uint64_t seed, Place place, std::vector<Ref<StartOption>> options) {
    return [seed, place, options = std::move(options)](const Formula& formula, Random& random) {
        return formula.evaluate(random, [&](const Formula::FormulaNode& node) {
            switch (node.variable) {
            case FormulaVariable::depth: return place.depth;
            case FormulaVariable::level_roll: return level_roll(seed, place.depth);
            case FormulaVariable::next_level_roll: return level_roll(seed, place.depth + 1);
            case FormulaVariable::in: return int{place.region.index == node.number};
            case FormulaVariable::option:
                return int{std::ranges::count(options, Ref<StartOption>{node.number}) > 0};
            default: return 0;
            }
        });
    };
}

int level_roll(std::uint64_t seed, int depth) {
    constexpr std::uint64_t stream = 7;
    return Random{seed, static_cast<std::uint64_t>(depth), stream}.below(100);
}

std::vector<Ref<Prototype>> left_out_by_rosters(const Catalog& catalog, std::uint64_t seed) {
    constexpr std::uint64_t stream = 8;
    std::vector<Ref<Prototype>> left_out;
    for (const Ref<Roster> roster : catalog.all<Roster>().refs()) {
        Random random{seed, static_cast<std::uint64_t>(roster.index), stream};
        int to_keep = catalog[roster].keep;
        int remaining = static_cast<int>(catalog[roster].entities.size());
        for (const Ref<Prototype> kind : catalog[roster].entities) {
            if (random.below(remaining--) < to_keep) {
                --to_keep;
            } else {
                left_out.push_back(kind);
            }
        }
    }
    std::ranges::sort(left_out);
    return left_out;
}

Ref<Prototype> SpawnPicker::from_table(Ref<SpawnTable> table, const Filter& is_eligible) const {
    Ref<Prototype> kind;
    while (table) {
        const SpawnTable& current = catalog[table];
        WeightedRandomPicker<std::pair<Ref<Prototype>, Ref<SpawnTable>>> draw{random};
        const auto add_entity = [&](Ref<Prototype> entity, int weight) {
            const bool can_be_picked =
                (!is_eligible || is_eligible(entity)) && !std::ranges::binary_search(left_out, entity);
            draw.add({entity, {}}, can_be_picked ? weight : 0);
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
        if (catalog[kind].spawn && is_eligible(kind) && !std::ranges::binary_search(left_out, kind)) {
            draw.add(kind, spawn_weight(*this, catalog[kind]));
        }
    }
    return draw.chosen();
}

} // namespace game

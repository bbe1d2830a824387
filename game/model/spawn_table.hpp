#pragma once

#include "game/model/definition_table.hpp"
#include "game/model/random.hpp"

#include <map>

namespace game {

struct Prototype;

struct SpawnTable {
    std::map<Ref<Prototype>, int> entities;
    std::map<Ref<SpawnTable>, int> tables;
    int nothing = 0;

    static constexpr ecs::About about{"table", "A spawn or loot table: one entity is drawn from it, by weight."};
    static void fields(auto& list) {
        constexpr ecs::Range weight{0, 9999};
        list.field(&SpawnTable::entities, "entities", "The weight of each entity.", weight);
        list.field(&SpawnTable::tables, "tables", "The weight of each other table, which is then drawn from.",
                   weight);
        list.field(&SpawnTable::nothing, "nothing", "The weight of drawing nothing.", weight);
    }
};

/// Picks one of a stream of weighted choices, without keeping them.
template <class T>
class WeightedChoice {
public:
    explicit WeightedChoice(Random& random) : random_{&random} {}

    void add(T choice, int weight) {
        constexpr int max_total = 2'000'000'000;
        if (weight > 0 && total_ < max_total) {
            total_ += weight;
            chosen_ = random_->below(total_) < weight ? choice : chosen_;
        }
    }
    [[nodiscard]] T chosen() const { return chosen_; }

private:
    Random* random_;
    T chosen_{};
    int total_ = 0;
};

/// No table leads back to itself, so this ends.
inline Ref<Prototype> draw_from(const DefinitionTable<SpawnTable>& all, Ref<SpawnTable> table, Random& random) {
    Ref<Prototype> kind;
    while (table) {
        WeightedChoice<std::pair<Ref<Prototype>, Ref<SpawnTable>>> draw{random};
        draw.add({}, all[table].nothing);
        for (const auto& [entity, weight] : all[table].entities) {
            draw.add({entity, {}}, weight);
        }
        for (const auto& [inner, weight] : all[table].tables) {
            draw.add({{}, inner}, weight);
        }
        std::tie(kind, table) = draw.chosen();
    }
    return kind;
}

} // namespace game

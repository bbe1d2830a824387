#pragma once

#include "game/model/definition_table.hpp"
#include "game/model/random.hpp"

#include <map>

namespace game {

struct Prototype;

/// A weighted list of prototypes, from which the game picks a random monster or item. Its mod key is `table`.
struct SpawnTable {
    std::map<Ref<Prototype>, int> entities;
    std::map<Ref<SpawnTable>, int> tables;
    int nothing = 0;

    static constexpr ecs::About about{
        "table", "A spawn table or loot table: a weighted list from which the game picks one random entity."};
    static void fields(auto& list) {
        constexpr ecs::Range weight{0, 9999};
        list.field(&SpawnTable::entities, "entities",
                   "The weight of each entity. An entity with a higher weight is picked more often.", weight);
        list.field(
            &SpawnTable::tables, "tables",
            "The weight of each nested table. If a nested table is picked, the game then picks from that table.",
            weight);
        list.field(&SpawnTable::nothing, "nothing", "The weight of picking no entity.", weight);
    }
};

/// Picks one random value from a sequence of weighted values, without storing the sequence (reservoir sampling).
template <class T>
class WeightedRandomPicker {
public:
    explicit WeightedRandomPicker(Random& random) : random_{&random} {}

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

/// Picks a random prototype from a spawn table, following nested tables. Returns an empty reference if the table
/// picks nothing. The loop always ends, because mod validation rejects cycles between tables.
inline Ref<Prototype> pick_from_table(const DefinitionTable<SpawnTable>& all, Ref<SpawnTable> table,
                                      Random& random) {
    Ref<Prototype> kind;
    while (table) {
        WeightedRandomPicker<std::pair<Ref<Prototype>, Ref<SpawnTable>>> draw{random};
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

#pragma once

#include "game/model/definition_table.hpp"
#include "game/model/formula.hpp"

#include <map>

namespace game {

struct Prototype;

/// A weighted list of prototypes, from which the game picks a random monster or item. Its mod key is `table`.
struct SpawnTable {
    std::map<Ref<Prototype>, Formula> entities;
    std::map<Ref<SpawnTable>, Formula> tables;
    Formula nothing;
    EntityTagFilter all;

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
        list.field(&SpawnTable::all, "all",
                   "If set, the table also has each entity with this tag whose `spawn` includes the current depth, "
                   "with the weight from its `spawn`. A boon needs no `spawn`.");
    }
};

/// A list of prototypes, of which each run uses only some.
struct Roster {
    std::vector<Ref<Prototype>> entities;
    int keep = 1;

    static constexpr ecs::About about{
        "roster", "A list of entities, of which the run's seed keeps some. In that run, the level generator never "
                  "picks the others from a table or by their `spawn`. Vaults and effects can still have them."};
    static void fields(auto& list) {
        list.required(&Roster::entities, "entities", "The entities from which the seed picks.");
        list.required(&Roster::keep, "keep", "The number of entities that a run keeps.", {0, 9999});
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

} // namespace game

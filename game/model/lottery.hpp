#pragma once

#include "game/model/random.hpp"
#include "game/model/table.hpp"

#include <map>

namespace game {

struct Prototype;

struct Lottery {
    std::map<Ref<Prototype>, int> entities;
    std::map<Ref<Lottery>, int> tables;
    int nothing = 0;

    static constexpr ecs::About about{"table", "A spawn or loot table: one entity is drawn from it, by weight."};
    static void fields(auto& list) {
        constexpr ecs::Range weight{0, 9999};
        list.field(&Lottery::entities, "entities", "The weight of each entity.", weight);
        list.field(&Lottery::tables, "tables", "The weight of each other table, which is then drawn from.", weight);
        list.field(&Lottery::nothing, "nothing", "The weight of drawing nothing.", weight);
    }
};

/// Picks one of a stream of weighted choices, without keeping them.
template <class T>
class Draw {
public:
    explicit Draw(Random& random) : random_{&random} {}

    void offer(T choice, int weight) {
        constexpr int fullest = 2'000'000'000;
        if (weight > 0 && total_ < fullest) {
            total_ += weight;
            drawn_ = random_->below(total_) < weight ? choice : drawn_;
        }
    }
    [[nodiscard]] T drawn() const { return drawn_; }

private:
    Random* random_;
    T drawn_{};
    int total_ = 0;
};

/// No table leads back to itself, so this ends.
inline Ref<Prototype> draw_from(const Table<Lottery>& all, Ref<Lottery> table, Random& random) {
    Ref<Prototype> kind;
    while (table) {
        Draw<std::pair<Ref<Prototype>, Ref<Lottery>>> draw{random};
        draw.offer({}, all[table].nothing);
        for (const auto& [entity, weight] : all[table].entities) {
            draw.offer({entity, {}}, weight);
        }
        for (const auto& [inner, weight] : all[table].tables) {
            draw.offer({{}, inner}, weight);
        }
        std::tie(kind, table) = draw.drawn();
    }
    return kind;
}

} // namespace game

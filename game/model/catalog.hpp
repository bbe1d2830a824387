#pragma once

// The model is plain data that every other folder shares:
//
//     catalog      what mods define: prototypes and their components, terrain, regions, art, text
//     command      what goes into the rules
//     update       what comes out: the perception, and the events witnessed
//
// and the few kinds of arithmetic that more than one of them needs: cells, grids, distances, dice.

#include "game/model/constants.hpp"
#include "game/model/keys.hpp"
#include "game/model/prototype.hpp"
#include "game/model/region.hpp"
#include "game/model/terrain.hpp"

namespace game {

template <class... Definitions>
struct Tables : Table<Definitions>... {
    /// Calls `visit(std::type_identity<Definition>)` for each kind.
    static void each_kind(auto visit) { (visit(std::type_identity<Definitions>{}), ...); }
};

/// Everything that the mods define, checked and unchanging. It is cheap to copy.
class Catalog : Tables<Prototype, Terrain, Region, DrawnLevel, Class, Constants, Art, Palette, Text, Theme, Keys> {
public:
    using Tables::each_kind;

    template <class Definition>
    [[nodiscard]] const Table<Definition>& all() const {
        return *this;
    }
    template <class Definition>
    void set(Table<Definition> table) {
        static_cast<Table<Definition>&>(*this) = std::move(table);
    }

    template <class Definition>
    const Definition& operator[](Ref<Definition> ref) const {
        return all<Definition>()[ref];
    }
    template <class Definition>
    [[nodiscard]] const std::string& id(Ref<Definition> ref) const {
        return all<Definition>().id(ref);
    }

    // Of each of these there is at least one, and the last counts.
    [[nodiscard]] const Constants& rules() const { return last<Constants>(); }
    [[nodiscard]] const Theme& theme() const { return last<Theme>(); }
    [[nodiscard]] const Keys& keys() const { return last<Keys>(); }

    /// Nothing below the last region.
    [[nodiscard]] Ref<Region> region_at(int depth) const {
        Ref<Region> found;
        for (const Ref<Region> region : all<Region>().refs()) {
            found = (*this)[region].depths.contains(depth) ? region : found;
        }
        return found;
    }

private:
    template <class Definition>
    [[nodiscard]] const Definition& last() const {
        return (*this)[all<Definition>().refs().back()];
    }
};

} // namespace game

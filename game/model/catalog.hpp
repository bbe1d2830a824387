#pragma once

// The model is plain data that every other folder shares:
//
//     catalog      what mods define: prototypes and their components, terrain, regions, art, text
//     command      what goes into the rules
//     update       what comes out: the perception, and the events witnessed
//
// and the few kinds of arithmetic that more than one of them needs: cells, grids, distances, dice, formulas.

#include "game/model/game_rules.hpp"
#include "game/model/hint.hpp"
#include "game/model/key_bindings.hpp"
#include "game/model/prototype.hpp"
#include "game/model/scenario.hpp"
#include "game/model/terrain.hpp"
#include "game/model/theme.hpp"

namespace game {

template <class... Definitions>
struct DefinitionTables : DefinitionTable<Definitions>... {
    /// Calls `visit(std::type_identity<Definition>)` for each kind.
    static void each_kind(auto visit) { (visit(std::type_identity<Definitions>{}), ...); }
};

/// Everything that the mods define, checked and unchanging. It is cheap to copy.
class Catalog : DefinitionTables<Prototype, Terrain, Region, DrawnLevel, Vault, SpawnTable, CounterDefinition,
                                 PlayerClass, GameRules, SpriteArt, Palette, SoundClip, TextTemplate, Language,
                                 Theme, DefaultKeys, Hint, TestScenario> {
public:
    using DefinitionTables::each_kind;

    template <class Definition>
    [[nodiscard]] const DefinitionTable<Definition>& all() const {
        return *this;
    }
    template <class Definition>
    void set(DefinitionTable<Definition> table) {
        static_cast<DefinitionTable<Definition>&>(*this) = std::move(table);
    }

    template <class Definition>
    const Definition& operator[](Ref<Definition> ref) const {
        return all<Definition>()[ref];
    }
    template <class Definition>
    [[nodiscard]] const std::string& id(Ref<Definition> ref) const {
        return all<Definition>().id(ref);
    }

    /// Whether it is a copy of the other, so that a reference to one is a reference to both.
    [[nodiscard]] bool is_same_as(const Catalog& other) const {
        bool same = true;
        each_kind([&]<class Kind>(std::type_identity<Kind>) {
            same = same && &all<Kind>().refs() == &other.all<Kind>().refs();
        });
        return same;
    }

    // Of each of these there is at least one, and the last counts.
    [[nodiscard]] const GameRules& rules() const { return last<GameRules>(); }
    [[nodiscard]] const Theme& theme() const { return last<Theme>(); }
    [[nodiscard]] const DefaultKeys& default_keys() const { return last<DefaultKeys>(); }

    [[nodiscard]] Ref<PlayerClass> class_or_default(Ref<PlayerClass> chosen) const {
        return chosen ? chosen : rules().default_class;
    }

    [[nodiscard]] const Palette& palette_of(const SpriteArt& art) const {
        return (*this)[art.palette ? art.palette : Ref<Palette>{0}];
    }

    /// What a character of a map is, or stands on. Nothing for bare floor.
    [[nodiscard]] Ref<Terrain> terrain_for_glyph(const DrawnLevel& level, char32_t glyph) const {
        const bool has_occupant =
            level.legend.contains(glyph) || level.tables.contains(glyph) || glyph == GameRules::floor;
        return level.terrain.contains(glyph)                      ? level.terrain.at(glyph)
               : !has_occupant && rules().terrain.contains(glyph) ? rules().terrain.at(glyph)
                                                                  : Ref<Terrain>{};
    }

    /// On its edge, not at a corner, and neither solid nor a chasm.
    [[nodiscard]] bool is_entrance(const Vault& vault, Cell cell) const {
        const Ref<Terrain> ground = terrain_for_glyph(vault, vault.map[cell]);
        return std::ranges::count_if(cardinal_directions,
                                     [&](Cell side) { return !vault.map.contains(cell + side); }) == 1 &&
               vault.map[cell] != Vault::wall && !(ground && ((*this)[ground].solid || (*this)[ground].chasm));
    }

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

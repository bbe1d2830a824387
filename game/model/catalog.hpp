#pragma once

// The folder game/model holds the plain data that all the other game folders share:
//
//     catalog.hpp   the definitions from mods: prototypes and their components, terrain, regions, art and text
//     command.hpp   the input to the rules: one action of the player
//     update.hpp    the output of the rules: the player's knowledge, and the events that the player witnessed
//
// The folder also holds the shared basic types and algorithms: cells, grids, distance maps, field of view, dice
// and formulas.

#include "game/model/badge.hpp"
#include "game/model/game_rules.hpp"
#include "game/model/hint.hpp"
#include "game/model/key_bindings.hpp"
#include "game/model/menu.hpp"
#include "game/model/prototype.hpp"
#include "game/model/scenario.hpp"
#include "game/model/terrain.hpp"
#include "game/model/theme.hpp"

namespace game {

/// Holds one `DefinitionTable` for each of the listed definition types.
template <class... Definitions>
struct DefinitionTables : DefinitionTable<Definitions>... {
    /// Calls `visit(std::type_identity<Definition>)` for each definition type.
    static void each_kind(auto visit) { (visit(std::type_identity<Definitions>{}), ...); }
};

/// All the definitions from the loaded mods, validated and immutable. Copies are cheap, because they share data.
class Catalog
    : DefinitionTables<Prototype, Terrain, Region, HandMadeLevel, Vault, SpawnTable, CounterDefinition, Menu,
                       PlayerClass, StartOption, GameRules, SpriteArt, Palette, SoundClip, MusicTrack, TextTemplate,
                       Language, Theme, DefaultKeys, Hint, TestScenario, Roster, Badge> {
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

    /// Returns true if the two catalogs share the same data, so that a `Ref` from one is also valid in the other.
    [[nodiscard]] bool is_same_as(const Catalog& other) const {
        bool same = true;
        each_kind([&]<class Kind>(std::type_identity<Kind>) {
            same = same && &all<Kind>().refs() == &other.all<Kind>().refs();
        });
        return same;
    }

    // A catalog has at least one definition each of the rules, the theme and the default keys. The last one loaded
    // is used.
    [[nodiscard]] const GameRules& rules() const { return last<GameRules>(); }
    [[nodiscard]] const Theme& theme() const { return last<Theme>(); }
    [[nodiscard]] const DefaultKeys& default_keys() const { return last<DefaultKeys>(); }

    [[nodiscard]] Ref<PlayerClass> class_or_default(Ref<PlayerClass> chosen) const {
        return chosen ? chosen : rules().default_class;
    }

    /// Returns the rank of a run with these options.
    [[nodiscard]] int rank_of(std::span<const Ref<StartOption>> options) const {
        int rank = 0;
        for (const Ref<StartOption> option : options) {
            rank = std::max(rank, (*this)[option].rank);
        }
        return rank;
    }
    [[nodiscard]] int highest_rank() const { return rank_of(all<StartOption>().refs()); }

    /// Returns the code of the language that the game's text is translated into, or "en" if no translation is
    /// loaded.
    [[nodiscard]] std::string language_code() const {
        for (const Ref<TextTemplate> text : all<TextTemplate>().refs()) {
            if (const Ref<Language> language = (*this)[text].language;
                language && short_name(id(language)) != "en") {
                return std::string{short_name(id(language))};
            }
        }
        return "en";
    }

    [[nodiscard]] const Palette& palette_of(const SpriteArt& art) const {
        return (*this)[art.palette ? art.palette : Ref<Palette>{0}];
    }

    /// Returns the terrain for a character in a hand-made map. Returns an empty reference if the cell has the
    /// level's default floor.
    [[nodiscard]] Ref<Terrain> terrain_for_glyph(const HandMadeLevel& level, char32_t glyph) const {
        const bool has_occupant =
            level.legend.contains(glyph) || level.tables.contains(glyph) || glyph == GameRules::floor;
        return level.terrain.contains(glyph)                      ? level.terrain.at(glyph)
               : !has_occupant && rules().terrain.contains(glyph) ? rules().terrain.at(glyph)
                                                                  : Ref<Terrain>{};
    }

    /// Returns true if the cell is an entrance of the vault (a hand-made room): on its edge, not at a corner, and
    /// neither solid nor a chasm.
    [[nodiscard]] bool is_entrance(const Vault& vault, Cell cell) const {
        const Ref<Terrain> ground = terrain_for_glyph(vault, vault.map[cell]);
        return std::ranges::count_if(cardinal_directions,
                                     [&](Cell side) { return !vault.map.contains(cell + side); }) == 1 &&
               vault.map[cell] != Vault::wall && !(ground && ((*this)[ground].solid || (*this)[ground].chasm));
    }

    /// Returns the last loaded region of the main line that covers the depth, or an empty reference if no region
    /// covers it.
    [[nodiscard]] Ref<Region> region_at(int depth) const {
        Ref<Region> found;
        for (const Ref<Region> region : all<Region>().refs()) {
            found = !(*this)[region].side && (*this)[region].depths.contains(depth) ? region : found;
        }
        return found;
    }

    /// Returns the level at a depth: in `region` if that is a side region with this depth, and otherwise on the
    /// main line. The result has no region if there is no such level.
    [[nodiscard]] Place place_at(int depth, Ref<Region> region = {}) const {
        return {region && (*this)[region].side && (*this)[region].depths.contains(depth) ? region
                                                                                         : region_at(depth),
                depth};
    }

    /// True if the item is a key: it unlocks some terrain, such as a locked door. Keys take no room in the
    /// inventory.
    [[nodiscard]] bool is_key(Ref<Prototype> item) const {
        return std::ranges::any_of(all<Terrain>().refs(),
                                   [&](Ref<Terrain> terrain) { return (*this)[terrain].key == item; });
    }

private:
    template <class Definition>
    [[nodiscard]] const Definition& last() const {
        return (*this)[all<Definition>().refs().back()];
    }
};

} // namespace game

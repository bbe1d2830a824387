#pragma once

// From mod files to a checked catalog, in four moves:
//
//     mods          find the files, and put the mods in order
//     value         parse each into a tree in which every value knows its line
//     definitions   gather by kind and id, apply the patches, and fill in from what each extends
//     reader        walk each struct's field list to fill it; then `checks` looks across them
//
// Once the files parse, no problem stops the loading, so one pass reports them all. The rest of this folder
// turns the catalog and the player's perception into sentences, for both the window and the text mode.

#include "game/content/definitions.hpp"
#include "game/model/catalog.hpp"

namespace game::content {

struct Content {
    /// Fit for use only if there are no problems.
    Catalog catalog;
    Problems problems;
    /// What the catalog was read from, for `dump`.
    Definitions definitions;
};

/// Loads `base`, the mods that are asked for by path or id, and those that they require.
Content load(const Shelves& shelves, const std::vector<std::string>& wanted);

} // namespace game::content

#pragma once

// From mod files to a checked catalog:
//
//     shelves, mod    find the mods and their files, and put them in order
//     parse           each file into a tree of values, every one of which knows its line
//     definitions     gather by kind and id, each with its patches, and say what a name means
//     extending       lay each, and its patches, over what it extends, in the way that `overlay` says
//     reader          walk each struct's field list to fill it, with `formulas`, `drawings` and `media`
//     checks          look across the definitions for errors, as `placeholders` does in lines of text
//     unused          warn of what can never appear
//
// No problem in a file stops the loading, so one pass reports them all. `words` looks up the mods' text.

#include "game/content/definition_index.hpp"
#include "game/model/catalog.hpp"

namespace game::content {

struct LoadedContent {
    /// Fit for use only if the problems have not failed.
    Catalog catalog;
    LoadProblems problems;
    /// What the catalog was read from.
    DefinitionIndex definitions;
    ModSelection selection;
};

LoadedContent load_content(const ModSelection& selection);

/// As much of a selection as loads.
struct PartialLoadResult {
    std::shared_ptr<const LoadedContent> content;
    /// What is wrong with each mod that was left out, by the name that it was asked for by.
    std::map<std::string, LoadProblems> skipped_mods;
};

/// For playing: of the definitions, only the mods are kept. Its content has failed only if the game's own mods are
/// broken.
PartialLoadResult load_skipping_broken_mods(const ModSelection& selection);

} // namespace game::content

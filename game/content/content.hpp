#pragma once

// This folder loads mod files into a validated `Catalog`, in these stages:
//
//     mod_load_order, mod_files   find the mods and their files, and sort the mods by their dependencies
//     toml_parser                 parses each file into a tree of values that record their source lines
//     definition_index            groups definitions and their patches by kind and id, and resolves names
//     definition_inheritance      merges each definition with its parent and patches, using `table_merge`
//     tiled_maps                  converts the maps of the editor Tiled into drawings and legends
//     toml_struct_reader           fills each struct by its field list, and parses formulas and grids
//     data_paths                  fills in the numbers that summaries and descriptions take from the data
//     media_files, sound_files    check and decode the images and sounds that definitions name
//     content_validation          checks the rules that involve several fields or definitions
//     behaviour_validation        does the same for triggers, urges, menus and effects
//     placeholder_checks           checks the placeholders in text templates
//     unused_definitions          warns about definitions that can never appear in a run
//     likely_mistakes             warns about lines that are valid, but almost surely not what was meant

//
// An error in a file does not stop loading, so one pass reports all errors. After loading, `localizer` looks up the
// text that the mods define.

#include "game/content/definition_index.hpp"
#include "game/model/catalog.hpp"

namespace game::content {

/// The result of loading mods: the catalog, and any errors and warnings.
struct LoadedContent {
    /// The catalog is safe to use only if `problems` has no errors.
    Catalog catalog;
    ModLoadProblems problems;
    /// The TOML definitions from which the catalog was read.
    DefinitionIndex definitions;
    ModSelection selection;
};

LoadedContent load_content(const ModSelection& selection);

/// The result of loading as many of the selected mods as possible, and skipping the broken ones.
struct PartialLoadResult {
    std::shared_ptr<const LoadedContent> content;
    /// The problems of each skipped mod. The key is the id, path or language code that requested the mod.
    std::map<std::string, ModLoadProblems> skipped_mods;
};

/// Loads mods for play, and skips any mod that has errors. The parsed TOML is freed to save memory, so
/// `definitions` keeps only the list of mods. The returned content has errors only if the game's own mods are
/// broken.
PartialLoadResult load_skipping_broken_mods(const ModSelection& selection);

} // namespace game::content

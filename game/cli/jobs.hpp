#pragma once

// What the subcommands do. Each prints to standard output, and throws on bad input.

#include "game/cli/options.hpp"
#include "game/run/setup.hpp"

namespace game::cli {

class BadInput : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Throws for a class or level that the catalog does not have.
Wish wish_for(const Options& options, const Catalog& catalog);

/// The jobs that use the player's own files: playing, `replay` and `history`.
Exit serve_player(const Options& options, const DataFolder& folder, const content::Shelves& shelves);

/// With `origins`, a key `origin` mirrors the rest with the file and line that set each value.
void dump(const content::Content& content, const std::string& id, bool origins);
/// False if any failed.
bool run_scenarios(const content::Content& content);
void new_mod(const std::filesystem::path& assets, const std::filesystem::path& folder);
void print_schema();
void print_reference();
void show_map(const std::shared_ptr<const content::Content>& content, const Start& start, const Options& options);
void simulate(const content::Content& content, const Start& start, const Options& options);

} // namespace game::cli

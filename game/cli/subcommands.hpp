#pragma once

// What the subcommands do. Each prints to standard output, and throws on bad input.

#include "game/cli/command_line_options.hpp"
#include "game/profile/player_setup.hpp"
#include "game/run/new_run_options.hpp"

namespace game::cli {

class BadInputError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Throws for a class or level that the catalog does not have.
NewRunOptions make_new_run_options(const CommandLineOptions& options, const Catalog& catalog);

/// The jobs that use the player's own files: playing, `replay` and `history`.
ExitCode run_player_subcommand(const CommandLineOptions& options, const DataFolder& folder,
                               const content::ModSearchPaths& search_paths);

/// With `origins`, a key `origin` mirrors the rest with the file and line that set each value.
void dump_definition(const content::LoadedContent& content, const std::string& id, bool origins);
/// False if any failed.
bool run_scenarios(const content::LoadedContent& content);
void create_mod(const std::filesystem::path& assets, const std::filesystem::path& folder);
void print_schema();
void print_reference();
void show_map(const std::shared_ptr<const content::LoadedContent>& content, const StartOptions& start,
              const CommandLineOptions& options);
void simulate_bot_runs(const content::LoadedContent& content, const StartOptions& start,
                       const CommandLineOptions& options);

} // namespace game::cli

#pragma once

// The game's command line. main.cpp parses the arguments with command_line_options.hpp, and then calls one of the
// functions below. Each subcommand prints to standard output, and throws on bad input.

#include "game/cli/command_line_options.hpp"
#include "game/profile/settings_and_content.hpp"
#include "game/run/new_run_options.hpp"

namespace game::cli {

/// An error in the user's input or files. `main` prints the message and exits with status 1.
class BadInputError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Builds the options for a new run from the command line, with a random seed if none was given. Throws if an id on
/// the command line is not in the catalog.
NewRunOptions make_new_run_options(const CommandLineOptions& options, const Catalog& catalog);

/// Runs one of the subcommands that use the player's settings and saves: playing the game, `replay`, `history`,
/// `export` or `import`.
ExitCode run_player_subcommand(const CommandLineOptions& options, const DataFolder& folder,
                               const content::ModSearchPaths& search_paths);

/// Prints a definition as JSON. If `origins` is true, the output has an extra key, `origin`, with the same
/// structure as the definition, that gives the file and line that set each value.
void dump_definition(const content::LoadedContent& content, const std::string& id, bool origins);
void describe_entities(const content::LoadedContent& content, const CommandLineOptions& options);
/// Generates some levels of each region that the selected mods define or patch, and reports those in which the
/// player cannot go on, because the stairs are missing or cut off.
content::ModLoadProblems check_generated_levels(const content::LoadedContent& content);
/// Runs the test scenarios of the loaded mods. Returns false if any scenario failed.
bool run_scenarios(const content::LoadedContent& content, const CommandLineOptions& options);

/// Writes the files of the mod that the command line names into a zip archive.
void pack_mod(const content::LoadedContent& content, const CommandLineOptions& options);
void create_mod(const std::filesystem::path& assets, const std::filesystem::path& folder);
void print_schema();
void print_reference();
void show_map(const std::shared_ptr<const content::LoadedContent>& content, const RunStartOptions& start,
              const CommandLineOptions& options);
void simulate_bot_runs(const content::LoadedContent& content, const RunStartOptions& start,
                       const CommandLineOptions& options, const DataFolder& folder);

} // namespace game::cli

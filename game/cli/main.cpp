#include "game/cli/subcommands.hpp"
#include "game/content/unicode.hpp"
#include "game/platform/operating_system.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <iostream>

namespace game::cli {
namespace {

namespace fs = std::filesystem;

fs::path find_assets() {
    std::vector<std::string> tried;
    for (const fs::path& assets : asset_folders()) {
        if (std::error_code error; fs::exists(assets / "base/mod.toml", error)) {
            return fs::canonical(assets);
        }
        tried.push_back(assets.string());
    }
    throw BadInputError{
        fmt::format("the game's assets are not in {}; set UNDERGLEAM_ASSETS to the folder that holds 'base'",
                    fmt::join(tried, " or "))};
}

/// Runs the part of `check` that is too slow for every start of the game, and prints the verdict.
ExitCode finish_check(const content::LoadedContent& content) {
    const content::ModLoadProblems level_problems = check_generated_levels(content);
    std::cerr << level_problems.format_report();
    if (level_problems.has_errors()) {
        return ExitCode::bad_input;
    }
    std::cout << (content.problems.list().empty() && level_problems.list().empty()
                      ? "No problems found.\n"
                      : "No errors, but see the warnings.\n");
    return ExitCode::success;
}

/// Runs one of the subcommands for mod authors, such as `check` or `sim`. These subcommands ignore the player's
/// settings, so that they give the same result for everyone.
ExitCode run_modder_subcommand(const CommandLineOptions& options, const DataFolder& folder,
                               const content::ModSearchPaths& search_paths) {
    const auto loaded = std::make_shared<const content::LoadedContent>(
        content::load_content({search_paths, options.mods, options.language}));
    const content::LoadedContent& content = *loaded;
    std::cerr << content.problems.format_report();
    if (content.problems.has_errors()) {
        return ExitCode::bad_input;
    }
    const RunStartOptions start = make_new_run_options(options, content.catalog).to_start_options(content.catalog);
    switch (options.subcommand) {
    case CommandLineOptions::Subcommand::test:
        return run_scenarios(content, options) ? ExitCode::success : ExitCode::bad_input;
    case CommandLineOptions::Subcommand::dump: dump_definition(content, options.id, options.origins); break;
    case CommandLineOptions::Subcommand::describe: describe_entities(content, options); break;
    case CommandLineOptions::Subcommand::new_mod: create_mod(search_paths.assets, options.mod_folder); break;
    case CommandLineOptions::Subcommand::pack:
        if (finish_check(content) != ExitCode::success) {
            return ExitCode::bad_input;
        }
        pack_mod(content, options);
        break;
    case CommandLineOptions::Subcommand::schema: options.markdown ? print_reference() : print_schema(); break;
    case CommandLineOptions::Subcommand::map: show_map(loaded, start, options); break;
    case CommandLineOptions::Subcommand::sim: simulate_bot_runs(content, start, options, folder); break;
    default: return finish_check(content);
    }
    return ExitCode::success;
}

ExitCode run(const CommandLineOptions& options) {
    const DataFolder folder{.path =
                                options.data_folder.empty() ? default_data_folder() : fs::path{options.data_folder},
                            .read_only = !options.screenshot.empty()};
    const content::ModSearchPaths search_paths{find_assets(), folder.mods()};
    const bool is_player_subcommand = options.subcommand == CommandLineOptions::Subcommand::play ||
                                      options.subcommand == CommandLineOptions::Subcommand::replay ||
                                      options.subcommand == CommandLineOptions::Subcommand::history ||
                                      options.subcommand == CommandLineOptions::Subcommand::export_files ||
                                      options.subcommand == CommandLineOptions::Subcommand::import_files;
    const ExitCode exit = is_player_subcommand ? run_player_subcommand(options, folder, search_paths)
                                               : run_modder_subcommand(options, folder, search_paths);
    if (!std::cout.flush() || std::fflush(stdout) != 0) {
        throw BadInputError{"cannot write the output"};
    }
    return exit;
}

ExitCode run(const std::vector<std::string>& arguments) {
    try {
        const auto parsed = parse_options(arguments);
        const auto* options = std::get_if<CommandLineOptions>(&parsed);
        return options != nullptr ? run(*options) : std::get<ExitCode>(parsed);
    } catch (const std::exception& error) {
        report_fatal_error("undergleam: " + content::to_printable(error.what()));
        return ExitCode::bad_input;
    }
}

} // namespace
} // namespace game::cli

int main(int argc, char** argv) {
    return static_cast<int>(game::cli::run(game::start_process(argc, argv)));
}

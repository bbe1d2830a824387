#include "game/cli/jobs.hpp"
#include "game/content/unicode.hpp"
#include "game/platform/host.hpp"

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
    throw BadInput{
        fmt::format("the game's assets are not in {}; set UNDERGLEAM_ASSETS to the folder that holds 'base'",
                    fmt::join(tried, " or "))};
}

/// These jobs take nothing from the settings, so that they give the same result for everyone.
Exit serve_modder(const Options& options, const content::Shelves& shelves) {
    const auto loaded =
        std::make_shared<const content::Content>(content::load({shelves, options.mods, options.language}));
    const content::Content& content = *loaded;
    std::cerr << content.problems.report();
    if (content.problems.failed()) {
        return Exit::bad_input;
    }
    const Start start = wish_for(options, content.catalog).in(content.catalog);
    switch (options.job) {
    case Options::Job::test: return run_scenarios(content) ? Exit::success : Exit::bad_input;
    case Options::Job::dump: dump(content, options.id, options.origins); break;
    case Options::Job::new_mod: new_mod(shelves.assets, options.mod_folder); break;
    case Options::Job::schema: options.markdown ? print_reference() : print_schema(); break;
    case Options::Job::map: show_map(loaded, start, options); break;
    case Options::Job::sim: simulate(content, start, options); break;
    default:
        std::cout << (content.problems.list().empty() ? "No problems found.\n"
                                                      : "No errors, but see the warnings.\n");
    }
    return Exit::success;
}

Exit run(const Options& options) {
    const DataFolder folder{options.data_folder.empty() ? default_data_folder() : fs::path{options.data_folder}};
    const content::Shelves shelves{find_assets(), folder.mods()};
    const bool is_players = options.job == Options::Job::play || options.job == Options::Job::replay ||
                            options.job == Options::Job::history;
    const Exit exit = is_players ? serve_player(options, folder, shelves) : serve_modder(options, shelves);
    if (!std::cout.flush() || std::fflush(stdout) != 0) {
        throw BadInput{"cannot write the output"};
    }
    return exit;
}

Exit run(int argc, const char* const* argv) {
    try {
        const auto parsed = parse_options(argc, argv);
        const auto* options = std::get_if<Options>(&parsed);
        return options != nullptr ? run(*options) : std::get<Exit>(parsed);
    } catch (const std::exception& error) {
        std::cerr << "undergleam: " << content::printable(error.what()) << '\n';
        return Exit::bad_input;
    }
}

} // namespace
} // namespace game::cli

int main(int argc, char** argv) {
    game::survive_failed_writes();
    return static_cast<int>(game::cli::run(argc, argv));
}

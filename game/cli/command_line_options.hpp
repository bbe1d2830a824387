#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace game::cli {

enum class ExitCode { success = 0, bad_input = 1, bad_usage = 2 };

struct CommandLineOptions {
    enum class Subcommand {
        play,
        check,
        test,
        dump,
        describe,
        new_mod,
        pack,
        schema,
        map,
        sim,
        replay,
        history,
        export_files,
        import_files
    };

    Subcommand subcommand = Subcommand::play;
    std::optional<std::uint64_t> seed;
    std::string player_class;
    std::string level;
    std::vector<std::string> start_options;
    std::optional<int> rank;
    std::vector<std::string> mods;
    std::string data_folder;
    std::string language;
    bool watch = false;
    /// The id of the saved run to resume. An empty string means the most recently played run (`--continue`).
    std::optional<std::string> resume;
    bool text = false;
    bool json = false;
    std::string screenshot;

    // Options of the `history` subcommand.
    std::string sort = "date";
    std::string only;
    // Options of the `dump` subcommand.
    std::string id;
    bool origins = false;
    // Options of the `describe` subcommand.
    std::vector<std::string> ids;
    bool details = false;
    // Options of the `new-mod` and `pack` subcommands.
    std::string mod_folder;
    std::string output;

    // Options of the `test` subcommand.
    bool trace = false;
    // Options of the `schema` subcommand.
    bool markdown = false;
    // Options of the `map` subcommand.
    /// Zero if no depth was given.
    int depth = 0;
    std::string region;
    std::string png;
    // Options of the `sim` subcommand.
    std::uint64_t first_seed = 0;
    std::uint64_t last_seed = 0;
    std::string bot = "careful";
    bool all_classes = false;
    unsigned thread_count = 0;
    std::string record_folder;
    // Options of the `replay`, `export` and `import` subcommands.
    std::string file;
    bool verify = false;

    /// Returns true if the command line gives a seed, class, level, option or rank. The game then skips the title
    /// screen and starts a new run.
    [[nodiscard]] bool specifies_new_run() const {
        return seed || !player_class.empty() || !level.empty() || !start_options.empty() || rank;
    }
};

/// Parses the command line. After printing the help, the version or a usage error, returns an exit code instead of
/// the options.
std::variant<CommandLineOptions, ExitCode> parse_options(const std::vector<std::string>& arguments);

} // namespace game::cli

#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace game::cli {

enum class ExitCode { success = 0, bad_input = 1, bad_usage = 2 };

struct CommandLineOptions {
    enum class Subcommand { play, check, test, dump, new_mod, schema, map, sim, replay, history };

    Subcommand subcommand = Subcommand::play;
    std::optional<std::uint64_t> seed;
    std::string player_class;
    std::string level;
    std::vector<std::string> mods;
    std::string data_folder;
    std::string language;
    bool watch = false;
    /// The id of a run in progress; empty for the one played last.
    std::optional<std::string> resume;
    bool text = false;
    bool json = false;
    std::string screenshot;

    // dump
    std::string id;
    bool origins = false;
    // new-mod
    std::string mod_folder;
    // schema
    bool markdown = false;
    // map
    int depth = 1;
    std::string png;
    // sim
    std::uint64_t first_seed = 0;
    std::uint64_t last_seed = 0;
    std::string bot = "careful";
    bool all_classes = false;
    unsigned thread_count = 0;
    std::string record_folder;
    // replay
    std::string file;
    bool verify = false;

    /// Enough is said of a new run to pass over the title.
    [[nodiscard]] bool specifies_new_run() const { return seed || !player_class.empty() || !level.empty(); }
};

/// Or how to exit, after it has printed the help or said what is wrong.
std::variant<CommandLineOptions, ExitCode> parse_options(int argc, const char* const* argv);

} // namespace game::cli

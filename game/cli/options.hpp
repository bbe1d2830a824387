#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace game::cli {

enum class Exit { success = 0, bad_input = 1, bad_usage = 2 };

struct Options {
    enum class Job { play, check, test, dump, new_mod, schema, map, sim, replay, history };

    Job job = Job::play;
    std::optional<std::uint64_t> seed;
    std::string hero;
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
    bool every_class = false;
    unsigned jobs = 0;
    std::string record_folder;
    // replay
    std::string file;
    bool verify = false;

    /// Enough is said of a new run to pass over the title.
    [[nodiscard]] bool names_a_start() const { return seed || !hero.empty() || !level.empty(); }
};

/// Or how to exit, after it has printed the help or said what is wrong.
std::variant<Options, Exit> parse_options(int argc, const char* const* argv);

} // namespace game::cli

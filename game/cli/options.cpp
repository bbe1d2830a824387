#include "game/cli/options.hpp"

#include "game/run/setup.hpp"

#include <CLI/CLI.hpp>

namespace game::cli {
namespace {

/// CLI11 would take "-1", and read "010" as octal.
std::uint64_t seed_for(std::string_view text, const std::string& flag) {
    const std::optional<std::uint64_t> seed = seed_in(text);
    if (!seed) {
        throw CLI::ValidationError{flag,
                                   "a seed is a whole number from 0 to 18446744073709551615, or 'daily', not '" +
                                       std::string{text} + "'"};
    }
    return *seed;
}

void read_seeds(std::string_view text, Options& options) {
    const std::size_t dots = text.find("..");
    options.first_seed = seed_for(text.substr(0, dots), "--seeds");
    options.last_seed =
        dots == std::string_view::npos ? options.first_seed : seed_for(text.substr(dots + 2), "--seeds");
    if (options.last_seed < options.first_seed) {
        throw CLI::ValidationError{"--seeds", "the first seed must not be greater than the last"};
    }
}

void add_shared_flags(CLI::App& app, Options& options) {
    app.add_option_function<std::string>(
           "--seed", [&](const std::string& text) { options.seed = seed_for(text, "--seed"); },
           "Start a new run from this seed, or from today's with 'daily'")
        ->type_name("S");
    app.add_option("--class", options.hero, "Start a new run as this class")->type_name("ID");
    app.add_option("--level", options.level, "Start a new run on this drawn level")->type_name("ID");
    CLI::Option* last = app.add_flag_callback(
        "--continue", [&] { options.resume = ""; }, "Resume the run played last");
    CLI::Option* named =
        app.add_option("--resume", options.resume, "Resume this run, of those that 'history' lists")
            ->type_name("ID")
            ->excludes(last);
    for (const char* anew : {"--seed", "--class", "--level"}) {
        app.get_option(anew)->excludes(last, named);
    }
    app.add_option("--mod", options.mods, "Load a mod: a folder, a .toml file or an installed mod's id. Repeatable")
        ->type_name("PATH_OR_ID")
        ->allow_extra_args(false);
    app.add_option("--data-dir", options.data_folder,
                   "Where your files are kept; installed mods are in its folder 'mods'")
        ->type_name("DIR");
    app.add_option("--lang", options.language, "The language, such as 'ru'; the system's by default")
        ->type_name("CODE");
    app.add_flag("--watch", options.watch,
                 "Reload the mods when their files are saved, and allow the console; the run is not scored");
    CLI::Option* text = app.add_flag("--text", options.text, "Play by typed lines, with no display");
    app.add_flag("--json", options.json, "With --text or sim: print a line of JSON for each command or run");
    app.add_option("--screenshot", options.screenshot,
                   "Draw the first settled frame to this file and exit; needs no display")
        ->type_name("FILE.png")
        ->excludes(text);
}

void add_subcommands(CLI::App& app, Options& options, std::vector<std::string>& checked) {
    const auto add = [&](const char* name, Options::Job job, const char* purpose) {
        return app.add_subcommand(name, purpose)
            ->callback([&options, job] { options.job = job; })
            ->footer("The flags of 'undergleam --help' work here too.");
    };
    add("check", Options::Job::check, "Load the base game and these mods, and report every problem")
        ->add_option("PATH", checked, "Mods, as for --mod");
    add("test", Options::Job::test, "Run the scenarios of these mods")
        ->add_option("PATH", checked, "Mods, as for --mod; the base game by default");
    add("new-mod", Options::Job::new_mod, "Start a mod that can be played at once")
        ->add_option("DIR", options.folder, "A new or empty folder")
        ->required();
    add("schema", Options::Job::schema, "Print the JSON Schema of mod files, for editors")
        ->add_flag("--markdown", options.markdown, "Print the reference page instead");

    CLI::App* dump =
        add("dump", Options::Job::dump, "Print a definition as JSON, with its patches and parents applied");
    dump->add_option("ID", options.id, "Such as 'rat', 'base:rat' or 'sprite.rat'")->required();
    dump->add_flag("--origin", options.origins, "Also say which file and line set each field");

    CLI::App* map = add("map", Options::Job::map, "Show the level that --seed gives at a depth");
    map->add_option("--depth", options.depth, "1 by default")->type_name("D")->check(CLI::Range(1, 999));
    map->add_option("--png", options.png, "Also draw it to this file")->type_name("FILE");

    CLI::App* sim = add("sim", Options::Job::sim, "Let a bot play");
    sim->add_option_function<std::string>(
           "--seeds", [&](const std::string& text) { read_seeds(text, options); }, "The first and last seed")
        ->type_name("A..B")
        ->required();
    sim->add_option("--bot", options.bot,
                    "careful by default; bright never closes the shutter, and dark never opens it")
        ->type_name("NAME")
        ->check(CLI::IsMember({"careful", "bright", "dark", "random"}));
    sim->add_flag("--all-classes", options.every_class, "Play each seed with each class");
    sim->add_option("--jobs", options.jobs, "Threads; one for each core by default")
        ->type_name("N")
        ->check(CLI::Range(1, 256));
    sim->add_option("--record", options.folder, "Write each run's replay into this folder")->type_name("DIR");

    CLI::App* replay =
        add("replay", Options::Job::replay, "Watch a replay; with --text, print what the player was told");
    replay->add_option("FILE", options.file, "A .replay file")->required();
    replay->add_flag("--verify", options.verify, "Play its commands again, and compare every turn");
    add("history", Options::Job::history, "List the runs in progress, and those that have ended");
}

} // namespace

std::variant<Options, Exit> parse_options(int argc, const char* const* argv) {
    Options options;
    std::vector<std::string> checked;
    CLI::App app{"Undergleam, a turn-based roguelike about light. With no arguments, it opens at the title.",
                 "undergleam"};
    app.fallthrough()->require_subcommand(0, 1);
    app.set_version_flag("--version", "undergleam " UNDERGLEAM_VERSION);
    app.failure_message([](const CLI::App*, const CLI::Error& error) {
        return std::string{"undergleam: "} + error.what() + " (see --help)\n";
    });
    add_shared_flags(app, options);
    add_subcommands(app, options, checked);
    try {
        app.parse(argc, argv);
        if (options.json && !options.text && options.job == Options::Job::play) {
            throw CLI::ValidationError{"--json", "it goes with --text or sim"};
        }
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? Exit::success : Exit::bad_usage;
    }
    options.mods.insert(options.mods.end(), checked.begin(), checked.end());
    return options;
}

} // namespace game::cli

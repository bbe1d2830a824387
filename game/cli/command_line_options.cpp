#include "game/cli/command_line_options.hpp"

#include "game/profile/settings_and_content.hpp"
#include "game/run/new_run_options.hpp"
#include "game/run/record_container.hpp"
#include "game/run/run.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <charconv>
#include <span>

namespace game::cli {
namespace {

/// Parses the value of a seed flag. The CLI11 library's own number parser is not used, because it accepts "-1" and
/// reads "010" as octal.
std::uint64_t parse_seed_flag(std::string_view text, const std::string& flag) {
    const std::optional<std::uint64_t> seed = parse_seed(text);
    if (!seed) {
        throw CLI::ValidationError{flag,
                                   "a seed is a whole number from 0 to 18446744073709551615, or 'daily', not '" +
                                       std::string{text} + "'"};
    }
    return *seed;
}

void parse_seed_range(std::string_view text, CommandLineOptions& options) {
    const std::size_t dots = text.find("..");
    options.first_seed = parse_seed_flag(text.substr(0, dots), "--seeds");
    options.last_seed =
        dots == std::string_view::npos ? options.first_seed : parse_seed_flag(text.substr(dots + 2), "--seeds");
    if (options.last_seed < options.first_seed) {
        throw CLI::ValidationError{"--seeds", "the first seed must not be greater than the last"};
    }
}

/// Adds a command-line option that takes an integer from `min_value` to `max_value`. The value is always read as
/// decimal, even with a leading zero.
template <class Number>
CLI::Option* add_number_option(CLI::App& app, const std::string& flag, auto& result, Number min_value,
                               Number max_value, const char* description) {
    const auto read = [flag, min_value, max_value, &result](const std::string& text) {
        Number number{};
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
        if (error != std::errc{} || end != text.data() + text.size() || number < min_value || number > max_value) {
            throw CLI::ValidationError{
                flag, fmt::format("give a whole number from {} to {}, not '{}'", min_value, max_value, text)};
        }
        result = number;
    };
    return app.add_option_function<std::string>(flag, read, description);
}

void add_shared_flags(CLI::App& app, CommandLineOptions& options) {
    app.add_option_function<std::string>(
           "--seed", [&](const std::string& text) { options.seed = parse_seed_flag(text, "--seed"); },
           "Start a new run from this seed, or use 'daily' for today's seed")
        ->type_name("S");
    app.add_option("--class", options.player_class, "Start a new run as this class")->type_name("ID");
    app.add_option("--level", options.level, "Start a new run on this hand-made level")->type_name("ID");
    app.add_option("--option", options.start_options,
                   "Start a new run with this option, such as a challenge. Repeatable")
        ->type_name("ID")
        ->allow_extra_args(false);
    add_number_option(app, "--rank", options.rank, 0, 20,
                      "Start a new run at this rank, even if no win has opened it")
        ->type_name("N");
    CLI::Option* continue_flag = app.add_flag_callback(
        "--continue", [&] { options.resume = ""; }, "Resume the most recently played run");
    CLI::Option* resume_option =
        app.add_option("--resume", options.resume, "Resume the run with this id; 'history' lists the ids")
            ->type_name("ID")
            ->excludes(continue_flag);
    for (const char* new_run_flag : {"--seed", "--class", "--level", "--option", "--rank"}) {
        app.get_option(new_run_flag)->excludes(continue_flag, resume_option);
    }
    app.add_option("--mod", options.mods,
                   "Load a mod: a folder, a .zip or .toml file, or an installed mod's id. Repeatable")
        ->type_name("PATH_OR_ID")
        ->allow_extra_args(false);
    app.add_option("--data-dir", options.data_folder,
                   "The folder for saves and settings; installed mods are in its subfolder 'mods'")
        ->type_name("DIR");
    app.add_option("--lang", options.language, "The language, such as 'ru'; the default is the system's language")
        ->type_name("CODE");
    app.add_flag(
        "--watch", options.watch,
        "Reload mods when their files change, and enable the debug console; plays an unscored run or copy");
    CLI::Option* text = app.add_flag("--text", options.text, "Play by typing commands, with no window");
    app.add_flag("--json", options.json, "With --text or sim: print a line of JSON for each command or run");
    app.add_option(
           "--screenshot", options.screenshot,
           "Save a screenshot to this file once animations finish, and exit; needs no display, saves nothing else")
        ->type_name("FILE.png")
        ->excludes(text);
}

/// Adds a subcommand. Its help text ends with `remarks`, and with a sample command line that uses `example` as the
/// arguments.
CLI::App& add_subcommand(CLI::App& app, CommandLineOptions& options, CommandLineOptions::Subcommand subcommand,
                         const char* name, const char* description, std::string_view remarks,
                         std::string_view example) {
    return *app.add_subcommand(name, description)
                ->callback([&options, subcommand] { options.subcommand = subcommand; })
                ->footer(
                    fmt::format("{}\nSee 'undergleam --help' for the shared flags.\n\nExample: undergleam {} {}",
                                remarks, name, example));
}

void add_player_subcommands(CLI::App& app, CommandLineOptions& options) {
    CLI::App& history = add_subcommand(app, options, CommandLineOptions::Subcommand::history, "history",
                                       "List the runs in progress, the runs that have ended, and your records",
                                       "To continue a run in progress, pass its id to --resume. With --class, only "
                                       "the ended runs of that class are listed.",
                                       "--sort score --only won");
    history.add_option("--sort", options.sort, "Sort the ended runs by 'date', 'score' or 'depth'")
        ->type_name("KEY")
        ->check(CLI::IsMember({"date", "score", "depth"}));
    history.add_option("--only", options.only, "List only the ended runs that are 'won' or 'daily'")
        ->type_name("KIND")
        ->check(CLI::IsMember({"won", "daily"}));

    CLI::App& replay = add_subcommand(
        app, options, CommandLineOptions::Subcommand::replay, "replay",
        "Watch a replay; with --text, print its messages",
        "'history' shows the path of each replay. If one of the run's mods has moved, pass it to --mod.\n"
        "The exit status is 1 if the file is damaged, or if --verify finds a difference.",
        "--verify run.replay");
    replay.add_option("FILE", options.file, "A .replay file")->type_name("")->required();
    replay.add_flag("--verify", options.verify,
                    "Execute the recorded commands again, and check that every turn has the same result");

    add_subcommand(app, options, CommandLineOptions::Subcommand::export_files, "export",
                   "Write your runs, history, codex, settings and installed mods to one .zip file",
                   "The game in a browser, or on another computer, can import that file.", "undergleam-files.zip")
        .add_option("FILE", options.file, "A file that does not exist yet")
        ->type_name("")
        ->required();
    add_subcommand(app, options, CommandLineOptions::Subcommand::import_files, "import",
                   "Add the files from an exported .zip file to your own",
                   "Nothing is overwritten. A run that differs from your own copy is added beside it.",
                   "undergleam-files.zip")
        .add_option("FILE", options.file, "A file that 'export' or the Files screen wrote")
        ->type_name("")
        ->required();
}

void add_modder_subcommands(CLI::App& app, CommandLineOptions& options, std::vector<std::string>& mod_paths) {
    add_subcommand(app, options, CommandLineOptions::Subcommand::new_mod, "new-mod",
                   "Create a small, playable mod from a template", "The folder's name becomes the mod's id.",
                   "glowworm")
        .add_option("DIR", options.mod_folder, "A new or empty folder")
        ->type_name("")
        ->required();
    add_subcommand(app, options, CommandLineOptions::Subcommand::check, "check",
                   "Load the base game and these mods, and report every problem",
                   "Problems go to standard error, as 'file:line:column: error: cause'.\n"
                   "The exit status is 1 if there are errors, and 0 if there are only warnings.",
                   "./glowworm")
        .add_option("PATH", mod_paths, "The mods to check, in any form that --mod accepts")
        ->type_name("");
    CLI::App& test = add_subcommand(
        app, options, CommandLineOptions::Subcommand::test, "test", "Run the test scenarios of these mods",
        "The exit status is 1 if a scenario fails, or if there are no scenarios.", "./glowworm");
    test.add_option("PATH", mod_paths,
                    "The mods to test, in any form that --mod accepts; the default is the base game")
        ->type_name("");
    test.add_flag("--trace", options.trace,
                  "Print each command, and why each of the mod's triggers did or did not run");
    test.add_option("--only", options.id, "Run only the scenario with this name")->type_name("NAME");
    CLI::App& pack = add_subcommand(
        app, options, CommandLineOptions::Subcommand::pack, "pack",
        "Check a mod, and write it as a .zip file to share",
        "The file is named after the mod's id and version, and is written to the current folder.", "./glowworm");
    pack.add_option("MOD", options.mod_folder, "The mod, in any form that --mod accepts")
        ->type_name("")
        ->required();
    pack.add_option("--output", options.output, "Write this file instead")->type_name("FILE.zip");

    CLI::App& dump =
        add_subcommand(app, options, CommandLineOptions::Subcommand::dump, "dump",
                       "Print a definition as JSON, after patches and inheritance are applied",
                       "With --mod, the output includes that mod's changes.", "rat --origin --mod ./glowworm");
    dump.add_option("ID", options.id, "A definition's id, such as 'rat', 'base:rat' or 'sprite.rat'")
        ->type_name("")
        ->required();
    dump.add_flag("--origin", options.origins, "Also print which file and line set each field");

    CLI::App& describe =
        add_subcommand(app, options, CommandLineOptions::Subcommand::describe, "describe",
                       "Print what a player reads about entities or terrain",
                       "Lines that start with '-' are shown where there is room, and those with '+' on request.",
                       "tonic rat --details");
    describe.add_option("ID", options.ids, "The ids of entities or terrain")->type_name("")->required();
    describe.add_flag("--details", options.details, "Also print the generated text of a thing that has a summary");

    add_subcommand(app, options, CommandLineOptions::Subcommand::schema, "schema",
                   "Print the JSON Schema of mod files, for editors",
                   "The schema does not depend on which mods are loaded.", "> mod.schema.json")
        .add_flag("--markdown", options.markdown, "Print the mod reference as Markdown instead");

    CLI::App& map = add_subcommand(
        app, options, CommandLineOptions::Subcommand::map, "map",
        "Print the level that a seed generates at a depth",
        "Without --seed, a random seed is chosen and printed. With --level, that hand-made level is shown.",
        "--seed 1 --depth 4 --png map.png");
    add_number_option(map, "--depth", options.depth, 1, 999, "The dungeon depth; the default is the region's first")
        ->type_name("D");
    map.add_option("--region", options.region, "Show a level of this region, which may be a side region")
        ->type_name("ID");
    map.add_option("--png", options.png, "Also save the map as an image in this file")->type_name("FILE");
}

void add_sim_subcommand(CLI::App& app, CommandLineOptions& options) {
    CLI::App& sim = add_subcommand(
        app, options, CommandLineOptions::Subcommand::sim, "sim", "Let a bot play, and report its wins and deaths",
        "--class, --level, --option, --rank and --mod apply. With --json, the output is one "
        "line for each run, with the keys\n"
        "seed, class, bot, outcome, depth, turns, cause, hash, escapes, rank, regions, met and flames.",
        "--seeds 1..100 --all-classes");
    sim.add_option_function<std::string>(
           "--seeds", [&](const std::string& text) { parse_seed_range(text, options); },
           "A range of seeds, or a single seed")
        ->type_name("A..B")
        ->required();
    sim.add_option("--bot", options.bot,
                   "The default is 'careful'; 'bright' never closes the lantern's shutter, 'dark' never opens it, "
                   "and 'habit' never flares, focuses or leaves a light")
        ->type_name("NAME")
        ->check(CLI::IsMember({"careful", "bright", "dark", "habit", "random"}));
    sim.add_flag("--all-classes", options.all_classes, "Play each seed with each class");
    add_number_option(sim, "--jobs", options.thread_count, 1U, 256U,
                      "The number of threads; the default is one for each core")
        ->type_name("N");
    sim.add_option("--record", options.record_folder, "Write each run's replay into this folder")->type_name("DIR");
}

/// Throws a usage error if a flag was given that the subcommand would ignore. This also lets a later release give
/// the flag a meaning for that subcommand without breaking scripts.
void reject_unused_flags(const CommandLineOptions& options) {
    using enum CommandLineOptions::Subcommand;
    const auto check_flag = [](const char* flag, bool given, bool is_used, const char* cause) {
        if (given && !is_used) {
            throw CLI::ValidationError{flag, cause};
        }
    };
    const CommandLineOptions::Subcommand subcommand = options.subcommand;
    check_flag("--json", options.json,
               (subcommand == play && options.text) || subcommand == sim || subcommand == dump ||
                   (subcommand == schema && !options.markdown),
               "it goes with --text or sim");
    check_flag(options.resume == "" ? "--continue" : "--resume", options.resume.has_value(), subcommand == play,
               "it is for playing");
    check_flag("--watch", options.watch, subcommand == play, "it is for playing");
    check_flag("--screenshot", !options.screenshot.empty(),
               subcommand == play || (subcommand == replay && !options.verify),
               "it is for playing, or for watching a replay");
    check_flag("--seed", options.seed.has_value(), subcommand != sim, "sim takes --seeds");
    check_flag("--class", !options.player_class.empty(), !options.all_classes, "it excludes --all-classes");
}

/// Throws a usage error for an empty argument, which usually comes from a shell variable that is not set. An empty
/// path or id would otherwise mean the default, such as the player's real data folder. `--flag=` with no value is
/// also an error, because the CLI11 library would take the next argument as the value.
void reject_empty_arguments(std::span<const std::string> arguments) {
    constexpr std::array<std::string_view, 3> flags_with_harmless_defaults{"--class", "--level", "--lang"};
    for (std::size_t n = 1; n < arguments.size(); ++n) {
        const std::string& argument = arguments[n];
        const std::string& previous = arguments[n - 1];
        if (argument.starts_with("--") && argument.find('=') == argument.size() - 1) {
            throw CLI::ValidationError{argument.substr(0, argument.size() - 1), "its value is empty"};
        }
        if (argument.empty() && std::ranges::count(flags_with_harmless_defaults, previous) == 0) {
            throw CLI::ValidationError{n == 1 ? "the first argument is empty"
                                              : "the argument after '" + previous + "' is empty"};
        }
    }
}

/// Parses the arguments, and keeps their brackets and commas. The CLI11 library reads a value in square brackets as
/// a list, and has no switch for that. An argument that ends with a bracket therefore gets a null character after
/// it, which no real argument can contain, and every option removes that character again.
void parse_keeping_brackets(CLI::App& app, std::span<const std::string> arguments) {
    std::vector<CLI::App*> commands = app.get_subcommands({});
    commands.push_back(&app);
    for (CLI::App* command : commands) {
        for (CLI::Option* option : command->get_options()) {
            option->transform([](const std::string& value) { return value.substr(0, value.find('\0')); });
        }
    }
    std::vector<std::string> last_to_first;
    for (std::size_t count = arguments.size(); count > 1; --count) {
        if (std::string& argument = last_to_first.emplace_back(arguments[count - 1]); argument.ends_with(']')) {
            argument += '\0';
        }
    }
    app.parse(last_to_first);
}

} // namespace

std::variant<CommandLineOptions, ExitCode> parse_options(const std::vector<std::string>& arguments) {
    CommandLineOptions options;
    std::vector<std::string> mod_paths;
    CLI::App app{"Undergleam, a turn-based roguelike about light. With no arguments, it opens the title screen.",
                 "undergleam"};
    app.fallthrough()->require_subcommand(0, 1);
    app.set_version_flag("--version", fmt::format("undergleam {}\nrules version {}, save format {}",
                                                  UNDERGLEAM_VERSION, Run::rules_version, format_version));
    app.footer("Each subcommand has its own --help, and flags may come before or after it.\n"
               "The exit status is 0 for success, 1 for a problem in the input and 2 for wrong usage.");
    app.failure_message([](const CLI::App*, const CLI::Error& error) {
        return std::string{"undergleam: "} + error.what() + " (see --help)\n";
    });
    add_shared_flags(app, options);
    add_player_subcommands(app, options);
    add_modder_subcommands(app, options, mod_paths);
    add_sim_subcommand(app, options);
    try {
        reject_empty_arguments(arguments);
        parse_keeping_brackets(app, arguments);
        reject_unused_flags(options);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? ExitCode::success : ExitCode::bad_usage;
    }
    if (options.subcommand == CommandLineOptions::Subcommand::pack) {
        mod_paths.push_back(options.mod_folder);
    }
    options.mods.insert(options.mods.end(), mod_paths.begin(), mod_paths.end());
    return options;
}

} // namespace game::cli

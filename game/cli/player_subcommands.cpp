#include "game/cli/subcommands.hpp"
#include "game/content/unicode.hpp"
#include "game/platform/operating_system.hpp"
#include "game/saves/player_archive.hpp"
#include "game/text_mode/text_mode.hpp"
#include "game/window/window.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <future>
#include <iostream>

namespace game::cli {
namespace {

template <class Kind>
void require_known_id(const Catalog& catalog, const std::string& name) {
    if (!catalog.all<Kind>().find(name) && !name.empty()) {
        std::vector<std::string_view> ids;
        for (const Ref<Kind> ref : catalog.all<Kind>().refs()) {
            ids.emplace_back(catalog.id(ref));
        }
        throw BadInputError{fmt::format("there is no {} '{}'; {}", Kind::about.name, name,
                                        ids.empty() ? "no mod that is loaded has any"
                                                    : fmt::format("choose from {}", fmt::join(ids, ", ")))};
    }
}

/// Prints the problems in the settings and the mods to standard error. Returns false if the loaded content has
/// errors, or if a mod named on the command line had to be skipped.
bool report_load_problems(const SettingsAndContent& setup, const CommandLineOptions& options) {
    std::cerr << setup.settings_problems.format_report() << setup.loaded.content->problems.format_report();
    bool all_mods_loaded = !setup.loaded.content->problems.has_errors();
    for (const auto& [name, problems] : setup.loaded.skipped_mods) {
        std::cerr << problems.format_report();
        all_mods_loaded = all_mods_loaded && std::ranges::count(options.mods, name) == 0;
    }
    const auto is_translation = [](const auto& mod) { return !mod->language.empty(); };
    const std::string& chosen_language = options.language.empty() ? setup.settings.language : options.language;
    if (!chosen_language.empty() && !chosen_language.starts_with("en") &&
        std::ranges::none_of(setup.loaded.content->definitions.mods(), is_translation)) {
        std::cerr << "undergleam: no translation into '" << content::to_printable(chosen_language)
                  << "' is installed for these mods, so the text is English\n";
    }
    return all_mods_loaded;
}

ExitCode show_in_window(window::LaunchOptions launch, const CommandLineOptions& options,
                        std::shared_ptr<render::Screen> prepared_screen = {}) {
    launch.watch_mods = options.watch;
    if (!options.screenshot.empty()) {
        window::save_screenshot(std::move(launch), options.screenshot);
    } else if (const std::optional<std::string> save_error =
                   window::play_in_window(std::move(launch), std::move(prepared_screen))) {
        throw BadInputError{*save_error};
    }
    return ExitCode::success;
}

void verify_replay(const SettingsAndContent& setup, const CommandLineOptions& options) {
    const content::Localizer localizer{setup.loaded.content->catalog};
    const std::string file = read_file_or_empty(options.file);
    const auto content = load_content_for_replay(options.file, Replay::read_summary(file, options.file, localizer),
                                                 setup.loaded.content, options.mods, setup.folder);
    Replay loaded_replay{file, options.file, content::Localizer{content->catalog}};
    if (const std::optional<std::string> difference = loaded_replay.verify(*content)) {
        throw BadInputError{fmt::format("{}: {}", options.file, *difference)};
    }
    const Replay::ReplayFramePosition& last = loaded_replay.frame_positions().back();
    std::cout << localizer("replay_verified", {{"steps", last.step}, {"turn", last.turn}}) << '\n';
}

ExitCode run_replay_subcommand(SettingsAndContent setup, const CommandLineOptions& options) {
    if (std::error_code error; !std::filesystem::is_regular_file(options.file, error)) {
        throw BadInputError{fmt::format("there is no file {}", options.file)};
    }
    if (options.verify) {
        verify_replay(setup, options);
        return ExitCode::success;
    }
    const content::Localizer localizer{setup.loaded.content->catalog};
    Replay loaded_replay = open_replay(options.file, setup.loaded.content, options.mods, setup.folder);
    const bool damaged = loaded_replay.is_damaged();
    if (options.text) {
        text_mode::print_replay_log(loaded_replay, std::cout);
    } else {
        show_in_window({.setup = std::move(setup), .replay = std::move(loaded_replay)}, options);
    }
    if (damaged) {
        throw BadInputError{fmt::format("{}: {}", options.file, localizer("replay_damaged"))};
    }
    return ExitCode::success;
}

HistoryQuery make_history_query(const CommandLineOptions& options, const Catalog& catalog) {
    require_known_id<PlayerClass>(catalog, options.player_class);
    constexpr auto orders = names(HistoryOrder{});
    const Ref<PlayerClass> player_class = catalog.all<PlayerClass>().find(options.player_class);
    return {.order = static_cast<HistoryOrder>(std::ranges::find(orders, options.sort) - orders.begin()),
            .player_class = player_class ? catalog.id(player_class) : "",
            .only_won = options.only == "won",
            .only_daily = options.only == "daily"};
}

void move_player_files(const SettingsAndContent& setup, const CommandLineOptions& options) {
    const content::Localizer localizer{setup.loaded.content->catalog};
    if (options.subcommand == CommandLineOptions::Subcommand::import_files) {
        std::cout << import_player_files(setup.folder, options.file, localizer) << '\n';
    } else if (std::filesystem::exists(options.file)) {
        throw BadInputError{fmt::format("{} is there already; give a new name", options.file)};
    } else {
        real_disk().replace_atomically(options.file, export_player_files(setup.folder));
        std::cout << localizer("files_exported", {{"file", content::to_printable(options.file)}}) << '\n';
    }
}

ExitCode play_game(SettingsAndContent setup, const CommandLineOptions& options,
                   std::shared_ptr<render::Screen> prepared_screen) {
    const NewRunOptions new_run_options = make_new_run_options(options, setup.loaded.content->catalog);
    std::optional<AutosavedRun> autosaved_run;
    if (options.resume) {
        autosaved_run =
            AutosavedRun::resume(setup.folder, *options.resume, setup.loaded.content, options.mods, options.watch);
    }
    if (!options.text) {
        return show_in_window({.setup = std::move(setup),
                               .new_run_options = new_run_options,
                               .skip_title = options.specifies_new_run(),
                               .resumed_run = std::move(autosaved_run)},
                              options, std::move(prepared_screen));
    }
    if (!autosaved_run) {
        autosaved_run.emplace(setup.loaded.content, new_run_options.to_start_options(setup.loaded.content->catalog),
                              setup.folder);
    }
    text_mode::play_in_text_mode(*autosaved_run, PlayerDiscoveries{setup.folder},
                                 options.json ? text_mode::OutputFormat::json : text_mode::OutputFormat::prose,
                                 options.watch, std::cin, std::cout);
    if (const std::optional<std::string> save_error = autosaved_run->close()) {
        throw BadInputError{*save_error};
    }
    return ExitCode::success;
}

} // namespace

NewRunOptions make_new_run_options(const CommandLineOptions& options, const Catalog& catalog) {
    require_known_id<PlayerClass>(catalog, options.player_class);
    require_known_id<HandMadeLevel>(catalog, options.level);
    for (const std::string& option : options.start_options) {
        require_known_id<StartOption>(catalog, option);
    }
    require_known_id<Region>(catalog, options.region);
    if (options.rank > catalog.highest_rank()) {
        throw BadInputError{
            fmt::format("there is no rank {}; the highest is {}", *options.rank, catalog.highest_rank())};
    }
    return {options.seed.value_or(random_seed()),
            options.player_class,
            options.level,
            options.watch,
            options.start_options,
            options.rank.value_or(0)};
}

ExitCode run_player_subcommand(const CommandLineOptions& options, const DataFolder& folder,
                               const content::ModSearchPaths& search_paths) {
    // Load the command line's mods here only for a new run. A saved run or a replay has its own list of mods, and
    // the command line's mods are added to that list when it is opened.
    const bool is_new = options.subcommand == CommandLineOptions::Subcommand::play && !options.resume;
    const bool in_a_window =
        options.subcommand == CommandLineOptions::Subcommand::play && !options.text && options.screenshot.empty();
    std::future<SettingsAndContent> loading =
        std::async(in_a_window ? std::launch::async : std::launch::deferred, [&, language = system_language()] {
            return SettingsAndContent{
                folder,
                {search_paths, is_new ? options.mods : std::vector<std::string>{}, options.language},
                language};
        });
    const std::shared_ptr<render::Screen> prepared_screen = in_a_window ? window::try_open_window() : nullptr;
    SettingsAndContent setup = loading.get();
    release_free_memory();
    // A broken mod must not prevent the title screen from opening, because the player can see the error on the Mods
    // screen there.
    const bool opens_title_screen = is_new && !options.text && !options.specifies_new_run();
    const bool all_mods_loaded = report_load_problems(setup, options);
    if (!all_mods_loaded && (!opens_title_screen || setup.loaded.content->problems.has_errors())) {
        return ExitCode::bad_input;
    }
    if (options.subcommand == CommandLineOptions::Subcommand::export_files ||
        options.subcommand == CommandLineOptions::Subcommand::import_files) {
        move_player_files(setup, options);
        return ExitCode::success;
    }
    if (options.subcommand == CommandLineOptions::Subcommand::history) {
        const Catalog& catalog = setup.loaded.content->catalog;
        text_mode::print_run_list(folder, make_history_query(options, catalog), content::Localizer{catalog},
                                  std::cout);
        return ExitCode::success;
    }
    const ExitCode exit = options.subcommand == CommandLineOptions::Subcommand::replay
                              ? run_replay_subcommand(std::move(setup), options)
                              : play_game(std::move(setup), options, prepared_screen);
    return all_mods_loaded ? exit : ExitCode::bad_input;
}

} // namespace game::cli

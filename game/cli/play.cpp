#include "game/cli/jobs.hpp"
#include "game/content/unicode.hpp"
#include "game/platform/host.hpp"
#include "game/text/text_mode.hpp"
#include "game/window/window.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <future>
#include <iostream>
#include <random>

namespace game::cli {
namespace {

template <class Kind>
void expect_named(const Catalog& catalog, const std::string& name) {
    if (!catalog.all<Kind>().find(name) && !name.empty()) {
        std::vector<std::string_view> ids;
        for (const Ref<Kind> ref : catalog.all<Kind>().refs()) {
            ids.emplace_back(catalog.id(ref));
        }
        throw BadInput{fmt::format("there is no {} '{}'; {}", Kind::about.name, name,
                                   ids.empty() ? "no mod that is loaded has any"
                                               : fmt::format("choose from {}", fmt::join(ids, ", ")))};
    }
}

/// False if a mod that was named on the command line had to be left out.
bool report(const Setup& setup, const Options& options) {
    std::cerr << setup.settings_problems.report() << setup.loaded.content->problems.report();
    bool whole = !setup.loaded.content->problems.failed();
    for (const auto& [name, problems] : setup.loaded.left_out) {
        std::cerr << problems.report();
        whole = whole && std::ranges::count(options.mods, name) == 0;
    }
    const auto is_translation = [](const auto& mod) { return !mod->language.empty(); };
    const std::string& chosen = options.language.empty() ? setup.settings.language : options.language;
    if (!chosen.empty() && !chosen.starts_with("en") &&
        std::ranges::none_of(setup.loaded.content->definitions.mods(), is_translation)) {
        std::cerr << "undergleam: no translation into '" << content::printable(chosen)
                  << "' is installed for these mods, so the text is English\n";
    }
    return whole;
}

Exit show(window::Launch launch, const Options& options, std::shared_ptr<render::Screen> prepared = {}) {
    launch.font_folders = font_folders();
    launch.watch = options.watch;
    if (!options.screenshot.empty()) {
        window::screenshot(std::move(launch), options.screenshot);
    } else if (const std::optional<std::string> trouble = window::play(std::move(launch), std::move(prepared))) {
        throw BadInput{*trouble};
    }
    return Exit::success;
}

void verify(const Setup& setup, const Options& options) {
    const content::Words words{setup.loaded.content->catalog};
    const std::string file = read_whole(options.file);
    const auto content =
        content_for(Replay::card_in(file, options.file, words), setup.loaded.content, options.mods);
    Replay replay{file, options.file, content::Words{content->catalog}};
    if (const std::optional<std::string> difference = replay.verify(*content)) {
        throw BadInput{fmt::format("{}: {}", options.file, *difference)};
    }
    const Replay::Mark& last = replay.marks().back();
    std::cout << words("replay_verified", {{"steps", last.step}, {"turn", last.turn}}) << '\n';
}

Exit replay(Setup setup, const Options& options) {
    if (std::error_code error; !std::filesystem::is_regular_file(options.file, error)) {
        throw BadInput{fmt::format("there is no file {}", options.file)};
    }
    if (options.verify) {
        verify(setup, options);
        return Exit::success;
    }
    const content::Words words{setup.loaded.content->catalog};
    Replay replay = open_replay(options.file, setup.loaded.content, options.mods);
    const bool damaged = replay.is_damaged();
    if (options.text) {
        text::recount(replay, std::cout);
    } else {
        show({.setup = std::move(setup), .replay = std::move(replay)}, options);
    }
    if (damaged) {
        throw BadInput{fmt::format("{}: {}", options.file, words("replay_damaged"))};
    }
    return Exit::success;
}

Exit play(Setup setup, const Options& options, std::shared_ptr<render::Screen> prepared) {
    const Wish wish = wish_for(options, setup.loaded.content->catalog);
    std::optional<Expedition> expedition;
    if (options.resume) {
        expedition =
            Expedition::resume(setup.folder, *options.resume, setup.loaded.content, options.mods, options.watch);
    }
    if (!options.text) {
        return show({.setup = std::move(setup),
                     .wish = wish,
                     .skip_title = options.names_a_start(),
                     .resumed = std::move(expedition)},
                    options, std::move(prepared));
    }
    if (!expedition) {
        expedition.emplace(setup.loaded.content, wish.in(setup.loaded.content->catalog), setup.folder);
    }
    text::play(*expedition, Lore{setup.folder}, options.json ? text::Format::json : text::Format::prose,
               options.watch, std::cin, std::cout);
    if (const std::optional<std::string> trouble = expedition->close()) {
        throw BadInput{*trouble};
    }
    return Exit::success;
}

} // namespace

Wish wish_for(const Options& options, const Catalog& catalog) {
    constexpr std::uint64_t easy_to_type = 1'000'000'000;
    expect_named<Class>(catalog, options.hero);
    expect_named<DrawnLevel>(catalog, options.level);
    return {options.seed.value_or(std::random_device{}() % easy_to_type), options.hero, options.level,
            options.watch};
}

Exit serve_player(const Options& options, const DataFolder& folder, const content::Shelves& shelves) {
    // The mods of a run that was begun before are its own, and any on the command line are added to those.
    const bool is_new = options.job == Options::Job::play && !options.resume;
    const bool in_a_window = options.job == Options::Job::play && !options.text && options.screenshot.empty();
    std::future<Setup> loading =
        std::async(in_a_window ? std::launch::async : std::launch::deferred, [&, spoken = system_language()] {
            return Setup{
                folder, {shelves, is_new ? options.mods : std::vector<std::string>{}, options.language}, spoken};
        });
    const std::shared_ptr<render::Screen> prepared = in_a_window ? window::prepare() : nullptr;
    Setup setup = loading.get();
    return_free_memory();
    // Whatever is wrong with a mod, the title can be reached, and the Mods screen shows it.
    const bool to_title = is_new && !options.text && !options.names_a_start();
    const bool whole = report(setup, options);
    if (!whole && (!to_title || setup.loaded.content->problems.failed())) {
        return Exit::bad_input;
    }
    if (options.job == Options::Job::history) {
        text::list_all(folder, content::Words{setup.loaded.content->catalog}, std::cout);
        return Exit::success;
    }
    const Exit exit = options.job == Options::Job::replay ? replay(std::move(setup), options)
                                                          : play(std::move(setup), options, prepared);
    return whole ? exit : Exit::bad_input;
}

} // namespace game::cli

#include "game/cli/jobs.hpp"
#include "game/cli/platform.hpp"
#include "game/content/unicode.hpp"
#include "game/text/text_mode.hpp"
#include "game/window/window.hpp"

#include <fmt/format.h>

#include <iostream>
#include <random>

namespace game::cli {
namespace {

namespace fs = std::filesystem;

content::Shelves find_shelves(const Options& options) {
    const fs::path data = options.data_folder.empty() ? default_data_folder() : fs::path{options.data_folder};
    std::vector<std::string> tried;
    for (const fs::path& assets : asset_folders()) {
        if (std::error_code error; fs::exists(assets / "base/mod.toml", error)) {
            return {fs::canonical(assets / "base"), {data / "mods", assets / "mods"}};
        }
        tried.push_back(assets.string());
    }
    throw BadInput{
        fmt::format("the game's assets are not in {}; set UNDERGLEAM_ASSETS to the folder that holds 'base'",
                    fmt::join(tried, " or "))};
}

/// Nothing if nothing was asked for.
template <class Kind>
Ref<Kind> find_named(const Catalog& catalog, const std::string& name) {
    const Ref<Kind> found = catalog.all<Kind>().find(name);
    if (!found && !name.empty()) {
        std::vector<std::string_view> ids;
        for (const Ref<Kind> ref : catalog.all<Kind>().refs()) {
            ids.emplace_back(catalog.id(ref));
        }
        throw BadInput{fmt::format("there is no {} '{}'; {}", Kind::about.name, name,
                                   ids.empty() ? "no mod that is loaded has any"
                                               : fmt::format("choose from {}", fmt::join(ids, ", ")))};
    }
    return found;
}

Exit run(const Options& options) {
    const content::Shelves shelves = find_shelves(options);
    const content::Content content = content::load(shelves, options.mods);
    if (!content.problems.empty()) {
        std::cerr << content.problems.report();
        return Exit::bad_input;
    }
    const Catalog& catalog = content.catalog;
    constexpr std::uint64_t easy_to_type = 1'000'000'000;
    const Start start{options.seed.value_or(std::random_device{}() % easy_to_type),
                      find_named<Class>(catalog, options.hero), find_named<DrawnLevel>(catalog, options.level)};

    switch (options.job) {
    case Options::Job::check: std::cout << "No problems found.\n"; break;
    case Options::Job::dump: dump(content, options.id, options.origins); break;
    case Options::Job::new_mod: new_mod(shelves.base.parent_path(), options.folder); break;
    case Options::Job::schema: options.markdown ? print_reference() : print_schema(); break;
    case Options::Job::map: show_map(catalog, start, options); break;
    case Options::Job::sim: simulate(catalog, start, options); break;
    case Options::Job::play:
        if (options.text) {
            text::play(catalog, start, options.json ? text::Format::json : text::Format::prose, std::cin,
                       std::cout);
            break;
        }
        const window::Launch launch{start, options.seed || start.hero || start.level, font_folders()};
        options.screenshot.empty() ? window::play(catalog, launch)
                                   : window::screenshot(catalog, launch, options.screenshot);
        break;
    }
    if (std::fflush(stdout) != 0) {
        throw BadInput{"cannot write the output"};
    }
    return Exit::success;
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
    return static_cast<int>(game::cli::run(argc, argv));
}

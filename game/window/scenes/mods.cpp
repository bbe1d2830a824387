#include "game/content/unicode.hpp"
#include "game/window/scenes/scenes.hpp"
#include "game/window/ui/notices.hpp"

namespace game::window {
namespace {

using content::Tone;

struct ModList {
    struct Entry {
        /// The id or path by which it is asked for.
        std::string name;
        content::Manifest manifest;
        /// What is wrong with it when it is loaded by itself, once that has been tried.
        std::optional<std::vector<content::Problem>> alone{};
    };

    std::vector<Entry> entries;
};

/// The installed mods, and then any others that the command line or the settings name.
void find_mods(const Session& session, ModList& list) {
    const Setup& setup = session.setup;
    for (const auto& mod : content::list_mods(setup.loaded.content->selection.shelves)) {
        list.entries.push_back({mod->id, *mod});
    }
    for (const std::vector<std::string>* names : {&setup.asked(), &setup.settings.mods}) {
        for (const std::string& name : *names) {
            if (content::Problems ignored; std::ranges::count(list.entries, name, &ModList::Entry::name) == 0) {
                list.entries.push_back({name, *content::read_mod(name, ignored, true)});
            }
        }
    }
}

/// One that is off is tried by itself, once, when it is first looked at.
std::vector<content::Problem> problems_of(ModList::Entry& mod, const Setup& setup) {
    const content::Content& content = *setup.loaded.content;
    if (setup.loaded.left_out.contains(mod.name)) {
        return setup.loaded.left_out.at(mod.name).list();
    }
    if (!setup.is_on(mod.name)) {
        mod.alone = mod.alone ? mod.alone : content::load({content.selection.shelves, {mod.name}}).problems.list();
        return *mod.alone;
    }
    std::vector<content::Problem> warnings = content.problems.list();
    const content::Mods& mods = content.definitions.mods();
    const auto loaded = std::ranges::find_if(mods, [&](const auto& each) { return each->id == mod.manifest.id; });
    std::erase_if(warnings, [&](const content::Problem& warning) {
        return loaded == mods.end() || !warning.path.starts_with((*loaded)->path.string());
    });
    return warnings;
}

content::Line state_of(const ModList::Entry& mod, const Setup& setup, const content::Words& words) {
    const bool broken = setup.loaded.left_out.contains(mod.name) ||
                        (mod.alone && !mod.alone->empty() && mod.alone->front().is_error && !setup.is_on(mod.name));
    const bool loaded = std::ranges::any_of(setup.loaded.content->definitions.mods(),
                                            [&](const auto& each) { return each->id == mod.manifest.id; });
    return broken                  ? content::Line{words("mod_broken"), Tone::bad}
           : setup.is_on(mod.name) ? content::Line{words("mod_on"), Tone::good}
                                   : content::Line{words(loaded ? "mod_needed" : "mod_off"), Tone::faint};
}

std::string title_of(const ModList::Entry& mod) {
    return !mod.manifest.name.empty() ? mod.manifest.name
           : !mod.manifest.id.empty() ? mod.manifest.id
                                      : content::printable(mod.name);
}

prose::Explanation details_of(ModList::Entry& mod, const Setup& setup, const content::Words& words) {
    constexpr std::size_t most = 2;
    const content::Manifest& manifest = mod.manifest;
    const std::vector<content::Problem> problems = problems_of(mod, setup);
    prose::Explanation details{
        content::shortened(title_of(mod), 60),
        {{content::shortened(words("mod_version", {{"id", manifest.id}, {"version", manifest.version}}), 60),
          Tone::faint}}};
    if (!manifest.description.empty()) {
        details.lines.push_back({content::shortened(manifest.description, problems.empty() ? 400 : 90)});
    }
    if (!manifest.language.empty()) {
        details.lines.push_back(
            {words("mod_translation", {{"language", content::shortened(manifest.language, 20)}})});
    }
    for (const content::Problem& problem : std::span{problems}.first(std::min(problems.size(), most))) {
        std::ranges::move(lines_of(problem), std::back_inserter(details.lines));
    }
    if (problems.size() > most) {
        details.lines.push_back(
            {words("mod_more", {{"count", static_cast<int>(problems.size() - most)}}), Tone::faint});
    }
    return details;
}

void draw_mods(const Session& session, ModList& list, Menu& menu, Widgets ui) {
    const Setup& setup = session.setup;
    Listing listing{ui.words("menu_mods")};
    listing.footer = ui.words("mod_folder", {{"folder", content::printable(setup.folder.mods().string())}});
    if (menu.focus < std::ssize(list.entries)) {
        listing.details = details_of(list.entries[menu.focus], setup, ui.words);
        listing.verbs = {{ui.words(setup.is_on(list.entries[menu.focus].name) ? "menu_turn_off" : "menu_turn_on")}};
    }
    for (const ModList::Entry& mod : list.entries) {
        listing.rows.push_back({title_of(mod), state_of(mod, setup, ui.words)});
    }
    draw_listing(ui, listing, menu);
}

void toggle_mod(ecs::Reader<Chosen> choices, const ModList& list, Session& session, Settings& settings,
                Question& question, Director& director) {
    for (const auto [number, verb] : choices) {
        or_say_why(question, director, [&, &name = list.entries[number].name] {
            session.setup.toggle(name);
            settings = session.setup.settings;
            session.raise_backdrop();
        });
    }
}

} // namespace

ecs::Scene mods_scene() {
    ecs::Scene scene = menu_scene<draw_mods, toggle_mod, back_out>();
    scene.enter.add<provide<ModList>, find_mods>();
    return scene;
}

} // namespace game::window

#include "game/content/unicode.hpp"
#include "game/platform/host_services.hpp"
#include "game/window/scenes/scene_common.hpp"
#include "game/window/ui/error_notices.hpp"

namespace game::window {
namespace {

using content::MessageTone;

struct ModList {
    struct ModListEntry {
        /// The id or path by which the settings or the command line refer to the mod.
        std::string name;
        content::ModManifest manifest;
        /// The errors and warnings from loading the mod on its own, or `nullopt` if that has not been tried yet.
        std::optional<std::vector<content::ModLoadProblem>> standalone_problems{};
    };

    std::vector<ModListEntry> entries;
};

/// Lists the installed mods, followed by any other mods that the command line or the settings name.
void find_mods(const SettingsAndContent& setup, ModList& list) {
    for (const auto& mod : content::list_mods(setup.loaded.content->selection.search_paths)) {
        list.entries.push_back({mod->id, *mod});
    }
    for (const std::vector<std::string>* names : {&setup.from_command_line(), &setup.settings.mods}) {
        for (const std::string& name : *names) {
            if (content::ModLoadProblems ignored;
                std::ranges::count(list.entries, name, &ModList::ModListEntry::name) == 0) {
                list.entries.push_back({name, *content::read_mod(name, ignored, true)});
            }
        }
    }
}

/// Returns a mod's errors and warnings. A disabled mod is loaded on its own the first time that the player selects
/// it, and the result is cached.
std::vector<content::ModLoadProblem> find_mod_problems(ModList::ModListEntry& mod,
                                                       const SettingsAndContent& setup) {
    const content::LoadedContent& content = *setup.loaded.content;
    if (setup.loaded.skipped_mods.contains(mod.name)) {
        return setup.loaded.skipped_mods.at(mod.name).list();
    }
    if (!setup.is_mod_enabled(mod.name)) {
        mod.standalone_problems =
            mod.standalone_problems
                ? mod.standalone_problems
                : content::load_content({content.selection.search_paths, {mod.name}}).problems.list();
        return *mod.standalone_problems;
    }
    std::vector<content::ModLoadProblem> warnings = content.problems.list();
    const content::OrderedModList& mods = content.definitions.mods();
    const auto loaded =
        std::ranges::find_if(mods, [&](const auto& loaded_mod) { return loaded_mod->id == mod.manifest.id; });
    std::erase_if(warnings, [&](const content::ModLoadProblem& warning) {
        return loaded == mods.end() || !warning.path.starts_with((*loaded)->path.string());
    });
    return warnings;
}

content::MessageLine mod_status_line(const ModList::ModListEntry& mod, const SettingsAndContent& setup,
                                     const content::Localizer& localizer) {
    const bool broken = setup.loaded.skipped_mods.contains(mod.name) ||
                        (mod.standalone_problems && !mod.standalone_problems->empty() &&
                         mod.standalone_problems->front().is_error && !setup.is_mod_enabled(mod.name));
    const bool loaded = std::ranges::any_of(setup.loaded.content->definitions.mods(), [&](const auto& loaded_mod) {
        return loaded_mod->id == mod.manifest.id;
    });
    return broken ? content::MessageLine{localizer("mod_broken"), MessageTone::bad}
           : setup.is_mod_enabled(mod.name)
               ? content::MessageLine{localizer("mod_on"), MessageTone::good}
               : content::MessageLine{localizer(loaded ? "mod_needed" : "mod_off"), MessageTone::faint};
}

std::string mod_title(const ModList::ModListEntry& mod) {
    return !mod.manifest.name.empty() ? mod.manifest.name
           : !mod.manifest.id.empty() ? mod.manifest.id
                                      : content::to_printable(mod.name);
}

messages::EntityDescription describe_mod(ModList::ModListEntry& mod, const SettingsAndContent& setup,
                                         const content::Localizer& localizer) {
    constexpr std::size_t max_problems = 2;
    const content::ModManifest& manifest = mod.manifest;
    const std::vector<content::ModLoadProblem> problems = find_mod_problems(mod, setup);
    messages::EntityDescription details{
        content::truncate_with_ellipsis(mod_title(mod), 60),
        {{content::truncate_with_ellipsis(
              localizer(manifest.author.empty() ? "mod_version" : "mod_by",
                        {{"id", manifest.id}, {"version", manifest.version}, {"name", manifest.author}}),
              90),
          MessageTone::faint}}};
    if (!manifest.description.empty()) {
        details.lines.push_back(
            {content::truncate_with_ellipsis(manifest.description, problems.empty() ? 400 : 90)});
    }
    if (!manifest.language.empty()) {
        details.lines.push_back(
            {localizer("mod_translation", {{"language", content::truncate_with_ellipsis(manifest.language, 20)}})});
    }
    for (const content::ModLoadProblem& problem :
         std::span{problems}.first(std::min(problems.size(), max_problems))) {
        std::ranges::move(format_problem_lines(problem), std::back_inserter(details.lines));
    }
    if (problems.size() > max_problems) {
        details.lines.push_back(
            {localizer("mod_more", {{"count", static_cast<int>(problems.size() - max_problems)}}),
             MessageTone::faint});
    }
    return details;
}

void draw_mods(const SettingsAndContent& setup, ModList& list, MenuFocusState& menu, WidgetBuilder ui) {
    ListDialog list_dialog{ui.localizer("menu_mods")};
    list_dialog.list_command = is_in_browser() ? ui.localizer("files_open") : "";
    list_dialog.footer =
        is_in_browser()
            ? ""
            : ui.localizer("mod_folder", {{"folder", content::to_printable(setup.folder.mods().string())}});
    if (menu.focus < std::ssize(list.entries)) {
        list_dialog.details = describe_mod(list.entries[menu.focus], setup, ui.localizer);
        list_dialog.row_actions = {
            {ui.localizer(setup.is_mod_enabled(list.entries[menu.focus].name) ? "menu_turn_off" : "menu_turn_on")}};
    }
    for (const ModList::ModListEntry& mod : list.entries) {
        list_dialog.rows.push_back({mod_title(mod), mod_status_line(mod, setup, ui.localizer)});
    }
    draw_list_dialog(ui, list_dialog, menu);
}

void toggle_mod(ecs::Reader<MenuChoice> choices, const ModList& list, RunSwitcher runs, Settings& settings,
                QuestionDialog& question, SceneDirector& director) {
    for (const auto [index, row_action] : choices) {
        try_or_show_error(question, director, [&, &name = list.entries[index].name] {
            runs.setup.toggle_mod(name);
            settings = runs.setup.settings;
            runs.show_title_backdrop();
        });
    }
}

void pick_mod_file(ecs::Reader<ActionPressed> keys) {
    if (was_pressed(keys, list_command_key)) {
        ask_for_file();
    }
}

} // namespace

ecs::Scene mods_scene() {
    ecs::Scene scene = menu_scene<draw_mods, toggle_mod, pick_mod_file, close_on_back>();
    scene.enter.add<reset_resource<ModList>, find_mods>();
    return scene;
}

} // namespace game::window

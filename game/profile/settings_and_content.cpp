#include "game/profile/settings_and_content.hpp"

#include "game/content/localizer.hpp"
#include "game/platform/disk.hpp"

namespace game {

SettingsAndContent::SettingsAndContent(DataFolder data, content::ModSelection from_command_line,
                                       std::string system_language_code)
    : folder{std::move(data)}, settings{load_settings(folder, settings_problems)},
      command_line_{std::move(from_command_line)}, system_language_{std::move(system_language_code)} {
    load_content();
}

void SettingsAndContent::toggle_mod(const std::string& name) {
    Settings new_settings = settings;
    if (!is_mod_enabled(name)) {
        new_settings.mods.push_back(name);
    } else {
        std::erase(new_settings.mods, name);
    }
    save_if_changed(new_settings);
    settings = std::move(new_settings);
    std::erase(command_line_.mods, name);
    load_content();
}

std::string SettingsAndContent::install_mod(const std::filesystem::path& archive) {
    const content::Localizer localizer{loaded.content->catalog};
    const content::ModSearchPaths& search_paths = command_line_.search_paths;
    if (!content::is_zip_file(archive) || folder.read_only) {
        throw std::runtime_error{localizer("mod_not_zip")};
    }
    if (const content::ModLoadProblems problems =
            content::load_content({search_paths, {archive.string()}}).problems;
        problems.has_errors()) {
        throw std::runtime_error{localizer("mod_not_installed", {{"problem", problems.list().front().headline()}})};
    }
    content::ModLoadProblems ignored;
    std::string id = content::read_mod(archive, ignored, true)->id;
    std::filesystem::path target = folder.mods() / (id + ".zip");
    for (const auto& installed : content::list_mods(search_paths)) {
        if (installed->id == id && !installed->archive) {
            throw std::runtime_error{
                localizer("mod_already_there", {{"id", id}, {"folder", installed->path.string()}})};
        }
        target = installed->id == id ? installed->path : target;
    }
    const std::string bytes = read_file_or_empty(archive);
    folder.disk->create_folder(folder.mods());
    if (const std::string old_bytes = read_file_or_empty(target); old_bytes != bytes) {
        folder.disk->replace_atomically(
            target, bytes, old_bytes.empty() ? std::filesystem::path{} : std::filesystem::path{target} += ".old");
    }
    is_mod_enabled(id) ? load_content() : toggle_mod(id);
    return id;
}

void SettingsAndContent::reload() {
    settings_problems = {};
    saved_settings_ = settings = load_settings(folder, settings_problems);
    load_content();
}

void SettingsAndContent::change_settings(Settings new_settings) {
    const Settings before = std::exchange(settings, std::move(new_settings));
    if (settings.language != before.language && !folder.path.empty()) {
        command_line_.language.clear();
        load_content();
    }
    save_if_changed(settings);
}

void SettingsAndContent::save_if_changed(const Settings& new_settings) {
    if (new_settings != saved_settings_ && !folder.read_only) {
        save_settings(folder, saved_settings_, new_settings, command_line_.search_paths.assets / "settings.toml");
    }
    saved_settings_ = new_settings;
}

bool SettingsAndContent::is_mod_enabled(const std::string& name) const {
    return std::ranges::count(settings.mods, name) + std::ranges::count(command_line_.mods, name) > 0;
}

void SettingsAndContent::load_content() {
    content::ModSelection selection = command_line_;
    selection.language = !command_line_.language.empty() ? command_line_.language
                         : !settings.language.empty()    ? settings.language
                                                         : system_language_;
    selection.mods.insert(selection.mods.begin(), settings.mods.begin(), settings.mods.end());
    loaded = content::load_skipping_broken_mods(selection);
}

} // namespace game

#include "game/profile/settings_and_content.hpp"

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

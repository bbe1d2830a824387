#pragma once

// The player's profile is the data that belongs to the player and not to a single run.
//
//     settings.hpp               the options, key bindings and enabled mods, stored in settings.toml
//     settings_and_content.hpp   combines the settings with the command line, and loads the selected mods
//     discoveries.hpp            the entities seen and the hints shown in all runs, stored in lore.txt

#include "game/profile/settings.hpp"

namespace game {

/// The player's settings, and the game content that new runs use. The content comes from the mods named in the
/// settings and on the command line. Mods that fail to load are skipped.
class SettingsAndContent {
public:
    /// Loads the settings and the mods. The language is taken from the command line, or else from the settings, or
    /// else from `system_language_code`.
    SettingsAndContent(DataFolder data, content::ModSelection from_command_line, std::string system_language_code);
    /// Creates a setup with already loaded content and default settings. This setup reads and writes none of the
    /// player's files.
    explicit SettingsAndContent(std::shared_ptr<const content::LoadedContent> content)
        : folder{.read_only = true}, loaded{std::move(content), {}} {}

    /// Enables or disables an installed mod, saves the settings and reloads the content. A mod from the command
    /// line can only be disabled, until the game exits. If the settings cannot be saved, throws and changes
    /// nothing.
    void toggle_mod(const std::string& name);
    /// Copies a mod's zip file into the mods folder, enables the mod and returns its id. An older archive of the
    /// same mod is kept, with `.old` added to its name. If the file is not a mod that loads, throws and changes
    /// nothing.
    std::string install_mod(const std::filesystem::path& archive);

    /// Loads the settings and the mods again, after an import has added files.
    void reload();

    /// Applies and saves new settings. Use `toggle_mod` to change the mods. Throws if the settings cannot be saved,
    /// but the new values still apply until the game exits.
    void change_settings(Settings new_settings);
    /// Returns true if the settings or the command line name this mod. The mod may still have been skipped because
    /// it failed to load.
    [[nodiscard]] bool is_mod_enabled(const std::string& name) const;
    /// Returns the mods that were named on the command line.
    [[nodiscard]] const std::vector<std::string>& from_command_line() const { return command_line_.mods; }

    DataFolder folder;
    content::ModLoadProblems settings_problems;
    Settings settings;
    content::PartialLoadResult loaded;

private:
    void load_content();
    void save_if_changed(const Settings& new_settings);

    content::ModSelection command_line_;
    std::string system_language_;
    /// The settings as they were last saved. Each save writes the differences from this copy, so a change that
    /// could not be saved is included in the next successful save.
    Settings saved_settings_ = settings;
};

} // namespace game

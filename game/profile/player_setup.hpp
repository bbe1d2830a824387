#pragma once

#include "game/profile/settings.hpp"

namespace game {

/// What new runs are played with: the mods of the settings and of the command line, as far as they load.
class PlayerSetup {
public:
    /// `asked` has the command line's mods and language. With no language there or in the settings, it is `spoken`.
    PlayerSetup(DataFolder data, content::ModSelection from_command_line, std::string system_language_code);
    /// With this content, and no files of the player's.
    explicit PlayerSetup(std::shared_ptr<const content::LoadedContent> content) : loaded{std::move(content), {}} {}

    /// Turns an installed mod on or off, in the settings too; or one from the command line off, for now. Throws,
    /// and changes nothing, if the settings cannot be stored.
    void toggle_mod(const std::string& name);
    /// For all but the mods. Throws if they cannot be stored; they then hold until the game is left.
    void change_settings(Settings new_settings);
    /// Whether it is wanted, by either; it may still have been left out.
    [[nodiscard]] bool is_mod_enabled(const std::string& name) const;
    [[nodiscard]] const std::vector<std::string>& from_command_line() const { return command_line_.mods; }

    DataFolder folder;
    content::LoadProblems settings_problems;
    Settings settings;
    content::PartialLoadResult loaded;

private:
    void load_content();
    void save_if_changed(const Settings& new_settings);

    content::ModSelection command_line_;
    std::string system_language_;
    /// As the file has them, so that what could not be stored goes with the next change that can.
    Settings saved_settings_ = settings;
};

} // namespace game

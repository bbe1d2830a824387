#pragma once

#include "game/content/content.hpp"
#include "game/platform/data_folder.hpp"

namespace game {

enum class AnimationSpeed { slow, normal, fast, instant };
constexpr auto names(AnimationSpeed /*tag*/) {
    return std::array{"slow", "normal", "fast", "instant"};
}

struct Settings {
    std::string language;
    std::vector<std::string> mods;

    int text_size = 100;
    int zoom = 0;
    bool full_screen = false;
    bool glyphs = false;
    bool high_contrast = false;
    bool reduced_motion = false;
    AnimationSpeed animation = AnimationSpeed::normal;

    int volume = 80;
    int effects_volume = 100;
    int ambience_volume = 100;
    int menu_volume = 100;

    KeyBindings keyboard;
    KeyBindings pad;

    bool operator==(const Settings&) const = default;

    static constexpr ecs::About about{"settings", "The player's own choices."};
    static void fields(auto& list) {
        list.field(&Settings::language, "language", "Its code. By default, the system's.");
        list.field(&Settings::mods, "mods", "The ids of the installed mods that are turned on.");
        list.field(&Settings::text_size, "text_size", "A percent, as far as the window has room.", {80, 200});
        list.field(&Settings::zoom, "zoom", "Steps closer than suits the window.", {-9, 9});
        list.field(&Settings::full_screen, "full_screen", "The window fills the display.");
        list.field(&Settings::glyphs, "glyphs", "The map is drawn in characters.");
        list.field(&Settings::high_contrast, "high_contrast", "Outlines, and plainer light and colours.");
        list.field(&Settings::reduced_motion, "reduced_motion", "Nothing shakes, flickers, drifts or pans.");
        list.field(&Settings::animation, "animation", "How fast moves and blows are shown.");
        list.field(&Settings::volume, "volume", "A percent, for all sound.", {0, 100});
        list.field(&Settings::effects_volume, "effects_volume", "A percent of that, for the level.", {0, 100});
        list.field(&Settings::ambience_volume, "ambience_volume", "For the ambience.", {0, 100});
        list.field(&Settings::menu_volume, "menu_volume", "For the menus.", {0, 100});
        list.field(&Settings::keyboard, "keyboard", "For an action, keys in place of its usual ones.");
        list.field(&Settings::pad, "pad", "The same for a controller's buttons.");
    }
};

/// A key that has a mistake keeps its default, and the mistake is added to the problems.
Settings load_settings(const DataFolder& folder, content::LoadProblems& problems);

/// Rewrites the keys in which `after` differs from `before`, and leaves every other line as it is. With no file, it
/// starts from `blank`. Throws, and changes nothing, if the file has a mistake or cannot be written.
void save_settings(const DataFolder& folder, const Settings& before, const Settings& after,
                   const std::filesystem::path& template_file);

} // namespace game

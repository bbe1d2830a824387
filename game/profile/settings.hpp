#pragma once

#include "game/content/content.hpp"
#include "game/platform/data_folder.hpp"

namespace game {

enum class AnimationSpeed { slow, normal, fast, instant };
constexpr auto names(AnimationSpeed tag) {
    return enumerator_names(tag);
}

/// The player's options, as stored in settings.toml.
struct Settings {
    std::string language;
    std::vector<std::string> mods;

    int text_size = 100;
    int zoom = 0;
    bool full_screen = false;
    bool glyphs = false;
    bool plain_font = false;
    bool high_contrast = false;
    bool reduced_motion = false;
    AnimationSpeed animation = AnimationSpeed::normal;

    int volume = 80;
    int effects_volume = 100;
    int ambience_volume = 100;
    int music_volume = 100;
    int menu_volume = 100;

    KeyBindings keyboard;
    KeyBindings pad;

    bool operator==(const Settings&) const = default;

    static constexpr ecs::About about{"settings", "The player's settings."};
    static void fields(auto& list) {
        list.field(&Settings::language, "language", "A language code. The default is the system's language.");
        list.field(&Settings::mods, "mods", "The ids of the installed mods that are turned on.");
        list.field(&Settings::text_size, "text_size",
                   "The text size in percent. A smaller size is used if the window is too small.", {80, 200});
        list.field(&Settings::zoom, "zoom",
                   "Zoom steps from the default for the window size. Positive values zoom in.", {-9, 9});
        list.field(&Settings::full_screen, "full_screen", "The window fills the display.");
        list.field(&Settings::glyphs, "glyphs", "Draws the map with characters instead of sprites.");
        list.field(&Settings::plain_font, "plain_font", "Shows all text in a plain font without serifs.");
        list.field(&Settings::high_contrast, "high_contrast",
                   "Adds outlines, and simplifies the lighting and colours.");
        list.field(&Settings::reduced_motion, "reduced_motion",
                   "Turns off shaking, flickering, drifting and camera panning.");
        list.field(&Settings::animation, "animation", "The speed of movement and attack animations.");
        list.field(&Settings::volume, "volume", "The master volume, in percent.", {0, 100});
        list.field(&Settings::effects_volume, "effects_volume",
                   "The volume of sound effects, in percent of the master volume.", {0, 100});
        list.field(&Settings::ambience_volume, "ambience_volume",
                   "The volume of background sound, in percent of the master volume.", {0, 100});
        list.field(&Settings::music_volume, "music_volume", "The volume of music, in percent of the master volume.",
                   {0, 100});
        list.field(&Settings::menu_volume, "menu_volume",
                   "The volume of menu sounds, in percent of the master volume.", {0, 100});
        list.field(&Settings::keyboard, "keyboard", "Keys that replace an action's default keys.");
        list.field(&Settings::pad, "pad", "Controller buttons that replace an action's default buttons.");
    }
};

/// Loads settings.toml. A key with an invalid value keeps its default, and the error is added to `problems`.
Settings load_settings(const DataFolder& folder, content::ModLoadProblems& problems);

/// Saves the settings that differ between `before` and `after`, and leaves all other lines of settings.toml
/// unchanged. If the file does not exist, it is created from `template_file`. If the file contains an error or
/// cannot be written, throws and changes nothing.
void save_settings(const DataFolder& folder, const Settings& before, const Settings& after,
                   const std::filesystem::path& template_file);

} // namespace game

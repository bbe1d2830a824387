#pragma once

#include "game/model/enum_names.hpp"
#include "game/model/event_type.hpp"
#include "game/model/music.hpp"
#include "game/model/sprite_art.hpp"

#include <optional>

namespace game {

/// The user interface events that have a sound. `title` is the background sound of the title screen. Mods set these
/// sounds under `signals`.
enum class UiSound { focus, choose, back, refused, heard, won, lost, title };
constexpr auto names(UiSound tag) {
    return enumerator_names(tag);
}

/// The colours of the user interface. Mods set them directly in a theme, and again under its `high_contrast` key.
struct ThemeColors {
    Rgb ink, faint, accent, good, bad, panel, border, highlight, health, oil, darkness, remembered, sensed;
    Rgb engulfed{0x58, 0x20, 0x60};

    static constexpr ecs::About about{"hues", "The colours of the window."};
    static void fields(auto& list) {
        list.required(&ThemeColors::ink, "ink", "The colour of normal text.");
        list.required(&ThemeColors::faint, "faint", "The colour of less important text.");
        list.required(&ThemeColors::accent, "accent", "The colour of headings and key names.");
        list.required(&ThemeColors::good, "good", "The colour of messages about good events.");
        list.required(&ThemeColors::bad, "bad", "The colour for damage and danger.");
        list.required(&ThemeColors::panel, "panel", "The background colour of panels, behind text.");
        list.required(&ThemeColors::border, "border", "The colour of dividing lines and of the edges of bars.");
        list.required(&ThemeColors::highlight, "highlight", "The background colour of the selected button.");
        list.required(&ThemeColors::health, "health", "The colour of health bars.");
        list.required(&ThemeColors::oil, "oil", "The colour of the oil bar.");
        list.required(&ThemeColors::darkness, "darkness", "The colour of unexplored parts of the map.");
        list.required(&ThemeColors::remembered, "remembered",
                      "The colour of the light on explored cells that are out of view.");
        list.required(&ThemeColors::sensed, "sensed",
                      "The colour of the light on unlit cells that the player senses in the dark.");
        list.field(&ThemeColors::engulfed, "engulfed",
                   "The colour of the light on unlit cells that the rising dark covers, and of its meter.");
    }
};

struct Theme : ThemeColors {
    std::vector<std::string> font;
    std::vector<std::string> heading_font;
    std::vector<std::string> plain_font;
    std::vector<std::string> glyph_font;
    std::vector<std::string> fallback_fonts;
    std::optional<ThemeColors> high_contrast;
    std::map<EventType, Ref<SoundClip>> sounds;
    std::map<UiSound, Ref<SoundClip>> signals;
    Ref<MusicTrack> music;
    Ref<MusicTrack> won_music;
    Ref<MusicTrack> lost_music;

    [[nodiscard]] Ref<SoundClip> sound_of(UiSound ui_sound) const {
        return signals.contains(ui_sound) ? signals.at(ui_sound) : Ref<SoundClip>{};
    }

    static constexpr ecs::About about{
        "theme",
        "The fonts, colours and sounds of the window. If there are several themes, the last one loaded is used."};
    static void fields(auto& list) {
        list.required(&Theme::font, "font",
                      "The file names of system fonts for normal text. The first font that is installed is used.");
        list.required(&Theme::heading_font, "heading_font",
                      "The file names of system fonts for headings. The first font that is installed is used.");
        list.field(&Theme::plain_font, "plain_font",
                   "The file names of system fonts for all text, if the player turns on the plain font.");
        list.field(
            &Theme::glyph_font, "glyph_font",
            "The file names of system fonts for the map in glyph mode. The first font that is installed is used.");
        list.field(&Theme::fallback_fonts, "fallback_fonts",
                   "The file names of system fonts for characters that the other fonts do not have.");
        ThemeColors::fields(list);
        list.field(&Theme::high_contrast, "high_contrast",
                   "The colours that are used when the player turns on high contrast.");
        list.field(&Theme::sounds, "sounds",
                   "The sound that is played when the player witnesses each type of event (deed).");
        list.field(&Theme::music, "music", "The music of the title screen.");
        list.field(&Theme::won_music, "won_music", "The music after a run is won.");
        list.field(&Theme::lost_music, "lost_music", "The music after the player has died.");
        list.field(&Theme::signals, "signals",
                   "The sounds for interface events: menu actions, a refused command, a noise out of view, the end "
                   "of a run, and the title screen's background.");
    }
};

} // namespace game

#pragma once

#include "game/model/event_type.hpp"
#include "game/model/sound_clip.hpp"
#include "game/model/sprite_art.hpp"

#include <optional>

namespace game {

/// What the window itself has a sound for. The last is the ambience of the title.
enum class UiSound { focus, choose, back, refused, heard, won, lost, title };
constexpr auto names(UiSound /*tag*/) {
    return std::array{"focus", "choose", "back", "refused", "heard", "won", "lost", "title"};
}

struct ThemeColors {
    Rgb ink, faint, accent, good, bad, panel, border, highlight, health, oil, darkness, remembered, sensed;

    static constexpr ecs::About about{"hues", "The colours of the window."};
    static void fields(auto& list) {
        list.required(&ThemeColors::ink, "ink", "Text.");
        list.required(&ThemeColors::faint, "faint", "Text that matters less.");
        list.required(&ThemeColors::accent, "accent", "Headings and keys.");
        list.required(&ThemeColors::good, "good", "Good news.");
        list.required(&ThemeColors::bad, "bad", "Harm and danger.");
        list.required(&ThemeColors::panel, "panel", "Behind text.");
        list.required(&ThemeColors::border, "border", "Rules, and the edges of bars.");
        list.required(&ThemeColors::highlight, "highlight", "Behind the chosen button.");
        list.required(&ThemeColors::health, "health", "Health bars.");
        list.required(&ThemeColors::oil, "oil", "The oil bar.");
        list.required(&ThemeColors::darkness, "darkness", "Where nothing is known.");
        list.required(&ThemeColors::remembered, "remembered", "The light on ground that is out of view.");
        list.required(&ThemeColors::sensed, "sensed", "The light on ground that is sensed in the dark.");
    }
};

struct Theme : ThemeColors {
    std::vector<std::string> font;
    std::vector<std::string> heading_font;
    std::vector<std::string> glyph_font;
    std::vector<std::string> fallback_fonts;
    std::optional<ThemeColors> high_contrast;
    std::map<EventType, Ref<SoundClip>> sounds;
    std::map<UiSound, Ref<SoundClip>> signals;

    [[nodiscard]] Ref<SoundClip> sound_of(UiSound ui_sound) const {
        return signals.contains(ui_sound) ? signals.at(ui_sound) : Ref<SoundClip>{};
    }

    static constexpr ecs::About about{"theme", "The look and sound of the window. The last one loaded is used."};
    static void fields(auto& list) {
        list.required(&Theme::font, "font", "File names of system fonts; the first that is installed is used.");
        list.required(&Theme::heading_font, "heading_font", "As `font`, for headings.");
        list.field(&Theme::glyph_font, "glyph_font", "As `font`, for the map in glyph mode.");
        list.field(&Theme::fallback_fonts, "fallback_fonts", "System fonts for characters that those lack.");
        ThemeColors::fields(list);
        list.field(&Theme::high_contrast, "high_contrast", "The same colours, for a player who asks for that.");
        list.field(&Theme::sounds, "sounds", "What is played when the player witnesses each of these.");
        list.field(&Theme::signals, "signals",
                   "What is played for the menus, a refusal, a noise out of view, the end, and behind the title.");
    }
};

} // namespace game

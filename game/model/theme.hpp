#pragma once

#include "game/model/art.hpp"
#include "game/model/clip.hpp"
#include "game/model/deed.hpp"

#include <optional>

namespace game {

/// What the window itself has a sound for. The last is the ambience of the title.
enum class Signal { focus, choose, back, refused, heard, won, lost, title };
constexpr auto names(Signal /*tag*/) {
    return std::array{"focus", "choose", "back", "refused", "heard", "won", "lost", "title"};
}

struct Hues {
    Rgb ink, faint, accent, good, bad, panel, border, highlight, health, oil, darkness, remembered, sensed;

    static constexpr ecs::About about{"hues", "The colours of the window."};
    static void fields(auto& list) {
        list.required(&Hues::ink, "ink", "Text.");
        list.required(&Hues::faint, "faint", "Text that matters less.");
        list.required(&Hues::accent, "accent", "Headings and keys.");
        list.required(&Hues::good, "good", "Good news.");
        list.required(&Hues::bad, "bad", "Harm and danger.");
        list.required(&Hues::panel, "panel", "Behind text.");
        list.required(&Hues::border, "border", "Rules, and the edges of bars.");
        list.required(&Hues::highlight, "highlight", "Behind the chosen button.");
        list.required(&Hues::health, "health", "Health bars.");
        list.required(&Hues::oil, "oil", "The oil bar.");
        list.required(&Hues::darkness, "darkness", "Where nothing is known.");
        list.required(&Hues::remembered, "remembered", "The light on ground that is out of view.");
        list.required(&Hues::sensed, "sensed", "The light on ground that is sensed in the dark.");
    }
};

struct Theme : Hues {
    std::vector<std::string> font;
    std::vector<std::string> heading_font;
    std::vector<std::string> glyph_font;
    std::vector<std::string> fallback_fonts;
    std::optional<Hues> high_contrast;
    std::map<Deed, Ref<Clip>> sounds;
    std::map<Signal, Ref<Clip>> signals;

    [[nodiscard]] Ref<Clip> sound_of(Signal signal) const {
        return signals.contains(signal) ? signals.at(signal) : Ref<Clip>{};
    }

    static constexpr ecs::About about{"theme", "The look and sound of the window. The last one loaded is used."};
    static void fields(auto& list) {
        list.required(&Theme::font, "font", "File names of system fonts; the first that is installed is used.");
        list.required(&Theme::heading_font, "heading_font", "As `font`, for headings.");
        list.field(&Theme::glyph_font, "glyph_font", "As `font`, for the map in glyph mode.");
        list.field(&Theme::fallback_fonts, "fallback_fonts", "System fonts for characters that those lack.");
        Hues::fields(list);
        list.field(&Theme::high_contrast, "high_contrast", "The same colours, for a player who asks for that.");
        list.field(&Theme::sounds, "sounds", "What is played when the player witnesses each of these.");
        list.field(&Theme::signals, "signals",
                   "What is played for the menus, a refusal, a noise out of view, the end, and behind the title.");
    }
};

} // namespace game

#pragma once

#include "game/model/art.hpp"
#include "game/model/clip.hpp"
#include "game/model/deed.hpp"

namespace game {

struct Theme {
    std::vector<std::string> font;
    std::vector<std::string> heading_font;
    std::vector<std::string> fallback_fonts;
    Rgb ink, faint, accent, good, bad, panel, border, highlight, health, oil, darkness, remembered, sensed;
    std::map<Deed, Ref<Clip>> sounds;

    static constexpr ecs::About about{"theme", "The look and sound of the window. The last one loaded is used."};
    static void fields(auto& list) {
        list.required(&Theme::font, "font", "File names of system fonts; the first that is installed is used.");
        list.required(&Theme::heading_font, "heading_font", "As `font`, for headings.");
        list.field(&Theme::fallback_fonts, "fallback_fonts", "System fonts for characters that those lack.");
        list.required(&Theme::ink, "ink", "Text.");
        list.required(&Theme::faint, "faint", "Text that matters less.");
        list.required(&Theme::accent, "accent", "Headings and keys.");
        list.required(&Theme::good, "good", "Good news.");
        list.required(&Theme::bad, "bad", "Harm and danger.");
        list.required(&Theme::panel, "panel", "Behind text.");
        list.required(&Theme::border, "border", "Around panels.");
        list.required(&Theme::highlight, "highlight", "Behind the chosen button.");
        list.required(&Theme::health, "health", "Health bars.");
        list.required(&Theme::oil, "oil", "The oil bar.");
        list.required(&Theme::darkness, "darkness", "Where nothing is known.");
        list.required(&Theme::remembered, "remembered", "The light on ground that is out of view.");
        list.required(&Theme::sensed, "sensed", "The light on ground that is sensed in the dark.");
        list.field(&Theme::sounds, "sounds", "What is played when the player witnesses each of these.");
    }
};

} // namespace game

#pragma once

// How things look and read. The rules never ask.

#include "game/model/grid.hpp"
#include "game/model/table.hpp"

#include <map>

namespace game {

/// In a mod: `"#80ff90"`.
struct Rgb {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;

    bool operator==(const Rgb&) const = default;
};

/// A rectangle of characters. In a mod it is a string of several lines.
using Drawing = Grid<char32_t>;
/// What each character of a drawing stands for.
template <class T>
using Legend = std::map<char32_t, T>;

struct Palette {
    Legend<Rgb> colors;

    static constexpr ecs::About about{"palette", "The colours that sprites are drawn in."};
    static void fields(auto& list) { list.required(&Palette::colors, "colors", "A colour for each character."); }
};

struct Art {
    static constexpr char32_t clear = U'.';

    std::vector<Drawing> frames;
    int fps = 0;
    Ref<Palette> palette;

    static constexpr ecs::About about{"sprite",
                                      "A picture. It stands on the bottom of its 16-pixel cell, centred."};
    static void fields(auto& list) {
        list.required(&Art::frames, "frames", "Drawings of one size, a character to a pixel; `.` is clear.");
        list.field(&Art::fps, "fps", "Frames a second. With none, each cell picks one frame and keeps it.",
                   {0, 60});
        list.field(&Art::palette, "palette", "By default, the palette named `main`.");
    }
};

/// A line shown to the player, with `{placeholders}`. In a mod it is a string in the `[text]` table.
struct Text {
    std::string pattern;

    static constexpr ecs::About about{"text", "A line shown to the player."};
    static void fields(auto& list) { list.required(&Text::pattern, "text", "The line, with `{placeholders}`."); }
};

struct Theme {
    std::vector<std::string> font;
    std::vector<std::string> heading_font;
    std::vector<std::string> fallback_fonts;
    Rgb ink, faint, accent, good, bad, panel, border, highlight, health, oil, darkness, remembered, sensed;

    static constexpr ecs::About about{"theme", "The look of the window."};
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
    }
};

} // namespace game

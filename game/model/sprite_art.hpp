#pragma once

// How things look. The rules never ask.

#include "game/model/definition_table.hpp"
#include "game/model/grid.hpp"

#include <map>

namespace game {

/// In a mod: `"#80ff90"`.
struct Rgb {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;

    bool operator==(const Rgb&) const = default;

    static constexpr ecs::About about{"colour", "A colour."};
    static void fields(auto& list) {
        list.state(&Rgb::r, "r", "Red.");
        list.state(&Rgb::g, "g", "Green.");
        list.state(&Rgb::b, "b", "Blue.");
    }
};

/// A rectangle of characters. In a mod it is a string of several lines.
using CharGrid = Grid<char32_t>;
/// What each character of a drawing stands for.
template <class T>
using Legend = std::map<char32_t, T>;

/// Red, green, blue and opacity for each pixel. In a mod: the path of a PNG file within its folder.
using Bitmap = Grid<std::array<std::uint8_t, 4>>;

struct Palette {
    Legend<Rgb> colors;

    static constexpr ecs::About about{"palette", "The colours that sprites are drawn in."};
    static void fields(auto& list) { list.required(&Palette::colors, "colors", "A colour for each character."); }
};

struct SpriteArt {
    static constexpr char32_t transparent = U'.';

    std::vector<CharGrid> frames;
    Bitmap image;
    int columns = 1;
    int fps = 0;
    Ref<Palette> palette;

    [[nodiscard]] bool has_text_frames() const { return image.size() == Cell{}; }
    [[nodiscard]] int frame_count() const { return has_text_frames() ? static_cast<int>(frames.size()) : columns; }

    static constexpr ecs::About about{"sprite",
                                      "A picture. It stands on the bottom of its 16-pixel cell, centred."};
    static void fields(auto& list) {
        list.field(&SpriteArt::frames, "frames", "Drawings of one size, a character to a pixel; `.` is clear.");
        list.field(&SpriteArt::image, "file", "Or else a PNG file in the mod's folder.");
        list.field(&SpriteArt::columns, "columns", "How many frames stand side by side in the image.", {1, 64});
        list.field(&SpriteArt::fps, "fps", "Frames a second. With none, each cell picks one frame and keeps it.",
                   {0, 60});
        list.field(&SpriteArt::palette, "palette", "By default, the first palette that was loaded.");
    }
};

} // namespace game

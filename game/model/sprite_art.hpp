#pragma once

// Colours, palettes and sprites. They affect only the display, and never the outcome of the game rules.

#include "game/model/definition_table.hpp"
#include "game/model/grid.hpp"

#include <map>
#include <memory>
#include <optional>

namespace game {

/// A colour with 8 bits for each channel. Mods write it as `"#80ff90"`.
struct Rgb {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;

    bool operator==(const Rgb&) const = default;

    static constexpr ecs::About about{"colour", "A colour."};
    static void fields(auto& list) {
        list.state(&Rgb::r, "r", "The red channel, from 0 to 255.");
        list.state(&Rgb::g, "g", "The green channel, from 0 to 255.");
        list.state(&Rgb::b, "b", "The blue channel, from 0 to 255.");
    }
};

/// A rectangle of characters, for a hand-made map or a sprite frame. Mods write it as a multi-line string, and call
/// it a drawing.
using CharGrid = Grid<char32_t>;
/// Maps each character of a `CharGrid` to its meaning, such as a terrain or a colour.
template <class T>
using Legend = std::map<char32_t, T>;

/// An image with red, green, blue and alpha values for each pixel.
using Bitmap = Grid<std::array<std::uint8_t, 4>>;

/// A decoded PNG file, which all the sprites that are cut from it share. A mod gives the file's path, relative to
/// the mod's folder.
struct ImageFile {
    std::shared_ptr<const Bitmap> pixels;
};

struct Palette {
    Legend<Rgb> colors;

    static constexpr ecs::About about{"palette",
                                      "A set of colours for the sprites that are drawn with characters."};
    static void fields(auto& list) {
        list.required(&Palette::colors, "colors", "The colour for each character in a sprite's `frames`.");
    }
};

/// The frames of a sprite, from character grids or from a PNG file. Its mod key is `sprite`.
struct SpriteArt {
    static constexpr char32_t transparent = U'.';
    static constexpr int default_tile_size = 16;

    std::vector<CharGrid> frames;
    ImageFile image;
    int columns = 1;
    int fps = 0;
    int span = 1;
    Ref<Palette> palette;
    std::optional<int> row;
    std::optional<int> column;
    std::optional<int> width;
    std::optional<int> height;
    /// The loader fills this in from the sprite's mod, if the sprite does not set it.
    std::optional<int> tile_size;

    [[nodiscard]] int pixels_per_cell() const { return tile_size.value_or(default_tile_size); }
    [[nodiscard]] bool is_cut_from_sheet() const { return row || column; }
    [[nodiscard]] bool has_text_frames() const { return !image.pixels; }

    /// Returns the part of the PNG file that holds one frame.
    [[nodiscard]] CellRect frame_area(int frame) const {
        const Cell size = is_cut_from_sheet()
                              ? Cell{width.value_or(pixels_per_cell()), height.value_or(pixels_per_cell())}
                              : Cell{image.pixels->size().x / columns, image.pixels->size().y};
        return {{(column.value_or(0) + frame) * size.x, row.value_or(0) * size.y}, size};
    }

    [[nodiscard]] int frame_count() const { return has_text_frames() ? static_cast<int>(frames.size()) : columns; }

    static constexpr ecs::About about{
        "sprite", "A picture, which may be animated. It is drawn centred on the bottom edge of its cell."};
    static void fields(auto& list) {
        list.field(&SpriteArt::frames, "frames",
                   "The frames, as drawings that all have the same size. Each character is one pixel, and `.` is "
                   "transparent.");
        list.field(&SpriteArt::image, "file",
                   "The path of a PNG file in the mod's folder, to use in place of `frames`.");
        list.field(&SpriteArt::columns, "columns",
                   "The number of frames in the PNG file, which are arranged side by side.", {1, 64});
        list.field(&SpriteArt::row, "row",
                   "If `row` or `column` is set, the file is a sheet of equal pictures. This is the sprite's row "
                   "in the sheet, from 0 at the top.",
                   {0, 4095});
        list.field(&SpriteArt::column, "column",
                   "The column of the sprite's first frame in the sheet, from 0 at the left.", {0, 4095});
        list.field(&SpriteArt::width, "width",
                   "The width of each picture in the sheet, in pixels. The default is the `tile_size`.", {1, 256});
        list.field(&SpriteArt::height, "height",
                   "The height of each picture in the sheet, in pixels. The default is the `tile_size`.", {1, 256});
        list.field(&SpriteArt::tile_size, "tile_size",
                   "The number of this sprite's pixels that span one cell of the map. The default is the "
                   "`tile_size` of the mod that gives the picture.",
                   {4, 128});
        list.field(&SpriteArt::fps, "fps",
                   "The speed of the animation, in frames per second. If it is zero, each cell picks one frame and "
                   "always shows that frame.",
                   {0, 60});
        list.field(&SpriteArt::span, "span",
                   "For terrain: each frame is a square of this many cells on a side, which repeats across the "
                   "map. Each cell shows its own part, so that a pool looks like one surface.",
                   {1, 8});
        list.field(&SpriteArt::palette, "palette",
                   "The palette for the characters in `frames`. The default is the first palette that was loaded.");
    }
};

} // namespace game

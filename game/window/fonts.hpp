#pragma once

#include "game/model/theme.hpp"
#include "render/fonts.hpp"

namespace game::window {

using FontFolders = std::vector<std::filesystem::path>;

/// The purpose of a font. Each value is also the index of that font in the result of `load_fonts`.
enum class FontRole { body, heading, glyph };

/// Loads the theme's fonts, searching the given folders recursively. If no font for a role is installed, DejaVu
/// Sans is used, so that a theme cannot stop the game from starting. The game's package depends on DejaVu Sans; the
/// function throws if that font is missing too.
render::Fonts load_fonts(const Theme& theme, const FontFolders& folders);

} // namespace game::window

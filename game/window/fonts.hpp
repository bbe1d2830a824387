#pragma once

#include "game/model/theme.hpp"
#include "render/fonts.hpp"

namespace game::window {

using FontFolders = std::vector<std::filesystem::path>;

/// The faces of `load_fonts`, by number.
enum class FontRole { body, heading, glyph };

/// Finds the theme's fonts in these folders, at any depth. A face that has none gets the font that the game's
/// package depends on, so that no theme can keep it from starting. Throws if that is missing too.
render::Fonts load_fonts(const Theme& theme, const FontFolders& folders);

} // namespace game::window

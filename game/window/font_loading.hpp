#pragma once

#include "game/model/catalog.hpp"
#include "render/fonts.hpp"

namespace game::window {

/// The purpose of a font. Each value is also the index of that font in the result of `load_fonts`.
enum class FontRole { body, heading, glyph };

/// Loads the fonts of the catalog's theme. If none of the theme's fonts for a role is installed, the desktop's
/// default font is used, so that a theme cannot stop the game from starting. A character that the theme's fonts do
/// not have comes from the installed font that best suits the catalog's language. Throws if no font is installed.
///
/// A mod can only name an installed font and cannot give a path, because the font parser does not validate files
/// and is unsafe for untrusted data.
render::Fonts load_fonts(const Catalog& catalog, bool is_plain = false);

} // namespace game::window

#pragma once

#include "game/content/localizer.hpp"
#include "game/profile/settings.hpp"
#include "game/window/font_loading.hpp"
#include "game/window/input/keymap.hpp"
#include "game/window/screen_size.hpp"
#include "game/window/sprite_atlas.hpp"

namespace game::window {

enum class LayoutDirection { column, row };

/// Font sizes, in points. One point is one pixel in a window that is 720 pixels high, at the default text size.
namespace font_size {
inline constexpr int tiny = 12;
inline constexpr int small = 14;
inline constexpr int body = 15;
inline constexpr int large = 17;
inline constexpr int title = 24;
} // namespace font_size

/// In the touch layout, no button is smaller than this many points, and no text smaller than `font_size::small`.
inline constexpr float min_touch_target = 44;

struct TextStyle {
    int size = font_size::body;
    content::MessageTone tone = content::MessageTone::plain;
    FontRole font = FontRole::body;
    /// The width in points at which lines wrap, or zero for no wrapping.
    float wrap_width = 0;
    float opacity = 1;
    /// If true, the text gets a dark shadow, so that it is readable on a light background.
    bool has_shadow = false;
};

/// A system parameter with the resources that determine how text and widgets look: the language, the colours, the
/// settings and the screen size.
struct UiStyleContext {
    /// The smallest screen size, in points, for which the HUD is laid out. The UI scale is limited so that the
    /// screen is never smaller than this, which also limits the text size.
    static constexpr render::Vec2 min_screen_size{640, 480};

    const content::Localizer& localizer;
    const ThemeColors& colors;
    const Settings& settings;
    const render::Camera& camera;
    const Keymap& keymap;

    static UiStyleContext gather(const content::Localizer& localizer, const ThemeColors& colors,
                                 const Settings& settings, const render::Camera& camera, const Keymap& keymap) {
        return {localizer, colors, settings, camera, keymap};
    }

    [[nodiscard]] bool uses_touch() const { return keymap.active_device == InputDevice::touch; }
    /// True if the widgets are laid out for fingers, or for a small screen. A point is then a CSS pixel, and a
    /// panel that is too large wraps and scrolls instead of shrinking.
    [[nodiscard]] bool has_touch_layout() const { return uses_touch() || is_phone_sized(camera); }
    /// True for the touch layout on an upright screen, where what would be side by side is stacked.
    [[nodiscard]] bool is_portrait() const { return has_touch_layout() && camera.screen.x < camera.screen.y; }
    [[nodiscard]] LayoutDirection side_by_side() const {
        return is_portrait() ? LayoutDirection::column : LayoutDirection::row;
    }

    /// Returns the UI scale, in pixels per point.
    [[nodiscard]] float scale() const {
        const auto [width, height] = camera.screen;
        if (has_touch_layout()) {
            // The shorter side of the screen has from 300 to 800 points, even if the system reports no density.
            const float side = std::min(width, height);
            return std::min(std::max(camera.density, side / 800) * static_cast<float>(settings.text_size) / 100,
                            side / 300);
        }
        const float base_scale = std::max(1.0F, std::floor(std::min(height / 360, width / 480)) / 2);
        return std::max(0.25F, std::min({base_scale * static_cast<float>(settings.text_size) / 100,
                                         width / min_screen_size.x, height / min_screen_size.y}));
    }
    /// Converts a font size from points to pixels.
    [[nodiscard]] int to_pixels(int points) const { return to_pixels(points, scale()); }
    [[nodiscard]] int to_pixels(int points, float pixels_per_point) const {
        return static_cast<int>(
            std::lround(static_cast<float>(has_touch_layout() ? std::max(points, font_size::small) : points) *
                        pixels_per_point));
    }
    /// Returns the width, in pixels, of the outline of text that is drawn over the map.
    [[nodiscard]] int outline_width() const { return static_cast<int>(std::lround(2 * scale())); }
    /// Returns the size of the screen in points.
    [[nodiscard]] render::Vec2 screen_size() const { return camera.screen * (1 / scale()); }
    [[nodiscard]] render::Color color(content::MessageTone tone) const {
        const std::array tone_colors{colors.ink, colors.faint, colors.good, colors.bad, colors.accent};
        return color_of(tone_colors.at(static_cast<std::size_t>(tone)));
    }
};

} // namespace game::window

#pragma once

#include "game/content/localizer.hpp"
#include "game/profile/settings.hpp"
#include "game/window/fonts.hpp"
#include "game/window/sprite_atlas.hpp"
#include "render/camera.hpp"

namespace game::window {

/// The sizes of type, in points: pixels in a window 720 high, at the usual text size.
namespace font_size {
inline constexpr int tiny = 12;
inline constexpr int small = 14;
inline constexpr int body = 15;
inline constexpr int large = 17;
inline constexpr int title = 24;
} // namespace font_size

struct TextStyle {
    int size = font_size::body;
    content::MessageTone tone = content::MessageTone::plain;
    FontRole font = FontRole::body;
    /// Lines wrap at this, if it is not zero.
    float wrap_width = 0;
    float opacity = 1;
    /// It lies on something that may be light.
    bool has_shadow = false;
};

/// A system parameter: what the look of all words and widgets hangs on.
struct UiStyleContext {
    /// The least room, in points, that the HUD is ever given. It is what limits the text size.
    static constexpr render::Vec2 min_screen_size{640, 480};

    const content::Localizer& localizer;
    const ThemeColors& colors;
    const Settings& settings;
    const render::Camera& camera;

    static UiStyleContext gather(const content::Localizer& localizer, const ThemeColors& colors,
                                 const Settings& settings, const render::Camera& camera) {
        return {localizer, colors, settings, camera};
    }

    /// Pixels to a point.
    [[nodiscard]] float scale() const {
        const auto [width, height] = camera.screen;
        const float base_scale = std::max(1.0F, std::floor(std::min(height / 360, width / 480)) / 2);
        return std::max(0.25F, std::min({base_scale * static_cast<float>(settings.text_size) / 100,
                                         width / min_screen_size.x, height / min_screen_size.y}));
    }
    [[nodiscard]] int to_pixels(int points) const {
        return static_cast<int>(std::lround(static_cast<float>(points) * scale()));
    }
    /// In points.
    [[nodiscard]] render::Vec2 screen_size() const { return camera.screen * (1 / scale()); }
    [[nodiscard]] render::Color color(content::MessageTone tone) const {
        const std::array tone_colors{colors.ink, colors.faint, colors.good, colors.bad, colors.accent};
        return color_of(tone_colors.at(static_cast<std::size_t>(tone)));
    }
};

} // namespace game::window

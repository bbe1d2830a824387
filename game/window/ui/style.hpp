#pragma once

#include "game/content/words.hpp"
#include "game/run/settings.hpp"
#include "game/window/artwork.hpp"
#include "game/window/faces.hpp"
#include "render/camera.hpp"

namespace game::window {

/// The sizes of type, in points: pixels in a window 720 high, at the usual text size.
namespace type {
inline constexpr int tiny = 12;
inline constexpr int small = 14;
inline constexpr int body = 15;
inline constexpr int large = 17;
inline constexpr int title = 24;
} // namespace type

struct Style {
    int size = type::body;
    content::Tone tone = content::Tone::plain;
    Face face = Face::body;
    /// Lines wrap at this, if it is not zero.
    float width = 0;
    float opacity = 1;
    /// It lies on something that may be light.
    bool shadowed = false;
};

/// A system parameter: what the look of all words and widgets hangs on.
struct Styling {
    /// The least room, in points, that the HUD is ever given. It is what limits the text size.
    static constexpr render::Vec2 least_room{640, 480};

    const content::Words& words;
    const Hues& hues;
    const Settings& settings;
    const render::Camera& camera;

    static Styling gather(const content::Words& words, const Hues& hues, const Settings& settings,
                          const render::Camera& camera) {
        return {words, hues, settings, camera};
    }

    /// Pixels to a point.
    [[nodiscard]] float scale() const {
        const auto [width, height] = camera.screen;
        const float suited = std::max(1.0F, std::floor(std::min(height / 360, width / 480)) / 2);
        return std::max(0.25F, std::min({suited * static_cast<float>(settings.text_size) / 100,
                                         width / least_room.x, height / least_room.y}));
    }
    [[nodiscard]] int scaled(int points) const {
        return static_cast<int>(std::lround(static_cast<float>(points) * scale()));
    }
    /// In points.
    [[nodiscard]] render::Vec2 screen() const { return camera.screen * (1 / scale()); }
    [[nodiscard]] render::Color color(content::Tone tone) const {
        const std::array colors{hues.ink, hues.faint, hues.good, hues.bad, hues.accent};
        return color_of(colors.at(static_cast<std::size_t>(tone)));
    }
};

} // namespace game::window

#pragma once

#include "render/detail/owned.hpp"
#include "render/image.hpp"

#include <string>

namespace render {

/// Where frames go: a resizable window, or memory. It must outlive whatever draws on it.
class Screen {
public:
    /// Accelerated where possible. Throws if there is no display, even though SDL would fall back
    /// to a window that nobody can see, unless `SDL_VIDEODRIVER` asks for that. It is made smaller to fit a small
    /// display, and larger to suit a large one.
    static Screen window(const std::string& title, int width, int height);
    /// The same, but it waits to be shown.
    static Screen hidden_window(int width, int height);
    /// SDL's software renderer. Needs no display.
    static Screen memory(int width, int height);

    [[nodiscard]] Vec2 size() const;
    /// Pixels for each unit of mouse position: more than one on a high-density display.
    [[nodiscard]] float density() const;
    [[nodiscard]] bool is_software() const { return software_; }
    [[nodiscard]] SDL_Renderer* renderer() const { return renderer_.get(); }

    // These do nothing to memory.
    void show(const std::string& title) const;
    void set_full_screen(bool on) const;
    void set_icon(const Image& icon) const;

    /// What has been drawn since the last `present`.
    [[nodiscard]] Image capture() const;
    void present() const;

private:
    Screen() = default;

    detail::Owned<SDL_Window> window_;
    detail::Owned<SDL_Surface> surface_;
    detail::Owned<SDL_Renderer> renderer_;
    bool software_ = true;
};

} // namespace render

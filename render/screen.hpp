#pragma once

#include "render/detail/sdl_ptr.hpp"
#include "render/image.hpp"

#include <string>

namespace render {

/// The render target: a resizable window, or an image in memory. A screen must outlive the `Painter` and the
/// `Atlas` that draw on it. Use a window only from the main thread, as SDL requires.
class Screen {
public:
    /// Opens a window with vertical sync, using hardware acceleration if available. `width` and `height` must be
    /// positive. The window is made smaller to fit a small display, and is enlarged in steps of 50% on a large one,
    /// so read the real size from `size()`. The screen saver and the desktop's compositor keep working.
    ///
    /// Throws `Error` if SDL cannot create the window or there is no display. SDL's invisible video drivers (such
    /// as `dummy`) count as no display, unless the `SDL_VIDEODRIVER` environment variable selects one.
    static Screen window(const std::string& title, int width, int height);
    /// Creates a window as `window` does, but keeps it hidden until `show` is called.
    static Screen hidden_window(int width, int height);
    /// Creates an off-screen target of exactly this size in pixels, drawn by SDL's software renderer. Needs no
    /// display. Throws `Error` if SDL cannot create it.
    static Screen memory(int width, int height);

    /// Returns the current drawable size in screen pixels. The size changes when the window is resized.
    [[nodiscard]] Vec2 size() const;
    /// Returns the number of screen pixels per unit of SDL's mouse coordinates: more than 1 on a high-DPI display,
    /// and otherwise 1.
    [[nodiscard]] float pixel_density() const;
    /// Returns true if drawing uses SDL's software renderer. The painter then avoids triangles and custom blend
    /// modes.
    [[nodiscard]] bool is_software() const { return software_; }
    /// Returns the SDL renderer, for direct SDL calls. The screen owns it, so do not destroy it.
    [[nodiscard]] SDL_Renderer* renderer() const { return renderer_.get(); }

    /// Sets the window's title (UTF-8) and makes the window visible. Does nothing for a memory screen.
    void show(const std::string& title) const;
    /// Switches between a normal window and full screen at the desktop's resolution. Does nothing for a memory
    /// screen.
    void set_full_screen(bool on) const;
    /// Sets the window's icon to a copy of the image. Does nothing for a memory screen or an empty image. Throws
    /// `Error` if SDL cannot create a surface for the icon.
    void set_icon(const Image& icon) const;

    /// Replaces the window and its renderer with new ones, which is the only way to recover from a lost WebGL
    /// context. Destroy every `Painter` of this screen first, and call its `forget_textures` before that.
    void reopen();

    /// Returns a screenshot of the frame drawn so far. For a window, call it before `present`. Slow, because it
    /// reads every pixel back from the renderer. Throws `Error` if SDL cannot read the pixels.
    [[nodiscard]] Image capture() const;
    /// Shows the finished frame, and may wait for vertical sync. A window's contents are undefined afterwards, so
    /// draw the whole of the next frame.
    void present() const;

private:
    Screen() = default;

    detail::SdlPtr<SDL_Window> window_;
    detail::SdlPtr<SDL_Surface> surface_;
    detail::SdlPtr<SDL_Renderer> renderer_;
    bool software_ = true;
};

} // namespace render

#include "render/screen.hpp"

#include <SDL.h>

#include <string_view>

namespace render {
namespace {

bool has_env_variable(const char* variable) {
    const char* value = SDL_getenv(variable);
    return value != nullptr && *value != '\0';
}

void init_video() {
    // Keep the screen saver, the screen lock and the desktop's compositor working; by default, SDL turns them off.
    // These two SDL hints (settings) are given the lowest priority, so the program or the user can override them.
    SDL_SetHintWithPriority(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1", SDL_HINT_DEFAULT);
    SDL_SetHintWithPriority(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0", SDL_HINT_DEFAULT);
    // On Windows, measure windows in scaled units and draw in real pixels, as on the other platforms.
    SDL_SetHintWithPriority("SDL_WINDOWS_DPI_SCALING", "1", SDL_HINT_DEFAULT);
    // On Linux with no desktop session, do not let SDL try Wayland, because the Wayland library would print its own
    // error message.
    const bool user_chose_driver = has_env_variable("SDL_VIDEODRIVER");
    if (!user_chose_driver && !has_env_variable("WAYLAND_DISPLAY") && !has_env_variable("XDG_RUNTIME_DIR") &&
        SDL_GetPlatform() == std::string_view{"Linux"}) {
        SDL_SetHint(SDL_HINT_VIDEODRIVER, "x11,KMSDRM");
    }
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) {
        throw Error{user_chose_driver ? std::string{"there is no display: "} + SDL_GetError()
                                      : "there is no display"};
    }
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    if (!user_chose_driver && (driver == "offscreen" || driver == "dummy" || driver == "evdev")) {
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
        throw Error{"there is no display"};
    }
}

} // namespace

Screen Screen::window(const std::string& title, int width, int height) {
    Screen screen = hidden_window(width, height);
    screen.show(title);
    return screen;
}

Screen Screen::hidden_window(int width, int height) {
    init_video();
    // Force SDL's draw-call batching on. By default, SDL turns it off when the user selects a render driver.
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    if (SDL_Rect usable; SDL_GetDisplayUsableBounds(0, &usable) == 0) {
        // Scale the window by the largest of 1, 1.5, 2, ... that fits in 80% of the display. Never make it larger
        // than the display.
        const int scale_in_halves = std::max(2, std::min(usable.w * 8 / (width * 5), usable.h * 8 / (height * 5)));
        width = std::min(width * scale_in_halves / 2, usable.w);
        height = std::min(height * scale_in_halves / 2, usable.h);
    }
    Screen screen;
    screen.window_ =
        detail::wrap_or_throw(SDL_CreateWindow("", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width, height,
                                               SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI),
                              "a window");
    SDL_SetWindowMinimumSize(screen.window_.get(), std::min(width, 320), std::min(height, 320));
    screen.renderer_ = detail::wrap_or_throw(
        SDL_CreateRenderer(screen.window_.get(), -1, SDL_RENDERER_PRESENTVSYNC | SDL_RENDERER_TARGETTEXTURE),
        "a renderer");
    SDL_RendererInfo info{};
    SDL_GetRendererInfo(screen.renderer(), &info);
    screen.software_ = (info.flags & SDL_RENDERER_SOFTWARE) != 0;
    return screen;
}

Screen Screen::memory(int width, int height) {
    Screen screen;
    screen.surface_ = detail::wrap_or_throw(
        SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888), "a surface");
    screen.renderer_ = detail::wrap_or_throw(SDL_CreateSoftwareRenderer(screen.surface_.get()), "a renderer");
    return screen;
}

Vec2 Screen::size() const {
    AtlasRegion output;
    SDL_GetRendererOutputSize(renderer(), &output.width, &output.height);
    return output.size();
}

float Screen::pixel_density() const {
    int width = 0;
    if (window_) {
        SDL_GetWindowSize(window_.get(), &width, nullptr);
    }
    return width > 0 ? size().x / static_cast<float>(width) : 1;
}

void Screen::show(const std::string& title) const {
    if (window_) {
        SDL_SetWindowTitle(window_.get(), title.c_str());
        SDL_ShowWindow(window_.get());
    }
}

void Screen::set_full_screen(bool on) const {
    if (window_) {
        SDL_SetWindowFullscreen(window_.get(), on ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }
}

void Screen::set_icon(const Image& icon) const {
    if (Image copy = icon; window_ && icon.width() > 0) {
        const auto surface =
            detail::wrap_or_throw(SDL_CreateRGBSurfaceWithFormatFrom(&copy.at(0, 0), copy.width(), copy.height(),
                                                                     32, copy.pitch(), SDL_PIXELFORMAT_RGBA32),
                                  "an icon");
        SDL_SetWindowIcon(window_.get(), surface.get());
    }
}

void Screen::reopen() {
    if (window_) {
        const std::string title = SDL_GetWindowTitle(window_.get());
        AtlasRegion old;
        SDL_GetWindowSize(window_.get(), &old.width, &old.height);
        renderer_.reset();
        window_.reset();
        *this = window(title, old.width, old.height);
    }
}

Image Screen::capture() const {
    Image image{static_cast<int>(size().x), static_cast<int>(size().y)};
    if (SDL_RenderReadPixels(renderer(), nullptr, SDL_PIXELFORMAT_RGBA32, &image.at(0, 0), image.pitch()) != 0) {
        throw Error{std::string{"cannot read the screen: "} + SDL_GetError()};
    }
    return image;
}

void Screen::present() const {
    SDL_RenderPresent(renderer());
}

} // namespace render

#include "render/detail/sdl_ptr.hpp"

#include "render/error.hpp"

#include <SDL.h>

#include <string>

namespace render::detail {

void SdlDeleter::operator()(SDL_Renderer* renderer) const {
    SDL_DestroyRenderer(renderer);
}

void SdlDeleter::operator()(SDL_Surface* surface) const {
    SDL_FreeSurface(surface);
}

void SdlDeleter::operator()(SDL_Texture* texture) const {
    SDL_DestroyTexture(texture);
}

void SdlDeleter::operator()(SDL_Window* window) const {
    SDL_DestroyWindow(window);
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
}

void throw_creation_error(const char* what) {
    throw Error{std::string{"cannot make "} + what + ": " + SDL_GetError()};
}

} // namespace render::detail

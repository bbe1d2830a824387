#include "render/detail/owned.hpp"

#include "render/error.hpp"

#include <SDL.h>

#include <string>

namespace render::detail {

void Release::operator()(SDL_Renderer* renderer) const {
    SDL_DestroyRenderer(renderer);
}

void Release::operator()(SDL_Surface* surface) const {
    SDL_FreeSurface(surface);
}

void Release::operator()(SDL_Texture* texture) const {
    SDL_DestroyTexture(texture);
}

void Release::operator()(SDL_Window* window) const {
    SDL_DestroyWindow(window);
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
}

void fail_to_make(const char* what) {
    throw Error{std::string{"cannot make "} + what + ": " + SDL_GetError()};
}

} // namespace render::detail

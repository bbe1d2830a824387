#pragma once

#include <memory>

struct SDL_Renderer;
struct SDL_Surface;
struct SDL_Texture;
struct SDL_Window;

namespace render::detail {

struct Release {
    void operator()(SDL_Renderer* renderer) const;
    void operator()(SDL_Surface* surface) const;
    void operator()(SDL_Texture* texture) const;
    void operator()(SDL_Window* window) const;
};

template <class T>
using Owned = std::unique_ptr<T, Release>;

[[noreturn]] void fail_to_make(const char* what);

/// Returns what an SDL call made, or throws with SDL's reason.
template <class T>
Owned<T> own(T* made, const char* what) {
    if (made == nullptr) {
        fail_to_make(what);
    }
    return Owned<T>{made};
}

} // namespace render::detail

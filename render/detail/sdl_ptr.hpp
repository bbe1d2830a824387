#pragma once

#include <memory>

struct SDL_Renderer;
struct SDL_Surface;
struct SDL_Texture;
struct SDL_Window;

namespace render::detail {

/// The `unique_ptr` deleter for SDL objects. Deleting a window also releases its reference to SDL's video
/// subsystem.
struct SdlDeleter {
    void operator()(SDL_Renderer* renderer) const;
    void operator()(SDL_Surface* surface) const;
    void operator()(SDL_Texture* texture) const;
    void operator()(SDL_Window* window) const;
};

template <class T>
using SdlPtr = std::unique_ptr<T, SdlDeleter>;

/// Throws an `Error` that names the object that SDL failed to create (`what`) and includes SDL's error message.
[[noreturn]] void throw_creation_error(const char* what);

/// Takes ownership of a pointer returned by an SDL creation function. If the pointer is null, throws `Error` with
/// SDL's error message.
template <class T>
SdlPtr<T> wrap_or_throw(T* pointer, const char* what) {
    if (pointer == nullptr) {
        throw_creation_error(what);
    }
    return SdlPtr<T>{pointer};
}

} // namespace render::detail

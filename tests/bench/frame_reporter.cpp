// A library for LD_PRELOAD. It writes one byte to standard output for each frame that an SDL program shows.

#include <dlfcn.h>
#include <unistd.h>

struct SDL_Renderer;

extern "C" void SDL_RenderPresent(SDL_Renderer* renderer) {
    static const auto present = reinterpret_cast<void (*)(SDL_Renderer*)>(dlsym(RTLD_NEXT, "SDL_RenderPresent"));
    present(renderer);
    if (write(STDOUT_FILENO, ".", 1) != 1) {
        _exit(1);
    }
}

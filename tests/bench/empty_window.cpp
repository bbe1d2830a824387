// The smallest SDL program that shows a frame. It is the baseline for the game's startup time and memory use.

#include <SDL.h>

int main() {
    SDL_Init(SDL_INIT_VIDEO);
    SDL_Renderer* renderer = SDL_CreateRenderer(SDL_CreateWindow("empty", 0, 0, 1280, 720, 0), -1, 0);
    if (renderer == nullptr) {
        SDL_Log("empty_window: cannot open a window: %s", SDL_GetError());
        return 1;
    }
    SDL_RenderClear(renderer);
    SDL_RenderPresent(renderer);
    for (SDL_Event event; SDL_WaitEvent(&event) != 0 && event.type != SDL_QUIT;) {
    }
}

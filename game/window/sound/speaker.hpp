#pragma once

//     sounds     what is to be heard, and from where
//     speaker    plays it, through SDL_mixer
//     synth      makes it, from a recipe of notes

#include "game/model/catalog.hpp"
#include "game/run/settings.hpp"

#include <future>

struct Mix_Chunk;

namespace game::window {

/// The resource that plays sounds. The device is opened for the first; if there is none, all are silent. However
/// many play at once, their sum is eased under full scale and never cut off.
class Speaker {
public:
    /// One that is not `on` opens no device.
    explicit Speaker(bool on) : on_{on} {}

    void set_volumes(const Settings& settings);
    /// `from` is the way from the player to where it was made.
    void play(const Catalog& catalog, Ref<Clip> clip, Cell from);
    /// One of the menus' own.
    void signal(const Catalog& catalog, Signal signal);
    /// Call often with the ambience that is wanted, or none. It is made on another thread while the last fades out.
    void surround(const Catalog& catalog, Ref<Clip> ambience);
    /// Before the catalog changes.
    void forget_clips();

private:
    struct Air;
    struct Mixer;
    using Chunk = std::shared_ptr<Mix_Chunk>;

    bool is_open();
    void start(const Catalog& catalog, Ref<Clip> clip, int volume, Cell from);

    bool on_;
    /// In the mixer's units.
    int effects_ = 0;
    int ambience_ = 0;
    int menus_ = 0;

    /// It outlives the chunks.
    std::shared_ptr<Mixer> mixer_;
    std::map<Ref<Clip>, Chunk> chunks_;
    /// What was last asked for; and its samples, until they take the place of the last one's.
    Ref<Clip> surrounding_;
    std::future<std::vector<std::int16_t>> coming_;
};

} // namespace game::window

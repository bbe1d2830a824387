#pragma once

//     sounds     what is to be heard, and from where
//     speaker    plays it, through SDL_mixer
//     synth      makes it, from a recipe of notes

#include "game/model/catalog.hpp"
#include "game/profile/settings.hpp"

#include <future>

struct Mix_Chunk;

namespace game::window {

/// The resource that plays sounds. The device is opened for the first; if there is none, all are silent. However
/// many play at once, their sum is eased under full scale and never cut off.
class AudioOutput {
public:
    /// One that is not `on` opens no device.
    explicit AudioOutput(bool enabled) : enabled_{enabled} {}

    void set_volumes(const Settings& settings);
    /// `from` is the way from the player to where it was made.
    void play(const Catalog& catalog, Ref<SoundClip> clip, Cell offset);
    /// One of the menus' own.
    void play_ui_sound(const Catalog& catalog, UiSound play_ui_sound);
    /// Call often with the ambience that is wanted, or none. It is made on another thread while the last fades out.
    void set_ambience(const Catalog& catalog, Ref<SoundClip> ambience);
    /// Before the catalog changes.
    void clear_clip_cache();

private:
    struct AmbienceStream;
    struct AudioDevice;
    using MixChunkPtr = std::shared_ptr<Mix_Chunk>;

    bool ensure_device_open();
    void play_on_free_channel(const Catalog& catalog, Ref<SoundClip> clip, int volume, Cell offset);

    bool enabled_;
    /// In the mixer's units.
    int effects_volume_ = 0;
    int ambience_volume_ = 0;
    int menu_volume_ = 0;

    /// It outlives the chunks.
    std::shared_ptr<AudioDevice> device_;
    std::map<Ref<SoundClip>, MixChunkPtr> chunks_;
    /// What was last asked for; and its samples, until they take the place of the last one's.
    Ref<SoundClip> requested_ambience_;
    std::future<std::vector<std::int16_t>> pending_samples_;
};

} // namespace game::window

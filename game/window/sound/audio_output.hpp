#pragma once

// The parts of the sound code:
//
//     sound_systems    chooses which sounds to play, and their positions
//     audio_output     plays sounds through SDL_mixer
//     music_player     streams a piece of music from a file
//     score_player     plays a piece of music from a score, which `score_synthesizer` turns into samples
//     synthesizer       generates a sound's samples from its list of notes

#include "game/model/catalog.hpp"
#include "game/profile/settings.hpp"
#include "game/window/sound/music_player.hpp"
#include "game/window/sound/score_player.hpp"

#include <future>

struct Mix_Chunk;

namespace game::window {

/// A resource that plays sounds. The audio device is opened for the first sound; if there is no device, the game is
/// silent. A soft limiter prevents clipping when many sounds play at once.
class AudioOutput {
public:
    /// If `enabled` is false, no audio device is opened and nothing is played.
    explicit AudioOutput(bool enabled) : enabled_{enabled} {}

    void set_volumes(const Settings& settings);
    /// Plays a sound effect. `offset` is the position of the sound relative to the player, and sets the volume and
    /// the panning.
    void play(const Catalog& catalog, Ref<SoundClip> clip, Cell offset);
    /// Plays a user interface sound at the menu volume.
    void play_ui_sound(const Catalog& catalog, UiSound sound);
    /// Sets the looping background sound, or silence for a null clip. Call this function every frame: the new sound
    /// is generated on another thread while the old one fades out, and a later call starts it.
    void set_ambience(const Catalog& catalog, Ref<SoundClip> ambience);
    /// Sets the music, or silence for a null track. Call this function every frame. While `is_paused` is true, the
    /// music waits.
    void set_music(const Catalog& catalog, Ref<MusicTrack> track, MusicMood mood, bool is_paused);

    /// Discards the cached sounds. Call this function before the catalog changes, because the cache is indexed by
    /// catalog references.
    void clear_clip_cache();

private:
    struct AmbienceStream;
    struct AudioDevice;
    using MixChunkPtr = std::shared_ptr<Mix_Chunk>;

    bool ensure_device_open();
    void play_on_free_channel(const Catalog& catalog, Ref<SoundClip> clip, int volume, Cell offset);

    bool enabled_;
    /// The volumes in SDL_mixer's units, from 0 to `MIX_MAX_VOLUME`.
    int effects_volume_ = 0;
    int ambience_volume_ = 0;
    int menu_volume_ = 0;
    int music_volume_ = 0;

    /// The audio device is declared before the cached sounds, so that it is destroyed after them.
    std::shared_ptr<AudioDevice> device_;
    std::map<Ref<SoundClip>, MixChunkPtr> chunks_;
    MusicPlayer music_;
    std::unique_ptr<ScorePlayer> scores_;
    /// The background sound that was last requested, and its samples, which are generated on another thread. The
    /// samples are kept here until they start to play.
    Ref<SoundClip> requested_ambience_;
    std::future<std::vector<std::int16_t>> pending_samples_;
};

} // namespace game::window

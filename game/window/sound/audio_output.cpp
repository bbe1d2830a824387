#include "game/window/sound/audio_output.hpp"

#include "game/platform/operating_system.hpp"
#include "game/window/sound/synthesizer.hpp"

#include <SDL.h>
#include <SDL_mixer.h>

#include <atomic>
#include <cmath>

namespace game::window {
namespace {

constexpr int channel_count = 16;

std::shared_ptr<Mix_Chunk> make_chunk(const SoundClip& clip) {
    if (const auto& bytes = clip.file.bytes) {
        return {Mix_LoadWAV_RW(SDL_RWFromConstMem(bytes->data(), static_cast<int>(bytes->size())), 1),
                Mix_FreeChunk};
    }
    const std::vector<std::int16_t> mono = synthesize(clip);
    const auto stereo = std::make_shared<std::vector<float>>(2 * mono.size());
    for (std::size_t n = 0; n < stereo->size(); ++n) {
        (*stereo)[n] = static_cast<float>(mono[n / 2]) / INT16_MAX;
    }
    return {Mix_QuickLoad_RAW(static_cast<Uint8*>(static_cast<void*>(stereo->data())),
                              static_cast<Uint32>(stereo->size() * sizeof(float))),
            [stereo](Mix_Chunk* chunk) { Mix_FreeChunk(chunk); }};
}

/// Reinterprets an audio buffer as float samples, with the left and right channels interleaved.
std::span<float> as_float_samples(Uint8* bytes, std::size_t size) {
    return {static_cast<float*>(static_cast<void*>(bytes)), size / sizeof(float)};
}

std::vector<std::int16_t> mono_samples(const SoundClip& clip) {
    if (!clip.file.bytes) {
        return synthesize(clip);
    }
    const std::shared_ptr<Mix_Chunk> chunk = make_chunk(clip);
    const std::span stereo = chunk ? as_float_samples(chunk->abuf, chunk->alen) : std::span<float>{};
    std::vector<std::int16_t> mono(stereo.size() / 2);
    for (std::size_t n = 0; n < mono.size(); ++n) {
        mono[n] =
            static_cast<std::int16_t>(std::clamp((stereo[2 * n] + stereo[2 * n + 1]) / 2, -1.0F, 1.0F) * INT16_MAX);
    }
    return mono;
}

void apply_soft_limiter(void* /*context*/, Uint8* stream, int bytes) {
    constexpr float knee = 0.6F;
    constexpr float headroom = 0.35F;
    for (float& sample : as_float_samples(stream, static_cast<std::size_t>(bytes))) {
        if (std::abs(sample) > knee) {
            sample = std::copysign(knee + headroom * std::tanh((std::abs(sample) - knee) / headroom), sample);
        }
    }
}

} // namespace

/// Streams the looping background sound on the mixer's thread. The sound is long, so it is stored as 16-bit mono,
/// which takes a quarter of the memory of a stereo float `Mix_Chunk`.
struct AudioOutput::AmbienceStream {
    std::vector<std::int16_t> samples;
    std::size_t position = 0;
    /// The requested volume and the current volume, from 0 to 1. `gain` moves gradually toward `target_gain`.
    std::atomic<float> target_gain = 0;
    std::atomic<float> gain = 0;

    /// Adds the background sound to the mixed sounds and music, and then limits the sum.
    static void add_to_mix(void* context, Uint8* stream, int bytes) {
        constexpr float gain_step = 1.2F / sample_rate;
        auto& [samples, position, target_gain, gain] = *static_cast<AmbienceStream*>(context);
        const std::span stereo = as_float_samples(stream, static_cast<std::size_t>(bytes));
        const float goal = target_gain;
        float level = samples.empty() ? 0 : gain.load();
        for (std::size_t n = 0; n < stereo.size() && !samples.empty() && goal + level > 0; n += 2) {
            level = std::clamp(goal, level - gain_step, level + gain_step);
            position = (position + 1) % samples.size();
            // The right channel plays half a loop apart from the left, so the sound seems to surround the player.
            stereo[n] += level * static_cast<float>(samples[position]) / INT16_MAX;
            stereo[n + 1] +=
                level * static_cast<float>(samples[(position + samples.size() / 2) % samples.size()]) / INT16_MAX;
        }
        gain = level;
        apply_soft_limiter(nullptr, stream, bytes);
    }
};

struct AudioOutput::AudioDevice {
    AudioDevice()
        : started{SDL_InitSubSystem(SDL_INIT_AUDIO) == 0},
          open{started && Mix_OpenAudioDevice(sample_rate, AUDIO_F32SYS, 2, 1024, nullptr, 0) == 0} {
        if (open) {
            Mix_AllocateChannels(channel_count);
            Mix_SetPostMix(apply_soft_limiter, nullptr);
        }
    }
    AudioDevice(const AudioDevice&) = delete;
    AudioDevice& operator=(const AudioDevice&) = delete;
    ~AudioDevice() {
        if (open) {
            Mix_SetPostMix(nullptr, nullptr);
            Mix_CloseAudio();
        }
        if (started) {
            SDL_QuitSubSystem(SDL_INIT_AUDIO);
        }
    }

    AmbienceStream ambience_stream;
    bool started;
    bool open;
};

void AudioOutput::set_volumes(const Settings& settings) {
    const auto level = [&](int percent) { return (MIX_MAX_VOLUME * settings.volume * percent + 9999) / 10'000; };
    effects_volume_ = level(settings.effects_volume);
    ambience_volume_ = level(settings.ambience_volume);
    menu_volume_ = level(settings.menu_volume);
    music_volume_ = level(settings.music_volume);
}

void AudioOutput::play(const Catalog& catalog, Ref<SoundClip> clip, Cell offset) {
    constexpr int half_as_loud_at = 8;
    play_on_free_channel(catalog, clip,
                         effects_volume_ * half_as_loud_at / (half_as_loud_at + distance({}, offset)), offset);
}

void AudioOutput::play_ui_sound(const Catalog& catalog, UiSound sound) {
    play_on_free_channel(catalog, catalog.theme().sound_of(sound), menu_volume_, {});
}

void AudioOutput::set_ambience(const Catalog& catalog, Ref<SoundClip> ambience) {
    ambience = ambience_volume_ > 0 ? ambience : Ref<SoundClip>{};
    if (ambience && ambience != requested_ambience_ && !pending_samples_.valid() && ensure_device_open()) {
        requested_ambience_ = ambience;
        pending_samples_ =
            std::async(has_threads() ? std::launch::async : std::launch::deferred, mono_samples, catalog[ambience]);
    }
    if (!device_) {
        return;
    }
    AmbienceStream& ambience_stream = device_->ambience_stream;
    if (pending_samples_.valid() && ambience_stream.gain == 0 &&
        pending_samples_.wait_for(std::chrono::seconds{0}) != std::future_status::timeout) {
        Mix_SetPostMix(apply_soft_limiter,
                       nullptr); // blocks until the mixer's thread has stopped using the old samples
        ambience_stream.samples = pending_samples_.get();
        Mix_SetPostMix(AmbienceStream::add_to_mix, &ambience_stream);
    }
    ambience_stream.target_gain =
        ambience && !pending_samples_.valid() ? static_cast<float>(ambience_volume_) / MIX_MAX_VOLUME : 0;
}

void AudioOutput::set_music(const Catalog& catalog, Ref<MusicTrack> track, MusicMood mood, bool is_paused) {
    const int volume = is_paused ? 0 : music_volume_;
    if (((track && volume > 0) || device_) && ensure_device_open()) {
        music_.update(catalog, track, volume);
        scores_ = scores_ ? std::move(scores_) : std::make_unique<ScorePlayer>();
        scores_->update(catalog, track, mood, static_cast<float>(volume) / MIX_MAX_VOLUME);
    }
}

void AudioOutput::clear_clip_cache() {
    chunks_.clear();
    requested_ambience_ = {};
    if (scores_) {
        scores_->forget_track();
    }
}

bool AudioOutput::ensure_device_open() {
    if (enabled_ && !device_) {
        device_ = std::make_shared<AudioDevice>();
    }
    return device_ && device_->open;
}

void AudioOutput::play_on_free_channel(const Catalog& catalog, Ref<SoundClip> clip, int volume, Cell offset) {
    if (!clip || volume == 0 || !ensure_device_open()) {
        return;
    }
    if (!chunks_.contains(clip)) {
        chunks_[clip] = make_chunk(catalog[clip]);
    }
    // Set the channel's volume and panning before playing. Otherwise the sound would start with the previous
    // sound's volume.
    if (const int channel = Mix_GroupAvailable(-1); channel >= 0 && chunks_[clip]) {
        const int pan = 210 * offset.x / (distance({}, offset) + 2);
        Mix_Volume(channel, volume);
        Mix_SetPanning(channel, static_cast<Uint8>(255 - std::max(pan, 0)),
                       static_cast<Uint8>(255 + std::min(pan, 0)));
        Mix_PlayChannel(channel, chunks_[clip].get(), 0);
    }
}

} // namespace game::window

#include "game/window/sound/speaker.hpp"

#include "game/window/sound/synth.hpp"

#include <SDL.h>
#include <SDL_mixer.h>

#include <atomic>
#include <cmath>

namespace game::window {
namespace {

constexpr int channels = 16;

std::shared_ptr<Mix_Chunk> chunk_of(const Clip& clip) {
    if (const auto& bytes = clip.file.bytes) {
        return {Mix_LoadWAV_RW(SDL_RWFromConstMem(bytes->data(), static_cast<int>(bytes->size())), 1),
                Mix_FreeChunk};
    }
    const std::vector<std::int16_t> mono = synthesise(clip);
    const auto stereo = std::make_shared<std::vector<float>>(2 * mono.size());
    for (std::size_t n = 0; n < stereo->size(); ++n) {
        (*stereo)[n] = static_cast<float>(mono[n / 2]) / INT16_MAX;
    }
    return {Mix_QuickLoad_RAW(static_cast<Uint8*>(static_cast<void*>(stereo->data())),
                              static_cast<Uint32>(stereo->size() * sizeof(float))),
            [stereo](Mix_Chunk* chunk) { Mix_FreeChunk(chunk); }};
}

/// The left and right of each moment, side by side.
std::span<float> floats_in(Uint8* bytes, std::size_t size) {
    return {static_cast<float*>(static_cast<void*>(bytes)), size / sizeof(float)};
}

std::vector<std::int16_t> one_channel_of(const Clip& clip) {
    if (!clip.file.bytes) {
        return synthesise(clip);
    }
    const std::shared_ptr<Mix_Chunk> chunk = chunk_of(clip);
    const std::span stereo = chunk ? floats_in(chunk->abuf, chunk->alen) : std::span<float>{};
    std::vector<std::int16_t> mono(stereo.size() / 2);
    for (std::size_t n = 0; n < mono.size(); ++n) {
        mono[n] =
            static_cast<std::int16_t>(std::clamp((stereo[2 * n] + stereo[2 * n + 1]) / 2, -1.0F, 1.0F) * INT16_MAX);
    }
    return mono;
}

void limit(void* /*context*/, Uint8* stream, int bytes) {
    constexpr float knee = 0.6F;
    constexpr float room = 0.35F;
    for (float& sample : floats_in(stream, static_cast<std::size_t>(bytes))) {
        if (std::abs(sample) > knee) {
            sample = std::copysign(knee + room * std::tanh((std::abs(sample) - knee) / room), sample);
        }
    }
}

} // namespace

/// An ambience is long, so it is kept in a quarter of the room that a chunk would take, and played from here on the
/// mixer's thread.
struct Speaker::Air {
    std::vector<std::int16_t> samples;
    std::size_t at = 0;
    /// From 0 to 1. The second eases toward the first.
    std::atomic<float> wanted = 0;
    std::atomic<float> gain = 0;

    static void play(void* context, Uint8* stream, int bytes) {
        constexpr float ease = 1.2F / sample_rate;
        auto& [samples, at, wanted, gain] = *static_cast<Air*>(context);
        const std::span stereo = floats_in(stream, static_cast<std::size_t>(bytes));
        const float goal = wanted;
        float level = samples.empty() ? 0 : gain.load();
        for (std::size_t n = 0; n < stereo.size() && !samples.empty() && goal + level > 0; n += 2) {
            level = std::clamp(goal, level - ease, level + ease);
            at = (at + 1) % samples.size();
            // The right ear hears it half a turn after the left, which puts it all around.
            stereo[n] = level * static_cast<float>(samples[at]) / INT16_MAX;
            stereo[n + 1] =
                level * static_cast<float>(samples[(at + samples.size() / 2) % samples.size()]) / INT16_MAX;
        }
        gain = level;
    }
};

struct Speaker::Mixer {
    Mixer()
        : started{SDL_InitSubSystem(SDL_INIT_AUDIO) == 0},
          open{started && Mix_OpenAudioDevice(sample_rate, AUDIO_F32SYS, 2, 1024, nullptr, 0) == 0} {
        if (open) {
            Mix_AllocateChannels(channels);
            Mix_SetPostMix(limit, nullptr);
        }
    }
    Mixer(const Mixer&) = delete;
    Mixer& operator=(const Mixer&) = delete;
    ~Mixer() {
        if (open) {
            Mix_HookMusic(nullptr, nullptr);
            Mix_CloseAudio();
        }
        if (started) {
            SDL_QuitSubSystem(SDL_INIT_AUDIO);
        }
    }

    Air air;
    bool started;
    bool open;
};

void Speaker::set_volumes(const Settings& settings) {
    const auto level = [&](int part) { return (MIX_MAX_VOLUME * settings.volume * part + 9999) / 10'000; };
    effects_ = level(settings.effects_volume);
    ambience_ = level(settings.ambience_volume);
    menus_ = level(settings.menu_volume);
}

void Speaker::play(const Catalog& catalog, Ref<Clip> clip, Cell from) {
    constexpr int half_as_loud_at = 8;
    start(catalog, clip, effects_ * half_as_loud_at / (half_as_loud_at + distance({}, from)), from);
}

void Speaker::signal(const Catalog& catalog, Signal signal) {
    start(catalog, catalog.theme().sound_of(signal), menus_, {});
}

void Speaker::surround(const Catalog& catalog, Ref<Clip> ambience) {
    ambience = ambience_ > 0 ? ambience : Ref<Clip>{};
    if (ambience && ambience != surrounding_ && !coming_.valid() && is_open()) {
        surrounding_ = ambience;
        coming_ = std::async(std::launch::async, one_channel_of, catalog[ambience]);
    }
    if (!mixer_) {
        return;
    }
    Air& air = mixer_->air;
    if (coming_.valid() && air.gain == 0 &&
        coming_.wait_for(std::chrono::seconds{0}) == std::future_status::ready) {
        Mix_HookMusic(nullptr, nullptr); // which waits for the mixer's thread to let go
        air.samples = coming_.get();
        Mix_HookMusic(Air::play, &air);
    }
    air.wanted = ambience && !coming_.valid() ? static_cast<float>(ambience_) / MIX_MAX_VOLUME : 0;
}

void Speaker::forget_clips() {
    chunks_.clear();
    surrounding_ = {};
}

bool Speaker::is_open() {
    if (on_ && !mixer_) {
        mixer_ = std::make_shared<Mixer>();
    }
    return mixer_ && mixer_->open;
}

void Speaker::start(const Catalog& catalog, Ref<Clip> clip, int volume, Cell from) {
    if (!clip || volume == 0 || !is_open()) {
        return;
    }
    if (!chunks_.contains(clip)) {
        chunks_[clip] = chunk_of(catalog[clip]);
    }
    // The channel is set up before it plays, or its first moment would be at the last one's volume.
    if (const int channel = Mix_GroupAvailable(-1); channel >= 0 && chunks_[clip]) {
        const int side = 210 * from.x / (distance({}, from) + 2);
        Mix_Volume(channel, volume);
        Mix_SetPanning(channel, static_cast<Uint8>(255 - std::max(side, 0)),
                       static_cast<Uint8>(255 + std::min(side, 0)));
        Mix_PlayChannel(channel, chunks_[clip].get(), 0);
    }
}

} // namespace game::window

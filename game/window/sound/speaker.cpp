#include "game/window/sound/speaker.hpp"

#include "game/window/sound/synth.hpp"

#include <SDL.h>
#include <SDL_mixer.h>

#include <cmath>

namespace game::window {
namespace {

constexpr int channels = 16;
constexpr int fade_milliseconds = 900;

std::shared_ptr<Mix_Chunk> chunk_of(const Clip& clip) {
    if (const auto& bytes = clip.file.bytes) {
        return {Mix_LoadWAV_RW(SDL_RWFromConstMem(bytes->data(), static_cast<int>(bytes->size())), 1), Mix_FreeChunk};
    }
    const std::vector<std::int16_t> mono = synthesise(clip);
    const auto stereo = std::make_shared<std::vector<float>>(2 * mono.size());
    // The right ear hears a loop half a turn after the left, which puts it all around.
    const std::size_t lag = clip.loop > 0 ? mono.size() / 2 : 0;
    for (std::size_t n = 0; n < stereo->size(); ++n) {
        (*stereo)[n] = static_cast<float>(mono[(n / 2 + n % 2 * lag) % mono.size()]) / INT16_MAX;
    }
    return {Mix_QuickLoad_RAW(static_cast<Uint8*>(static_cast<void*>(stereo->data())),
                              static_cast<Uint32>(stereo->size() * sizeof(float))),
            [stereo](Mix_Chunk* chunk) { Mix_FreeChunk(chunk); }};
}

void limit(void* /*context*/, Uint8* stream, int bytes) {
    constexpr float knee = 0.6F;
    constexpr float room = 0.35F;
    for (float& sample : std::span{static_cast<float*>(static_cast<void*>(stream)), bytes / sizeof(float)}) {
        if (std::abs(sample) > knee) {
            sample = std::copysign(knee + room * std::tanh((std::abs(sample) - knee) / room), sample);
        }
    }
}

} // namespace

struct Speaker::Mixer {
    Mixer()
        : started{SDL_InitSubSystem(SDL_INIT_AUDIO) == 0},
          open{started && Mix_OpenAudioDevice(sample_rate, AUDIO_F32SYS, 2, 1024, nullptr, 0) == 0} {
        if (open) {
            Mix_AllocateChannels(channels);
            Mix_GroupChannels(2, channels - 1, effects);
            Mix_SetPostMix(limit, nullptr);
        }
    }
    Mixer(const Mixer&) = delete;
    Mixer& operator=(const Mixer&) = delete;
    ~Mixer() {
        if (open) {
            Mix_CloseAudio();
        }
        if (started) {
            SDL_QuitSubSystem(SDL_INIT_AUDIO);
        }
    }

    /// The group of channels that are not the ambience's.
    static constexpr int effects = 1;
    bool started;
    bool open;
};

void Speaker::set_volumes(const Settings& settings) {
    const auto level = [&](int part) { return (MIX_MAX_VOLUME * settings.volume * part + 9999) / 10'000; };
    effects_ = level(settings.effects_volume);
    ambience_ = level(settings.ambience_volume);
    menus_ = level(settings.menu_volume);
    // A fade that is under way would end at the volume that it set out for.
    if (mixer_ && mixer_->open && Mix_FadingChannel(loop_) == MIX_NO_FADING) {
        Mix_Volume(loop_, ambience_);
    }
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
    if (coming_.valid()) {
        if (coming_.wait_for(std::chrono::seconds{0}) == std::future_status::ready) {
            loop_ = 1 - loop_;
            loops_.at(loop_) = coming_.get();
            Mix_Volume(loop_, ambience_);
            Mix_FadeInChannel(loop_, loops_.at(loop_).get(), -1, fade_milliseconds);
        }
    } else if (ambience != surrounding_ && is_open()) {
        Mix_FadeOutChannel(loop_, fade_milliseconds);
        surrounding_ = ambience;
        coming_ = ambience ? std::async(std::launch::async, chunk_of, catalog[ambience]) : std::future<Chunk>{};
    }
}

void Speaker::forget_clips() {
    chunks_.clear();
    // No clip has this number, so whatever is asked for next takes its place.
    surrounding_.index = surrounding_ ? INT_MAX : surrounding_.index;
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
    if (const int channel = Mix_GroupAvailable(Mixer::effects); channel >= 0 && chunks_[clip]) {
        const int side = 210 * from.x / (distance({}, from) + 2);
        Mix_Volume(channel, volume);
        Mix_SetPanning(channel, static_cast<Uint8>(255 - std::max(side, 0)), static_cast<Uint8>(255 + std::min(side, 0)));
        Mix_PlayChannel(channel, chunks_[clip].get(), 0);
    }
}

} // namespace game::window

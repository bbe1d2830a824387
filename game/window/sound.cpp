#include "game/window/sound.hpp"

#include <SDL.h>
#include <SDL_mixer.h>

#include <cmath>
#include <numbers>
#include <set>

namespace game::window {
namespace {

Mix_Chunk* chunk_of(const Clip& clip) {
    if (const auto& bytes = clip.file.bytes) {
        return Mix_LoadWAV_RW(SDL_RWFromConstMem(bytes->data(), static_cast<int>(bytes->size())), 1);
    }
    const std::vector<std::int16_t> mono = synthesise(clip);
    const std::size_t size = 2 * mono.size() * sizeof(std::int16_t);
    auto* stereo = static_cast<std::int16_t*>(SDL_malloc(size));
    for (std::size_t n = 0; stereo != nullptr && n < 2 * mono.size(); ++n) {
        stereo[n] = mono[n / 2];
    }
    Mix_Chunk* chunk = stereo != nullptr ? Mix_QuickLoad_RAW(static_cast<Uint8*>(static_cast<void*>(stereo)),
                                                             static_cast<Uint32>(size))
                                         : nullptr;
    if (chunk != nullptr) {
        chunk->allocated = 1; // so that freeing it frees the samples
    }
    return chunk;
}

} // namespace

struct Speaker::Device {
    Device()
        : started{SDL_InitSubSystem(SDL_INIT_AUDIO) == 0},
          open{started && Mix_OpenAudioDevice(sample_rate, AUDIO_S16SYS, 2, 1024, nullptr, 0) == 0} {}
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;
    ~Device() {
        if (open) {
            Mix_CloseAudio();
        }
        if (started) {
            SDL_QuitSubSystem(SDL_INIT_AUDIO);
        }
    }

    bool started;
    bool open;
};

void Speaker::play(const Catalog& catalog, Ref<Clip> clip, Cell from) {
    if (volume_ > 0 && !device_) {
        device_ = std::make_shared<Device>();
    }
    if (!device_ || !device_->open) {
        return;
    }
    if (!chunks_.contains(clip)) {
        chunks_[clip] = {chunk_of(catalog[clip]), Mix_FreeChunk};
    }
    // The channel is set up before it plays, or its first moment would be at the last one's volume.
    if (const int channel = Mix_GroupAvailable(-1); channel >= 0 && chunks_[clip]) {
        const int side = std::clamp(from.x * 24, -200, 200);
        Mix_Volume(channel, MIX_MAX_VOLUME * volume_ * 8 / (100 * (8 + distance({}, from))));
        Mix_SetPanning(channel, static_cast<Uint8>(255 - std::max(side, 0)),
                       static_cast<Uint8>(255 + std::min(side, 0)));
        Mix_PlayChannel(channel, chunks_[clip].get(), 0);
    }
}

void play_sounds(ecs::Reader<Update> updates, const Catalog& catalog, Speaker& speaker) {
    const std::map<Deed, Ref<Clip>>& usual = catalog.theme().sounds;
    for (const Update& update : updates) {
        std::set<Ref<Clip>> played;
        for (const Event& event : update.events) {
            const Ref<Clip> clip = event.sound || !usual.contains(event.deed) ? event.sound : usual.at(event.deed);
            if (clip && played.insert(clip).second) {
                speaker.play(catalog, clip, event.from - update.perception.you.cell);
            }
        }
    }
}

} // namespace game::window

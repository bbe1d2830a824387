#pragma once

#include "ecs/events.hpp"
#include "game/model/update.hpp"
#include "game/window/sound/synth.hpp"

struct Mix_Chunk;

namespace game::window {

/// The resource that plays sounds. The device is opened for the first; if there is none, all are silent.
class Speaker {
public:
    /// At a percent of full volume.
    explicit Speaker(int volume) : volume_{volume} {}

    /// `from` is the way from the player to where it was made.
    void play(const Catalog& catalog, Ref<Clip> clip, Cell from);
    /// Before the catalog changes.
    void forget_clips() { chunks_.clear(); }

private:
    struct Device;

    int volume_;
    /// It outlives the chunks.
    std::shared_ptr<Device> device_;
    std::map<Ref<Clip>, std::shared_ptr<Mix_Chunk>> chunks_;
};

/// Each different sound of an update is played once.
void play_sounds(ecs::Reader<Update> updates, const Catalog& catalog, Speaker& speaker);

} // namespace game::window

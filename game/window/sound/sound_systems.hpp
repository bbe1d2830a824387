#pragma once

#include "ecs/events.hpp"
#include "game/model/update.hpp"
#include "game/window/idle_state.hpp"
#include "game/window/run_state/stage_mode.hpp"
#include "game/window/sound/audio_output.hpp"

namespace game::window {

struct PositionedSound {
    Ref<SoundClip> clip;
    /// The way from the player to where it was made.
    Cell offset;

    bool operator==(const PositionedSound&) const = default;
};

/// Each different sound of an update, once, from the nearest place. An update has only what the player perceived,
/// and each of these goes with something that is shown or logged.
std::vector<PositionedSound> sounds_for_update(const Update& update, const Catalog& catalog);

void play_sounds(ecs::Reader<Update> updates, ecs::Reader<UiSound> signals, const Catalog& catalog,
                 AudioOutput& audio);
/// That of the region or the title, while the window has the focus.
void play_ambience(const StageMode& mode, const Perception& perception, const Catalog& catalog,
                   const Settings& settings, const IdleState& idle_state, AudioOutput& audio);

} // namespace game::window

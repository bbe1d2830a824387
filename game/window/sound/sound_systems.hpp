#pragma once

#include "ecs/events.hpp"
#include "game/model/update.hpp"
#include "game/window/idle_state.hpp"
#include "game/window/run_state/stage_mode.hpp"
#include "game/window/sound/audio_output.hpp"
#include "game/window/stage/boss_encounter.hpp"

namespace game::window {

struct PositionedSound {
    Ref<SoundClip> clip;
    /// The position of the sound relative to the player, in cells.
    Cell offset;

    bool operator==(const PositionedSound&) const = default;
};

/// Returns the sounds for an `Update`. A sound that occurs several times is returned once, at its nearest position.
/// The sounds give the player no hidden information: an update contains only what the player perceived, and each
/// sound matches something that is also shown or logged.
std::vector<PositionedSound> sounds_for_update(const Update& update, const Catalog& catalog);

/// Returns the music of the title screen, of the run's end, of the boss that the player has met, or else of the
/// region.
Ref<MusicTrack> choose_music(StageDisplayMode mode, const Perception& perception, const BossEncounter& boss,
                             const Catalog& catalog);
MusicMood music_mood_of(const Perception& perception);

void play_sounds(ecs::Reader<Update> updates, ecs::Reader<UiSound> ui_sounds, const Catalog& catalog,
                 AudioOutput& audio);
/// Plays the background sound and the music of the current region or of the title screen, while the window has the
/// focus.
void play_ambience(const StageDisplayMode& mode, const Perception& perception, const Catalog& catalog,
                   const BossEncounter& boss, const Settings& settings, const WindowIdleState& idle_state,
                   AudioOutput& audio);

} // namespace game::window

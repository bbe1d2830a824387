#include "game/window/sound/sound_systems.hpp"

namespace game::window {
namespace {

Ref<SoundClip> clip_for_event(const Event& event, const Perception& perception, const Catalog& catalog) {
    const std::map<EventType, Ref<SoundClip>>& default_sounds = catalog.theme().sounds;
    const Ref<Terrain> ground = perception.map.at(event.to).terrain;
    if (event.sound) {
        return event.sound;
    }
    if (event.type == EventType::moved && event.who.is_player && ground && !perception.flying) {
        return catalog[ground].footstep;
    }
    if (event.type == EventType::noticed && event.who.kind && catalog[event.who.kind].voice) {
        return catalog[event.who.kind].voice;
    }
    // Play no sound for an `arrived` event that is not about the player. `make_arrival_update` creates such an
    // event only to make the window redraw the level.
    const bool is_real = event.type != EventType::arrived || event.who.is_player;
    return is_real && default_sounds.contains(event.type) ? default_sounds.at(event.type) : Ref<SoundClip>{};
}

} // namespace

std::vector<PositionedSound> sounds_for_update(const Update& update, const Catalog& catalog) {
    const Perception& perception = update.perception;
    const Theme& theme = catalog.theme();
    std::vector<PositionedSound> sounds;
    const auto add = [&](Ref<SoundClip> clip, Cell cell) {
        const Cell offset = cell - perception.player.cell;
        if (const auto existing = std::ranges::find(sounds, clip, &PositionedSound::clip);
            existing != sounds.end()) {
            existing->offset = distance({}, offset) < distance({}, existing->offset) ? offset : existing->offset;
        } else if (clip) {
            sounds.push_back({clip, offset});
        }
    };
    if (update.refusal) {
        return {{theme.sound_of(UiSound::refused), {}}};
    }
    for (const Event& event : update.events) {
        add(clip_for_event(event, perception, catalog), event.who.is_player ? perception.player.cell : event.from);
    }
    std::ranges::for_each(perception.heard, [&](Cell cell) { add(theme.sound_of(UiSound::heard), cell); });
    if (perception.status != RunStatus::playing) {
        add(theme.sound_of(perception.status == RunStatus::won ? UiSound::won : UiSound::lost),
            perception.player.cell);
    }
    return sounds;
}

Ref<MusicTrack> choose_music(StageDisplayMode mode, const Perception& perception, const BossEncounter& boss,
                             const Catalog& catalog) {
    const Theme& theme = catalog.theme();
    if (mode == StageDisplayMode::backdrop) {
        return theme.music;
    }
    const Ref<Region> region = perception.place(catalog).region;
    const Ref<MusicTrack> special = perception.status == RunStatus::won    ? theme.won_music
                                    : perception.status == RunStatus::died ? theme.lost_music
                                    : boss.kind ? catalog[boss.kind].boss.value_or(BossPresentation{}).music
                                                : Ref<MusicTrack>{};
    return special || !region ? special : catalog[region].music;
}

MusicMood music_mood_of(const Perception& perception) {
    return {perception.map.at(perception.player.cell).lit(),
            std::ranges::any_of(perception.entities, &KnownEntity::is_hunting_enemy), perception.dark.stage};
}

void play_sounds(ecs::Reader<Update> updates, ecs::Reader<UiSound> ui_sounds, const Catalog& catalog,
                 AudioOutput& audio) {
    for (const Update& update : updates) {
        for (const auto& [clip, offset] : sounds_for_update(update, catalog)) {
            audio.play(catalog, clip, offset);
        }
    }
    for (const UiSound ui_sound : ui_sounds) {
        audio.play_ui_sound(catalog, ui_sound);
    }
}

void play_ambience(const StageDisplayMode& mode, const Perception& perception, const Catalog& catalog,
                   const BossEncounter& boss, const Settings& settings, const WindowIdleState& idle_state,
                   AudioOutput& audio) {
    const Ref<Region> region = perception.place(catalog).region;
    audio.set_volumes(settings);
    // Opening the audio device is slow, so the background sound waits until the first frame has been painted.
    const bool is_silent = !idle_state.focused || !idle_state.has_painted;
    const bool is_title = mode == StageDisplayMode::backdrop;
    audio.set_music(catalog, choose_music(mode, perception, boss, catalog), music_mood_of(perception), is_silent);
    audio.set_ambience(catalog, is_silent  ? Ref<SoundClip>{}
                                : is_title ? catalog.theme().sound_of(UiSound::title)
                                : region   ? catalog[region].ambience
                                           : Ref<SoundClip>{});
}

} // namespace game::window

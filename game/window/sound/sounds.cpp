#include "game/window/sound/sounds.hpp"

namespace game::window {
namespace {

Ref<Clip> clip_of(const Event& event, const Perception& now, const Catalog& catalog) {
    const std::map<Deed, Ref<Clip>>& usual = catalog.theme().sounds;
    const Ref<Terrain> ground = now.map.at(event.to).terrain;
    if (event.sound) {
        return event.sound;
    }
    if (event.deed == Deed::moved && event.who.you && ground && !now.flying) {
        return catalog[ground].footstep;
    }
    if (event.deed == Deed::noticed && event.who.kind && catalog[event.who.kind].voice) {
        return catalog[event.who.kind].voice;
    }
    // The stage is also set by an arrival of nobody.
    const bool is_real = event.deed != Deed::arrived || event.who.you;
    return is_real && usual.contains(event.deed) ? usual.at(event.deed) : Ref<Clip>{};
}

} // namespace

std::vector<Sounding> sounds_of(const Update& update, const Catalog& catalog) {
    const Perception& now = update.perception;
    const Theme& theme = catalog.theme();
    std::vector<Sounding> sounds;
    const auto add = [&](Ref<Clip> clip, Cell cell) {
        const Cell from = cell - now.you.cell;
        if (const auto same = std::ranges::find(sounds, clip, &Sounding::clip); same != sounds.end()) {
            same->from = distance({}, from) < distance({}, same->from) ? from : same->from;
        } else if (clip) {
            sounds.push_back({clip, from});
        }
    };
    if (update.refusal) {
        return {{theme.sound_of(Signal::refused), {}}};
    }
    for (const Event& event : update.events) {
        add(clip_of(event, now, catalog), event.who.you ? now.you.cell : event.from);
    }
    std::ranges::for_each(now.heard, [&](Cell cell) { add(theme.sound_of(Signal::heard), cell); });
    if (now.fate != Fate::playing) {
        add(theme.sound_of(now.fate == Fate::won ? Signal::won : Signal::lost), now.you.cell);
    }
    return sounds;
}

void play_sounds(ecs::Reader<Update> updates, ecs::Reader<Signal> signals, const Catalog& catalog,
                 Speaker& speaker) {
    for (const Update& update : updates) {
        for (const auto& [clip, from] : sounds_of(update, catalog)) {
            speaker.play(catalog, clip, from);
        }
    }
    for (const Signal signal : signals) {
        speaker.signal(catalog, signal);
    }
}

void play_ambience(const Session& session, const Perception& now, const Catalog& catalog, const Settings& settings,
                   const Attention& attention, Speaker& speaker) {
    const Ref<Region> region = catalog.region_at(now.depth);
    speaker.set_volumes(settings);
    // Opening the device takes time, which the first frame is spared.
    speaker.surround(catalog, !attention.focused || !attention.has_been_seen ? Ref<Clip>{}
                              : session.mode == Session::Mode::backdrop ? catalog.theme().sound_of(Signal::title)
                              : region                                  ? catalog[region].ambience
                                                                        : Ref<Clip>{});
}

} // namespace game::window

#include "game/window/ui/curtains.hpp"

#include "game/window/stage/effects.hpp"

namespace game::window {

void drop_curtain(ecs::Reader<Update> updates, const Session& session, ecs::Local<LastShown> shown, Styling styling,
                  render::Fonts& fonts, Curtains& curtains, ecs::Commands commands) {
    constexpr int banner_size = 38;
    const Catalog& catalog = styling.words.catalog();
    for (const Update& update : updates) {
        const Perception& now = update.perception;
        const auto [mode, depth, turn] = std::exchange(*shown, {session.mode, now.depth, now.turn});
        const bool is_playing = session.mode == Session::Mode::playing;
        const bool begins = mode != session.mode || (is_playing && now.turn < turn);
        if (!begins && depth == now.depth) {
            continue;
        }
        curtains.dark = 1;
        if (const Ref<Region> region = catalog.region_at(now.depth);
            is_playing && region && (begins || region != catalog.region_at(depth)) && session.run &&
            session.run->card().level.empty()) {
            commands.create(Scenery{}, order_of(Tier::curtain),
                            render::Position{styling.camera.screen * render::Vec2{0.5F, 0.2F}},
                            render::Label{fonts.set(catalog[region].name, static_cast<int>(Face::heading),
                                                    styling.scaled(banner_size), styling.camera.screen.x),
                                          color_of(styling.hues.accent).faded(0),
                                          {0, 0, 0, 0},
                                          {0.5F, 0.5F}},
                            Fading{.seconds = 2.4F, .swells = true});
        }
    }
}

void move_curtains(ecs::View<const Drape, render::Sprite> drapes,
                   ecs::View<render::Offset, ecs::With<Dialog>> dialogs, Styling styling, const Artwork& artwork,
                   const Clock& clock, Curtains& curtains, ecs::Commands commands) {
    const bool at_once = styling.settings.reduced_motion;
    const bool was_sunk = curtains.sunk > 0;
    curtains.dark = at_once ? 0 : std::max(0.0F, curtains.dark - clock.step / 0.45F);
    curtains.sunk = at_once ? 0 : std::max(0.0F, curtains.sunk - clock.step / 0.14F);
    const float stride = at_once ? 1 : clock.step / 0.14F;
    curtains.veil = std::clamp(curtains.veil + (dialogs.empty() ? -stride : stride), 0.0F, 1.0F);

    if (was_sunk) {
        for (auto [dialog, offset] : dialogs) {
            offset.by.y = std::round(14 * styling.scale() * curtains.sunk * curtains.sunk);
        }
    }
    for (auto [entity, drape, sprite] : drapes) {
        const float opacity =
            drape.tier == Tier::veil ? 0.62F * curtains.veil : 0.9F * curtains.dark * curtains.dark;
        sprite = {artwork.white(), {{}, styling.camera.screen}, color_of(styling.hues.darkness).faded(opacity)};
    }
    // They go with everything else when the catalog changes.
    if (drapes.empty()) {
        for (const Tier tier : {Tier::curtain, Tier::veil}) {
            commands.create(Drape{tier}, render::Position{}, render::Sprite{}, order_of(tier));
        }
    }
}

} // namespace game::window

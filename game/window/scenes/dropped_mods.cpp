#include "game/window/scenes/dropped_mods.hpp"

#include "game/content/unicode.hpp"

namespace game::window {

void install_dropped_mods(ecs::Reader<FileDropped> drops, ecs::Reader<ActionPressed> keys,
                          ecs::Reader<LeftClicked> clicks, const content::Localizer& localizer, RunSwitcher runs,
                          Settings& settings, DropNotice& notice, SceneDirector& director,
                          ecs::Writer<WidgetRebuildRequest> rebuild) {
    if (const bool clicked = clicks.skip(); (keys.skip() || clicked) && std::exchange(notice.line, std::nullopt)) {
        rebuild.send({});
    }
    for (const FileDropped& drop : drops) {
        try {
            notice.line = {localizer("mod_installed", {{"id", runs.setup.install_mod(drop.file)}}),
                           content::MessageTone::good};
            settings = runs.setup.settings;
            if (runs.mode == StageDisplayMode::backdrop) {
                // An open screen may list things of the old mods, so the game returns to the title.
                director.swap(SceneId::title);
            }
        } catch (const std::runtime_error& error) {
            notice.line = {content::truncate_with_ellipsis(content::to_printable(error.what()), 400),
                           content::MessageTone::bad};
        }
        rebuild.send({});
    }
}

} // namespace game::window

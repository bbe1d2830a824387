#include "game/window/scenes/dropped_files.hpp"

#include "game/content/unicode.hpp"
#include "game/saves/player_archive.hpp"

namespace game::window {

std::string open_zip_file(const std::filesystem::path& file, SettingsAndContent& setup,
                          const content::Localizer& localizer) {
    if (setup.folder.read_only || !is_player_archive(file)) {
        return localizer("mod_installed", {{"id", setup.install_mod(file)}});
    }
    std::string report = import_player_files(setup.folder, file, localizer);
    setup.reload();
    return report;
}

void open_dropped_files(ecs::Reader<FileDropped> drops, ecs::Reader<ActionPressed> keys,
                        ecs::Reader<LeftClicked> clicks, const content::Localizer& localizer, RunSwitcher runs,
                        Settings& settings, PlayerDiscoveries& discoveries, DropNotice& notice,
                        SceneDirector& director, ecs::Writer<WidgetRebuildRequest> rebuild) {
    if (const bool clicked = clicks.skip(); (keys.skip() || clicked) && std::exchange(notice.line, std::nullopt)) {
        rebuild.send({});
    }
    for (const FileDropped& drop : drops) {
        try {
            if (drop.file.extension() == ".replay") {
                runs.watch_replay(open_replay(drop.file, runs.setup.loaded.content, {}, runs.setup.folder));
                director.swap(SceneId::replay_viewer);
                continue;
            }
            notice.line = {open_zip_file(drop.file, runs.setup, localizer), content::MessageTone::good};
            settings = runs.setup.settings;
            discoveries =
                PlayerDiscoveries{runs.autosave.saves_new_runs ? std::optional{runs.setup.folder} : std::nullopt};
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

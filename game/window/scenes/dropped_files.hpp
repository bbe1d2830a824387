#pragma once

#include "game/profile/discoveries.hpp"
#include "game/window/scenes/scene_common.hpp"
#include "game/window/ui/error_notices.hpp"

namespace game::window {

/// Imports an archive of a player's files, or else installs a mod. Returns a sentence that says what was done, or
/// throws.
std::string open_zip_file(const std::filesystem::path& file, SettingsAndContent& setup,
                          const content::Localizer& localizer);

/// Opens a file that is dropped on the window: installs a mod's zip file, imports a player's files, or starts a
/// replay. Shows what happened until the next key or click. This system runs in every scene.
void open_dropped_files(ecs::Reader<FileDropped> drops, ecs::Reader<ActionPressed> keys,
                        ecs::Reader<LeftClicked> clicks, const content::Localizer& localizer, RunSwitcher runs,
                        Settings& settings, PlayerDiscoveries& discoveries, DropNotice& notice,
                        SceneDirector& director, ecs::Writer<WidgetRebuildRequest> rebuild);

} // namespace game::window

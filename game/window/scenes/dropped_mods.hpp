#pragma once

#include "game/window/scenes/scene_common.hpp"
#include "game/window/ui/error_notices.hpp"

namespace game::window {

/// Installs a mod's zip file that is dropped on the window, and shows what happened until the next key or click.
/// This system runs in every scene.
void install_dropped_mods(ecs::Reader<FileDropped> drops, ecs::Reader<ActionPressed> keys,
                          ecs::Reader<LeftClicked> clicks, const content::Localizer& localizer, RunSwitcher runs,
                          Settings& settings, DropNotice& notice, SceneDirector& director,
                          ecs::Writer<WidgetRebuildRequest> rebuild);

} // namespace game::window

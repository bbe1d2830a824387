#pragma once

namespace game::window {

/// A resource that says what the stage shows: a level as a backdrop with no HUD (as behind the title menu), a run
/// that is being played, or a replay that is being watched.
enum class StageDisplayMode { backdrop, playing, watching };

} // namespace game::window

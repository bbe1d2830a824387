#pragma once

// Each screen is a scene, which has dispatchers for entering, updating and leaving it. The stage and the HUD are
// updated in every scene. In this map, an arrow replaces the scene, and a branch pushes a scene on the stack.
//
//     replay_viewer ◀──▶ title ◀───────────────────▶ play ──▶ epilogue ──▶ game_over
//       │                  ├─ class_selection, seed    ├─ inventory ─ targeting
//     replay_seek          ├─ history, mods            ├─ offered_menu, question, console
//                          ├─ saved_runs, files        ├─ map, log, character, more_actions
//                          ├─ help, codex, its search ─┼─ pause
//                          └─ options ─────────────────┘
//                               └─ key_bindings ─ key_capture
//
// To add a scene, write a source file that ends with the function that creates the scene, and put the scene's text
// in assets/interface. Then add an id, a declaration and a row of `all_scenes` to this file. A row in `pause_links`
// gives the scene a button in the pause menu.

#include "ecs/scenes.hpp"
#include "game/model/enum_names.hpp"

#include <array>

namespace game::window {

enum class SceneId {
    title,
    play,
    inventory,
    targeting,
    offered_menu,
    question,
    pause,
    help,
    game_over,
    inspector,
    seed,
    saved_runs,
    history,
    mods,
    files,
    console,
    replay_viewer,
    replay_seek,
    class_selection,
    map,
    log,
    codex,
    codex_search,
    character,
    more_actions,
    options,
    key_bindings,
    key_capture,
    epilogue
};
constexpr auto names(SceneId tag) {
    return enumerator_names(tag);
}
using SceneDirector = ecs::Director<SceneId>;

ecs::Scene title_scene();
ecs::Scene play_scene();
ecs::Scene inventory_scene();
ecs::Scene targeting_scene();
ecs::Scene offered_menu_scene();
ecs::Scene question_scene();
ecs::Scene pause_scene();
ecs::Scene help_scene();
ecs::Scene game_over_scene();
ecs::Scene inspector_scene();
ecs::Scene seed_scene();
ecs::Scene saved_runs_scene();
ecs::Scene history_scene();
ecs::Scene mods_scene();
ecs::Scene files_scene();
ecs::Scene console_scene();
ecs::Scene replay_viewer_scene();
ecs::Scene replay_seek_scene();
ecs::Scene class_selection_scene();
ecs::Scene map_scene();
ecs::Scene log_scene();
ecs::Scene codex_scene();
ecs::Scene codex_search_scene();
ecs::Scene character_scene();
ecs::Scene more_actions_scene();
ecs::Scene options_scene();
ecs::Scene key_bindings_scene();
ecs::Scene key_capture_scene();
ecs::Scene epilogue_scene();

/// A scene's id, and the function that creates the scene.
struct SceneFactory {
    SceneId id;
    ecs::Scene (*make)();
};

inline constexpr auto all_scenes = std::to_array<SceneFactory>({
    {SceneId::title, title_scene},
    {SceneId::play, play_scene},
    {SceneId::inventory, inventory_scene},
    {SceneId::targeting, targeting_scene},
    {SceneId::offered_menu, offered_menu_scene},
    {SceneId::question, question_scene},
    {SceneId::pause, pause_scene},
    {SceneId::help, help_scene},
    {SceneId::game_over, game_over_scene},
    {SceneId::inspector, inspector_scene},
    {SceneId::seed, seed_scene},
    {SceneId::saved_runs, saved_runs_scene},
    {SceneId::history, history_scene},
    {SceneId::mods, mods_scene},
    {SceneId::files, files_scene},
    {SceneId::console, console_scene},
    {SceneId::replay_viewer, replay_viewer_scene},
    {SceneId::replay_seek, replay_seek_scene},
    {SceneId::class_selection, class_selection_scene},
    {SceneId::map, map_scene},
    {SceneId::log, log_scene},
    {SceneId::codex, codex_scene},
    {SceneId::codex_search, codex_search_scene},
    {SceneId::character, character_scene},
    {SceneId::more_actions, more_actions_scene},
    {SceneId::options, options_scene},
    {SceneId::key_bindings, key_bindings_scene},
    {SceneId::key_capture, key_capture_scene},
    {SceneId::epilogue, epilogue_scene},
});

/// A menu button that opens a scene: the key of the button's localized text, and the scene to push.
struct OpenSceneButton {
    std::string_view text_key;
    SceneId scene;
};

/// The pause menu's buttons that open other scenes. They appear after Resume and before the buttons that leave the
/// run.
inline constexpr auto pause_links = std::to_array<OpenSceneButton>({
    {"menu_options", SceneId::options},
    {"menu_help", SceneId::help},
    {"menu_log", SceneId::log},
    {"menu_codex", SceneId::codex},
});

} // namespace game::window

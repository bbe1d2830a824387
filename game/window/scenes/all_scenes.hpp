#pragma once

// Each screen is a scene: dispatchers for entering, updating and leaving it. The stage and the HUD
// go on beneath all of them.
//
//     viewer ◀──▶ title ◀─────────▶ play ──▶ ending ──▶ end      swapped
//       │           ├─ classes, seed  ├─ pack ─ aim               pushed, and popped
//     seek          ├─ history, mods  ├─ boons, question, console
//                   ├─ runs           ├─ chart, log, more
//                   ├─ help, codex ───┼─ pause
//                   └─ options ───────┘
//                        └─ keys ─ binding
//
// A new one has a file of its own, which ends with the function that makes it; its text, in assets/interface; and
// here an id, a declaration and a row of `all_scenes`. A row of `pause_links` gives it a button.

#include "ecs/scenes.hpp"

#include <array>

namespace game::window {

enum class SceneId {
    title,
    play,
    inventory,
    targeting,
    boons,
    question,
    pause,
    help,
    game_over,
    inspector,
    seed,
    saved_runs,
    history,
    mods,
    console,
    replay_viewer,
    replay_seek,
    class_selection,
    map,
    log,
    codex,
    more_actions,
    options,
    key_bindings,
    key_capture,
    epilogue
};
using SceneDirector = ecs::Director<SceneId>;

ecs::Scene title_scene();
ecs::Scene play_scene();
ecs::Scene inventory_scene();
ecs::Scene targeting_scene();
ecs::Scene boons_scene();
ecs::Scene question_scene();
ecs::Scene pause_scene();
ecs::Scene help_scene();
ecs::Scene game_over_scene();
ecs::Scene inspector_scene();
ecs::Scene seed_scene();
ecs::Scene saved_runs_scene();
ecs::Scene history_scene();
ecs::Scene mods_scene();
ecs::Scene console_scene();
ecs::Scene replay_viewer_scene();
ecs::Scene replay_seek_scene();
ecs::Scene class_selection_scene();
ecs::Scene map_scene();
ecs::Scene log_scene();
ecs::Scene codex_scene();
ecs::Scene more_actions_scene();
ecs::Scene options_scene();
ecs::Scene key_bindings_scene();
ecs::Scene key_capture_scene();
ecs::Scene epilogue_scene();

struct SceneFactory {
    SceneId id;
    ecs::Scene (*make)();
};

inline constexpr auto all_scenes = std::to_array<SceneFactory>({
    {SceneId::title, title_scene},
    {SceneId::play, play_scene},
    {SceneId::inventory, inventory_scene},
    {SceneId::targeting, targeting_scene},
    {SceneId::boons, boons_scene},
    {SceneId::question, question_scene},
    {SceneId::pause, pause_scene},
    {SceneId::help, help_scene},
    {SceneId::game_over, game_over_scene},
    {SceneId::inspector, inspector_scene},
    {SceneId::seed, seed_scene},
    {SceneId::saved_runs, saved_runs_scene},
    {SceneId::history, history_scene},
    {SceneId::mods, mods_scene},
    {SceneId::console, console_scene},
    {SceneId::replay_viewer, replay_viewer_scene},
    {SceneId::replay_seek, replay_seek_scene},
    {SceneId::class_selection, class_selection_scene},
    {SceneId::map, map_scene},
    {SceneId::log, log_scene},
    {SceneId::codex, codex_scene},
    {SceneId::more_actions, more_actions_scene},
    {SceneId::options, options_scene},
    {SceneId::key_bindings, key_bindings_scene},
    {SceneId::key_capture, key_capture_scene},
    {SceneId::epilogue, epilogue_scene},
});

/// A button that pushes a scene, and the name of its line of text.
struct SceneLink {
    std::string_view text_key;
    SceneId scene;
};

/// What the pause menu offers, between going on and the ways of leaving.
inline constexpr auto pause_links = std::to_array<SceneLink>({
    {"menu_options", SceneId::options},
    {"menu_help", SceneId::help},
    {"menu_log", SceneId::log},
    {"menu_codex", SceneId::codex},
});

} // namespace game::window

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
    pack,
    aim,
    boons,
    question,
    pause,
    help,
    end,
    inspector,
    seed,
    runs,
    history,
    mods,
    console,
    viewer,
    seek,
    classes,
    chart,
    log,
    codex,
    more,
    options,
    keys,
    binding,
    ending
};
using Director = ecs::Director<SceneId>;

ecs::Scene title_scene();
ecs::Scene play_scene();
ecs::Scene pack_scene();
ecs::Scene aim_scene();
ecs::Scene boons_scene();
ecs::Scene question_scene();
ecs::Scene pause_scene();
ecs::Scene help_scene();
ecs::Scene end_scene();
ecs::Scene inspector_scene();
ecs::Scene seed_scene();
ecs::Scene runs_scene();
ecs::Scene history_scene();
ecs::Scene mods_scene();
ecs::Scene console_scene();
ecs::Scene viewer_scene();
ecs::Scene seek_scene();
ecs::Scene classes_scene();
ecs::Scene chart_scene();
ecs::Scene log_scene();
ecs::Scene codex_scene();
ecs::Scene more_scene();
ecs::Scene options_scene();
ecs::Scene keys_scene();
ecs::Scene binding_scene();
ecs::Scene ending_scene();

struct SceneMaker {
    SceneId id;
    ecs::Scene (*make)();
};

inline constexpr auto all_scenes = std::to_array<SceneMaker>({
    {SceneId::title, title_scene},     {SceneId::play, play_scene},
    {SceneId::pack, pack_scene},       {SceneId::aim, aim_scene},
    {SceneId::boons, boons_scene},     {SceneId::question, question_scene},
    {SceneId::pause, pause_scene},     {SceneId::help, help_scene},
    {SceneId::end, end_scene},         {SceneId::inspector, inspector_scene},
    {SceneId::seed, seed_scene},       {SceneId::runs, runs_scene},
    {SceneId::history, history_scene}, {SceneId::mods, mods_scene},
    {SceneId::console, console_scene}, {SceneId::viewer, viewer_scene},
    {SceneId::seek, seek_scene},       {SceneId::classes, classes_scene},
    {SceneId::chart, chart_scene},     {SceneId::log, log_scene},
    {SceneId::codex, codex_scene},     {SceneId::more, more_scene},
    {SceneId::options, options_scene}, {SceneId::keys, keys_scene},
    {SceneId::binding, binding_scene}, {SceneId::ending, ending_scene},
});

/// A button that pushes a scene, and the name of its line of text.
struct Link {
    std::string_view text;
    SceneId scene;
};

/// What the pause menu offers, between going on and the ways of leaving.
inline constexpr auto pause_links = std::to_array<Link>({
    {"menu_options", SceneId::options},
    {"menu_help", SceneId::help},
    {"menu_log", SceneId::log},
    {"menu_codex", SceneId::codex},
});

} // namespace game::window

#include "game/content/unicode.hpp"
#include "game/platform/host_services.hpp"
#include "game/window/scenes/scene_common.hpp"
#include "game/window/stage/camera_control.hpp"

namespace game::window {
namespace {

enum class TitleMenuChoice {
    resume,
    new_run,
    tutorial,
    seed,
    runs,
    history,
    codex,
    mods,
    options,
    help,
    files,
    quit
};

/// A resource with the most recent saved run, which the title menu's Continue button resumes.
struct LatestSavedRun {
    std::optional<RunListEntry> run;
};

void enter_title_screen(RunSwitcher runs, CameraControl& camera_control, const Catalog& catalog,
                        LatestSavedRun& latest) {
    camera_control.screen_offset = {0.2F, 0.04F};
    runs.show_title_backdrop();
    const std::vector<RunListEntry> saved_runs = list_runs_in_progress(runs.setup.folder, catalog);
    const RunListEntry* run = find_run_to_continue(saved_runs, runs.hot_reload.enabled);
    latest.run = run != nullptr ? std::optional{*run} : std::nullopt;
}

void centre_camera(CameraControl& camera_control) {
    camera_control.screen_offset = {};
}

/// Draws the title menu's buttons in the order of `TitleMenuChoice`: first the large buttons that start play, then
/// two columns of smaller buttons, and then Files and Quit.
void draw_title_menu(const WidgetBuilder& ui, ecs::Entity menu_panel, const LatestSavedRun& latest) {
    constexpr float width = 330;
    int index = 0;
    const ecs::Entity list = ui.add_box(menu_panel, {.gap = 5});
    const auto add_button = [&](ecs::Entity parent, std::string_view key, bool is_primary) {
        const ecs::Entity button =
            ui.add_control(parent, MenuButton{index++},
                           {.padding = {8, is_primary ? 8.0F : 4.0F},
                            .min_size = {is_primary ? width : width / 2, 0},
                            .align = 0.5F},
                           is_primary ? std::optional{WidgetFrameStyle::button} : std::nullopt);
        ui.add_text(button, ui.localizer(key),
                    {.size = is_primary ? font_size::large : font_size::body,
                     .font = is_primary ? FontRole::heading : FontRole::body});
        return button;
    };
    if (latest.run) {
        ui.add_text(add_button(list, "menu_continue", true),
                    content::truncate_with_ellipsis(latest.run->summary
                                                        ? format_headline(*latest.run->summary, ui.localizer)
                                                        : ui.localizer("card_unreadable"),
                                                    44),
                    {.size = font_size::tiny, .tone = content::MessageTone::faint});
    }
    add_button(list, "menu_new_run", true);
    const ecs::Entity columns = ui.add_box(list, {.flow = LayoutDirection::row, .padding = {0, 2}});
    for (const auto& keys : {std::array{"menu_tutorial", "menu_seed", "menu_runs", "menu_history"},
                             std::array{"menu_codex", "menu_mods", "menu_options", "menu_help"}}) {
        const ecs::Entity column = ui.add_box(columns, {.gap = 1, .grows = true});
        std::ranges::for_each(keys, [&](std::string_view key) { add_button(column, key, false); });
    }
    const ecs::Entity last_row = ui.add_box(list, {.flow = LayoutDirection::row, .centres = true});
    add_button(last_row, "menu_files", false);
    if (!is_in_browser()) {
        add_button(last_row, "menu_quit", false);
    }
}

void draw_logo(const WidgetBuilder& ui, ecs::Entity parent) {
    ui.add_image(parent, ui.sprite_atlas.find_sprite("title_lantern"),
                 ui.screen_size().y >= 780 && !ui.has_touch_layout() ? 3 : 2);
    if (const Ref<SpriteArt> logo = ui.sprite_atlas.find_sprite("title_logo")) {
        ui.add_image(parent, logo, ui.screen_size().x >= 1100 ? 3 : 2);
    } else {
        ui.add_text(
            parent, ui.localizer("game_title"),
            {.size = 2 * font_size::title, .tone = content::MessageTone::notable, .font = FontRole::heading});
    }
    for (const std::string_view line : {"title_tagline_1", "title_tagline_2"}) {
        ui.add_text(parent, ui.localizer(line), {.tone = content::MessageTone::faint, .wrap_width = 400});
    }
}

/// On a small screen, the title covers the dimmed level, with the menu below or beside the logo.
void draw_touch_title(const LatestSavedRun& latest, const WidgetBuilder& ui) {
    const ecs::Entity root = ui.create_panel(
        {UiLayer::dialog}, {.flow = ui.side_by_side(), .gap = 8, .padding = {10, 6}, .align = 0.5F});
    ui.set_background(root, color_of(ui.colors.darkness).with_opacity(0.72F));
    ui.commands.add(root, BlocksClicks{});
    draw_logo(ui, ui.add_box(root, {.gap = 4, .align = 0.5F, .grows = true, .centres = true}));
    draw_title_menu(ui, ui.add_scrolling_box(root, {}), latest);
}

void draw_title(const LatestSavedRun& latest, WidgetBuilder ui) {
    constexpr int gradient_steps = 12;
    const bool is_wide = ui.screen_size().x >= 1100;
    ui.clear_layer(UiLayer::dialog);
    if (ui.has_touch_layout()) {
        draw_touch_title(latest, ui);
        return;
    }
    const ecs::Entity root = ui.create_panel({UiLayer::dialog}, {.flow = LayoutDirection::row});
    const ecs::Entity menu_panel =
        ui.add_box(root, {.gap = 6, .padding = {is_wide ? 40.0F : 12.0F, 10}, .align = 0.5F},
                   color_of(ui.colors.darkness).with_opacity(0.85F));
    ui.commands.add(menu_panel, BlocksClicks{});
    // Draw a gradient that fades the menu panel's right edge into the level behind it.
    for (int step = gradient_steps - 1; step > 0; --step) {
        ui.add_box(root, {.min_size = {6, 0}},
                   color_of(ui.colors.darkness).with_opacity(0.85F * static_cast<float>(step) / gradient_steps));
    }
    ui.add_spacer(menu_panel);
    draw_logo(ui, menu_panel);
    ui.add_spacer(menu_panel);
    draw_title_menu(ui, menu_panel, latest);
    ui.add_spacer(menu_panel);
}

void handle_title_choice(ecs::Reader<MenuChoice> choices, ecs::Reader<ActionPressed> keys,
                         const LatestSavedRun& latest, RunSwitcher runs, QuestionDialog& question,
                         SceneDirector& director) {
    for (const auto [index, row_action] : choices) {
        switch (static_cast<TitleMenuChoice>(index + (latest.run ? 0 : 1))) {
        case TitleMenuChoice::resume: resume_saved_run(latest.run->id, runs, question, director); break;
        case TitleMenuChoice::new_run: start_new_run(runs, director); break;
        case TitleMenuChoice::tutorial:
            if (runs.setup.loaded.content->catalog.all<HandMadeLevel>().find("tutorial")) {
                runs.start_tutorial();
                director.swap(SceneId::play);
            } else {
                director.push(SceneId::help);
            }
            break;
        case TitleMenuChoice::codex: director.push(SceneId::codex); break;
        case TitleMenuChoice::seed: director.push(SceneId::seed); break;
        case TitleMenuChoice::runs: director.push(SceneId::saved_runs); break;
        case TitleMenuChoice::history: director.push(SceneId::history); break;
        case TitleMenuChoice::mods: director.push(SceneId::mods); break;
        case TitleMenuChoice::options: director.push(SceneId::options); break;
        case TitleMenuChoice::help: director.push(SceneId::help); break;
        case TitleMenuChoice::files: director.push(SceneId::files); break;
        case TitleMenuChoice::quit: director.quit(); break;
        }
    }
    for (const auto [action, is_repeat] : keys) {
        if ((action == InputAction::help || action == InputAction::options) && !is_repeat) {
            director.push(action == InputAction::help ? SceneId::help : SceneId::options);
        }
    }
}

} // namespace

ecs::Scene title_scene() {
    ecs::Scene scene = menu_scene<draw_title, handle_title_choice>();
    scene.enter.add<reset_resource<LatestSavedRun>, enter_title_screen>();
    scene.exit.add<centre_camera>();
    return scene;
}

} // namespace game::window

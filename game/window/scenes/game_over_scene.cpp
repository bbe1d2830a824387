// The game over scene, which shows how the run ended and lets the player choose what to do next.

#include "game/messages/event_messages.hpp"
#include "game/platform/host_services.hpp"
#include "game/run/run_link.hpp"
#include "game/window/scenes/scene_common.hpp"

#include <SDL.h>

namespace game::window {
namespace {

using content::MessageTone;

enum class GameOverChoice { play_again, same_seed, replay, title, log, copy_link, quit };

/// Returns the choices in the order of their buttons, each with its text key.
std::vector<std::pair<GameOverChoice, std::string_view>> list_choices(bool has_won) {
    std::vector<std::pair<GameOverChoice, std::string_view>> choices{
        {GameOverChoice::play_again, has_won ? "menu_new_run" : "menu_again"},
        {GameOverChoice::same_seed, "menu_same_seed"},
        {GameOverChoice::replay, "menu_watch"},
        {GameOverChoice::title, "menu_title"},
        {GameOverChoice::log, "menu_log"},
        {GameOverChoice::copy_link, is_in_browser() ? "menu_copy_link" : "menu_copy_command"}};
    if (!is_in_browser()) {
        choices.emplace_back(GameOverChoice::quit, "menu_quit");
    }
    return choices;
}

/// A resource with the lines that compare the ended run with the player's other runs.
struct RunStanding {
    std::vector<content::MessageLine> lines;
};

void load_standing(const CurrentRun& current, const content::Localizer& localizer, RunStanding& standing) {
    if (current.run && !current.run->id().empty()) {
        standing.lines = describe_standing(current.run->summary(), current.run->other_ended_runs(), localizer);
    }
}

void draw_result(const WidgetBuilder& ui, ecs::Entity dialog, const AutosavedRun& run, const RunStanding& standing,
                 float width) {
    const Perception& perception = run.run().perception();
    const ecs::Entity box = ui.add_box(dialog, {.gap = 2, .min_size = {width, 0}});
    for (const auto& [text, tone] : standing.lines) {
        ui.add_text(box, text, {.tone = tone, .wrap_width = width});
    }
    std::vector<std::string> lines = format_route_and_build(run.summary(), ui.localizer);
    lines.push_back(ui.localizer("end_figures", {{"kills", perception.kills}, {"oil", perception.lantern.oil}}));
    if (!run.id().empty()) {
        lines.push_back(format_score_line(run.summary(), ui.localizer));
    }
    for (const std::string& line : lines) {
        ui.add_text(box, line, {.size = font_size::small, .tone = MessageTone::faint, .wrap_width = width});
    }
}

void draw_buttons(const WidgetBuilder& ui, ecs::Entity dialog, bool has_won, float width) {
    const ecs::Entity rows = ui.add_box(dialog, {.gap = 5});
    const int columns = ui.is_portrait() ? 2 : 3;
    ecs::Entity row;
    for (int index = 0; const auto& [choice, key] : list_choices(has_won)) {
        row = index % columns == 0 ? ui.add_box(rows, {.flow = LayoutDirection::row, .gap = 5}) : row;
        ui.add_text(
            ui.add_control(row, MenuButton{index++},
                           {.padding = {10, 5}, .min_size = {(width - 10) / 3, 0}, .align = 0.5F, .grows = true}),
            ui.localizer(key));
    }
}

void draw_game_over(const CurrentRun& current, const Perception& perception, const RunStanding& standing,
                    WidgetBuilder ui) {
    const float width = std::clamp(ui.screen_size().x - 100, 640.0F, 720.0F);
    const Catalog& catalog = ui.localizer.catalog();
    const ecs::Entity frame = ui.create_dialog(ui.localizer(content::text_key_for("end_title", perception.status)));
    const ecs::Entity dialog = ui.add_scrolling_box(frame, {.gap = 10, .align = 0.5F});
    const ecs::Entity header = ui.add_box(dialog, {.flow = LayoutDirection::row, .gap = 16, .align = 0.5F});
    if (perception.cause.entity) {
        ui.add_portrait(header, perception.cause.entity, 2);
    } else if (perception.status == RunStatus::won) {
        ui.add_image(header, ui.sprite_atlas.find_sprite("title_lantern"), 1);
    }
    const ecs::Entity outcome_box = ui.add_box(header, {.gap = 3});
    ui.add_text(outcome_box, messages::run_end_text(ui.localizer, perception),
                {.size = font_size::large, .wrap_width = width - 80});
    if (perception.cause.entity) {
        const Prototype& killer = catalog[perception.cause.entity];
        ui.add_text(outcome_box,
                    ui.localizer.fill_counters(killer.summary.empty() ? killer.description : killer.summary,
                                               {perception.cause.entity}),
                    {.size = font_size::small, .tone = MessageTone::faint, .wrap_width = width - 80});
    }
    if (const std::vector<content::MessageLine> lines =
            current.run ? current.run->death_recap() : std::vector<content::MessageLine>{};
        !lines.empty()) {
        const ecs::Entity recap_box = ui.add_framed_box(dialog, WidgetFrameStyle::slot,
                                                        {.gap = 2, .padding = {12, 9}, .min_size = {width, 0}});
        for (const auto& [text, tone] : lines) {
            ui.add_text(recap_box, text, {.size = font_size::small, .tone = tone, .wrap_width = width - 24});
        }
    }
    if (current.run) {
        draw_result(ui, dialog, *current.run, standing, width);
    }
    draw_buttons(ui, frame, perception.status == RunStatus::won, width);
}

void handle_game_over_choice(ecs::Reader<MenuChoice> choices, const Perception& perception,
                             const content::Localizer& localizer, RunSwitcher runs, QuestionDialog& question,
                             SceneDirector& director) {
    for (const auto [index, row_action] : choices) {
        std::optional<AutosavedRun>& run = runs.current.run;
        switch (list_choices(false)[index].first) {
        case GameOverChoice::play_again:
            // A win may have opened a rank, and the tutorial had no choice of class.
            if (perception.status == RunStatus::won ||
                (run && !run->summary().level.empty() && runs.next_run.level.empty())) {
                start_new_run(runs, director);
            } else {
                runs.start_run();
                director.swap(SceneId::play);
            }
            break;
        case GameOverChoice::same_seed:
            if (run) {
                const RunSummary& ended = run->summary();
                runs.start_saved_run(
                    {ended.seed, ended.player_class, ended.level, ended.began_in_practice_mode, ended.options});
                director.swap(SceneId::play);
            }
            break;
        case GameOverChoice::replay:
            if (run) {
                // The replay is complete only once the run is closed.
                const std::string id = run->id();
                run->close();
                watch_ended_run(id, runs, question, director);
            }
            break;
        case GameOverChoice::title: director.swap(SceneId::title); break;
        case GameOverChoice::log: director.push(SceneId::log); break;
        case GameOverChoice::quit: director.quit(); break;
        case GameOverChoice::copy_link:
            if (run) {
                const std::string link = format_run_link(page_address(), run->summary(), localizer.catalog());
                SDL_SetClipboardText(link.c_str());
                copy_to_browser_clipboard(link);
                question = {localizer("link_copied", {{"link", link}})};
                director.push(SceneId::question);
            }
            break;
        }
    }
}

} // namespace

ecs::Scene game_over_scene() {
    ecs::Scene scene = menu_scene<draw_game_over, handle_game_over_choice>();
    scene.enter.add<reset_resource<RunStanding>, load_standing>();
    return scene;
}

} // namespace game::window

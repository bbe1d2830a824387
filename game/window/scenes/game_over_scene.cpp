// The game over scene, which shows how the run ended and lets the player choose what to do next.

#include "game/messages/event_messages.hpp"
#include "game/window/scenes/scene_common.hpp"

namespace game::window {
namespace {

using content::MessageTone;

/// The choices on the game over screen, in the order of their buttons.
enum class GameOverChoice { play_again, same_seed, replay, title, log, quit };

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
    int index = 0;
    for (const auto& keys : {std::array{has_won ? "menu_new_run" : "menu_again", "menu_same_seed", "menu_watch"},
                             std::array{"menu_title", "menu_log", "menu_quit"}}) {
        const ecs::Entity row = ui.add_box(rows, {.flow = LayoutDirection::row, .gap = 5});
        for (const std::string_view key : keys) {
            ui.add_text(ui.add_control(row, MenuButton{index++},
                                       {.padding = {10, 5}, .min_size = {(width - 10) / 3, 0}, .align = 0.5F}),
                        ui.localizer(key));
        }
    }
}

void draw_game_over(const CurrentRun& current, const Perception& perception, const RunStanding& standing,
                    WidgetBuilder ui) {
    const float width = std::clamp(ui.screen_size().x - 100, 640.0F, 720.0F);
    const Catalog& catalog = ui.localizer.catalog();
    const ecs::Entity dialog =
        ui.create_dialog(ui.localizer(content::text_key_for("end_title", perception.status)));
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
    draw_buttons(ui, dialog, perception.status == RunStatus::won, width);
}

void handle_game_over_choice(ecs::Reader<MenuChoice> choices, const Perception& perception, RunSwitcher runs,
                             QuestionDialog& question, SceneDirector& director) {
    for (const auto [index, row_action] : choices) {
        std::optional<AutosavedRun>& run = runs.current.run;
        switch (static_cast<GameOverChoice>(index)) {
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

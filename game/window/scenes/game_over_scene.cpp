// The game over scene, which shows how the run ended and lets the player choose what to do next.

#include "game/messages/event_messages.hpp"
#include "game/window/scenes/scene_common.hpp"

namespace game::window {
namespace {

using content::MessageTone;

/// The choices on the game over screen, in the order of their buttons.
enum class GameOverChoice { play_again, title, log, quit };

void draw_game_over(const CurrentRun& current, const Perception& perception, WidgetBuilder ui) {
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
        ui.add_text(
            outcome_box,
            ui.localizer.fill_counters(catalog[perception.cause.entity].description, {perception.cause.entity}),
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
    const ecs::Entity statistics_box = ui.add_box(dialog, {.gap = 2, .align = 0.5F});
    for (const std::string& line :
         {ui.localizer("end_figures", {{"kills", perception.kills}, {"oil", perception.lantern.oil}}),
          current.run && !current.run->id().empty() ? format_score_line(current.run->summary(), ui.localizer)
                                                    : ""}) {
        ui.add_text(statistics_box, line,
                    {.size = font_size::small, .tone = MessageTone::faint, .wrap_width = width});
    }
    ui.add_menu(dialog,
                {perception.status == RunStatus::won ? "menu_new_run" : "menu_again", "menu_title", "menu_log",
                 "menu_quit"},
                150, LayoutDirection::row);
}

void handle_game_over_choice(ecs::Reader<MenuChoice> choices, RunSwitcher runs, SceneDirector& director) {
    for (const auto [index, row_action] : choices) {
        switch (static_cast<GameOverChoice>(index)) {
        case GameOverChoice::play_again:
            runs.start_run();
            director.swap(SceneId::play);
            break;
        case GameOverChoice::title: director.swap(SceneId::title); break;
        case GameOverChoice::log: director.push(SceneId::log); break;
        case GameOverChoice::quit: director.quit(); break;
        }
    }
}

} // namespace

ecs::Scene game_over_scene() {
    return menu_scene<draw_game_over, handle_game_over_choice>();
}

} // namespace game::window

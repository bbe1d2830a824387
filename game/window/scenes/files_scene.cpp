// The scene that exports the player's files, and says how to bring files in.

#include "game/platform/host_services.hpp"
#include "game/saves/player_archive.hpp"
#include "game/window/scenes/scene_common.hpp"

namespace game::window {
namespace {

/// Only a browser has a dialog for choosing a file.
std::vector<std::string_view> files_buttons() {
    return is_in_browser() ? std::vector<std::string_view>{"files_export", "files_open", "menu_back"}
                           : std::vector<std::string_view>{"files_export", "menu_back"};
}

void draw_files(WidgetBuilder ui) {
    const ecs::Entity dialog = ui.create_dialog(ui.localizer("menu_files"));
    const ecs::Entity text = ui.add_scrolling_box(dialog, {.gap = 8});
    for (const std::string_view key :
         {"files_about_export", is_in_browser() ? "files_about_open" : "files_about_drop"}) {
        ui.add_text(text, ui.localizer(key), {.wrap_width = 520});
    }
    ui.add_menu(dialog, files_buttons());
}

void handle_files_choice(ecs::Reader<MenuChoice> choices, const SettingsAndContent& setup,
                         const content::Localizer& localizer, QuestionDialog& question, SceneDirector& director) {
    for (const auto [index, row_action] : choices) {
        if (const std::string_view button = files_buttons()[index]; button == "files_export") {
            try_or_show_error(question, director, [&] {
                question = {localizer(
                    "files_exported",
                    {{"file", content::to_printable(give_file_to_player(std::string{player_archive_name},
                                                                        export_player_files(setup.folder)))}})};
                director.push(SceneId::question);
            });
        } else {
            button == "files_open" ? ask_for_file() : director.pop();
        }
    }
}

} // namespace

ecs::Scene files_scene() {
    return menu_scene<draw_files, handle_files_choice, close_on_back>();
}

} // namespace game::window

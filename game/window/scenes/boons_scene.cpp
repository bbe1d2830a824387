// The scene in which the player chooses a boon (a permanent upgrade). The scene cannot be closed without choosing.

#include "game/window/scenes/scene_common.hpp"

namespace game::window {
namespace {

void draw_boons(const Perception& perception, WidgetBuilder ui) {
    const ecs::Entity list = ui.add_box(ui.create_dialog(ui.localizer("boons_title")), {.gap = 4});
    int index = 0;
    for (const Ref<Prototype> boon : perception.offered_boons) {
        const ecs::Entity row = ui.add_control(
            list, MenuButton{index++},
            {.flow = LayoutDirection::row, .gap = 16, .padding = {14, 9}, .min_size = {620, 0}, .align = 0.5F});
        ui.add_portrait(row, boon, 3, {52, 52});
        ui.add_explanation(row, messages::build_description(ui.localizer, boon), 530);
    }
}

void choose_boon(ecs::Reader<MenuChoice> choices, SceneDirector& director, ecs::Writer<Command> commands) {
    for (const auto [index, row_action] : choices) {
        commands.send(command::ChooseBoon{index});
        director.pop();
    }
}

} // namespace

ecs::Scene boons_scene() {
    return menu_scene<draw_boons, choose_boon>();
}

} // namespace game::window

// The choice of a boon. It cannot be backed out of.

#include "game/window/scenes/scenes.hpp"

namespace game::window {
namespace {

void draw_boons(const Perception& now, Widgets ui) {
    const ecs::Entity list = ui.box(ui.dialog(ui.words("boons_title")), {.gap = 4});
    int number = 0;
    for (const Ref<Prototype> boon : now.offer) {
        const ecs::Entity row =
            ui.control(list, Button{number++},
                       {.flow = Flow::row, .gap = 16, .padding = {14, 9}, .least = {620, 0}, .align = 0.5F});
        ui.portrait(row, boon, 3, {52, 52});
        ui.explanation(row, prose::explain(ui.words, boon), 530);
    }
}

void choose_boon(ecs::Reader<Chosen> choices, Director& director, ecs::Writer<Command> commands) {
    for (const auto [number, verb] : choices) {
        commands.send(command::Choose{number});
        director.pop();
    }
}

} // namespace

ecs::Scene boons_scene() {
    return menu_scene<draw_boons, choose_boon>();
}

} // namespace game::window

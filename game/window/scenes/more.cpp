// Every action that has no button of its own, so that a mouse or a controller alone can do all that keys can.

#include "game/window/scenes/scenes.hpp"

namespace game::window {
namespace {

std::vector<Action> further_actions(const Perception& now) {
    std::vector actions{Action::descend, Action::rest,    Action::get,   Action::look,    Action::strike,
                        Action::wait,    Action::log,     Action::codex, Action::zoom_in, Action::zoom_out,
                        Action::glyphs,  Action::options, Action::help};
    if (now.lantern.exists()) {
        actions.insert(actions.begin() + 1, {Action::flare, Action::set_down});
    }
    return actions;
}

void draw_more(const Perception& now, Widgets ui) {
    const std::vector<Action> actions = further_actions(now);
    const ecs::Entity columns = ui.box(ui.dialog(ui.words("action_more")), {.flow = Flow::row, .gap = 10});
    const std::array halves{ui.box(columns, {.gap = 4}), ui.box(columns, {.gap = 4})};
    const auto count = static_cast<int>(actions.size()) + 1;
    for (int number = 0; number < count; ++number) {
        const Action action = number < std::ssize(actions) ? actions[number] : Action::back;
        const ecs::Entity button =
            ui.control(halves.at(2 * number / count), Button{number},
                       {.flow = Flow::row, .gap = 12, .padding = {12, 7}, .least = {270, 0}, .align = 0.5F});
        ui.text(button, ui.words(action == Action::back ? "menu_back" : content::key_for("action", action)));
        ui.spring(button);
        ui.text(button, ui.keymap.key_for(action), {.size = type::small, .tone = content::Tone::notable});
    }
}

void choose_action(ecs::Reader<Chosen> choices, const Perception& now, Deferred& deferred, Director& director) {
    for (const auto [number, verb] : choices) {
        const std::vector<Action> actions = further_actions(now);
        deferred.action = number < std::ssize(actions) ? std::optional{actions[number]} : std::nullopt;
        director.pop();
    }
}

} // namespace

ecs::Scene more_scene() {
    return menu_scene<draw_more, choose_action, close_by<Action::more>, back_out>();
}

} // namespace game::window

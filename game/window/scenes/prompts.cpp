// The scenes that ask for a typed line: a seed, a command of the console, a turn of a replay.

#include "game/prose/console.hpp"
#include "game/window/scenes/scenes.hpp"

namespace game::window {
namespace {

using content::Tone;

/// Each prompt's own buttons, in order.
enum class SeedButton { start, daily, back };
enum class PromptButton { accept, back };

/// The buttons for a number, after a prompt's own. The last rubs out.
constexpr std::array<std::string_view, 11> digits{"1", "2", "3", "4", "5", "6", "7", "8", "9", "0", ""};

template <int Choices>
void take_typing(ecs::Reader<Typed> keys, ecs::Reader<Chosen> choices, Typing& typing, Menu& menu,
                 ecs::Writer<Redraw> redraw) {
    constexpr std::size_t longest = 40;
    const auto add = [&](std::string_view text) {
        std::u32string line = content::decode(typing.line.append(text));
        line.resize(std::min(line.size() - (text.empty() && !line.empty() ? 1 : 0), longest));
        typing.line = content::encode(line);
        redraw.send({});
    };
    for (const auto& [text] : keys) {
        menu.focus = 0;
        add(text);
    }
    for (const Chosen chosen : choices) {
        if (chosen.number >= Choices) {
            add(digits.at(static_cast<std::size_t>(chosen.number - Choices)));
        }
    }
}

void draw_prompt(const Widgets& ui, const Typing& typing, std::string_view title, const std::string& advice,
                 const std::vector<std::string_view>& choices, bool numeric) {
    constexpr float width = 440;
    const ecs::Entity page = ui.dialog(ui.words(title));
    ui.text(page, typing.complaint.empty() ? advice : typing.complaint,
            {.tone = typing.complaint.empty() ? Tone::faint : Tone::bad, .width = width});
    ui.text(ui.framed(page, Frame::slot, {.padding = {12, 8}, .least = {width, 0}}), typing.line + "_",
            {.size = type::large, .width = width - 24});
    const ecs::Entity keys = ui.box(page, {.flow = Flow::row, .gap = 3});
    for (int number = 0; numeric && number < std::ssize(digits); ++number) {
        const std::string_view digit = digits.at(static_cast<std::size_t>(number));
        ui.text(ui.control(keys, Button{static_cast<int>(choices.size()) + number},
                           {.padding = {0, 6}, .least = {37, 0}, .align = 0.5F}),
                digit.empty() ? ui.words("menu_rub_out") : digit, {.size = type::large});
    }
    ui.menu(page, choices, 240);
}

void draw_seed(const Typing& typing, Widgets ui) {
    draw_prompt(ui, typing, "menu_seed", ui.words("seed_advice"), {"menu_start", "menu_daily", "menu_back"}, true);
}

void choose_seed(ecs::Reader<Chosen> choices, const content::Words& words, Typing& typing, Session& session,
                 Director& director, ecs::Writer<Redraw> redraw) {
    for (const auto [number, verb] : choices) {
        switch (const auto button = static_cast<SeedButton>(number)) {
        case SeedButton::start:
        case SeedButton::daily:
            if (const auto seed = button == SeedButton::daily ? daily_seed() : seed_in(typing.line)) {
                session.next.seed = *seed;
                director.pop();
                begin_run(session, director);
            } else {
                typing.complaint = words("seed_advice");
                redraw.send({});
            }
            break;
        case SeedButton::back: director.pop(); break;
        }
    }
}

void draw_console(const Typing& typing, Widgets ui) {
    draw_prompt(ui, typing, "console_title", ui.words("console_help"), {"menu_do", "menu_back"}, false);
}

void obey_console(ecs::Reader<Chosen> choices, const content::Words& words, Typing& typing, Director& director,
                  ecs::Writer<Command> commands, ecs::Writer<Redraw> redraw) {
    for (const auto [number, verb] : choices) {
        if (const auto read = prose::read_console(words, typing.line);
            static_cast<PromptButton>(number) == PromptButton::back) {
            director.pop();
        } else if (const auto* command = std::get_if<Command>(&read)) {
            commands.send(*command);
            director.pop();
        } else {
            typing.complaint = std::get<std::string>(read);
            redraw.send({});
        }
    }
}

void draw_seek(const Typing& typing, const Session& session, Widgets ui) {
    draw_prompt(ui, typing, "turn_title",
                ui.words("turn_advice", {{"turn", session.replay ? session.replay->marks().back().turn : 0}}),
                {"menu_go", "menu_back"}, true);
}

void choose_turn(ecs::Reader<Chosen> choices, const Typing& typing, const Session& session, Viewing& viewing,
                 Director& director) {
    for (const auto [number, verb] : choices) {
        const auto button = static_cast<PromptButton>(number);
        if (const std::optional<std::uint64_t> turn = seed_in(typing.line);
            button == PromptButton::accept && turn && session.replay) {
            const std::vector<Replay::Mark>& marks = session.replay->marks();
            viewing.wanted =
                std::ranges::find_if(
                    marks, [&](const Replay::Mark& mark) { return std::cmp_greater_equal(mark.turn, *turn); }) -
                marks.begin();
        }
        if (button <= PromptButton::back) {
            director.pop();
        }
    }
}

template <auto Draw, auto Choose, int Choices>
ecs::Scene prompt_scene() {
    ecs::Scene scene = menu_scene<Draw, take_typing<Choices>, Choose, back_out>();
    scene.enter.add<listen_for<Typing::Wants::text>>();
    scene.exit.add<listen_for<Typing::Wants::actions>>();
    return scene;
}

} // namespace

ecs::Scene seed_scene() {
    return prompt_scene<draw_seed, choose_seed, 3>();
}

ecs::Scene console_scene() {
    return prompt_scene<draw_console, obey_console, 2>();
}

ecs::Scene seek_scene() {
    return prompt_scene<draw_seek, choose_turn, 2>();
}

} // namespace game::window

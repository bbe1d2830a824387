// The scenes that ask for a typed line: a seed, a command of the console, a turn of a replay.

#include "game/content/console.hpp"
#include "game/window/scenes/scenes.hpp"

namespace game::window {
namespace {

using content::Tone;

void start_typing(Typing& typing) {
    typing = {.on = true};
}

void stop_typing(Typing& typing) {
    typing = {};
}

void type(ecs::Reader<Typed> keys, Typing& typing, ecs::Writer<Redraw> redraw) {
    constexpr std::size_t longest = 40;
    for (const auto& [text] : keys) {
        std::u32string line = content::decode(typing.line + text);
        line.resize(std::min(line.size() - (text.empty() && !line.empty() ? 1 : 0), longest));
        typing.line.clear();
        std::ranges::for_each(line, [&](char32_t character) { typing.line += content::encode(character); });
        redraw.send({});
    }
}

void draw_prompt(const Widgets& ui, const Typing& typing, std::string_view title, const std::string& advice,
                 std::initializer_list<std::string_view> choices) {
    constexpr float width = 420;
    const ecs::Entity page = ui.dialog(ui.words(title));
    ui.text(page, typing.complaint.empty() ? advice : typing.complaint,
            {.tone = typing.complaint.empty() ? Tone::faint : Tone::bad, .width = width});
    ui.text(ui.box(page, {.padding = {12, 8}, .least = {width, 0}}, color_of(ui.theme().darkness)),
            typing.line + "_", {.size = 18, .width = width - 24});
    ui.menu(page, choices, 240);
}

void draw_seed(const Typing& typing, Widgets ui) {
    draw_prompt(ui, typing, "menu_seed", ui.words("seed_advice"), {"menu_start", "menu_daily", "menu_back"});
}

void choose_seed(ecs::Reader<Chosen> choices, const content::Words& words, Typing& typing, Session& session,
                 Director& director, ecs::Writer<Redraw> redraw) {
    for (const auto [number] : choices) {
        if (const std::optional<std::uint64_t> seed = number == 1 ? daily_seed() : seed_in(typing.line);
            number == 2) {
            director.pop();
        } else if (seed) {
            session.next.seed = *seed;
            director.pop();
            begin_run(session, director);
        } else {
            typing.complaint = words("seed_advice");
            redraw.send({});
        }
    }
}

void draw_console(const Typing& typing, Widgets ui) {
    draw_prompt(ui, typing, "console_title", ui.words("console_help"), {"menu_do", "menu_back"});
}

void obey_console(ecs::Reader<Chosen> choices, const content::Words& words, Typing& typing, Director& director,
                  ecs::Writer<Command> commands, ecs::Writer<Redraw> redraw) {
    for (const auto [number] : choices) {
        if (const auto read = content::read_console(words, typing.line); number == 1) {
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
                {"menu_go", "menu_back"});
}

void choose_turn(ecs::Reader<Chosen> choices, const Typing& typing, const Session& session, Viewing& viewing,
                 Director& director) {
    for (const auto [number] : choices) {
        if (const std::optional<std::uint64_t> turn = seed_in(typing.line); number == 0 && turn && session.replay) {
            const std::vector<Replay::Mark>& marks = session.replay->marks();
            viewing.wanted =
                std::ranges::find_if(
                    marks, [&](const Replay::Mark& mark) { return std::cmp_greater_equal(mark.turn, *turn); }) -
                marks.begin();
        }
        director.pop();
    }
}

template <auto Draw, auto Choose>
ecs::Scene prompt_scene() {
    ecs::Scene scene = menu_scene<Draw, type, Choose, back_out>();
    scene.enter.add<start_typing>();
    scene.exit.add<stop_typing>();
    return scene;
}

} // namespace

ecs::Scene seed_scene() {
    return prompt_scene<draw_seed, choose_seed>();
}

ecs::Scene console_scene() {
    return prompt_scene<draw_console, obey_console>();
}

ecs::Scene seek_scene() {
    return prompt_scene<draw_seek, choose_turn>();
}

} // namespace game::window

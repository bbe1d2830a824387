// The scenes that ask the player to type one line: a seed, a debug console command, a turn number in a replay,
// or words to search for in the codex.

#include "game/messages/console_commands.hpp"
#include "game/platform/host_services.hpp"
#include "game/run/new_run_options.hpp"
#include "game/window/scenes/scene_common.hpp"

namespace game::window {
namespace {

using content::MessageTone;

/// The main buttons of the text prompts, in the order in which they appear.
enum class SeedPromptButton { start, daily, back };
enum class TextPromptButton { accept, back };

/// The on-screen keypad for typing a number. Its buttons are numbered after the prompt's main buttons. The last
/// entry, an empty string, is Backspace.
constexpr std::array<std::string_view, 11> keypad_digits{"1", "2", "3", "4", "5", "6", "7", "8", "9", "0", ""};

/// A component for the box that shows the typed line.
struct TextField {
    std::string label;
};

/// A tap on the typed line opens the keyboard of a phone.
void open_keyboard(ecs::Reader<LeftClicked> clicks, PointerHitTest hit_test, ecs::View<const TextField> fields,
                   const Keymap& keymap) {
    const bool is_tapped = clicks.skip() && keymap.active_device == InputDevice::touch;
    for (const auto [widget, field] : fields) {
        if (is_tapped && hit_test.is_over(widget)) {
            ask_for_text(field.label);
        }
    }
}

template <int ButtonCount>
void handle_text_input(ecs::Reader<TextTyped> keys, ecs::Reader<MenuChoice> choices, KeyboardInputState& text_input,
                       MenuFocusState& menu, ecs::Writer<WidgetRebuildRequest> rebuild) {
    constexpr std::size_t max_length = 200;
    const auto apply_input = [&](std::string_view text) {
        std::u32string line = content::decode_utf8(text_input.line.append(text));
        line.resize(std::min(line.size() - (text.empty() && !line.empty() ? 1 : 0), max_length));
        text_input.line = content::encode_utf8(line);
        rebuild.send({});
    };
    for (const auto& [text] : keys) {
        menu.focus = 0;
        apply_input(text);
    }
    for (const MenuChoice choice : choices) {
        if (choice.index >= ButtonCount) {
            apply_input(keypad_digits.at(static_cast<std::size_t>(choice.index - ButtonCount)));
        }
    }
}

void draw_prompt(const WidgetBuilder& ui, const KeyboardInputState& text_input, std::string_view title,
                 const std::string& instructions, const std::vector<std::string_view>& button_keys, bool numeric) {
    constexpr float width = 440;
    const ecs::Entity frame = ui.create_dialog(ui.localizer(title));
    const ecs::Entity dialog = ui.add_scrolling_box(frame, {.gap = 10, .align = 0.5F});
    const content::MessageLine caption =
        text_input.answer.value_or(content::MessageLine{instructions, MessageTone::faint});
    ui.add_text(dialog, caption.text, {.tone = caption.tone, .wrap_width = width});
    const ecs::Entity field = ui.add_framed_box(dialog, WidgetFrameStyle::slot,
                                                ui.sized_for_fingers({.padding = {12, 8}, .min_size = {width, 0}}));
    ui.commands.add(field, TextField{ui.localizer(title)});
    ui.add_text(field, text_input.line + "_", {.size = font_size::large, .wrap_width = width - 24});
    const ecs::Entity keypad = ui.add_box(dialog, {.flow = LayoutDirection::row, .gap = 3, .wraps = true});
    for (int index = 0; numeric && index < std::ssize(keypad_digits); ++index) {
        const std::string_view digit = keypad_digits.at(static_cast<std::size_t>(index));
        ui.add_text(
            ui.add_control(keypad, MenuButton{static_cast<int>(button_keys.size()) + index},
                           {.padding = {0, 6}, .min_size = {ui.is_portrait() ? 52.0F : 37.0F, 0}, .align = 0.5F}),
            digit.empty() ? ui.localizer("menu_rub_out") : digit, {.size = font_size::large});
    }
    ui.add_menu(frame, button_keys, 240,
                ui.has_touch_layout() && !ui.is_portrait() ? LayoutDirection::row : LayoutDirection::column);
}

void draw_seed_prompt(const KeyboardInputState& text_input, WidgetBuilder ui) {
    draw_prompt(ui, text_input, "menu_seed", ui.localizer("seed_advice"), {"menu_start", "menu_daily", "menu_back"},
                true);
}

void choose_seed(ecs::Reader<MenuChoice> choices, const content::Localizer& localizer,
                 KeyboardInputState& text_input, RunSwitcher runs, SceneDirector& director,
                 ecs::Writer<WidgetRebuildRequest> rebuild) {
    for (const auto [index, row_action] : choices) {
        switch (const auto button = static_cast<SeedPromptButton>(index)) {
        case SeedPromptButton::start:
        case SeedPromptButton::daily:
            if (const auto seed = button == SeedPromptButton::daily ? daily_seed() : parse_seed(text_input.line)) {
                runs.next_run.seed = *seed;
                director.pop();
                start_new_run(runs, director);
            } else {
                text_input.answer = {localizer("seed_advice"), MessageTone::bad};
                rebuild.send({});
            }
            break;
        case SeedPromptButton::back: director.pop(); break;
        }
    }
}

void draw_console_prompt(const KeyboardInputState& text_input, WidgetBuilder ui) {
    draw_prompt(ui, text_input, "console_title", ui.localizer("console_help"), {"menu_do", "menu_back"}, false);
}

void execute_console_command(ecs::Reader<MenuChoice> choices, const content::Localizer& localizer,
                             const CurrentRun& current, KeyboardInputState& text_input, SceneDirector& director,
                             ecs::Writer<Command> commands, ecs::Writer<WidgetRebuildRequest> rebuild) {
    for (const auto [index, row_action] : choices) {
        if (const auto parsed = messages::parse_console_command(localizer, text_input.line);
            static_cast<TextPromptButton>(index) == TextPromptButton::back) {
            director.pop();
        } else if (const auto* command = std::get_if<Command>(&parsed)) {
            commands.send(*command);
            director.pop();
        } else if (const auto* formula = std::get_if<Formula>(&parsed); formula != nullptr && current.run) {
            text_input.answer = {messages::evaluation_text(*formula,
                                                           [&](const Formula& each) {
                                                               return current.run->run().evaluate_formula(
                                                                   each, messages::console_other, std::nullopt);
                                                           }),
                                 MessageTone::good};
            rebuild.send({});
        } else if (const auto* error = std::get_if<std::string>(&parsed)) {
            text_input.answer = {*error, MessageTone::bad};
            rebuild.send({});
        }
    }
}

void draw_seek_prompt(const KeyboardInputState& text_input, const CurrentReplay& watched, WidgetBuilder ui) {
    draw_prompt(
        ui, text_input, "turn_title",
        ui.localizer("turn_advice", {{"turn", watched.replay ? watched.replay->frame_positions().back().turn : 0}}),
        {"menu_go", "menu_back"}, true);
}

void seek_to_typed_turn(ecs::Reader<MenuChoice> choices, const KeyboardInputState& text_input,
                        const CurrentReplay& watched, ReplayPlayback& playback, SceneDirector& director) {
    for (const auto [index, row_action] : choices) {
        const auto button = static_cast<TextPromptButton>(index);
        if (const std::optional<std::uint64_t> turn = parse_seed(text_input.line);
            button == TextPromptButton::accept && turn && watched.replay) {
            const std::vector<Replay::ReplayFramePosition>& frames = watched.replay->frame_positions();
            playback.target_frame = std::ranges::find_if(frames,
                                                         [&](const Replay::ReplayFramePosition& frame) {
                                                             return std::cmp_greater_equal(frame.turn, *turn);
                                                         }) -
                                    frames.begin();
        }
        if (button <= TextPromptButton::back) {
            director.pop();
        }
    }
}

void draw_search_prompt(const KeyboardInputState& text_input, WidgetBuilder ui) {
    draw_prompt(ui, text_input, "codex_search", ui.localizer("codex_search_advice"), {"menu_ok", "menu_back"},
                false);
}

void search_codex(ecs::Reader<MenuChoice> choices, const KeyboardInputState& text_input, CodexSearch& search,
                  SceneDirector& director) {
    for (const auto [index, row_action] : choices) {
        search.text = static_cast<TextPromptButton>(index) == TextPromptButton::accept ? text_input.line : "";
        director.pop();
    }
}

template <auto Draw, auto Choose, int ButtonCount>
ecs::Scene prompt_scene() {
    ecs::Scene scene = menu_scene<Draw, open_keyboard, handle_text_input<ButtonCount>, Choose, close_on_back>();
    scene.enter.add<set_input_mode<KeyboardInputState::KeyboardInputMode::text>>();
    scene.exit.add<set_input_mode<KeyboardInputState::KeyboardInputMode::actions>>();
    return scene;
}

} // namespace

ecs::Scene seed_scene() {
    return prompt_scene<draw_seed_prompt, choose_seed, 3>();
}

ecs::Scene console_scene() {
    return prompt_scene<draw_console_prompt, execute_console_command, 2>();
}

ecs::Scene codex_search_scene() {
    return prompt_scene<draw_search_prompt, search_codex, 2>();
}

ecs::Scene replay_seek_scene() {
    return prompt_scene<draw_seek_prompt, seek_to_typed_turn, 2>();
}

} // namespace game::window

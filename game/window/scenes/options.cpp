// The settings. A change is made to the resource, and `App` stores and applies it before the next frame.

#include "game/content/unicode.hpp"
#include "game/window/scenes/scenes.hpp"
#include "game/window/stage/framing.hpp"

namespace game::window {
namespace {

using content::Tone;

/// The codes of the languages that can be chosen. The first is empty, for the system's.
struct Languages {
    std::vector<std::string> codes;
};

/// All that an option may look at or change.
struct Dials {
    const content::Words& words;
    const Languages& languages;
    render::Vec2 screen;
    Settings settings;
};

/// Its texts are `option_` and `about_` and its name. `turn` takes it a step one way, round if it has few values,
/// or with 0 leaves it; and says what it then is.
struct Option {
    std::string_view name;
    std::string (*turn)(Dials& dials, int way);
    /// A key that is held goes on turning it.
    bool repeats = false;
};

template <bool Settings::*Member>
std::string turn_switch(Dials& dials, int way) {
    bool& on = dials.settings.*Member;
    on = way == 0 ? on : !on;
    return dials.words(on ? "mod_on" : "mod_off");
}

template <int Settings::*Member, int Least = 0, int Most = 100>
std::string turn_percent(Dials& dials, int way) {
    int& percent = dials.settings.*Member;
    percent = std::clamp(percent + 10 * way, Least, Most);
    return dials.words("option_percent", {{"amount", percent}});
}

std::string turn_zoom(Dials& dials, int way) {
    if (way != 0) {
        step_zoom(dials.settings, dials.screen, way);
    }
    return dials.words("option_times", {{"amount", zoom_for(dials.screen, dials.settings.zoom)}});
}

std::string turn_pace(Dials& dials, int way) {
    constexpr int count = names(Pace{}).size();
    Pace& pace = dials.settings.animation;
    pace = static_cast<Pace>((static_cast<int>(pace) + way + count) % count);
    return dials.words(content::key_for("pace", pace));
}

std::string turn_language(Dials& dials, int way) {
    const std::vector<std::string>& codes = dials.languages.codes;
    std::string& code = dials.settings.language;
    if (way != 0) {
        code =
            codes[(std::ranges::find(codes, code) - codes.begin() + way + std::ssize(codes)) % std::ssize(codes)];
    }
    const Ref<Language> language = dials.words.catalog().all<Language>().find(code);
    return code.empty()
               ? dials.words("option_system")
               : content::shortened(language ? dials.words.catalog()[language].name : content::printable(code), 16);
}

constexpr auto all_options =
    std::to_array<Option>({{"language", turn_language},
                           {"text_size", turn_percent<&Settings::text_size, 80, 200>, true},
                           {"zoom", turn_zoom},
                           {"full_screen", turn_switch<&Settings::full_screen>},
                           {"glyphs", turn_switch<&Settings::glyphs>},
                           {"high_contrast", turn_switch<&Settings::high_contrast>},
                           {"reduced_motion", turn_switch<&Settings::reduced_motion>},
                           {"animation", turn_pace},
                           {"volume", turn_percent<&Settings::volume>, true},
                           {"effects_volume", turn_percent<&Settings::effects_volume>, true},
                           {"ambience_volume", turn_percent<&Settings::ambience_volume>, true},
                           {"menu_volume", turn_percent<&Settings::menu_volume>, true}});
constexpr int keys_line = all_options.size();

void find_languages(const Session& session, Languages& languages) {
    languages.codes = {"", "en"};
    for (const auto& mod : content::list_mods(session.setup.loaded.content->selection.shelves)) {
        if (std::ranges::count(languages.codes, mod->language) == 0) {
            languages.codes.push_back(mod->language);
        }
    }
}

void draw_options(const Languages& languages, Menu& menu, Widgets ui) {
    constexpr float width = 500;
    constexpr Box line{.flow = Flow::row, .gap = 4, .padding = {12, 2}, .least = {width, 28}, .align = 0.5F};
    Dials dials{ui.words, languages, ui.camera.screen, ui.settings};
    menu.length = keys_line + 2;
    const ecs::Entity page = ui.dialog(ui.words("menu_options"));
    const ecs::Entity list = ui.box(page, {});
    for (int number = 0; const auto& [name, turn, repeats] : all_options) {
        const ecs::Entity row = ui.row(list, {number}, line);
        ui.text(row, ui.words(std::string{"option_"}.append(name)));
        ui.spring(row);
        ui.text(ui.control(row, Verb{-1, number}, {.padding = {9, 3}}), ui.words("menu_less"),
                {.size = type::tiny});
        ui.text(ui.box(row, {.least = {130, 0}, .align = 0.5F}), turn(dials, 0), {.tone = Tone::notable});
        ui.text(ui.control(row, Verb{1, number}, {.padding = {9, 3}}), ui.words("menu_more"), {.size = type::tiny});
        ++number;
    }
    ui.text(ui.row(list, {keys_line}, line), ui.words("keys_title"));
    ui.text(ui.row(list, {keys_line + 1}, line), ui.words("menu_back"));
    ui.text(ui.box(page, {.least = {width, 38}}),
            menu.focus > keys_line ? ""
                                   : ui.words(std::string{"about_"}.append(
                                         menu.focus < keys_line ? all_options.at(menu.focus).name : "keys")),
            {.size = type::small, .tone = Tone::faint, .width = width});
}

void change_option(ecs::Reader<Chosen> choices, ecs::Reader<Pressed> keys, const content::Words& words,
                   const Languages& languages, const render::Camera& camera, const Menu& menu, Settings& settings,
                   Director& director, ecs::Writer<Signal> signals) {
    const auto turn = [&](int number, int way) {
        Dials dials{words, languages, camera.screen, settings};
        all_options.at(number).turn(dials, way);
        settings = dials.settings;
    };
    for (const auto [number, verb] : choices) {
        if (number < keys_line) {
            turn(number, verb == 0 ? 1 : verb);
        } else if (number == keys_line) {
            director.push(SceneId::keys);
        } else {
            director.pop();
        }
    }
    for (const auto [action, held] : keys) {
        if (const Cell way = direction_of(action).value_or(south);
            way.y == 0 && menu.focus < keys_line && (!held || all_options.at(menu.focus).repeats)) {
            turn(menu.focus, way.x);
            signals.send(Signal::focus);
        }
    }
}

} // namespace

ecs::Scene options_scene() {
    ecs::Scene scene = menu_scene<draw_options, change_option, close_by<Action::options>, back_out>();
    scene.enter.add<provide<Languages>, find_languages>();
    return scene;
}

} // namespace game::window

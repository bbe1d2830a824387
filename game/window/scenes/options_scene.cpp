// The options scene. The scene only changes the `Settings` resource; `App` saves and applies the change before the
// next frame.

#include "game/content/unicode.hpp"
#include "game/window/scenes/scene_common.hpp"
#include "game/window/stage/camera_control.hpp"

namespace game::window {
namespace {

using content::MessageTone;

/// The codes of the languages that the player can choose. The first code is empty, and means the system language.
struct AvailableLanguages {
    std::vector<std::string> codes;
};

/// The data that an option's `adjust` function can read, with a copy of the settings that the function can change.
struct OptionAdjustContext {
    const content::Localizer& localizer;
    const AvailableLanguages& languages;
    const render::Camera& camera;
    Settings settings;
};

/// One row of the options menu. The row's label and description are the texts `option_<name>` and `about_<name>`.
/// `adjust` changes the value by one step in `direction` (-1 or 1; 0 changes nothing), and returns the value as
/// text. Toggles and lists of choices wrap around.
struct OptionsMenuRow {
    std::string_view name;
    std::string (*adjust)(OptionAdjustContext& context, int direction);
    /// If true, holding a key down keeps changing the option's value.
    bool repeats = false;
};

template <bool Settings::*Member>
std::string adjust_toggle(OptionAdjustContext& context, int direction) {
    bool& on = context.settings.*Member;
    on = direction == 0 ? on : !on;
    return context.localizer(on ? "mod_on" : "mod_off");
}

template <int Settings::*Member, int Min = 0, int Max = 100>
std::string adjust_percent(OptionAdjustContext& context, int direction) {
    int& percent = context.settings.*Member;
    percent = std::clamp(percent + 10 * direction, Min, Max);
    return context.localizer("option_percent", {{"amount", percent}});
}

std::string adjust_zoom(OptionAdjustContext& context, int direction) {
    if (direction != 0) {
        step_zoom(context.settings, context.camera, direction);
    }
    return context.localizer("option_times", {{"amount", zoom_for(context.camera, context.settings.zoom)}});
}

std::string adjust_animation_speed(OptionAdjustContext& context, int direction) {
    constexpr int count = static_cast<int>(names(AnimationSpeed{}).size());
    AnimationSpeed& speed = context.settings.animation;
    speed = static_cast<AnimationSpeed>((static_cast<int>(speed) + direction + count) % count);
    return context.localizer(content::text_key_for("pace", speed));
}

std::string adjust_language(OptionAdjustContext& context, int direction) {
    const std::vector<std::string>& codes = context.languages.codes;
    std::string& code = context.settings.language;
    if (direction != 0) {
        code = codes[(std::ranges::find(codes, code) - codes.begin() + direction + std::ssize(codes)) %
                     std::ssize(codes)];
    }
    const Ref<Language> language = context.localizer.catalog().all<Language>().find(code);
    return code.empty()
               ? context.localizer("option_system")
               : content::truncate_with_ellipsis(
                     language ? context.localizer.catalog()[language].name : content::to_printable(code), 16);
}

constexpr auto all_options =
    std::to_array<OptionsMenuRow>({{"language", adjust_language},
                                   {"text_size", adjust_percent<&Settings::text_size, 80, 200>, true},
                                   {"zoom", adjust_zoom},
                                   {"full_screen", adjust_toggle<&Settings::full_screen>},
                                   {"glyphs", adjust_toggle<&Settings::glyphs>},
                                   {"plain_font", adjust_toggle<&Settings::plain_font>},
                                   {"high_contrast", adjust_toggle<&Settings::high_contrast>},
                                   {"reduced_motion", adjust_toggle<&Settings::reduced_motion>},
                                   {"animation", adjust_animation_speed},
                                   {"volume", adjust_percent<&Settings::volume>, true},
                                   {"effects_volume", adjust_percent<&Settings::effects_volume>, true},
                                   {"ambience_volume", adjust_percent<&Settings::ambience_volume>, true},
                                   {"music_volume", adjust_percent<&Settings::music_volume>, true},
                                   {"menu_volume", adjust_percent<&Settings::menu_volume>, true}});
constexpr int key_bindings_row = all_options.size();

void find_languages(const SettingsAndContent& setup, AvailableLanguages& languages) {
    languages.codes = {"", "en"};
    for (const auto& mod : content::list_mods(setup.loaded.content->selection.search_paths)) {
        if (std::ranges::count(languages.codes, mod->language) == 0) {
            languages.codes.push_back(mod->language);
        }
    }
}

void draw_options(const AvailableLanguages& languages, MenuFocusState& menu, WidgetBuilder ui) {
    constexpr float width = 500;
    constexpr LayoutBox row_layout{
        .flow = LayoutDirection::row, .gap = 4, .padding = {12, 2}, .min_size = {width, 28}, .align = 0.5F};
    OptionAdjustContext context{ui.localizer, languages, ui.camera, ui.settings};
    menu.row_count = key_bindings_row + 2;
    const ecs::Entity dialog = ui.create_dialog(ui.localizer("menu_options"));
    const ecs::Entity list = ui.add_scrolling_box(dialog, {});
    for (int index = 0; const auto& [name, adjust, repeats] : all_options) {
        const ecs::Entity row = ui.add_row(list, {index, ui.uses_touch()}, row_layout);
        ui.add_text(row, ui.localizer(std::string{"option_"}.append(name)));
        ui.add_spacer(row);
        ui.add_text(ui.add_control(row, RowActionButton{-1, index}, {.padding = {9, 3}}), ui.localizer("menu_less"),
                    {.size = font_size::tiny});
        ui.add_text(ui.add_box(row, {.min_size = {ui.is_portrait() ? 88.0F : 130.0F, 0}, .align = 0.5F}),
                    adjust(context, 0), {.tone = MessageTone::notable});
        ui.add_text(ui.add_control(row, RowActionButton{1, index}, {.padding = {9, 3}}), ui.localizer("menu_more"),
                    {.size = font_size::tiny});
        ++index;
    }
    ui.add_text(ui.add_row(list, {key_bindings_row}, row_layout), ui.localizer("keys_title"));
    if (!ui.has_touch_layout()) {
        ui.add_text(ui.add_row(list, {key_bindings_row + 1}, row_layout), ui.localizer("menu_back"));
    }
    const ecs::Entity footer = ui.add_box(dialog, {.flow = LayoutDirection::row, .gap = 8, .align = 0.5F});
    ui.add_text(ui.add_box(footer, {.min_size = {width, ui.is_portrait() ? 60.0F : 38.0F}}),
                menu.focus > key_bindings_row
                    ? ""
                    : ui.localizer(std::string{"about_"}.append(
                          menu.focus < key_bindings_row ? all_options.at(menu.focus).name : "keys")),
                {.size = font_size::small, .tone = MessageTone::faint, .wrap_width = width});
    if (ui.has_touch_layout()) {
        ui.add_text(ui.add_control(footer, MenuButton{key_bindings_row + 1}, {.padding = {14, 0}}),
                    ui.localizer("menu_back"));
    }
}

void change_option(ecs::Reader<MenuChoice> choices, ecs::Reader<ActionPressed> keys,
                   const content::Localizer& localizer, const AvailableLanguages& languages,
                   const render::Camera& camera, const MenuFocusState& menu, Settings& settings,
                   SceneDirector& director, ecs::Writer<UiSound> ui_sounds) {
    const auto adjust = [&](int index, int direction) {
        OptionAdjustContext context{localizer, languages, camera, settings};
        all_options.at(index).adjust(context, direction);
        settings = context.settings;
    };
    for (const auto [index, row_action] : choices) {
        if (index < key_bindings_row) {
            adjust(index, row_action == 0 ? 1 : row_action);
        } else if (index == key_bindings_row) {
            director.push(SceneId::key_bindings);
        } else {
            director.pop();
        }
    }
    for (const auto [action, is_repeat] : keys) {
        if (const Cell direction = direction_of(action).value_or(compass::south);
            direction.y == 0 && menu.focus < key_bindings_row &&
            (!is_repeat || all_options.at(menu.focus).repeats)) {
            adjust(menu.focus, direction.x);
            ui_sounds.send(UiSound::focus);
        }
    }
}

} // namespace

ecs::Scene options_scene() {
    ecs::Scene scene = menu_scene<draw_options, change_option, close_on_key<InputAction::options>, close_on_back>();
    scene.enter.add<reset_resource<AvailableLanguages>, find_languages>();
    return scene;
}

} // namespace game::window

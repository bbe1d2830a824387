#include "tests/game/window/window_driver.hpp"

namespace game::test {
namespace {

using window::WidgetPixelSize;

bool contains_rect(const render::Rect& outer, const render::Rect& inner) {
    return outer.grown(0.5F).joined(inner).size == outer.grown(0.5F).size;
}

} // namespace

SDL_Event key_event(SDL_Scancode scancode, int modifiers) {
    SDL_Event event{};
    event.type = SDL_KEYDOWN;
    event.key.keysym.scancode = scancode;
    event.key.keysym.mod = static_cast<Uint16>(modifiers);
    return event;
}

window::LaunchOptions TempDataFolderTest::launch_options(const std::vector<std::string>& mods) const {
    const DataFolder folder{temp_folder.path()};
    return {.setup = game::SettingsAndContent{folder, {{source_path("assets"), folder.mods()}, mods}, ""},
            .interactive = true};
}

WindowDriver::WindowDriver(const TestArena& arena, bool skip_title)
    : WindowDriver{{.setup = SettingsAndContent{content_from_catalog(arena.catalog())},
                    .new_run_options = {1, "", "arena"},
                    .skip_title = skip_title}} {}

WindowDriver::WindowDriver(window::LaunchOptions launch, render::Screen target_screen)
    : screen{std::move(target_screen)}, app{screen, std::move(launch)} {}

void WindowDriver::type_line(std::string_view text) {
    for (const char& character : text) {
        app.handle_event(key_event(SDL_SCANCODE_A), {&character, 1});
    }
    press(SDL_SCANCODE_RETURN);
}

void WindowDriver::choose_menu_item(int index, SceneId next) {
    for (int tries = 0; tries < 50 && get<window::MenuFocusState>().focus != index; ++tries) {
        const bool is_horizontal = app.scene() == SceneId::game_over;
        press(is_horizontal ? SDL_SCANCODE_RIGHT : SDL_SCANCODE_DOWN);
    }
    press(SDL_SCANCODE_RETURN);
    ASSERT_EQ(app.scene(), next);
    expect_all_to_fit();
}

void WindowDriver::press_or_click(const std::string& step) {
    const auto& localizer = get<content::Localizer>();
    localizer.has_text(step) ? click(screen_position_of(localizer(step)))
                             : press(SDL_GetScancodeFromName(step.c_str()));
    if (perception().status != RunStatus::playing && app.scene() == SceneId::play) {
        app.advance_until_idle();
    }
}

void WindowDriver::click(render::Vec2 at) {
    SDL_Event event{};
    event.type = SDL_MOUSEBUTTONDOWN;
    event.button.button = SDL_BUTTON_LEFT;
    event.button.x = static_cast<int>(at.x);
    event.button.y = static_cast<int>(at.y);
    app.handle_event(event);
    event.type = SDL_MOUSEBUTTONUP;
    app.handle_event(event);
}

render::Vec2 WindowDriver::screen_position_of(Cell cell) const {
    return get<render::Camera>().to_screen(window::cell_center(cell));
}

render::Vec2 WindowDriver::screen_position_of(std::string_view text) const {
    std::optional<render::Vec2> position;
    get<render::Layers>().each(render::Layer::ui, render::infinite_rect, [&](ecs::Entity widget) {
        if (const auto* widget_text = app.world().find<const window::WidgetText>(widget);
            widget_text != nullptr && widget_text->text == text) {
            position = app.world().get<const render::Position>(widget).at +
                       app.world().get<const render::Label>(widget).text.size * 0.5F;
        }
    });
    EXPECT_TRUE(position) << text << " is not in:\n" << this->text();
    return position.value_or(render::Vec2{});
}

std::string WindowDriver::text() const {
    std::string all;
    app.world().view<const window::WidgetText>().each(
        [&](ecs::Entity, const window::WidgetText& widget_text) { all += widget_text.text + "\n"; });
    return all;
}

bool WindowDriver::shows_layer(window::UiLayer layer) const {
    bool shown = false;
    app.world().view<const window::PanelRoot>().each(
        [&](ecs::Entity, const window::PanelRoot& anchor) { shown = shown || anchor.layer == layer; });
    return shown;
}

render::Image WindowDriver::capture_image() {
    app.paint();
    return screen.capture();
}

void WindowDriver::expect_all_to_fit(float min_scale) {
    app.advance(0.3);
    const ecs::World& world = app.world();
    const auto rect_of = [&](ecs::Entity widget) {
        return widget ? render::Rect{world.get<const render::Position>(widget).at,
                                     world.get<const WidgetPixelSize>(widget).size}
                      : render::Rect{{}, screen.size()};
    };
    for (const auto [widget, box, pixel_size, label] :
         world.view<const window::LayoutBox, const WidgetPixelSize, ecs::Maybe<const render::Label>>()) {
        ASSERT_TRUE(box.overlay_rect || contains_rect(rect_of(ecs::Tree{world}.parent(widget)), rect_of(widget)))
            << text();
        ASSERT_GE(pixel_size.scale, min_scale) << text();
        if (label != nullptr) {
            ASSERT_TRUE(contains_rect({{}, pixel_size.size}, {{}, label->text.size})) << text();
            ASSERT_TRUE(std::ranges::none_of(label->text.glyphs, [](const auto& glyph) {
                return glyph.id.index == 0;
            })) << world.get<const window::WidgetText>(widget).text;
        }
    }
}

} // namespace game::test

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
    : screen{std::move(target_screen)}, app{screen, std::move(launch)} {
    // A new scene ignores taps for a moment.
    if (get<window::Keymap>().active_device == InputDevice::touch) {
        app.advance(0.4);
    }
}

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

void WindowDriver::touch(SDL_EventType type, render::Vec2 at, int finger) {
    SDL_Event event{};
    event.type = type;
    event.tfinger.fingerId = finger;
    event.tfinger.x = at.x / screen.size().x;
    event.tfinger.y = at.y / screen.size().y;
    app.handle_event(event);
}

void WindowDriver::tap(render::Vec2 at) {
    touch(SDL_FINGERDOWN, at);
    touch(SDL_FINGERUP, at);
    app.advance(0.4);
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
    const bool uses_touch = get<window::Keymap>().active_device == InputDevice::touch;
    const auto rect_of = [&](ecs::Entity widget) {
        return widget ? render::Rect{world.get<const render::Position>(widget).at,
                                     world.get<const WidgetPixelSize>(widget).size}
                      : render::Rect{{}, screen.size()};
    };
    for (const auto [widget, box, pixel_size, label] :
         world.view<const window::LayoutBox, const WidgetPixelSize, ecs::Maybe<const render::Label>>()) {
        const ecs::Entity parent = ecs::Tree{world}.parent(widget);
        const bool scrolls = parent && world.has<window::ScrollArea>(parent);
        ASSERT_TRUE(
            box.overlay_rect ||
            contains_rect(rect_of(parent),
                          scrolls ? render::Rect{rect_of(parent).corner, {pixel_size.size.x, 0}} : rect_of(widget)))
            << text();
        if (world.has<window::FocusRing>(widget) && uses_touch) {
            ASSERT_GE(std::min(pixel_size.size.x, pixel_size.size.y), window::min_touch_target) << text();
        }
        ASSERT_GE(pixel_size.scale, min_scale) << text();
        if (label != nullptr) {
            ASSERT_TRUE(!uses_touch || label->text.glyphs.empty() || label->text.glyphs.front().id.size >= 14)
                << text();
            ASSERT_TRUE(contains_rect({{}, pixel_size.size}, {{}, label->text.size})) << text();
            ASSERT_TRUE(std::ranges::none_of(label->text.glyphs, [](const auto& glyph) {
                return glyph.id.index == 0;
            })) << world.get<const window::WidgetText>(widget).text;
        }
    }
}

} // namespace game::test

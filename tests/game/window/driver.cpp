#include "tests/game/window/driver.hpp"

namespace game::test {
namespace {

using window::Extent;

window::Launch with_fonts(window::Launch launch) {
    launch.font_folders = {"/usr/share/fonts"};
    return launch;
}

bool holds(const render::Rect& outer, const render::Rect& inner) {
    return outer.grown(0.5F).joined(inner).size == outer.grown(0.5F).size;
}

} // namespace

SDL_Event key_event(SDL_Scancode place, int modifiers) {
    SDL_Event event{};
    event.type = SDL_KEYDOWN;
    event.key.keysym.scancode = place;
    event.key.keysym.mod = static_cast<Uint16>(modifiers);
    return event;
}

window::Launch Home::launch(const std::vector<std::string>& mods) const {
    const DataFolder folder{scratch.path()};
    return {.setup = game::Setup{folder, {{source_path("assets"), folder.mods()}, mods}, ""}, .live = true};
}

Window::Window(const Arena& arena, bool skip_title)
    : Window{{.setup = Setup{content_of(arena.catalog())}, .wish = {1, "", "arena"}, .skip_title = skip_title}} {}

Window::Window(window::Launch launch, render::Screen on)
    : screen{std::move(on)}, app{screen, with_fonts(std::move(launch))} {}

void Window::type(std::string_view text) {
    for (const char& letter : text) {
        app.handle(key_event(SDL_SCANCODE_A), {&letter, 1});
    }
    press(SDL_SCANCODE_RETURN);
}

void Window::choose(int number, SceneId next) {
    for (int tries = 0; tries < 50 && get<window::Menu>().focus != number; ++tries) {
        const bool in_a_row = app.scene() == SceneId::end;
        press(in_a_row ? SDL_SCANCODE_RIGHT : SDL_SCANCODE_DOWN);
    }
    press(SDL_SCANCODE_RETURN);
    ASSERT_EQ(app.scene(), next);
    expect_all_to_fit();
}

void Window::follow(const std::string& step) {
    const auto& words = get<content::Words>();
    words.has(step) ? click(place_of(words(step))) : press(SDL_GetScancodeFromName(step.c_str()));
    if (now().fate != Fate::playing && app.scene() == SceneId::play) {
        app.settle();
    }
}

void Window::click(render::Vec2 at) {
    SDL_Event event{};
    event.type = SDL_MOUSEBUTTONDOWN;
    event.button.button = SDL_BUTTON_LEFT;
    event.button.x = static_cast<int>(at.x);
    event.button.y = static_cast<int>(at.y);
    app.handle(event);
}

render::Vec2 Window::place_of(Cell cell) const {
    return get<render::Camera>().to_screen(window::middle_of(cell));
}

render::Vec2 Window::place_of(std::string_view text) const {
    std::optional<render::Vec2> place;
    get<render::Layers>().each(render::Layer::ui, render::everywhere, [&](ecs::Entity widget) {
        if (const auto* lettering = app.world().find<const window::Lettering>(widget);
            lettering != nullptr && lettering->text == text) {
            place = app.world().get<const render::Position>(widget).at +
                    app.world().get<const render::Label>(widget).text.size * 0.5F;
        }
    });
    EXPECT_TRUE(place) << text << " is not in:\n" << this->text();
    return place.value_or(render::Vec2{});
}

std::string Window::text() const {
    std::string all;
    app.world().view<const window::Lettering>().each(
        [&](ecs::Entity, const window::Lettering& each) { all += each.text + "\n"; });
    return all;
}

bool Window::shows(window::Tier tier) const {
    bool shown = false;
    app.world().view<const window::Pinned>().each(
        [&](ecs::Entity, const window::Pinned& pinned) { shown = shown || pinned.tier == tier; });
    return shown;
}

render::Image Window::picture() {
    app.paint();
    return screen.capture();
}

void Window::expect_all_to_fit(float least_scale) {
    app.advance(0.3);
    const ecs::World& world = app.world();
    const auto rect_of = [&](ecs::Entity widget) {
        return widget ? render::Rect{world.get<const render::Position>(widget).at,
                                     world.get<const Extent>(widget).size}
                      : render::Rect{{}, screen.size()};
    };
    for (const auto [widget, box, extent, label] :
         world.view<const window::Box, const Extent, ecs::Maybe<const render::Label>>()) {
        ASSERT_TRUE(box.over || holds(rect_of(ecs::Tree{world}.parent(widget)), rect_of(widget))) << text();
        ASSERT_GE(extent.scale, least_scale) << text();
        if (label != nullptr) {
            ASSERT_TRUE(holds({{}, extent.size}, {{}, label->text.size})) << text();
            ASSERT_TRUE(std::ranges::none_of(label->text.glyphs, [](const auto& glyph) {
                return glyph.id.index == 0;
            })) << world.get<const window::Lettering>(widget).text;
        }
    }
}

} // namespace game::test

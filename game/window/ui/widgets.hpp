#pragma once

// Widgets are entities, and a panel is a subtree of the hierarchy. One is never edited: when what it
// shows has changed it is destroyed and built again, and `lay_out` then sizes and places it.

#include "ecs/system.hpp"
#include "game/content/explain.hpp"
#include "game/content/problems.hpp"
#include "game/window/gallery.hpp"
#include "game/window/input.hpp"
#include "render/camera.hpp"
#include "render/sprite.hpp"

namespace game::window {

enum class Flow { column, row };

/// Every widget has one. Lengths are in pixels at a window 720 high, and grow with it.
struct Box {
    Flow flow = Flow::column;
    float gap = 0;
    render::Vec2 padding{};
    /// It is as large as what it holds, and at least this.
    render::Vec2 least{};
    /// Where children sit across the flow, from 0 to 1. With none they are stretched.
    std::optional<float> align{};
    /// It takes what room its parent has left along the flow.
    bool grows = false;

    static constexpr ecs::About about{"box", "How a widget arranges its children."};
    static void fields(auto& list) {
        list.state(&Box::flow, "flow", "0 for a column, 1 for a row.");
        list.state(&Box::gap, "gap", "Between children.");
        list.state(&Box::align, "align", "Across the flow.");
    }
};

/// What `lay_out` made of the box.
struct Extent {
    render::Vec2 size;
};

/// Its sprite covers its whole extent.
struct Filled {};

/// Panels are painted in this order, and cleared a tier at a time.
enum class Tier { hud, hint, dialog, tooltip, notice, inspector };

/// The root of a panel. The point `pivot` of it, in parts of its size, is put at `at` on the
/// screen; then it is moved as little as keeps it all in view.
struct Pinned {
    static constexpr bool tracked = true;

    Tier tier;
    render::Vec2 pivot;
    render::Vec2 at;
    /// A click on it is not a click on the map.
    bool solid = true;
};

/// A line of a menu.
struct Button {
    int number = 0;
    /// It takes the focus only when clicked, and is chosen by a second click.
    bool deliberate = false;
};

/// A click on it is the same as a key.
struct Shortcut {
    Action action;
};

struct Style {
    int size = 15;
    content::Tone tone = content::Tone::plain;
    Face face = Face::body;
    /// Lines wrap at this, if it is not zero.
    float width = 0;
    float opacity = 1;
};

/// At most this many characters, with an ellipsis for the rest.
std::string shortened(std::string_view text, std::size_t most);
/// A mod's problem in two short lines: the file's name, the line and the cause; and what is written there.
std::vector<content::Line> lines_of(const content::Problem& problem);

/// A system parameter for building widgets.
struct Widgets {
    ecs::Commands commands;
    render::Fonts& fonts;
    const Gallery& gallery;
    const content::Words& words;
    const Keymap& keymap;
    const render::Camera& camera;
    ecs::View<const Pinned> panels;

    static Widgets gather(ecs::Commands commands, render::Fonts& fonts, const Gallery& gallery,
                          const content::Words& words, const Keymap& keymap, const render::Camera& camera,
                          ecs::View<const Pinned> panels) {
        return {commands, fonts, gallery, words, keymap, camera, panels};
    }

    [[nodiscard]] const Theme& theme() const { return words.catalog().theme(); }
    /// Screen pixels to one of a box's.
    [[nodiscard]] float scale() const;
    /// In a box's pixels.
    [[nodiscard]] render::Vec2 screen() const { return camera.screen * (1 / scale()); }
    [[nodiscard]] render::Color color(content::Tone tone) const;

    void clear(Tier tier) const;
    /// A panel at the edge, corner or middle of the screen that `anchor` names, in parts of its size.
    [[nodiscard]] ecs::Entity panel(Tier tier, render::Vec2 anchor, Box layout, bool solid = true) const;
    [[nodiscard]] ecs::Entity panel(Pinned pinned, Box layout) const;
    /// A framed panel in the middle of a dimmed screen, in place of the last. Returns its inside.
    [[nodiscard]] ecs::Entity dialog(const std::string& title) const;
    /// A line of advice at the top of the screen, in place of the last; or none.
    void hint(const std::string& line) const;

    // Each of these adds a child, and returns it or its inside.

    ecs::Entity box(ecs::Entity parent, Box layout) const;
    ecs::Entity box(ecs::Entity parent, Box layout, render::Color fill) const;
    ecs::Entity framed(ecs::Entity parent, Box layout) const;
    ecs::Entity text(ecs::Entity parent, std::string_view line, Style style = {}) const;
    /// At a whole multiple of its size, in the middle of `room`.
    ecs::Entity picture(ecs::Entity parent, Ref<Art> art, int zoom, render::Vec2 room = {}) const;
    /// An entity's picture, or its glyph if it has none.
    void portrait(ecs::Entity parent, Ref<Prototype> kind, int zoom, render::Vec2 room = {}) const;
    ecs::Entity bar(ecs::Entity parent, render::Vec2 size, float part, Rgb fill,
                    std::string_view caption = {}) const;
    ecs::Entity button(ecs::Entity parent, Button button, Box layout) const;
    ecs::Entity shortcut(ecs::Entity parent, Action action, Box layout) const;
    /// A shortcut that says what it does, and under that its key.
    void key_button(ecs::Entity parent, Action action, std::string_view verb) const;
    /// A button for each text, numbered from 0.
    void menu(ecs::Entity parent, std::initializer_list<std::string_view> keys, float width = 280,
              Flow flow = Flow::column) const;
    void explanation(ecs::Entity parent, const content::Explanation& explained, float width) const;

    void fill(ecs::Entity widget, render::Color with) const;
};

} // namespace game::window

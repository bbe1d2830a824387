#pragma once

#include "ecs/dispatcher.hpp"
#include "game/messages/entity_descriptions.hpp"
#include "game/window/input/keymap.hpp"
#include "game/window/ui/widget_components.hpp"

namespace game::window {

/// Each is the sprite `frame_` and its name.
enum class WidgetFrameStyle { dialog, panel, button, slot, focus };
constexpr auto names(WidgetFrameStyle tag) {
    return enumerator_names(tag);
}

/// A system parameter for building widgets.
struct WidgetBuilder : UiStyleContext {
    ecs::Commands commands;
    const SpriteAtlas& sprite_atlas;
    const Keymap& keymap;
    ecs::View<const PanelAnchor> panels;

    static WidgetBuilder gather(UiStyleContext styling, ecs::Commands commands, const SpriteAtlas& sprite_atlas,
                                const Keymap& keymap, ecs::View<const PanelAnchor> panels) {
        return {styling, commands, sprite_atlas, keymap, panels};
    }

    void clear_layer(UiLayer layer) const;
    /// A panel at the edge, corner or middle of the screen that `anchor` names, in parts of its size.
    [[nodiscard]] ecs::Entity create_panel(UiLayer layer, render::Vec2 anchor, LayoutBox layout) const;
    [[nodiscard]] ecs::Entity create_panel(PanelAnchor panel_anchor, LayoutBox layout) const;
    /// A framed panel in the middle of the screen, in place of the last. Returns its inside.
    [[nodiscard]] ecs::Entity create_dialog(const std::string& title) const;

    // Each of these adds a child, and returns it or its inside.

    ecs::Entity add_box(ecs::Entity parent, LayoutBox layout) const;
    ecs::Entity add_box(ecs::Entity parent, LayoutBox layout, render::Color set_background) const;
    /// It takes up the room that is left.
    void add_spacer(ecs::Entity parent) const { add_box(parent, {.grows = true}); }
    ecs::Entity add_framed_box(ecs::Entity parent, WidgetFrameStyle frame, LayoutBox layout) const;
    ecs::Entity add_text(ecs::Entity parent, std::string_view line, TextStyle style = {}) const;
    /// At a whole multiple of its size, in the middle of `room`.
    ecs::Entity add_image(ecs::Entity parent, Ref<SpriteArt> art, float zoom, LayoutBox layout = {},
                          float opacity = 1) const;
    /// An entity's picture, or its glyph if it has none.
    void add_portrait(ecs::Entity parent, Ref<Prototype> kind, float zoom, render::Vec2 min_size = {},
                      float opacity = 1) const;
    ecs::Entity add_progress_bar(ecs::Entity parent, render::Vec2 size, float fraction, Rgb set_background,
                                 std::string_view caption = {}) const;
    /// `role` is a `Button`, a `Verb` or a `Shortcut`. A button is bare until it has the focus.
    ecs::Entity add_control(ecs::Entity parent, auto role, LayoutBox layout,
                            std::optional<WidgetFrameStyle> frame = WidgetFrameStyle::button) const {
        const ecs::Entity child = add_box(parent, layout, {0, 0, 0, 0});
        commands.add(child, role);
        if (frame) {
            add_border(child, *frame);
        }
        commands.add(add_border(child, WidgetFrameStyle::focus), FocusRing{});
        return child;
    }
    /// A line of a list.
    ecs::Entity add_row(ecs::Entity parent, MenuButton button, LayoutBox layout) const {
        return add_control(parent, button, layout, std::nullopt);
    }
    /// A control that says what it does, and under that the key for it, if there is one.
    void add_key_button(ecs::Entity parent, auto role, std::string_view label, const std::string& key) const {
        const ecs::Entity button = add_control(parent, role, {.padding = {9, 5}, .align = 0.5F, .grows = true});
        add_text(button, label, {.size = font_size::small});
        add_text(button, key, {.size = font_size::tiny, .tone = content::MessageTone::notable});
    }
    void add_key_button(ecs::Entity parent, InputAction action, std::string_view label) const {
        add_key_button(parent, ShortcutButton{action}, label, keymap.action_key_label(action));
    }
    /// A button for each text, numbered from 0.
    void add_menu(ecs::Entity parent, const std::vector<std::string_view>& text_keys, float width = 280,
                  LayoutDirection flow = LayoutDirection::column) const;
    void add_explanation(ecs::Entity parent, const messages::EntityDescription& contents, float width) const;

    void set_background(ecs::Entity target, render::Color fill_color) const;
    /// Lays a frame over it, and returns that.
    ecs::Entity add_border(ecs::Entity target, WidgetFrameStyle frame) const;
};

} // namespace game::window

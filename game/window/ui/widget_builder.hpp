#pragma once

#include "ecs/dispatcher.hpp"
#include "game/messages/entity_descriptions.hpp"
#include "game/window/input/keymap.hpp"
#include "game/window/ui/widget_components.hpp"

namespace game::window {

/// The style of a widget's border. Each style uses the sprite named `frame_<style>`, such as `frame_dialog`.
enum class WidgetFrameStyle { dialog, panel, button, slot, focus };
constexpr auto names(WidgetFrameStyle tag) {
    return enumerator_names(tag);
}

/// A system parameter for building widgets.
struct WidgetBuilder : UiStyleContext {
    ecs::Commands commands;
    const SpriteAtlas& sprite_atlas;
    ecs::View<const PanelRoot> panels;
    render::Fonts& fonts;

    static WidgetBuilder gather(UiStyleContext styling, ecs::Commands commands, const SpriteAtlas& sprite_atlas,
                                ecs::View<const PanelRoot> panels, render::Fonts& fonts) {
        return {styling, commands, sprite_atlas, panels, fonts};
    }

    void clear_layer(UiLayer layer) const;
    /// Creates a panel at a position on the screen. `anchor` is a fraction of the screen size: (0, 0) is the top
    /// left corner, and (1, 1) is the bottom right corner.
    [[nodiscard]] ecs::Entity create_panel(UiLayer layer, render::Vec2 anchor, LayoutBox layout) const;
    [[nodiscard]] ecs::Entity create_panel(PanelRoot panel_anchor, LayoutBox layout) const;
    /// Creates a framed dialog in the middle of the screen, replacing any previous dialog. Returns the box to which
    /// the dialog's contents should be added.
    [[nodiscard]] ecs::Entity create_dialog(const std::string& title) const;

    // Each of the following functions adds a child widget to `parent`. If a function returns an entity, further
    // widgets can be added to that entity.

    ecs::Entity add_box(ecs::Entity parent, LayoutBox layout) const;
    ecs::Entity add_box(ecs::Entity parent, LayoutBox layout, render::Color fill_color) const;
    /// Adds a box that scrolls in the touch layout, and is an ordinary box otherwise. `height` is the height that
    /// the visible part should have, as a fraction of the screen's; with zero, it is as high as its contents.
    ecs::Entity add_scrolling_box(ecs::Entity parent, LayoutBox layout, float height = 0,
                                  ScrollArea::ScrollAreaKind kind = ScrollArea::ScrollAreaKind::list) const;
    /// Adds an empty widget that takes the remaining space in its parent.
    void add_spacer(ecs::Entity parent) const { add_box(parent, {.grows = true}); }
    ecs::Entity add_framed_box(ecs::Entity parent, WidgetFrameStyle frame, LayoutBox layout) const;
    ecs::Entity add_text(ecs::Entity parent, std::string_view line, TextStyle style = {}) const;
    /// Adds a sprite, scaled by a whole number and centred in its box.
    ecs::Entity add_image(ecs::Entity parent, Ref<SpriteArt> art, float zoom, LayoutBox layout = {},
                          float opacity = 1) const;
    /// Adds the sprite for a kind of entity. The glyph is used instead if there is no sprite, or in glyph mode.
    void add_portrait(ecs::Entity parent, Ref<Prototype> kind, float zoom, render::Vec2 min_size = {},
                      float opacity = 1) const;
    /// Adds the black shape of a sprite on a pale background, for something that the player has yet to find.
    void add_silhouette(ecs::Entity parent, Ref<SpriteArt> art, float zoom, render::Vec2 min_size) const;
    ecs::Entity add_progress_bar(ecs::Entity parent, render::Vec2 size, float fraction, Rgb fill_color,
                                 std::string_view caption = {}) const;
    /// Adds a clickable widget. `role` is a `MenuButton`, a `RowActionButton`, a `TabButton` or a `ShortcutButton`.
    /// A `MenuButton` has no background until it has the focus or the mouse is over it.
    ecs::Entity add_control(ecs::Entity parent, auto role, LayoutBox layout,
                            std::optional<WidgetFrameStyle> frame = WidgetFrameStyle::button) const {
        const ecs::Entity child = add_box(parent, sized_for_fingers(layout), {0, 0, 0, 0});
        commands.add(child, role);
        if (frame) {
            add_border(child, *frame);
        }
        commands.add(add_border(child, WidgetFrameStyle::focus), FocusRing{});
        return child;
    }
    /// Adds a selectable row of a list, with no border.
    ecs::Entity add_row(ecs::Entity parent, MenuButton button, LayoutBox layout) const {
        return add_control(parent, button, layout, std::nullopt);
    }
    /// Adds a button with a label, and below the label the name of its shortcut key, if it has one.
    void add_key_button(ecs::Entity parent, auto role, std::string_view label, const std::string& key) const {
        const ecs::Entity button = add_control(parent, role, {.padding = {9, 5}, .align = 0.5F, .grows = true});
        add_text(button, label, {.size = font_size::small});
        if (!uses_touch()) {
            add_text(button, key, {.size = font_size::tiny, .tone = content::MessageTone::notable});
        }
    }
    void add_key_button(ecs::Entity parent, InputAction action, std::string_view label) const {
        add_key_button(parent, ShortcutButton{action}, label, keymap.action_key_label(action));
    }
    /// Adds one `MenuButton` for each localized text key. The buttons are numbered from 0.
    void add_menu(ecs::Entity parent, const std::vector<std::string_view>& text_keys, float width = 280,
                  LayoutDirection flow = LayoutDirection::column) const;
    /// Adds a description with its notes, however long it is. See `add_paged_description` for one of a fixed size.
    void add_explanation(ecs::Entity parent, const messages::EntityDescription& contents, float width) const;

    void set_background(ecs::Entity target, render::Color fill_color) const;
    /// Adds a border on top of a widget, and returns the border's entity.
    ecs::Entity add_border(ecs::Entity target, WidgetFrameStyle frame) const;
    /// Returns the layout of a button, which in the touch layout is large enough for a finger.
    [[nodiscard]] LayoutBox sized_for_fingers(LayoutBox layout) const;
};

} // namespace game::window

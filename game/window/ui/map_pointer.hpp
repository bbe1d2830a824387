#pragma once

#include "game/window/ui/menu_navigation.hpp"
#include "game/window/ui/screen_map.hpp"

namespace game::window {

/// A system parameter that says which cell of the map the mouse or a finger means.
struct MapPointer {
    PointerHitTest hit_test;
    ScreenMap screen_map;
    const Keymap& keymap;
    const Settings& settings;

    static MapPointer gather(PointerHitTest hit_test, ScreenMap screen_map, const Keymap& keymap,
                             const Settings& settings) {
        return {hit_test, screen_map, keymap, settings};
    }

    [[nodiscard]] bool is_finger() const { return keymap.active_device == InputDevice::touch; }

    /// Returns the cell under the pointer, or `nullopt` if the pointer is not on the map.
    ///
    /// A finger is less exact than a mouse, and shows no preview. So a finger that only just misses the HUD means
    /// no cell, and a finger on the head of a tall enemy means that enemy.
    [[nodiscard]] std::optional<Cell> cell() const;
};

} // namespace game::window

#pragma once

// Works out which key the player means, from an SDL key press and the text that it typed. SDL describes a key in
// three ways. They are used in this order:
//
//     typed text    follows the layout and Shift; missing after a dead key, and while SDL text input is off
//     keycode       follows the layout, including remapped keys such as Caps Lock as Escape, but not Shift
//     scancode      the physical position, named as on a US keyboard

#include <string>
#include <string_view>
#include <vector>

struct SDL_Keysym;

namespace game::window {

/// Returns true if the key was pressed with Ctrl, Alt or Super. Such a key press belongs to the desktop, so the
/// game ignores it. Typing a character with AltGr is not a shortcut.
bool is_desktop_shortcut(const SDL_Keysym& key, std::string_view typed);

/// Returns the binding names that a key press could match, with the preferred name first. The result is empty for a
/// desktop shortcut, a dead key, and any other key that cannot be bound.
std::vector<std::string> candidate_key_names(const SDL_Keysym& key, std::string_view typed);

} // namespace game::window

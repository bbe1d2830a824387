#pragma once

// The services that a web page gives the game, and what a desktop does in their place.

#include <string>
#include <string_view>

namespace game {

/// True in a browser. The game there cannot quit, and has a dialog for choosing a file.
bool is_in_browser();

/// Hands a file to the player: as a download in a browser, and otherwise in the downloads folder, under a name that
/// is not in use. Returns the name or the path to tell the player. Throws if the file cannot be written.
std::string give_file_to_player(const std::string& name, std::string_view bytes);
/// Opens a browser's dialog for choosing a file. The file arrives as if it had been dropped on the window.
void ask_for_file();
/// Opens a browser's text field, and so a phone's keyboard. The text arrives as if it had been typed.
void ask_for_text(const std::string& label);

/// Returns the address of the game's web page, or an empty string on a desktop.
std::string page_address();
/// Copies text to a browser's clipboard, which SDL cannot reach. Does nothing on a desktop.
void copy_to_browser_clipboard(const std::string& text);

} // namespace game

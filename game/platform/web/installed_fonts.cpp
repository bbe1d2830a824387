// A web page cannot read the system's fonts. It starts with the Latin letters of the game's own fonts, and
// downloads more when the game first lacks a character.

#include "game/platform/installed_fonts.hpp"

#include "game/platform/web/page_request.hpp"

namespace game {

std::vector<InstalledFont> installed_fonts_named(const std::string& /*file_name*/,
                                                 const std::string& /*language*/) {
    return {};
}

std::vector<InstalledFont> installed_fonts_with(char32_t character, GenericFont /*kind*/,
                                                const std::string& /*language*/) {
    page_request("needCharacter", std::to_string(static_cast<unsigned>(character)).c_str());
    return {};
}

} // namespace game

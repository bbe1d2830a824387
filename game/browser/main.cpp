// The entry point in a browser. The scripts in `page` load the game, keep the player's files, and call
// `undergleam_call` for everything that they need of it.
//
//     window_page    the game in a canvas, which is the same window as on a desktop
//     text_page      the text mode, as a log and an input field

#include "game/browser/text_page.hpp"
#include "game/browser/window_page.hpp"
#include "game/content/unicode.hpp"
#include "game/platform/host_services.hpp"
#include "game/platform/operating_system.hpp"
#include "game/saves/player_archive.hpp"

namespace game::browser {
namespace {

using nlohmann::json;

SettingsAndContent load_setup() {
    const DataFolder folder{default_data_folder()};
    return {folder, {{asset_folders().front(), folder.mods()}}, system_language()};
}

json dispatch(std::string_view name, const json& argument) {
    // A page is one or the other, and lasts until the tab closes.
    static std::optional<WindowPage> window_page;
    static std::optional<TextPage> text_page;
    if (name == "export") {
        return give_file_to_player(std::string{player_archive_name}, export_player_files({default_data_folder()}));
    }
    if (name == "open_window") {
        return window_page.emplace(load_setup(), argument["query"].get<LinkQuery>(), argument["touch"].get<bool>())
            .language();
    }
    if (name == "open_text") {
        text_page.emplace(load_setup());
        return nullptr;
    }
    if (window_page) {
        return window_page->handle(name, argument);
    }
    return text_page ? text_page->handle(name, argument) : json{};
}

} // namespace
} // namespace game::browser

/// Handles one request, whose argument is JSON. Returns JSON with a `result` or an `error`, which is valid until
/// the next call.
extern "C" const char* undergleam_call(const char* name, const char* argument) {
    static std::string reply;
    nlohmann::json answer;
    try {
        answer["result"] = game::browser::dispatch(name, nlohmann::json::parse(argument));
    } catch (const std::exception& error) {
        answer = {{"error", game::content::to_printable(error.what())}};
    }
    reply = answer.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    return reply.c_str();
}

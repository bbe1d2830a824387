#include "game/cli/subcommands.hpp"
#include "game/content/unicode.hpp"

#include <fmt/format.h>

namespace game::cli {
namespace {

/// Returns the folder's name as a mod id: in lower case, with `_` in place of each character that an id cannot
/// contain. Returns "my_mod" if the name is empty or reserved.
std::string mod_id_from_folder(const std::filesystem::path& folder) {
    std::string id = content::to_lower(std::filesystem::canonical(folder).filename().string());
    for (char& letter : id) {
        letter = content::is_valid_name({&letter, 1}) ? letter : '_';
    }
    return id.empty() || id == content::base_mod_id || id == content::interface_mod_id ? "my_mod" : id;
}

} // namespace

void create_mod(const std::filesystem::path& assets, const std::filesystem::path& folder) {
    namespace fs = std::filesystem;
    if (fs::exists(folder) && !(fs::is_directory(folder) && fs::is_empty(folder))) {
        throw BadInputError{fmt::format("{} is there already; give a new or empty folder", folder.string())};
    }
    std::string text = read_file_or_empty(assets / "new_mod.toml");
    const std::string_view placeholder_id = "my_mod";
    if (text.find(placeholder_id) == std::string::npos) {
        throw BadInputError{fmt::format("cannot read {}", (assets / "new_mod.toml").string())};
    }
    fs::create_directories(folder);
    text.replace(text.find(placeholder_id), placeholder_id.size(), mod_id_from_folder(folder));
    real_disk().replace_atomically(folder / "mod.toml", text);
    fmt::print("Made {}. Play it with --mod \"{}\" --level hearth\n", (folder / "mod.toml").string(),
               folder.string());
}

} // namespace game::cli

#include "game/cli/jobs.hpp"
#include "game/content/unicode.hpp"

#include <fmt/format.h>

#include <fstream>

namespace game::cli {
namespace {

/// The folder's name, with `_` for whatever an id may not have.
std::string id_for(const std::filesystem::path& folder) {
    std::string id = content::lower(std::filesystem::canonical(folder).filename().string());
    for (char& letter : id) {
        letter = content::is_name({&letter, 1}) ? letter : '_';
    }
    return id.empty() || id == content::base_id || id == content::interface_id ? "my_mod" : id;
}

} // namespace

void new_mod(const std::filesystem::path& assets, const std::filesystem::path& folder) {
    namespace fs = std::filesystem;
    if (fs::exists(folder) && !(fs::is_directory(folder) && fs::is_empty(folder))) {
        throw BadInput{fmt::format("{} is there already; give a new or empty folder", folder.string())};
    }
    std::ifstream pattern{assets / "new_mod.toml", std::ios::binary};
    std::string text{std::istreambuf_iterator<char>{pattern}, {}};
    const std::string_view blank = "my_mod";
    if (text.find(blank) == std::string::npos) {
        throw BadInput{fmt::format("cannot read {}", (assets / "new_mod.toml").string())};
    }
    fs::create_directories(folder);
    text.replace(text.find(blank), blank.size(), id_for(folder));
    if (!(std::ofstream{folder / "mod.toml", std::ios::binary} << text << std::flush)) {
        throw BadInput{fmt::format("cannot write {}", (folder / "mod.toml").string())};
    }
    fmt::print("Made {}. Play it with --mod \"{}\" --level hearth\n", (folder / "mod.toml").string(),
               folder.string());
}

} // namespace game::cli

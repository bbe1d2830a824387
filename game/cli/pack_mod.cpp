#include "game/cli/subcommands.hpp"
#include "game/platform/disk.hpp"
#include "game/platform/zip_archive.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace game::cli {

void pack_mod(const content::LoadedContent& content, const CommandLineOptions& options) {
    namespace fs = std::filesystem;
    const content::OrderedModList& mods = content.definitions.mods();
    const auto found = std::ranges::find_if(mods, [&](const auto& each) {
        std::error_code error;
        return each->id == options.mod_folder || fs::equivalent(each->path, options.mod_folder, error) ||
               fs::equivalent(each->path / "mod.toml", options.mod_folder, error);
    });
    if (found == mods.end()) {
        throw BadInputError{fmt::format("{} is not a mod", options.mod_folder)};
    }
    const content::Mod& mod = **found;
    std::map<std::string, std::string> files;
    if (fs::is_regular_file(mod.path) && !mod.archive) {
        files.emplace("mod.toml", mod.sources.front().text);
    }
    for (const auto& [name, file] : files.empty() ? mod.files : decltype(mod.files){}) {
        // An archive that an earlier `pack` left in the folder is not part of the mod.
        if (content::is_zip_file(name)) {
            continue;
        }
        std::string error;
        const std::optional<std::string> bytes = mod.read(file, error);
        if (!bytes) {
            throw BadInputError{fmt::format("{}: {}", file.path.string(), error)};
        }
        files.emplace(name, *bytes);
    }
    // The version is free text, so it is part of the file's name only if it is a plain number.
    const bool has_plain_version =
        !mod.version.empty() && mod.version.find_first_not_of("0123456789.") == std::string::npos;
    const fs::path output =
        !options.output.empty() ? options.output : mod.id + (has_plain_version ? "-" + mod.version : "") + ".zip";
    if (!content::is_zip_file(output)) {
        throw BadInputError{fmt::format("the name {} must end with .zip", output.string())};
    }
    real_disk().replace_atomically(output, make_zip(files));
    fmt::print("Made {}, with {} {}.\n", output.string(), files.size(), files.size() == 1 ? "file" : "files");
}

} // namespace game::cli

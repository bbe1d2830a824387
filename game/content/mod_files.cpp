#include "game/content/mod_files.hpp"

#include "game/content/mod_limits.hpp"
#include "game/content/toml_parser.hpp"
#include "game/content/toml_struct_reader.hpp"
#include "game/content/unicode.hpp"
#include "game/platform/disk.hpp"

namespace game::content {
namespace {

namespace fs = std::filesystem;

/// Reads a whole file. If the file is unreadable or too large, returns nullopt and sets `error_message`.
std::optional<std::string> read_file_within_limit(const fs::path& file, std::string& error_message) {
    try {
        return read_file(file, limits::file_bytes);
    } catch (const std::system_error& error) {
        error_message = error.code() == std::errc::file_too_large
                            ? fmt::format("the file is larger than {} MiB", limits::file_bytes >> 20U)
                            : "the file cannot be read";
        return std::nullopt;
    }
}

/// True for hidden files, and for the backup files that editors and merge tools create.
bool is_hidden_or_backup_file(const fs::path& path) {
    const std::string name = to_lower(path.filename().string());
    return name.starts_with('.') || name.starts_with('~') || name.starts_with('#') || name.ends_with('~') ||
           name.ends_with(".bak.toml") || name.ends_with(".orig.toml");
}

/// Lists the files in a mod's folder into `mod.files`. Symbolic links are not followed, so a mod cannot read
/// outside its folder.
void list_mod_files(Mod& mod, ModLoadProblems& problems) {
    std::error_code error;
    std::size_t file_count = 0;
    for (fs::recursive_directory_iterator entry{mod.path, error}; entry != fs::end(entry); entry.increment(error)) {
        if (++file_count > limits::mod_files) {
            problems.add_error(mod.path.string(), fmt::format("a mod holds at most {} files", limits::mod_files));
            mod.files.clear();
            return;
        }
        if (is_hidden_or_backup_file(*entry)) {
            entry.disable_recursion_pending();
        } else if (entry->is_symlink(error)) {
            problems.add_warning(entry->path().string(),
                                 "this is a link, which a mod may not follow; it is passed over");
        } else if (entry->is_regular_file(error)) {
            mod.files.emplace(entry->path().lexically_relative(mod.path).generic_string(), entry->path());
        }
    }
    if (error) {
        problems.add_error(mod.path.string(), "the folder cannot be read: " + error.message());
    }
}

void report_missing_manifest(const Mod& mod, ModLoadProblems& problems) {
    for (const TomlValue& document : mod.documents) {
        for (const TomlValue::TomlTableEntry& entry : document.entries()) {
            if (to_lower(entry.key) == "mod") {
                problems.add_error(entry.origin, "capitals matter, so write [mod]");
                return;
            }
        }
    }
    const std::string message = "there is no [mod] table; a mod starts with [mod] and id = \"name\"";
    if (mod.sources.size() == 1) {
        problems.add_error({&mod.sources.front(), 1, 1}, message);
    } else {
        problems.add_error(mod.path.string(), message);
    }
}

void read_manifest(Mod& mod, ModLoadProblems& problems) {
    for (const TomlValue& document : mod.documents) {
        const TomlValue* table = document.find("mod");
        if (table != nullptr && mod.origin.source != nullptr) {
            problems.add_error(table->origin,
                               fmt::format("a mod has one [mod] table, and {} has it", mod.origin.source->path));
        } else if (table != nullptr) {
            mod.origin = table->origin;
            TomlStructReader{problems}.read(*table, {"mod"}, static_cast<ModManifest&>(mod));
            if ((*table)["id"].as<std::string>() != nullptr && !is_valid_name(mod.id)) {
                problems.add_error((*table)["id"].origin,
                                   "an id is made of lower-case letters, digits, '_' and '-'");
                mod.id.clear();
            }
        }
    }
    const auto is_fully_parsed = [](const TomlSourceFile& source) { return source.unparsed_text.empty(); };
    if (mod.origin.source == nullptr && std::ranges::all_of(mod.sources, is_fully_parsed)) {
        report_missing_manifest(mod, problems);
    }
}

} // namespace

bool Mod::can_see(const Mod* other) const {
    return std::ranges::find(visible_mods, other) != visible_mods.end();
}

std::optional<std::string> Mod::read_named_file(std::string_view relative_path, std::string& error_message) const {
    std::string file_name{relative_path.substr(relative_path.starts_with("./") ? 2 : 0)};
    std::ranges::replace(file_name, '\\', '/');
    if (const auto file = files.find(file_name); file != files.end()) {
        return read_file_within_limit(file->second, error_message);
    }
    if (file_name.starts_with('/') || file_name.find(':') == 1 ||
        ("/" + file_name + "/").find("/../") != std::string::npos) {
        error_message = "a mod reads nothing outside its folder";
    } else if (files.empty()) {
        error_message = "only a mod that is a folder can have other files";
    } else {
        std::vector<std::string_view> names;
        names.reserve(files.size());
        for (const auto& file : files) {
            names.emplace_back(file.first);
        }
        error_message =
            fmt::format("the mod's folder has no file '{}'{}", file_name, did_you_mean(file_name, names));
    }
    return std::nullopt;
}

std::size_t add_toml_file(const fs::path& file, Mod& mod, ModLoadProblems& problems) {
    std::string error_message;
    std::optional<std::string> bytes = read_file_within_limit(file, error_message);
    if (!bytes) {
        problems.add_error(file.string(), error_message);
        return 0;
    }
    std::optional<std::string> text = text_file_to_utf8(std::move(*bytes));
    if (!text) {
        problems.add_error(file.string(), "the file starts as UTF-16 and is not valid UTF-16; save it as UTF-8");
        return 0;
    }
    TomlSourceFile& source = mod.sources.emplace_back(TomlSourceFile{file.string(), std::move(*text), &mod});
    mod.documents.push_back(parse_toml(source, problems));
    return source.text.size();
}

std::unique_ptr<Mod> read_mod(const fs::path& path, ModLoadProblems& problems, bool manifest_only) {
    auto mod = std::make_unique<Mod>();
    mod->path = path;
    if (std::error_code error; fs::is_directory(path, error)) {
        list_mod_files(*mod, problems);
    } else if (add_toml_file(path, *mod, problems); mod->sources.empty()) {
        return mod;
    }
    std::size_t bytes = 0;
    for (const auto& [name, file] : mod->files) {
        if (manifest_only ? to_lower(name) == "mod.toml" : to_lower(name).ends_with(".toml")) {
            bytes += add_toml_file(file, *mod, problems);
        } else if (to_lower(name).ends_with(".toml.txt")) {
            problems.add_warning(file.string(), "this is passed over; take the .txt off its name");
        }
        if (bytes > limits::mod_bytes) {
            problems.add_error(path.string(),
                               fmt::format("a mod holds at most {} MiB of TOML", limits::mod_bytes >> 20U));
            return mod;
        }
    }
    read_manifest(*mod, problems);
    return mod;
}

std::size_t mod_change_stamp(const fs::path& path) {
    Mod mod;
    ModLoadProblems ignored;
    mod.path = path;
    list_mod_files(mod, ignored);
    if (mod.files.empty()) {
        mod.files.emplace("", path);
    }
    std::string stamps;
    for (const auto& [name, file] : mod.files) {
        std::error_code error;
        stamps += fmt::format("{} {} {}\n", name, fs::file_size(file, error),
                              fs::last_write_time(file, error).time_since_epoch().count());
    }
    return std::hash<std::string>{}(stamps);
}

bool is_valid_name(std::string_view name) {
    return !name.empty() && std::ranges::all_of(name, [](char letter) {
        return (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') || letter == '_' ||
               letter == '-';
    });
}

} // namespace game::content

#include "game/content/mod_files.hpp"

#include "game/content/mod_limits.hpp"
#include "game/content/mod_versions.hpp"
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
            mod.files.emplace(entry->path().lexically_relative(mod.path).generic_string(),
                              Mod::ModFile{entry->path()});
        }
    }
    if (error) {
        problems.add_error(mod.path.string(), "the folder cannot be read: " + error.message());
    }
}

/// Lists the files in a mod's zip archive into `mod.files`. The limits are checked against the sizes that the
/// archive declares, before anything is unpacked.
void list_archive_files(Mod& mod, ModLoadProblems& problems) {
    try {
        const ZipReader& archive = mod.archive.emplace(mod.path);
        if (archive.entry_count() > limits::mod_files) {
            throw std::runtime_error{fmt::format("a mod holds at most {} files", limits::mod_files)};
        }
        std::uint64_t bytes_left = limits::unpacked_bytes;
        for (std::size_t index = 0; index < archive.entry_count(); ++index) {
            const auto [name, size] = archive.entry(index);
            if (size > bytes_left) {
                throw std::runtime_error{
                    fmt::format("it would unpack to more than {} MiB", limits::unpacked_bytes >> 20U)};
            }
            bytes_left -= size;
            const fs::path inside = fs::path{name}.lexically_normal().relative_path();
            if (inside.has_filename() && std::ranges::none_of(inside, [](const fs::path& part) {
                    return is_hidden_or_backup_file(part) || part == "__MACOSX";
                })) {
                mod.files.emplace(inside.generic_string(), Mod::ModFile{mod.path / inside, index});
            }
        }
    } catch (const std::runtime_error& error) {
        problems.add_error(mod.path.string(), fmt::format("this zip file cannot be used: {}", error.what()));
        mod.files.clear();
        mod.archive.reset();
    }
}

/// Decodes the bytes of a text file, and adds the text to the mod's sources. Returns null on failure.
TomlSourceFile* add_source(const Mod::ModFile& file, Mod& mod, ModLoadProblems& problems) {
    std::string error_message;
    std::optional<std::string> bytes = mod.read(file, error_message);
    std::optional<std::string> text = bytes ? text_file_to_utf8(std::move(*bytes)) : std::nullopt;
    if (!text) {
        problems.add_error(file.path.string(),
                           bytes ? "the file starts as UTF-16 and is not valid UTF-16; save it as UTF-8"
                                 : error_message);
        mod.has_unreadable_file = true;
        return nullptr;
    }
    return &mod.sources.emplace_back(TomlSourceFile{file.path.string(), std::move(*text), &mod});
}

std::size_t add_toml(const Mod::ModFile& file, Mod& mod, ModLoadProblems& problems) {
    TomlSourceFile* source = add_source(file, mod, problems);
    if (source == nullptr) {
        return 0;
    }
    mod.documents.push_back(parse_toml(*source, problems));
    return source->text.size();
}

/// True for `mod.toml`, at the top or one folder down. People often zip or unpack a mod one folder too deep.
bool is_manifest_file(const std::string& name) {
    return std::ranges::count(name, '/') <= 1 && to_lower(fs::path{name}.filename().string()) == "mod.toml";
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
            read_version_rules(*table, mod, problems);
        }
    }
    const auto is_fully_parsed = [](const TomlSourceFile& source) { return source.unparsed_text.empty(); };
    if (mod.origin.source == nullptr && !mod.has_unreadable_file &&
        std::ranges::all_of(mod.sources, is_fully_parsed)) {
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
    // A name is relative to the top of the mod, or else to the folder of the file that has the `[mod]` table.
    const fs::path manifest_folder = origin.source != nullptr
                                         ? fs::path{origin.source->path}.lexically_relative(path).parent_path()
                                         : fs::path{};
    for (const std::string& candidate : {file_name, manifest_folder.generic_string() + "/" + file_name}) {
        if (const auto file = files.find(candidate); file != files.end()) {
            return read(file->second, error_message);
        }
    }
    if (file_name.starts_with('/') || file_name.find(':') == 1 ||
        ("/" + file_name + "/").find("/../") != std::string::npos) {
        error_message = "a mod reads nothing outside its folder";
    } else if (files.empty()) {
        error_message = "only a mod that is a folder or a zip file can have other files";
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

std::optional<std::string> Mod::read(const ModFile& file, std::string& error_message) const {
    if (!archive) {
        return read_file_within_limit(file.path, error_message);
    }
    try {
        if (archive->entry(file.index).size <= limits::file_bytes) {
            return archive->read(file.index);
        }
        error_message = fmt::format("the file is larger than {} MiB", limits::file_bytes >> 20U);
    } catch (const std::runtime_error& error) {
        error_message = fmt::format("the file cannot be unpacked: {}", error.what());
    }
    return std::nullopt;
}

std::size_t add_toml_file(const fs::path& file, Mod& mod, ModLoadProblems& problems) {
    return add_toml({file}, mod, problems);
}

std::unique_ptr<Mod> read_mod(const fs::path& path, ModLoadProblems& problems, bool manifest_only) {
    auto mod = std::make_unique<Mod>();
    mod->path = path;
    if (std::error_code error; fs::is_directory(path, error)) {
        list_mod_files(*mod, problems);
    } else if (is_zip_file(path)) {
        list_archive_files(*mod, problems);
    } else {
        add_toml_file(path, *mod, problems);
    }
    if (std::error_code error; !fs::is_directory(path, error) && !mod->archive && mod->sources.empty()) {
        return mod;
    }
    const bool has_manifest_file =
        std::ranges::any_of(mod->files, [](const auto& file) { return is_manifest_file(file.first); });
    std::size_t bytes = 0;
    for (const auto& [name, file] : mod->files) {
        const std::string extension = to_lower(fs::path{name}.extension().string());
        if (manifest_only && (has_manifest_file || !mod->archive) ? is_manifest_file(name) : extension == ".toml") {
            bytes += add_toml(file, *mod, problems);
        } else if (!manifest_only && (extension == ".tmj" || extension == ".tsj")) {
            // A Tiled map is parsed later. It is a source so that the mod's digest changes with it.
            const TomlSourceFile* source = add_source(file, *mod, problems);
            bytes += source != nullptr ? source->text.size() : 0;
        } else if (to_lower(name).ends_with(".toml.txt")) {
            problems.add_warning(file.path.string(), "this is passed over; take the .txt off its name");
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
        mod.files.emplace("", Mod::ModFile{path});
    }
    std::string stamps;
    for (const auto& [name, file] : mod.files) {
        std::error_code error;
        stamps += fmt::format("{} {} {}\n", name, fs::file_size(file.path, error),
                              fs::last_write_time(file.path, error).time_since_epoch().count());
    }
    return std::hash<std::string>{}(stamps);
}

bool is_zip_file(const fs::path& path) {
    return to_lower(path.extension().string()) == ".zip";
}

bool is_valid_name(std::string_view name) {
    return !name.empty() && std::ranges::all_of(name, [](char letter) {
        return (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') || letter == '_' ||
               letter == '-';
    });
}

} // namespace game::content

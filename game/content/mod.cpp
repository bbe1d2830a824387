#include "game/content/mod.hpp"

#include "game/content/limits.hpp"
#include "game/content/parse.hpp"
#include "game/content/reader.hpp"
#include "game/content/unicode.hpp"

#include <fstream>

namespace game::content {
namespace {

namespace fs = std::filesystem;

/// Nothing if the file cannot be read or is too large, and then `why` says which.
std::optional<std::string> read_file(const fs::path& file, std::string& why) {
    std::error_code error;
    const std::uintmax_t size = fs::file_size(file, error);
    if (!error && size > limits::file_bytes) {
        why = fmt::format("the file is larger than {} MiB", limits::file_bytes >> 20U);
        return std::nullopt;
    }
    std::string bytes(error ? 0 : static_cast<std::size_t>(size), '\0');
    if (error || !std::ifstream{file, std::ios::binary}.read(bytes.data(), std::ssize(bytes))) {
        why = "the file cannot be read";
        return std::nullopt;
    }
    return bytes;
}

/// Hidden files, and what editors and merge tools leave beside the real ones.
bool is_litter(const fs::path& path) {
    const std::string name = lower(path.filename().string());
    return name.starts_with('.') || name.starts_with('~') || name.starts_with('#') || name.ends_with('~') ||
           name.ends_with(".bak.toml") || name.ends_with(".orig.toml");
}

/// Links are not followed, so a mod reads nothing outside its folder.
void list_files(Mod& mod, Problems& problems) {
    std::error_code error;
    std::size_t seen = 0;
    for (fs::recursive_directory_iterator at{mod.path, error}; at != fs::end(at); at.increment(error)) {
        if (++seen > limits::mod_files) {
            problems.add(mod.path.string(), fmt::format("a mod holds at most {} files", limits::mod_files));
            mod.files.clear();
            return;
        }
        if (is_litter(*at)) {
            at.disable_recursion_pending();
        } else if (at->is_symlink(error)) {
            problems.warn(at->path().string(), "this is a link, which a mod may not follow; it is passed over");
        } else if (at->is_regular_file(error)) {
            mod.files.emplace(at->path().lexically_relative(mod.path).generic_string(), at->path());
        }
    }
    if (error) {
        problems.add(mod.path.string(), "the folder cannot be read: " + error.message());
    }
}

void miss_manifest(const Mod& mod, Problems& problems) {
    for (const Value& document : mod.documents) {
        for (const Value::Entry& entry : document.entries()) {
            if (lower(entry.key) == "mod") {
                problems.add(entry.origin, "capitals matter, so write [mod]");
                return;
            }
        }
    }
    const std::string cause = "there is no [mod] table; a mod starts with [mod] and id = \"name\"";
    if (mod.sources.size() == 1) {
        problems.add({&mod.sources.front(), 1, 1}, cause);
    } else {
        problems.add(mod.path.string(), cause);
    }
}

void read_manifest(Mod& mod, Problems& problems) {
    for (const Value& document : mod.documents) {
        const Value* table = document.find("mod");
        if (table != nullptr && mod.origin.source != nullptr) {
            problems.add(table->origin,
                         fmt::format("a mod has one [mod] table, and {} has it", mod.origin.source->path));
        } else if (table != nullptr) {
            mod.origin = table->origin;
            Reader{problems}.read(*table, {"mod"}, static_cast<Manifest&>(mod));
            if ((*table)["id"].as<std::string>() != nullptr && !is_name(mod.id)) {
                problems.add((*table)["id"].origin, "an id is made of lower-case letters, digits, '_' and '-'");
                mod.id.clear();
            }
        }
    }
    const auto is_whole = [](const Source& source) { return source.dropped.empty(); };
    if (mod.origin.source == nullptr && std::ranges::all_of(mod.sources, is_whole)) {
        miss_manifest(mod, problems);
    }
}

} // namespace

bool Mod::sees(const Mod* other) const {
    return std::ranges::find(scope, other) != scope.end();
}

std::optional<std::string> Mod::read(std::string_view written, std::string& why) const {
    std::string file_name{written.substr(written.starts_with("./") ? 2 : 0)};
    std::ranges::replace(file_name, '\\', '/');
    if (const auto file = files.find(file_name); file != files.end()) {
        return read_file(file->second, why);
    }
    if (file_name.starts_with('/') || file_name.find(':') == 1 ||
        ("/" + file_name + "/").find("/../") != std::string::npos) {
        why = "a mod reads nothing outside its folder";
    } else if (files.empty()) {
        why = "only a mod that is a folder can have other files";
    } else {
        std::vector<std::string_view> names;
        names.reserve(files.size());
        for (const auto& file : files) {
            names.emplace_back(file.first);
        }
        why = fmt::format("the mod's folder has no file '{}'{}", file_name, suggest(file_name, names));
    }
    return std::nullopt;
}

std::size_t read_source(const fs::path& file, Mod& mod, Problems& problems) {
    std::string why;
    std::optional<std::string> bytes = read_file(file, why);
    if (!bytes) {
        problems.add(file.string(), why);
        return 0;
    }
    std::string text = from_utf16(*bytes).value_or(std::move(*bytes));
    text.erase(0, text.starts_with("\xEF\xBB\xBF") ? 3 : 0);
    Source& source = mod.sources.emplace_back(Source{file.string(), std::move(text), &mod});
    mod.documents.push_back(parse(source, problems));
    return source.text.size();
}

std::unique_ptr<Mod> read_mod(const fs::path& path, Problems& problems, bool manifest_only) {
    auto mod = std::make_unique<Mod>();
    mod->path = path;
    if (std::error_code error; fs::is_directory(path, error)) {
        list_files(*mod, problems);
    } else if (read_source(path, *mod, problems); mod->sources.empty()) {
        return mod;
    }
    std::size_t bytes = 0;
    for (const auto& [name, file] : mod->files) {
        if (manifest_only ? lower(name) == "mod.toml" : lower(name).ends_with(".toml")) {
            bytes += read_source(file, *mod, problems);
        } else if (lower(name).ends_with(".toml.txt")) {
            problems.warn(file.string(), "this is passed over; take the .txt off its name");
        }
        if (bytes > limits::mod_bytes) {
            problems.add(path.string(),
                         fmt::format("a mod holds at most {} MiB of TOML", limits::mod_bytes >> 20U));
            return mod;
        }
    }
    read_manifest(*mod, problems);
    return mod;
}

std::size_t stamp_of(const fs::path& path) {
    Mod mod;
    Problems ignored;
    mod.path = path;
    list_files(mod, ignored);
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

bool is_name(std::string_view name) {
    return !name.empty() && std::ranges::all_of(name, [](char letter) {
        return (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') || letter == '_' ||
               letter == '-';
    });
}

} // namespace game::content

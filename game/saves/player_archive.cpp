#include "game/saves/player_archive.hpp"

#include "game/content/unicode.hpp"
#include "game/platform/zip_archive.hpp"
#include "game/saves/run_list.hpp"

#include <fmt/format.h>

#include <sstream>

namespace game {
namespace {

namespace fs = std::filesystem;

/// The contents of files by their names, which are relative to the data folder and have `/` between folders.
using FileSet = std::map<std::string, std::string>;

/// The file that marks an archive as a player's, and its contents.
constexpr std::string_view marker_name = "undergleam-files.txt";
constexpr std::string_view marker_text = "format 1";
constexpr std::uint64_t max_archive_bytes = 1U << 30U;
constexpr std::size_t max_archive_files = 100'000;

/// True for the name of one of the files that an archive carries. No such name leads out of the data folder, on any
/// platform.
bool is_player_file(const std::string& name) {
    constexpr std::array carried{"settings.toml", "lore.txt", "runs",    "replays",
                                 "history",       "mods",     "backups", "damaged"};
    const fs::path path{name};
    const auto is_plain = [](const fs::path& part) {
        const std::string text = part.string();
        return !text.empty() && !text.starts_with('.') && !text.ends_with('.') && !text.ends_with(' ');
    };
    return !name.empty() && name == content::to_printable(name) && name.find_first_of("\\:") == std::string::npos &&
           std::ranges::count(carried, path.begin()->string()) > 0 && std::ranges::all_of(path, is_plain) &&
           !(name.starts_with("runs/") && path.filename().string().starts_with(FolderLock::claim_prefix));
}

/// Returns the folder of the archive that holds the marker file, with its final slash.
std::optional<std::string> find_root(const ZipReader& zip) {
    for (std::size_t index = 0; index < std::min(zip.entry_count(), max_archive_files); ++index) {
        if (const std::string name = zip.entry(index).name;
            name == marker_name || name.ends_with("/" + std::string{marker_name})) {
            return name.substr(0, name.size() - marker_name.size());
        }
    }
    return std::nullopt;
}

std::string first_line_of(const std::string& text) {
    return text.substr(0, text.find_first_of("\r\n"));
}

void require_within_limits(std::size_t files, std::uint64_t bytes) {
    if (files > max_archive_files || bytes > max_archive_bytes) {
        throw std::runtime_error{fmt::format("an archive holds at most {} files and {} MiB", max_archive_files,
                                             max_archive_bytes >> 20U)};
    }
}

FileSet read_archive(const fs::path& archive, const content::Localizer& localizer) {
    const ZipReader zip{archive};
    std::uint64_t bytes = 0;
    for (std::size_t index = 0; index < zip.entry_count(); ++index) {
        require_within_limits(zip.entry_count(), bytes += std::min(zip.entry(index).size, max_archive_bytes + 1));
    }
    const std::optional<std::string> root = find_root(zip);
    if (!root) {
        throw std::runtime_error{localizer("files_not_archive")};
    }
    FileSet files;
    for (std::size_t index = 0; index < zip.entry_count(); ++index) {
        const std::string entry = zip.entry(index).name;
        const std::string name = entry.starts_with(*root) ? entry.substr(root->size()) : "";
        if (name == marker_name && first_line_of(zip.read(index)) != marker_text) {
            throw std::runtime_error{localizer("files_newer")};
        }
        if (is_player_file(name)) {
            files[name] = zip.read(index);
        }
    }
    return files;
}

/// Returns the id of the run that a file belongs to, or an empty string.
std::string run_id_of(const fs::path& name) {
    const std::string top = name.begin()->string();
    const auto depth = std::distance(name.begin(), name.end());
    return top == "runs" && depth == 3                            ? name.parent_path().filename().string()
           : (top == "replays" || top == "history") && depth == 2 ? name.stem().string()
                                                                  : "";
}

/// Identifies one state of one run. Resuming a run changes its times, but not these.
using RunState = std::tuple<std::string, std::uint64_t, int, int, RunEnding>;

/// The id of a run's copy starts with the id of the original, and so with the time at which the run began.
RunState state_of(const std::string& id, const RunSummary& summary) {
    return {id.substr(0, std::string_view{"YYYYMMDD-HHMMSS"}.size()), summary.seed, summary.step, summary.turn,
            summary.ending};
}

/// Returns the newest summary in a run's files.
std::optional<RunSummary> newest_summary(const FileSet& files) {
    std::optional<RunSummary> newest;
    for (const auto& [name, bytes] : files) {
        const RecordScanResult scan = name.starts_with("replays/") ? RecordScanResult{} : scan_records(bytes);
        if (std::optional<RunSummary> ended = deserialize_summary(scan)) {
            return ended;
        }
        if (const auto record = scan.records.empty() ? std::nullopt : SaveRecord::deserialize(scan.records.back());
            record && (!newest || record->summary.step > newest->step)) {
            newest = record->summary;
        }
    }
    return newest;
}

class Importer {
public:
    explicit Importer(const DataFolder& folder) : folder_{folder} {
        DataFolder read_only = folder;
        read_only.read_only = true;
        for (const auto& runs : {list_runs_in_progress(read_only, {}), list_history(read_only)}) {
            for (const RunListEntry& run : runs) {
                if (run.summary) {
                    known_states_.insert(state_of(run.id, *run.summary));
                }
            }
        }
    }

    void add_run(const std::string& id, const FileSet& files) {
        const std::optional<RunSummary> summary = newest_summary(files);
        if (summary ? known_states_.contains(state_of(id, *summary)) : has_all(files)) {
            return;
        }
        std::string new_id = id;
        for (int number = 2; fs::exists(folder_.run(new_id)) || fs::exists(folder_.replay(new_id)) ||
                             fs::exists(folder_.history_record(new_id)) || fs::exists(folder_.history_text(new_id));
             ++number) {
            new_id = fmt::format("{}-{}", id, number);
        }
        // The run is listed once its folder or its history file exists, so those appear last, and whole.
        const fs::path unfinished = folder_.backups() / ("importing-" + new_id);
        for (const std::string_view top : {"replays/", "runs/", "history/"}) {
            for (const auto& [name, bytes] : files) {
                if (const fs::path path{name}; name.starts_with(top)) {
                    write(top == "runs/" ? unfinished / path.filename()
                                         : folder_.path / top / (new_id + path.extension().string()),
                          bytes);
                }
            }
        }
        if (fs::exists(unfinished)) {
            folder_.disk->create_folder(folder_.runs());
            folder_.disk->rename(unfinished, folder_.run(new_id));
        }
        added_runs += summary ? 1 : 0;
    }

    void add_discoveries(const std::string& text) const {
        const auto lines_of = [](const std::string& file) {
            std::set<std::string> lines;
            std::istringstream stream{file};
            for (std::string line; std::getline(stream, line);) {
                lines.insert(first_line_of(line));
            }
            return lines;
        };
        const std::string own = read_file_or_empty(folder_.discoveries_file());
        const std::set<std::string> known = lines_of(own);
        std::string added;
        for (const std::string& line : lines_of(text)) {
            added += known.contains(line) ? "" : line + "\n";
        }
        if (!added.empty()) {
            write(folder_.discoveries_file(), own + (own.empty() || own.ends_with('\n') ? "" : "\n") + added);
        }
    }

    /// Adds files that belong together, such as those of one mod, whose path is `unit`.
    void add_unit(const fs::path& unit, const FileSet& files) {
        if (has_all(files)) {
            return;
        }
        std::uint64_t digest = 0;
        for (const auto& [name, bytes] : files) {
            digest += checksum(bytes);
        }
        const bool is_taken = fs::exists(folder_.path / unit);
        const fs::path root = is_taken ? folder_.backups() / fmt::format("imported-{:016x}", digest) : folder_.path;
        for (const auto& [name, bytes] : files) {
            if (!fs::exists(root / name)) {
                write(root / name, bytes);
            }
        }
        if (is_taken) {
            set_aside.push_back(unit.generic_string());
        }
    }

    int added_runs = 0;
    /// The settings and mods that were put in `backups`.
    std::vector<std::string> set_aside;

private:
    [[nodiscard]] bool has_all(const FileSet& files) const {
        return std::ranges::all_of(files, [&](const auto& file) {
            return fs::is_regular_file(folder_.path / file.first) &&
                   read_file(folder_.path / file.first) == file.second;
        });
    }

    void write(const fs::path& file, std::string_view bytes) const {
        folder_.disk->create_folder(file.parent_path());
        folder_.disk->replace_atomically(file, bytes);
    }

    const DataFolder& folder_;
    std::set<RunState> known_states_;
};

} // namespace

std::string export_player_files(const DataFolder& folder) {
    FileSet files{{std::string{marker_name}, std::string{marker_text} + "\n"}};
    std::uint64_t bytes = 0;
    if (fs::exists(folder.path)) {
        for (const fs::directory_entry& entry :
             fs::recursive_directory_iterator{folder.path, fs::directory_options::follow_directory_symlink}) {
            if (const std::string name = entry.path().lexically_relative(folder.path).generic_string();
                is_player_file(name) && entry.is_regular_file()) {
                require_within_limits(files.size() + 1, bytes += entry.file_size());
                files[name] = read_file(entry);
            }
        }
    }
    return make_zip(files);
}

bool is_player_archive(const fs::path& file) {
    try {
        return find_root(ZipReader{file}).has_value();
    } catch (const std::runtime_error&) {
        return false;
    }
}

std::string import_player_files(const DataFolder& folder, const fs::path& archive,
                                const content::Localizer& localizer) {
    FileSet files;
    try {
        files = read_archive(archive, localizer);
    } catch (const std::runtime_error& error) {
        throw std::runtime_error{
            localizer("files_unreadable", {{"file", archive.filename().string()}, {"cause", error.what()}})};
    }
    Importer importer{folder};
    std::map<std::string, FileSet> runs;
    std::map<fs::path, FileSet> units;
    for (auto& [name, bytes] : files) {
        const fs::path path{name};
        if (name == "lore.txt") {
            importer.add_discoveries(bytes);
        } else if (const std::string id = run_id_of(path); !id.empty()) {
            runs[id][name] = std::move(bytes);
        } else if (name == "settings.toml") {
            units[path][name] = std::move(bytes);
        } else if (name.starts_with("mods/") || name.starts_with("backups/") || name.starts_with("damaged/")) {
            units[*path.begin() / *std::next(path.begin())][name] = std::move(bytes);
        }
    }
    for (const auto& [unit, unit_files] : units) {
        importer.add_unit(unit, unit_files);
    }
    for (const auto& [id, run_files] : runs) {
        importer.add_run(id, run_files);
    }
    const std::string added = localizer("files_imported", {{"count", importer.added_runs}});
    return importer.set_aside.empty()
               ? added
               : added + " " + localizer("files_set_aside", {{"list", localizer.join(importer.set_aside)}});
}

} // namespace game

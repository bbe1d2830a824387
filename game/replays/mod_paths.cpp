#include "game/replays/mod_paths.hpp"

#include "ecs/pack.hpp"
#include "game/replays/replay_frames.hpp"
#include "game/run/id_serialization.hpp"
#include "game/run/mod_digest.hpp"
#include "game/run/record_container.hpp"

namespace game {
namespace {

bool has_path(const ModUsedByRun& mod) {
    return !mod.path.empty();
}

/// Reads the list of mod paths in the player's data folder, and returns its readable entries, newest first. An
/// unreadable file counts as an empty list: a replay still plays without it, and `--mod` can give a mod's path.
std::vector<ModUsedByRun> read_remembered_mods(const DataFolder& folder) {
    std::string file;
    try {
        file = read_file_or_empty(folder.mod_paths());
    } catch (const std::system_error&) {
        return {};
    }
    std::vector<ModUsedByRun> mods;
    for (const FileRecord& record : scan_records(file).records) {
        try {
            mods.push_back(ecs::unpack<ModUsedByRun>(record.decompress(), make_id_hooks({})));
        } catch (const ecs::Unreadable&) {
            continue;
        }
    }
    std::ranges::reverse(mods);
    return mods;
}

std::string find_mod_path(const ModUsedByRun& wanted, const std::vector<ModUsedByRun>& remembered_mods,
                          const content::ModSearchPaths& search_paths) {
    std::string changed_copy;
    for (const ModUsedByRun& remembered : remembered_mods) {
        if (remembered.id != wanted.id || !remembered.has_same_content_as(wanted)) {
            continue;
        }
        content::ModLoadProblems ignored;
        const std::unique_ptr<content::Mod> mod = content::read_mod(remembered.path, ignored);
        if (wanted.has_same_content_as({{}, {}, {}, compute_text_digest(*mod), compute_content_digest(*mod)})) {
            return remembered.path;
        }
        changed_copy = changed_copy.empty() && mod->id == wanted.id ? remembered.path : changed_copy;
    }
    const auto is_wanted = [&](const auto& installed) { return installed->id == wanted.id; };
    return changed_copy.empty() || std::ranges::any_of(content::list_mods(search_paths), is_wanted) ? ""
                                                                                                    : changed_copy;
}

} // namespace

void remember_mod_paths(const DataFolder& folder, const std::vector<ModUsedByRun>& mods) {
    if (std::ranges::none_of(mods, has_path)) {
        return;
    }
    const std::vector<ModUsedByRun> remembered_mods = read_remembered_mods(folder);
    std::string records;
    for (const ModUsedByRun& mod : mods) {
        const auto is_same = [&](const ModUsedByRun& remembered) {
            return remembered.path == mod.path && remembered.text_digest == mod.text_digest;
        };
        if (has_path(mod) && std::ranges::none_of(remembered_mods, is_same)) {
            records += encode_record({FileRecord::FileRecordKind::mod_path}, ecs::pack(mod));
        }
    }
    if (!records.empty()) {
        folder.disk->create_folder(folder.path);
        folder.disk->write(folder.mod_paths(), records, DiskWriter::WriteMode::append);
        folder.disk->sync(folder.mod_paths());
    }
}

void restore_mod_paths(std::vector<ModUsedByRun>& mods, const DataFolder& folder,
                       const content::ModSearchPaths& search_paths) {
    const std::vector<ModUsedByRun> remembered_mods = read_remembered_mods(folder);
    for (ModUsedByRun& mod : mods) {
        mod.path = has_path(mod) ? mod.path : find_mod_path(mod, remembered_mods, search_paths);
    }
}

std::optional<std::string> remove_mod_paths_from_replay(std::string_view file) {
    const RecordScanResult record_scan = scan_records(file);
    std::string cleaned;
    bool found_path = false;
    for (const FileRecord& record : record_scan.records) {
        try {
            if (record.version > 1 ||
                std::ranges::none_of(
                    ecs::unpack<ReplayChunkHeader>(record.decompress(), make_id_hooks({})).summary.mods,
                    has_path)) {
                cleaned += record.bytes;
                continue;
            }
            found_path = true;
            IdInterner interner;
            auto chunk = ecs::unpack<ReplayChunk>(record.decompress(), interner.id_hooks());
            chunk.summary = chunk.summary.without_mod_paths();
            cleaned += encode_record({record.kind, record.serial, record.turn},
                                     ecs::pack(chunk, interner.id_hooks()), chunk_compression_level);
        } catch (const ecs::Unreadable&) {
            continue;
        }
    }
    return found_path ? std::optional{std::move(cleaned)} : std::nullopt;
}

} // namespace game

#include "game/saves/run_archiving.hpp"

#include "ecs/pack.hpp"
#include "game/replays/mod_paths.hpp"
#include "game/replays/replay_frames.hpp"

#include <fmt/format.h>

namespace game {

std::string encode_replay_chunks(std::span<const std::string> encoded_records, const Catalog& catalog) {
    // The save records are read from newest to oldest, so each finished chunk is inserted at the front of the
    // output.
    std::string chunks;
    std::vector<std::string> frames;
    RunSummary last_summary;
    const auto finish_chunk = [&] {
        std::ranges::reverse(frames);
        chunks.insert(0, frames.empty() ? "" : encode_chunk(std::exchange(frames, {}), last_summary, catalog));
    };
    std::optional<int> next_step;
    for (auto encoded = encoded_records.rbegin(); encoded != encoded_records.rend(); ++encoded) {
        std::optional<SaveRecord> save_record = SaveRecord::deserialize(scan_records(*encoded).records.front());
        if (!save_record || (next_step && save_record->summary.step >= *next_step)) {
            continue;
        }
        if (next_step && save_record->summary.step + 1 != *next_step) {
            break;
        }
        if (frames.size() == 2 * frames_per_chunk) {
            finish_chunk();
        }
        next_step = save_record->summary.step;
        last_summary = frames.empty() ? save_record->summary : last_summary;
        frames.push_back(std::move(save_record->replay_frame));
    }
    finish_chunk();
    return chunks;
}

void prepare_replay(const DataFolder& folder, const std::string& id, const std::string& source_id) {
    const std::filesystem::path file = folder.replay(id);
    const bool needs_copy = !std::filesystem::exists(file);
    const std::string bytes = read_file_or_empty(needs_copy ? folder.replay(source_id) : file);
    const std::optional<std::string> cleaned = remove_mod_paths_from_replay(bytes);
    if (cleaned && !needs_copy && scan_records(bytes).damaged) {
        folder.disk->create_folder(folder.damaged_saves());
        folder.disk->replace_atomically(
            folder.damaged_saves() /
                fmt::format("{}-replay-{:08x}", id, static_cast<std::uint32_t>(checksum(bytes))),
            bytes);
    }
    if (cleaned || (needs_copy && !bytes.empty())) {
        folder.disk->replace_atomically(file, cleaned.value_or(bytes));
    }
}

void append_to_replay(const DataFolder& folder, const std::string& id, std::string_view chunks) {
    const std::filesystem::path file = folder.replay(id);
    if (!chunks.empty()) {
        folder.disk->create_folder(file.parent_path());
        folder.disk->write(file, chunks, DiskWriter::WriteMode::append);
        folder.disk->sync(file);
        folder.disk->sync(file.parent_path());
    }
}

void add_to_history(const DataFolder& folder, const std::string& id, const RunSummary& summary) {
    if (!std::filesystem::exists(folder.history_record(id))) {
        folder.disk->create_folder(folder.history());
        folder.disk->replace_atomically(folder.history_text(id), summary.share_text);
        folder.disk->replace_atomically(folder.history_record(id),
                                        encode_record({FileRecord::FileRecordKind::run_summary, 0, summary.turn},
                                                      ecs::pack(summary.without_mod_paths())));
    }
    folder.disk->sync(folder.path);
}

} // namespace game

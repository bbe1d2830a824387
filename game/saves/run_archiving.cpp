#include "game/saves/run_archiving.hpp"

#include "ecs/pack.hpp"
#include "game/replays/replay_frames.hpp"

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
        if (!save_record || next_step.value_or(save_record->summary.step + 1) != save_record->summary.step + 1) {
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
        folder.disk->replace_atomically(
            folder.history_record(id),
            encode_record({FileRecord::RecordKind::run_summary, 0, summary.turn}, ecs::pack(summary)));
    }
    folder.disk->sync(folder.path);
}

} // namespace game

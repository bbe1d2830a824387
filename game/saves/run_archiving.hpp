#pragma once

// Functions that write a run's permanent files: its replay and its entry in the history. `SaveWriter` calls them,
// and so does the cleanup of a run whose process was killed just as the run ended. Each function is safe to repeat,
// and throws if it fails.

#include "game/saves/save_folder.hpp"

namespace game {

/// Builds replay chunks from encoded save records, which must be ordered oldest first. If there is a gap in the
/// records' step numbers, only the records after the last gap are used. A record replaces older ones with the
/// same or a higher step number.
std::string encode_replay_chunks(std::span<const std::string> encoded_records, const Catalog& catalog);
/// Makes a run's replay file ready for more chunks. If the run has no replay yet, it gets a copy of the replay of
/// the run `source_id`. Mod paths that format 1 stored in the replay are removed.
void prepare_replay(const DataFolder& folder, const std::string& id, const std::string& source_id);
/// Appends encoded chunks to the run's replay file, and syncs the file to disk.
void append_to_replay(const DataFolder& folder, const std::string& id, std::string_view chunks);
/// Writes the run's summary to the history folder. After this, the run counts as ended, even if files remain in its
/// save folder.
void add_to_history(const DataFolder& folder, const std::string& id, const RunSummary& summary);

} // namespace game

#pragma once

// What is made of a run's moments for good: the reels of its replay, and its place in the history. Both the keeper
// and whoever finds a run that was killed at its end do these. Each may be done twice, and throws if it fails.

#include "game/saves/save_folder.hpp"

namespace game {

/// From sealed moments, oldest first: reels of the last of them that follow on from each other.
std::string encode_replay_chunks(std::span<const std::string> encoded_records, const Catalog& catalog);
void append_to_replay(const DataFolder& folder, const std::string& id, std::string_view chunks);
/// From then on the run has ended, whatever is left in its folder.
void add_to_history(const DataFolder& folder, const std::string& id, const RunSummary& summary);

} // namespace game

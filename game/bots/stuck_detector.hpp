#pragma once

#include "game/model/update.hpp"

namespace game::bots {

/// Detects that a bot is making no progress, because two of its tactics undo each other or none of them applies.
/// The bot then escapes with a random walk that ignores hazards, and each new walk on the level is longer.
class StuckDetector {
public:
    /// Returns the next step of the random walk while the bot is escaping from being stuck, and otherwise nullopt.
    /// The step replaces the bot's normal decision.
    std::optional<Command> next_escape_step(const Catalog& catalog, const Update& update, Random& random);

    [[nodiscard]] int total_escapes() const { return total_escapes_; }
    [[nodiscard]] int escapes_on_level() const { return escape_count_; }

private:
    void record_progress(int turn);
    Command random_walk_step(const Catalog& catalog, const Update& update, Random& random);

    Place place_;
    /// The last turn on which the bot discovered new cells, hit something or started an escape.
    int last_progress_turn_ = 0;
    std::ptrdiff_t known_cell_count_ = 0;
    /// The number of times that the bot has entered each cell since it last made progress.
    std::map<Cell, int> visit_counts_;
    Cell last_cell_;
    /// The number of escapes on this level, and in the whole run.
    int escape_count_ = 0;
    int total_escapes_ = 0;
    int steps_left_ = 0;
    Cell direction_;
};

} // namespace game::bots

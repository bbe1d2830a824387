#pragma once

#include "game/model/update.hpp"

namespace game::bots {

/// Notices that a bot is getting nowhere: two of its concerns undo each other, or none has anything left to try.
/// The way out is to walk off anywhere for a while, heedless, and for longer each time.
class StuckDetector {
public:
    /// A step to take in place of whatever it had in mind, while it is getting out of one.
    std::optional<Command> next_escape_step(const Catalog& catalog, const Update& update, Random& random);

private:
    void record_progress(int turn);
    Command random_walk_step(const Catalog& catalog, const Update& update, Random& random);

    int depth_ = 0;
    /// Of the last turn in which it found new ground, or hurt something.
    int last_progress_turn_ = 0;
    std::ptrdiff_t known_cell_count_ = 0;
    /// How often it has come to each cell since then.
    std::map<Cell, int> visit_counts_;
    Cell last_cell_;
    int escape_count_ = 0;
    int steps_left_ = 0;
    Cell direction_;
};

} // namespace game::bots

#pragma once

#include "game/model/update.hpp"

namespace game::assist {

/// Notices that a bot is getting nowhere: two of its concerns undo each other, or none has anything left to try.
/// The way out is to walk off anywhere for a while, heedless, and for longer each time.
class Rut {
public:
    /// A step to take in place of whatever it had in mind, while it is getting out of one.
    std::optional<Command> escape(const Catalog& catalog, const Update& update, Random& random);

private:
    void count_from(int turn);
    Command stray(const Catalog& catalog, const Update& update, Random& random);

    int depth_ = 0;
    /// Of the last turn in which it found new ground, or hurt something.
    int headway_ = 0;
    std::ptrdiff_t known_ = 0;
    /// How often it has come to each cell since then.
    std::map<Cell, int> arrivals_;
    Cell last_;
    int escapes_ = 0;
    int steps_left_ = 0;
    Cell way_;
};

} // namespace game::assist

#pragma once

#include "game/assist/bots.hpp"
#include "game/assist/outlook.hpp"

namespace game::assist {

/// How the careful bot works its shutter.
class Lampcraft {
public:
    explicit Lampcraft(Habit habit) : habit_{habit} {}

    /// Nothing if the shutter is as it should be. `wants_light` is for what the bot means to do next.
    Choice adjust(const Outlook& outlook, bool wants_light);

    void begin_turn() { changes_left_ = most_changes; }
    /// For the rest of this turn.
    void leave_alone() { changes_left_ = 0; }
    [[nodiscard]] bool may_open() const { return habit_ != Habit::dark; }

private:
    /// In one turn, so that what it sees by the light cannot make it dither.
    static constexpr int most_changes = 2;

    [[nodiscard]] Shutter best_setting(const Outlook& outlook, bool wants_light) const;
    [[nodiscard]] bool needs_flare(const Outlook& outlook) const;

    Habit habit_;
    int changes_left_ = most_changes;
    int flared_at_ = 0;
};

} // namespace game::assist

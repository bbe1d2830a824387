#pragma once

#include "game/bots/bot.hpp"
#include "game/bots/bot_situation.hpp"

namespace game::bots {

/// How the careful bot works its shutter.
class ShutterControl {
public:
    explicit ShutterControl(ShutterPolicy policy) : policy_{policy} {}

    /// Nothing if the shutter is as it should be. `wants_light` is for what the bot means to do next.
    OptionalCommand adjust(const BotSituation& situation, bool wants_light);

    void begin_turn() { changes_left_ = max_changes_per_turn; }
    /// For the rest of this turn.
    void lock_for_turn() { changes_left_ = 0; }
    [[nodiscard]] bool may_open() const { return policy_ != ShutterPolicy::dark; }

private:
    /// In one turn, so that what it sees by the light cannot make it dither.
    static constexpr int max_changes_per_turn = 2;

    [[nodiscard]] Shutter best_setting(const BotSituation& situation, bool wants_light) const;
    [[nodiscard]] bool needs_flare(const BotSituation& situation) const;

    ShutterPolicy policy_;
    int changes_left_ = max_changes_per_turn;
    int last_flare_turn_ = 0;
};

} // namespace game::bots

#pragma once

#include "game/bots/bot.hpp"
#include "game/bots/bot_situation.hpp"

namespace game::bots {

/// Decides when the careful bot closes, opens or flares its lantern.
class BotShutterControl {
public:
    explicit BotShutterControl(BotStyle style) : style_{style} {}

    /// Returns a command that changes the lantern's shutter, or nullopt if no change is needed or allowed.
    /// `wants_light` is true if the bot's next action needs light.
    OptionalCommand adjust(const BotSituation& situation, bool wants_light);

    void begin_turn() { changes_left_ = max_changes_per_turn; }
    /// Prevents any more shutter changes until the next turn.
    void lock_for_turn() { changes_left_ = 0; }
    [[nodiscard]] bool may_open() const { return style_ != BotStyle::dark; }

private:
    /// Opening the shutter changes what the bot sees, which can change its decision. The limit on changes per turn
    /// stops the bot from opening and closing the shutter forever.
    static constexpr int max_changes_per_turn = 2;

    [[nodiscard]] Shutter best_setting(const BotSituation& situation, bool wants_light) const;
    [[nodiscard]] bool needs_flare(const BotSituation& situation) const;

    BotStyle style_;
    int changes_left_ = max_changes_per_turn;
};

} // namespace game::bots

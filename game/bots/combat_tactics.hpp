// The careful bot's combat tactics. Each tactic returns a command, or nullopt if it does not apply.
#pragma once

#include "game/bots/bot_situation.hpp"

namespace game::bots {

/// Moves the bot out of a hazard, or out of a cell that an enemy is about to attack.
OptionalCommand dodge(const BotSituation& situation);
/// Uses a healing item, or else a teleport item, when the bot could die in the next few rounds.
OptionalCommand heal_or_escape(const BotSituation& situation);
/// Moves the bot one step away from the threats. Returns nullopt if a threat is already adjacent.
OptionalCommand retreat(const BotSituation& situation);
/// Uses a damaging item or a buff when a fight would cost the bot too much health. Items that recharge are also
/// used in easier fights.
OptionalCommand use_combat_item(const BotSituation& situation);
/// Attacks a threat that is in reach, preferring one that deals high damage and is quick to kill.
OptionalCommand attack_best_target(const BotSituation& situation);
/// Throws a stackable weapon at an enemy, if there is a clear line to it. The bot uses this when it has no enemy in
/// reach of its own weapon.
OptionalCommand throw_missile(const BotSituation& situation, const KnownEntity& enemy);

} // namespace game::bots

// How the careful bot fights. Each tactic gives a command, or nothing if it has nothing to say.
#pragma once

#include "game/bots/bot_situation.hpp"

namespace game::bots {

OptionalCommand dodge(const BotSituation& situation);
/// Heals, or vanishes, when the next rounds could kill.
OptionalCommand heal_or_escape(const BotSituation& situation);
/// A step away from all the threats, if none is at its side.
OptionalCommand retreat(const BotSituation& situation);
/// Spends what it carries on a fight that would be dear.
OptionalCommand use_combat_item(const BotSituation& situation);
OptionalCommand attack_best_target(const BotSituation& situation);
/// Throws what is made for it at a foe that is not yet in reach.
OptionalCommand throw_missile(const BotSituation& situation, const KnownEntity& enemy);

} // namespace game::bots

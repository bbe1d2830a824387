#include "game/bots/bot_shutter_control.hpp"

#include "game/bots/light_tactics.hpp"

namespace game::bots {

OptionalCommand BotShutterControl::adjust(const BotSituation& situation, bool wants_light) {
    const LanternState& lantern = situation.now.lantern;
    const CarriedItem* carried = situation.now.find_in_inventory(lantern.id);
    if (carried == nullptr || lantern.oil == 0 || changes_left_ == 0) {
        return std::nullopt;
    }
    const bool sealed = !situation.catalog[carried->kind].find<Lantern>().value_or(Lantern{}).can_close();
    const Shutter target_setting =
        std::max(best_setting(situation, wants_light), sealed ? Shutter::open : Shutter::closed);
    if (target_setting == lantern.shutter) {
        return std::nullopt;
    }
    --changes_left_;

    const bool opens_or_closes = target_setting == Shutter::closed ||
                                 (target_setting == Shutter::open && lantern.shutter == Shutter::closed);
    return opens_or_closes ? Command{command::ToggleShutter{}} : command::ToggleFlare{};
}

Shutter BotShutterControl::best_setting(const BotSituation& situation, bool wants_light) const {
    const Perception& now = situation.now;
    const auto would_ignite = [&](const KnownEntity& entity) {
        return situation.distance_to(entity.cell) <= 2 &&
               assist::is_ignited_by_flame(situation.catalog[entity.kind]);
    };
    if (style_ == BotStyle::dark ||
        (style_ != BotStyle::bright &&
         (std::ranges::any_of(now.entities, would_ignite) || is_shadow_needed(situation)))) {
        return Shutter::closed;
    }
    if (style_ != BotStyle::habit && (needs_flare(situation) || is_flare_useful(situation))) {
        return Shutter::flared;
    }
    const bool is_lit_anyway = now.is_player_lit() && situation.is_calm() && situation.has_free_light();
    return style_ == BotStyle::bright || (wants_light && !is_lit_anyway) ? Shutter::open : Shutter::closed;
}

bool BotShutterControl::needs_flare(const BotSituation& situation) const {
    const Perception& now = situation.now;
    if (now.lantern.shutter == Shutter::flared && changes_left_ < max_changes_per_turn) {
        // The bot has flared in this turn, and has already paid for it.
        return true;
    }
    if (now.lantern.shutter == Shutter::closed || now.lantern.oil <= 40) {
        return false;
    }
    const auto is_in_shadow = [&](const KnownEntity* enemy) {
        return enemy->info && enemy->info->player_odds.chance == 0 && situation.distance_to(enemy->cell) <= 3;
    };
    // If the bot's cell is dark although its lantern is open, a source of darkness is cancelling the light. The
    // lantern's brightest setting (flared) may overcome the darkness.
    const bool is_light_suppressed = !now.is_player_lit() && !situation.is_calm();
    return is_light_suppressed || std::ranges::any_of(situation.threats, is_in_shadow);
}

} // namespace game::bots

#include "game/assist/lampcraft.hpp"

namespace game::assist {

Choice Lampcraft::adjust(const Outlook& outlook, bool wants_light) {
    const LanternState& lantern = outlook.now.lantern;
    const Belonging* carried = outlook.now.find_in_pack(lantern.id);
    if (carried == nullptr || lantern.oil == 0 || changes_left_ == 0) {
        return std::nullopt;
    }
    const bool sealed = outlook.catalog[carried->kind].find<Lantern>().value_or(Lantern{}).sealed;
    const Shutter wanted = std::max(best_setting(outlook, wants_light), sealed ? Shutter::open : Shutter::closed);
    if (wanted == lantern.shutter) {
        return std::nullopt;
    }
    --changes_left_;
    if (wanted == Shutter::flared) {
        flared_at_ = outlook.now.turn;
    }
    const bool opens_or_closes =
        wanted == Shutter::closed || (wanted == Shutter::open && lantern.shutter == Shutter::closed);
    return opens_or_closes ? Command{command::Shutter{}} : command::Flare{};
}

Shutter Lampcraft::best_setting(const Outlook& outlook, bool wants_light) const {
    const Perception& now = outlook.now;
    const auto would_catch = [&](const Thing& thing) {
        return outlook.away(thing.cell) <= 2 && minds_flame(outlook.catalog[thing.kind]);
    };
    if (habit_ == Habit::dark || (habit_ == Habit::careful && std::ranges::any_of(now.things, would_catch))) {
        return Shutter::closed;
    }
    if (needs_flare(outlook)) {
        return Shutter::flared;
    }
    const bool is_lit_anyway = now.you_are_lit() && outlook.is_calm() && outlook.has_free_light();
    return habit_ == Habit::bright || (wants_light && !is_lit_anyway) ? Shutter::open : Shutter::closed;
}

bool Lampcraft::needs_flare(const Outlook& outlook) const {
    const Perception& now = outlook.now;
    if (now.lantern.shutter == Shutter::closed || now.lantern.oil <= 40) {
        return false;
    }
    const auto is_in_shadow = [&](const Thing* foe) {
        return foe->vitals && foe->vitals->yours.chance == 0 && outlook.away(foe->cell) <= 3;
    };
    // Something that devours light calls for more of it.
    const bool is_smothered = !now.you_are_lit() && (!outlook.is_calm() || now.gloom > 70);
    const bool has_just_flared = now.lantern.shutter == Shutter::flared && flared_at_ + 4 > now.turn;
    return is_smothered || std::ranges::any_of(outlook.threats, is_in_shadow) ||
           (has_just_flared && !outlook.is_calm());
}

} // namespace game::assist

#include "game/assist/known_immunities.hpp"

namespace game::assist {

KnownImmunities::KnownImmunities(const Catalog& catalog, const Perception& perception) {
    constexpr int min_turns_left = 3;
    const auto add = [&](Ref<Prototype> kind) {
        if (const auto& immunities = catalog[kind].find<Immunities>()) {
            words_.insert(words_.end(), immunities->against.begin(), immunities->against.end());
        }
    };
    add(perception.player.kind);
    for (const CarriedItem& item : perception.inventory) {
        if (item.equipped) {
            add(item.kind);
        }
    }
    for (const StatusOrBoon& trait : perception.info.statuses_and_boons) {
        if (trait.turns == 0 || trait.turns >= min_turns_left) {
            add(trait.kind);
        }
    }
}

bool KnownImmunities::cancel(const Catalog& catalog, std::span<const Trigger> triggers) const {
    bool cancels_something = false;
    for (const Trigger& trigger : words_.empty() ? std::span<const Trigger>{} : triggers) {
        for (const Effect& effect : trigger.effects) {
            if (effect.to == FormulaSubject::self && effect.radius == 0 &&
                !std::holds_alternative<effect::SetTerrain>(effect.action) &&
                (trigger.when != TriggerType::enter || !std::holds_alternative<effect::Spawn>(effect.action))) {
                // Ignore an effect that changes only the hazard itself, such as a fire that turns into smoke.
                continue;
            }
            const auto* damage = std::get_if<effect::Damage>(&effect.action);
            const auto* apply = std::get_if<effect::ApplyStatus>(&effect.action);
            const auto is_known = [&](std::string_view word) { return has(word); };
            if (damage != nullptr
                    ? !has(damage->type)
                    : apply == nullptr || std::ranges::none_of(catalog[apply->status].tags, is_known)) {
                return false;
            }
            cancels_something = true;
        }
    }
    return cancels_something;
}

} // namespace game::assist

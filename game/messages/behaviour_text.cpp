#include "game/messages/behaviour_text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace game::messages {

namespace {

bool is_exactly(const Formula& formula, int number) {
    return formula.nodes.empty() && formula.constant == number;
}

/// Builds the player-facing text for one effect.
class EffectWording {
public:
    EffectWording(const Localizer& localizer, const Effect& effect, const std::string& other_name,
                  bool self_is_player)
        : localizer_{localizer}, effect_{effect},
          wording_{localizer, effect.radius > 0 ? localizer("aim_each") : other_name, self_is_player},
          target_{FormulaWording{localizer, other_name, self_is_player}.entities(effect.to)} {}

    /// Returns an empty string if the effect has no description, or can never apply.
    [[nodiscard]] std::string text() const {
        const std::string action = std::visit([&](const auto& each) { return action_text(each); }, effect_.action);
        return action.empty() || is_exactly(effect_.condition, 0)
                   ? ""
                   : wording_.with_condition(action, effect_.radius > 0 ? "effect_if_each" : "effect_if",
                                             effect_.condition);
    }

private:
    /// Adds the effect's area to a phrase, as in "everything within 2 cells of the target".
    [[nodiscard]] std::string in_area(const std::string& phrase) const {
        const std::string text =
            localizer_(text_key_for("shape", effect_.shape), {{"effect", phrase}, {"radius", effect_.radius}});
        return effect_.to == FormulaSubject::self || effect_.is_directional()
                   ? text
                   : localizer_("effect_about", {{"effect", text}, {"whom", target_}});
    }

    /// Describes an effect with the localized text `effect_NAME`, or `effect_NAME_SUFFIX` if a suffix is given.
    /// Returns an empty string if that text does not exist. If the text has no `{whom}`, the target is added after
    /// it.
    template <class Action>
    [[nodiscard]] std::string line(const Action& action, std::string_view suffix = {}) const {
        const std::string key = fmt::format("effect_{}{}{}", Action::about.name, suffix.empty() ? "" : "_", suffix);
        if (!localizer_.has_text(key)) {
            return {};
        }
        const bool has_area = effect_.radius > 0;
        std::vector<PlaceholderValue> values{{"whom", has_area ? in_area(localizer_("aim_everything")) : target_}};
        if constexpr (std::is_base_of_v<effect::EntityChoice, Action>) {
            if (action.like) {
                values.emplace_back("entity",
                                    localizer_("effect_like", {{"whom", wording_.entities(*action.like)}}));
            } else if (action.table) {
                values.emplace_back("entity", localizer_("effect_from_table"));
            }
        }
        std::ranges::move(placeholder_values_of(localizer_, action, wording_), std::back_inserter(values));
        const std::string text = localizer_(key, values);
        const bool is_on_cell =
            effect_.is_any_of<effect::Spawn, effect::SetTerrain, effect::Ignite, effect::MakeNoise>();
        const bool is_own = effect_.to == FormulaSubject::self || effect_.to == FormulaSubject::this_;
        return localizer_.has_placeholder(key, "whom") ? text
               : has_area                              ? in_area(text)
               : is_own                                ? text
                        : localizer_(is_on_cell ? "effect_at" : "effect_to", {{"effect", text}, {"whom", target_}});
    }

    [[nodiscard]] std::string action_text(const auto& action) const { return line(action); }

    [[nodiscard]] std::string action_text(const effect::Damage& damage) const {
        return line(damage, damage.type.empty() ? "" : "typed");
    }

    [[nodiscard]] std::string action_text(const effect::RaiseMaxHealth& change) const {
        return change.amount.constant < 0 ? line(effect::RaiseMaxHealth{Formula{-change.amount.constant}}, "less")
                                          : line(change);
    }

    [[nodiscard]] std::string action_text(const effect::MoveGloomMeter& change) const {
        return change.amount.constant < 0 ? line(effect::MoveGloomMeter{Formula{-change.amount.constant}}, "less")
                                          : line(change);
    }

    [[nodiscard]] std::string action_text(const effect::SetMood& set_mood) const {
        return line(set_mood, name_of(set_mood.mood));
    }

    [[nodiscard]] std::string action_text(const effect::SwitchLight& switch_light) const {
        return line(switch_light, !switch_light.lit ? "" : *switch_light.lit ? "on" : "off");
    }

    [[nodiscard]] std::string action_text(const effect::SetTerrain& set_terrain) const {
        return line(set_terrain, set_terrain.from ? "from" : "");
    }

    [[nodiscard]] std::string action_text(const effect::Ignite& ignite) const {
        return line(ignite, ignite.needs_fuel ? "fuel" : "");
    }

    [[nodiscard]] std::string action_text(const effect::Push& push) const {
        return push.distance.constant < 0 ? line(effect::Push{Formula{-push.distance.constant}}, "pull")
                                          : line(push);
    }

    [[nodiscard]] std::string action_text(const effect::SetOrAddToCounter& change) const {
        effect::SetOrAddToCounter unsigned_change = change;
        unsigned_change.add.constant = std::abs(change.add.constant);
        return localizer_.catalog()[change.counter].name.empty()
                   ? ""
                   : line(unsigned_change, change.set                ? "set"
                                           : change.add.constant < 0 ? "less"
                                                                     : "");
    }

    [[nodiscard]] std::string action_text(effect::ChangeOil change) const {
        const bool is_loss = change.amount.constant < 0;
        change.amount.constant = std::abs(change.amount.constant);
        return line(change, is_loss ? "less" : "");
    }

    [[nodiscard]] std::string action_text(const effect::Spawn& spawn) const {
        const std::string text = line(spawn, effect_.radius > 0           ? "area"
                                             : is_exactly(spawn.count, 1) ? ""
                                                                          : "many");
        return spawn.health ? localizer_("effect_spawn_wounded",
                                         {{"effect", text}, {"health", wording_.amount(*spawn.health)}})
                            : text;
    }

    [[nodiscard]] std::string action_text(const effect::Transform& transform) const {
        return line(transform, transform.while_status ? "while" : "");
    }

    [[nodiscard]] std::string action_text(const effect::Give& give) const {
        const std::string text = line(give, is_exactly(give.count, 1) ? "" : "many");
        return give.into == FormulaSubject::player
                   ? text
                   : localizer_("effect_give_to", {{"effect", text}, {"whom", wording_.entities(give.into)}});
    }

    [[nodiscard]] std::string action_text(const effect::Relocate& move) const {
        const std::string text = line(move, move.into ? (*move.into == FormulaSubject::self ? "" : "into")
                                            : move.onto == FormulaSubject::self ? "down"
                                                                                : "onto");
        return move.count
                   ? localizer_("effect_at_most", {{"effect", text}, {"count", wording_.amount(*move.count)}})
                   : text;
    }

    [[nodiscard]] std::string action_text(const effect::Identify& identify) const {
        return line(identify, effect_.to.is_plain() ? "" : "some");
    }

    [[nodiscard]] std::string action_text(const effect::RevealMap& reveal) const {
        return line(reveal, effect_.to.is_plain() ? "" : "some");
    }

    [[nodiscard]] std::string action_text(const effect::AdjustDamage& adjust) const {
        return line(adjust, is_exactly(adjust.amount, 0) ? "none" : "");
    }

    [[nodiscard]] std::string action_text(const effect::Travel& travel) const {
        return localizer_("effect_travel", {{"place", destination_text(localizer_, travel)}});
    }

    const Localizer& localizer_;
    const Effect& effect_;
    FormulaWording wording_;
    std::string target_;
};

/// Describes a list of effects. Returns an empty string if none of the effects has a description.
std::string effects_text(const Localizer& localizer, const std::vector<Effect>& effects,
                         const std::string& other_name, bool self_is_player) {
    std::vector<std::string> parts;
    for (const Effect& effect : effects) {
        if (std::string text = EffectWording{localizer, effect, other_name, self_is_player}.text(); !text.empty()) {
            parts.push_back(std::move(text));
        }
    }
    return localizer.join_with_and(std::move(parts));
}

std::string with_price(const Localizer& localizer, const std::string& text, const Price& price) {
    std::vector<std::string> parts;
    for (const auto& [currency, amount] : price) {
        if (!currency.counter || !localizer.catalog()[currency.counter].name.empty()) {
            parts.push_back(price_part_text(localizer, currency, FormulaWording{localizer}.amount(amount)));
        }
    }
    return parts.empty() ? text : localizer("trigger_price", {{"text", text}, {"price", localizer.join(parts)}});
}

} // namespace

std::string destination_text(const Localizer& localizer, const Destination& destination) {
    const std::string region = destination.region ? localizer.catalog()[destination.region].name : "";
    const std::string depth = destination.depth ? FormulaWording{localizer}.amount(*destination.depth) : "";
    return destination.back  ? localizer("place_back")
           : !region.empty() ? region
                             : localizer(depth.empty() ? "place_below" : "place_depth", {{"depth", depth}});
}

std::string price_part_text(const Localizer& localizer, const Currency& currency, const std::string& amount) {
    if (currency.counter) {
        const std::string& name = localizer.catalog()[currency.counter].name;
        return localizer("price_counter",
                         {{"amount", amount},
                          {"name", name.empty() ? short_name(localizer.catalog().id(currency.counter)) : name}});
    }
    return localizer(currency.word == Currency::oil      ? "price_oil"
                     : currency.word == Currency::health ? "price_health"
                                                         : "price_items",
                     {{"amount", amount}, {"name", localizer.tag_name(currency.word)}});
}

std::string trigger_text(const Localizer& localizer, const Trigger& trigger, const Prototype* owner) {
    if (trigger.secret || is_exactly(trigger.condition, 0) ||
        (owner != nullptr && !owner->unmet_requirement(trigger.when).empty())) {
        return {};
    }
    const bool is_status_gain =
        owner != nullptr && owner->find<StatusEffect>() && trigger.when == TriggerType::gain;
    const bool is_activation = owner != nullptr && owner->is_fixture() && trigger.when == TriggerType::use;
    const std::string other_key = is_activation ? "aim_player" : text_key_for("other", trigger.when);
    const std::string other_name = localizer(localizer.has_text(other_key) ? other_key : "aim_other");
    // The player reads about an item or a boon as its holder. `self` is the item only while it lies or flies.
    const bool is_held = owner != nullptr && (owner->find<Item>() || owner->find<Boon>()) &&
                         (owner->can_be_active_on_creature() || trigger.when == TriggerType::use ||
                          trigger.when == TriggerType::stoke || trigger.when == TriggerType::gain) &&
                         trigger.when != TriggerType::land && trigger.when != TriggerType::burn &&
                         trigger.when != TriggerType::made;
    const std::string effects = effects_text(localizer, trigger.effects, other_name, is_held);
    const std::string held_key = text_key_for("when", trigger.when) + "_you";
    // An item that is neither worn nor lasting does nothing while it is in the pack.
    const bool is_floor_only = trigger.when == TriggerType::turn && owner != nullptr && owner->find<Item>() &&
                               !owner->find<Item>()->lasting && !owner->can_be_active_on_creature();
    const std::string when =
        localizer(is_activation                             ? "when_worked"
                  : is_status_gain                          ? "when_afflicted"
                  : is_floor_only                           ? "when_lying"
                  : is_held && localizer.has_text(held_key) ? held_key
                                                            : text_key_for("when", trigger.when));
    return effects.empty()
               ? ""
               : localizer("trigger", {{"when", FormulaWording{localizer, other_name, is_held}.with_condition(
                                                    with_price(localizer, when, trigger.price), "trigger_if",
                                                    trigger.condition)},
                                       {"effects", effects}});
}

std::string ai_rule_text(const Localizer& localizer, const AiRule& rule) {
    const std::string other_name = rule.act == AiAction::visit
                                       ? localizer("the", {{"name", localizer.tag_name(rule.tag.word)}})
                                       : localizer("aim_player");
    const std::string effects = effects_text(localizer, rule.effects, other_name, false);
    std::vector<std::string> parts{localizer(text_key_for("act", rule.act),
                                             {{"range", rule.range}, {"tag", localizer.tag_name(rule.tag.word)}})};
    std::string moods;
    for (const MonsterMood mood : rule.moods) {
        const std::string name = localizer(text_key_for("mood", mood));
        moods = moods.empty() ? name : localizer("formula_or", {{"a", moods}, {"b", name}});
    }
    if (!moods.empty()) {
        parts.push_back(localizer("urge_while", {{"moods", moods}}));
    }
    if (rule.windup) {
        parts.push_back(localizer("urge_windup"));
    }
    if (rule.cooldown > 0) {
        parts.push_back(localizer("urge_cooldown", {{"turns", rule.cooldown}}));
    }
    const std::string when =
        FormulaWording{localizer, other_name}.with_condition(localizer.join(parts), "trigger_if", rule.condition);
    return !effects.empty()
               ? localizer(rule.act == AiAction::cast || rule.act == AiAction::perform ? "trigger"
                                                                                       : "urge_with_effects",
                           {{"when", when}, {"effects", effects}})
           : rule.effects.empty() ? localizer("sentence", {{"text", when}})
                                  : "";
}

} // namespace game::messages

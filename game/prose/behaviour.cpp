#include "game/prose/behaviour.hpp"

#include "game/content/formulas.hpp"

#include <fmt/format.h>

namespace game::prose {
namespace {

/// Puts the parts of one trigger or urge into words.
class Phrasing {
public:
    Phrasing(const Words& words, std::string other)
        : words_{words}, catalog_{words.catalog()}, other_{std::move(other)} {}

    [[nodiscard]] std::string term(const Formula& formula, int place, int weakest = 0) const {
        using Op = Formula::Op;
        const Formula::Term& whole = formula.terms[place];
        const auto* infix = std::ranges::find(content::infixes, whole.op, &content::Infix::op);
        const int strength = infix != content::infixes.end() ? infix->strength : 0;
        const auto side = [&](int inner, int least) { return inner < 0 ? "" : term(formula, inner, least); };
        switch (whole.op) {
        case Op::number: return std::to_string(whole.number);
        case Op::fact: return fact(whole, "fact_");
        case Op::dice: return side(whole.left, 0) + "d" + side(whole.right, 0);
        case Op::negate: return "-" + side(whole.right, tightest);
        case Op::deny:
            if (const Formula::Term& denied = formula.terms[whole.right];
                denied.op == Op::fact && words_.has(fmt::format("fact_not_{}", content::word_for(denied.fact)))) {
                return fact(denied, "fact_not_");
            }
            return words_("formula_not", {{"b", side(whole.right, tightest)}});
        case Op::chance: return words_("formula_chance", {{"b", side(whole.right, tightest)}});
        default: break;
        }
        const std::string a = side(whole.left, strength);
        const std::string b = side(whole.right, strength + 1);
        const std::string_view name = infix != content::infixes.end() ? infix->name
                                      : whole.op == Op::min           ? "min"
                                                                      : "max";
        const std::string text = words_(fmt::format("formula_{}", name), {{"a", a}, {"b", b}});
        return strength > 0 && strength < weakest ? "(" + text + ")" : text;
    }

    /// Empty if none has anything to say.
    [[nodiscard]] std::string effects(const std::vector<Effect>& all) const {
        std::vector<std::string> parts;
        for (const Effect& effect : all) {
            const Phrasing inner{words_, effect.radius > 0 ? words_("aim_each") : other_};
            std::string text = std::visit([&](const auto& what) { return inner.deed(what); }, effect.what);
            if (text.empty()) {
                continue;
            }
            if (effect.radius > 0) {
                const bool elsewhere = effect.to != Aim::self && !effect.is_pointed();
                text = words_(key_for("shape", effect.shape), {{"effect", text}, {"radius", effect.radius}});
                text = elsewhere ? words_("effect_about", {{"effect", text}, {"whom", aim(effect.to)}}) : text;
            } else if (effect.to == Aim::other || effect.to == Aim::player) {
                text = words_("effect_to", {{"effect", text}, {"whom", aim(effect.to)}});
            }
            parts.push_back(inner.provided(text, "effect_if", effect.condition));
        }
        return words_.join(parts);
    }

    [[nodiscard]] std::string provided(const std::string& text, std::string_view key,
                                       const Formula& condition) const {
        const bool hidden = std::ranges::any_of(condition.terms, [&](const Formula::Term& asked) {
            return asked.op == Formula::Op::fact && asked.fact == Fact::counter &&
                   catalog_[Ref<Counter>{asked.number}].name.empty();
        });
        return condition.is_always()
                   ? text
                   : words_(hidden ? "at_times" : key,
                            {{"text", text}, {"condition", formula_text(words_, condition, other_)}});
    }

private:
    static constexpr int tightest = 9;

    [[nodiscard]] std::string aim(Aim whom) const {
        return whom == Aim::other ? other_ : words_(key_for("aim", whom));
    }

    [[nodiscard]] std::string fact(const Formula::Term& asked, std::string_view prefix) const {
        std::string word = words_.sort(asked.word);
        if (asked.fact == Fact::counter) {
            const Ref<Counter> counter{asked.number};
            word =
                catalog_[counter].name.empty() ? std::string{bare(catalog_.id(counter))} : catalog_[counter].name;
        } else if (asked.fact == Fact::on) {
            word = asked.number >= 0 ? catalog_[Ref<Terrain>{asked.number}].name : words_("something");
        }
        const Ref<Prototype> named =
            asked.fact == Fact::has ? catalog_.all<Prototype>().find(asked.word) : Ref<Prototype>{};
        const bool suffers = named && catalog_[named].find<Status>();
        const std::string text = words_(fmt::format("{}{}", prefix,
                                                    asked.fact == Fact::counter ? "counter"
                                                    : suffers                   ? "suffers"
                                                                                : content::word_for(asked.fact)),
                                        {{"word", word}, {"cells", asked.number}});
        // "Health" is somebody's, and "in light" is said of them.
        const bool plain = asked.aim == Aim::self || asked.aim == Aim::thing ||
                           (asked.fact == Fact::distance && asked.aim == Aim::other);
        const bool is_you = aim(asked.aim) == aim(Aim::player);
        return plain ? text
                     : words_(fmt::format("fact_{}{}", is_a_measure(asked.fact) ? "of" : "about",
                                          is_you ? "_you" : ""),
                              {{"fact", text}, {"whom", aim(asked.aim)}});
    }

    /// By the line `effect_NAME`, or `effect_NAME_SUFFIX` for another form of it.
    template <class What>
    [[nodiscard]] std::string line(const What& what, std::string_view suffix = {}) const {
        const std::string key = fmt::format("effect_{}{}{}", What::about.name, suffix.empty() ? "" : "_", suffix);
        return words_.has(key) ? words_(key, fillers_of(words_, what, other_)) : "";
    }

    [[nodiscard]] std::string deed(const auto& what) const { return line(what); }
    [[nodiscard]] std::string deed(const effect::Damage& damage) const {
        return line(damage, damage.type.empty() ? "" : "typed");
    }
    [[nodiscard]] std::string deed(const effect::Sway& sway) const { return line(sway, name_of(sway.mood)); }
    [[nodiscard]] std::string deed(const effect::Kindle& kindle) const {
        return line(kindle, !kindle.lit ? "" : *kindle.lit ? "on" : "off");
    }
    [[nodiscard]] std::string deed(const effect::Cover& cover) const {
        return line(cover, cover.from ? "from" : "");
    }
    [[nodiscard]] std::string deed(const effect::Ignite& spark) const {
        return line(spark, spark.needs_fuel ? "fuel" : "");
    }
    [[nodiscard]] std::string deed(const effect::Push& push) const {
        return push.distance.constant < 0 ? line(effect::Push{Formula{-push.distance.constant}}, "pull")
                                          : line(push);
    }
    [[nodiscard]] std::string deed(const effect::Tally& tally) const {
        return catalog_[tally.counter].name.empty() ? ""
                                                    : line(tally, tally.set                ? "set"
                                                                  : tally.add.constant < 0 ? "less"
                                                                                           : "");
    }
    [[nodiscard]] std::string deed(const effect::Spawn& spawn) const {
        const std::string made = line(spawn, spawn.count.constant == 1 && spawn.count.terms.empty() ? "" : "many");
        return spawn.health ? words_("effect_spawn_wounded",
                                     {{"effect", made}, {"health", formula_text(words_, *spawn.health, other_)}})
                            : made;
    }

    const Words& words_;
    const Catalog& catalog_;
    std::string other_;
};

} // namespace

std::string span_text(const Words& words, Span span) {
    return span.min == span.max ? std::to_string(span.min) : words("span", {{"min", span.min}, {"max", span.max}});
}

std::string formula_text(const Words& words, const Formula& formula, const std::string& other) {
    const std::optional<Span> span = formula.span();
    return span ? span_text(words, *span)
                : Phrasing{words, other}.term(formula, static_cast<int>(formula.terms.size()) - 1);
}

std::string trigger_text(const Words& words, const Trigger& trigger, const Prototype* owner) {
    const bool clings = owner != nullptr && owner->find<Status>() && trigger.when == When::gain;
    const bool worked = owner != nullptr && owner->is_fixture() && trigger.when == When::use;
    const std::string other = worked ? "aim_player" : key_for("other", trigger.when);
    const Phrasing phrasing{words, words(words.has(other) ? other : "aim_other")};
    const std::string effects = trigger.secret ? "" : phrasing.effects(trigger.effects);
    const std::string when = words(worked   ? "when_worked"
                                   : clings ? "when_afflicted"
                                            : key_for("when", trigger.when));
    return effects.empty() ? ""
                           : words("trigger", {{"when", phrasing.provided(when, "trigger_if", trigger.condition)},
                                               {"effects", effects}});
}

std::string urge_text(const Words& words, const Urge& urge) {
    const Phrasing phrasing{words, urge.act == Act::visit ? words.sort(urge.tag.word) : words("aim_player")};
    const std::string effects = phrasing.effects(urge.effects);
    std::vector<std::string> parts{
        words(key_for("act", urge.act), {{"range", urge.range}, {"tag", words.sort(urge.tag.word)}})};
    std::vector<std::string> moods;
    moods.reserve(urge.moods.size());
    for (const Mood mood : urge.moods) {
        moods.push_back(words(key_for("mood", mood)));
    }
    if (!moods.empty()) {
        parts.push_back(words("urge_while", {{"moods", words.join(moods)}}));
    }
    if (urge.windup) {
        parts.push_back(words("attack_windup"));
    }
    if (urge.cooldown > 0) {
        parts.push_back(words("urge_cooldown", {{"turns", urge.cooldown}}));
    }
    const std::string when = phrasing.provided(words.join(parts), "trigger_if", urge.condition);
    return !effects.empty()       ? words("trigger", {{"when", when}, {"effects", effects}})
           : urge.effects.empty() ? words("sentence", {{"text", when}})
                                  : "";
}

} // namespace game::prose

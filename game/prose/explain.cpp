#include "game/prose/explain.hpp"

#include "game/prose/behaviour.hpp"

#include <fmt/format.h>

namespace game::prose {
namespace {

std::vector<std::string> qualities_of(const Words& words, const Prototype& thing) {
    std::vector<std::string> qualities;
    if (const auto& attack = thing.find<Attack>()) {
        const std::vector<Filler> fillers = fillers_of(words, *attack);
        for (const auto& [key, holds] : {std::pair{"attack_damage", !thing.find<Actor>()},
                                         {"attack_reach", attack->reach > 1},
                                         {"attack_sweep", attack->sweep},
                                         {"attack_shove", attack->shove > 0},
                                         {"attack_lunge", attack->lunge},
                                         {"attack_pierce", attack->pierce},
                                         {"attack_beam", attack->beam},
                                         {"attack_oil", attack->oil > 0},
                                         {"attack_type", !attack->type.empty()},
                                         {"attack_windup", attack->windup && thing.mind}}) {
            if (holds) {
                qualities.push_back(words(key, fillers));
            }
        }
    }
    if (const auto& actor = thing.find<Actor>(); actor && actor->speed != Actor::action) {
        qualities.push_back(words("actor_speed", {{"speed", actor->speed}}));
    }
    const Stats stats = thing.find<Stats>().value_or(Stats{});
    ecs::each_field(stats, [&](const ecs::Field& field, int amount) {
        if (amount != 0) {
            qualities.push_back(
                words(fmt::format("stat_{}", field.name), {{"amount", fmt::format("{:+}", amount)}}));
        }
    });
    if (const auto& item = thing.find<Item>(); item && item->range > 0) {
        qualities.push_back(words("item_range", {{"range", item->range}}));
    }
    if (thing.find<Item>() &&
        (thing.answers(When::land) || (thing.find<Attack>() && thing.find<Item>().value_or(Item{}).stacks))) {
        qualities.push_back(words("item_thrown", {{"range", words.catalog().rules().throw_range}}));
    }
    if (const auto& ward = thing.find<Ward>()) {
        qualities.push_back(words("ward", {{"against", words.sorts(ward->against)}}));
    }
    if (const auto& light = thing.find<Light>(); light && !thing.find<Lantern>()) {
        qualities.push_back(words(light->devours ? "light_devours"
                                  : light->rays  ? "light_rays"
                                                 : "light_radius",
                                  {{"radius", light->radius}}));
    }
    for (const Tag& sort : thing.mind ? thing.mind->hates : std::vector<Tag>{}) {
        qualities.push_back(words("mind_hates", {{"sort", words.sort(sort.word)}}));
    }
    if (const auto& beacon = thing.find<Beacon>()) {
        qualities.push_back(words("beacon_cost", {{"cost", beacon->oil}}));
    }
    return qualities;
}

std::string odds_text(const Words& words, std::string_view key, const Odds& odds, int health) {
    const auto blows = [&](int harm) { return (health + harm - 1) / std::max(harm, 1); };
    return words(key, {{"chance", odds.chance},
                       {"damage", span_text(words, {odds.least, odds.most})},
                       {"blows", span_text(words, {blows(odds.most), blows(odds.least)})}});
}

/// What is so of it now comes before what it is.
void add_vitals(const Words& words, const Vitals& vitals, int your_health, std::vector<Line>& lines) {
    const std::string health = words("health", {{"health", vitals.health}, {"max", vitals.max_health}});
    const std::string condition = condition_of(words, vitals);
    std::vector<Line> first{
        {capitalised(condition.empty() ? health : words.join({health, condition})), Tone::plain}};
    if (vitals.mood && vitals.mood != Mood::following) {
        const Odds& yours = vitals.yours;
        if (vitals.theirs.chance > 0) {
            first.push_back({odds_text(words, "odds_theirs", vitals.theirs, your_health), Tone::bad});
        }
        first.push_back({odds_text(words,
                                   yours.chance == 0 ? "odds_none"
                                   : yours.ambush    ? "odds_ambush"
                                                     : "odds_yours",
                                   yours, vitals.health),
                         Tone::good});
        first.push_back(
            {words(vitals.sees_you ? "sees_you" : "sees_you_not"), vitals.sees_you ? Tone::bad : Tone::good});
    }
    lines.insert(lines.begin(), first.begin(), first.end());
}

/// What would change, with `next` in place of `worn`.
std::vector<std::string> differences(const Words& words, const Prototype& worn, const Prototype& next) {
    std::vector<std::string> changes;
    const auto note = [&](const std::string& key, int change) {
        if (change != 0) {
            changes.push_back(words(key, {{"amount", fmt::format("{:+}", change)}}));
        }
    };
    if (const auto &old = worn.find<Attack>(), &fresh = next.find<Attack>(); old && fresh) {
        note("compared_least", fresh->damage.span().min - old->damage.span().min);
        note("compared_most", fresh->damage.span().max - old->damage.span().max);
        note("stat_accuracy", fresh->accuracy - old->accuracy);
        note("stat_reach", fresh->reach - old->reach);
    }
    const Stats old = worn.find<Stats>().value_or(Stats{});
    const Stats fresh = next.find<Stats>().value_or(Stats{});
    ecs::each_member<Stats>([&](const ecs::Field& field, auto stat) {
        note(fmt::format("stat_{}", field.name), fresh.*stat - old.*stat);
    });
    return changes;
}

/// As a sentence, unless there is nothing to say.
void add_line(Explanation& explanation, std::string text, Tone tone = Tone::plain) {
    if (!text.empty()) {
        explanation.lines.push_back({capitalised(std::move(text)), tone});
    }
}

Explanation explain_ground(const Words& words, const Spot& spot) {
    const Terrain& terrain = words.catalog()[spot.terrain];
    const std::string_view state = !spot.in_view ? "ground_remembered" : spot.lit() ? "ground_lit" : "ground_dark";
    Explanation ground{capitalised(words(state, {{"name", terrain.name}})), {}};
    if (!terrain.description.empty()) {
        ground.lines.push_back({terrain.description, Tone::faint});
    }
    for (const auto& [type, other] : terrain.turns_to) {
        ground.lines.push_back({capitalised(
            words("ground_turns", {{"type", words.sort(type)}, {"terrain", words.catalog()[other].name}}))});
    }
    if (!terrain.conducts.empty()) {
        ground.lines.push_back({capitalised(words("ground_conducts", {{"types", words.sorts(terrain.conducts)}}))});
    }
    for (const Trigger& trigger : terrain.on) {
        add_line(ground, trigger_text(words, trigger, nullptr));
    }
    return ground;
}

} // namespace

Explanation explain(const Words& words, Ref<Prototype> kind) {
    const Prototype& thing = words.catalog()[kind];
    Explanation explanation{capitalised(thing.name), {}};
    add_line(explanation, thing.description, Tone::faint);
    add_line(explanation, words.join(qualities_of(words, thing)));
    for (const Trigger& trigger : thing.on) {
        add_line(explanation, trigger_text(words, trigger, &thing));
    }
    if (thing.mind) {
        for (const Urge& urge : thing.mind->instincts) {
            add_line(explanation, urge_text(words, urge));
        }
    }
    return explanation;
}

std::vector<Explanation> explain(const Words& words, const Perception& perception, Cell cell) {
    std::vector<Explanation> all;
    if (cell == perception.you.cell) {
        add_vitals(words, perception.vitals, 0, all.emplace_back(Explanation{capitalised(words("you")), {}}).lines);
    }
    for (const Thing& thing : perception.things) {
        if (thing.cell == cell) {
            Explanation& explanation = all.emplace_back(explain(words, perception, thing.kind));
            explanation.title = capitalised(words.name(thing.kind, thing.count));
            if (thing.is_monster() && thing.vitals) {
                add_vitals(words, *thing.vitals, perception.vitals.health, explanation.lines);
            }
        }
    }
    if (std::ranges::count(perception.threatened, cell) > 0) {
        all.push_back({words("threatened_title"), {{words("threatened_here"), Tone::bad}}});
    }
    if (std::ranges::count(perception.heard, cell) > 0) {
        all.push_back({words("heard_title"), {{words("heard_here"), Tone::faint}}});
    }
    if (const Spot spot = perception.map.at(cell); spot.terrain) {
        all.push_back(explain_ground(words, spot));
    }
    return all;
}

Explanation explain(const Words& words, const Perception& perception, Ref<Prototype> item) {
    const Catalog& catalog = words.catalog();
    Explanation explanation = explain(words, item);
    const Slot slot = catalog[item].find<Item>().value_or(Item{}).slot;
    for (const Belonging& worn : perception.pack) {
        if (slot != Slot::none && worn.equipped && worn.kind != item &&
            catalog[worn.kind].find<Item>().value_or(Item{}).slot == slot) {
            const std::string changes = words.join(differences(words, catalog[worn.kind], catalog[item]));
            explanation.lines.push_back({words(changes.empty() ? "compared_alike" : "compared",
                                               {{"name", words.name(worn.kind)}, {"changes", changes}}),
                                         Tone::notable});
        }
    }
    return explanation;
}

std::string light_on_you(const Words& words, const Perception& perception) {
    return words(!perception.you_are_lit() ? "you_are_hidden" : perception.rayed ? "you_are_rayed" : "you_are_lit");
}

std::string condition_of(const Words& words, const Vitals& vitals) {
    std::vector<std::string> parts;
    if (vitals.mood) {
        const bool is_curious = vitals.harmless && (vitals.mood == Mood::hunting || vitals.mood == Mood::searching);
        parts.push_back(words(!vitals.threatens.empty() ? "mood_poised"
                              : is_curious              ? "mood_harmless"
                                                        : key_for("mood", *vitals.mood)));
    }
    for (const Trait& trait : vitals.traits) {
        if (trait.turns > 0) {
            parts.push_back(words("status_turns", {{"name", words.name(trait.kind)}, {"turns", trait.turns}}));
        }
    }
    for (const Count& count : vitals.counts) {
        if (vitals.mood || !words.catalog()[count.counter].bar) {
            parts.push_back(words.count(count));
        }
    }
    return words.join(parts);
}

std::string label_of(const Words& words, const Belonging& item) {
    std::vector<std::string> parts{words.name(item.kind, item.count)};
    for (const Count& count : item.counts) {
        parts.push_back(words.count(count));
    }
    return words.join(parts);
}

std::string verb_for(const Words& words, const Belonging& item) {
    const Prototype& thing = words.catalog()[item.kind];
    const Item use = thing.find<Item>().value_or(Item{});
    if (thing.find<Lantern>()) {
        return words("verb_shutter");
    }
    if (thing.find<Lens>()) {
        return words(item.equipped ? "verb_unfit" : "verb_fit");
    }
    if (use.slot != Slot::none) {
        return words(key_for(item.equipped ? "verb_unequip" : "verb_equip", use.slot));
    }
    return !thing.may_answer(When::use) ? "" : use.verb ? words(use.verb) : words("verb_use");
}

} // namespace game::prose

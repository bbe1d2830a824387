#include "game/messages/entity_descriptions.hpp"

#include "game/messages/behaviour_text.hpp"
#include "game/messages/property_text.hpp"
#include "game/messages/term_explanations.hpp"

#include <fmt/format.h>

namespace game::messages {
namespace {

std::string attack_odds_text(const Localizer& localizer, std::string_view key, const AttackOdds& odds, int health) {
    const auto hits_to_kill = [&](int damage) { return (health + damage - 1) / std::max(damage, 1); };
    return localizer(
        key, {{"chance", odds.chance},
              {"damage", localizer.range_text({odds.min_damage, odds.max_damage})},
              {"blows", localizer.range_text({hits_to_kill(odds.max_damage), hits_to_kill(odds.min_damage)})}});
}

/// A monster's condition lists all its statuses. The player's leaves out those that last, which are many.
bool is_listed_in_condition(const Catalog& catalog, const CreatureInfo& creature, const StatusOrBoon& trait) {
    return is_shown_as_condition(catalog, trait) || (creature.mood && catalog[trait.kind].find<StatusEffect>());
}

/// Puts a creature's current state (health, condition and attack odds) before its general description.
void add_creature_info(const Localizer& localizer, const CreatureInfo& creature, int your_health,
                       EntityDescription& description) {
    std::vector<std::string> state{
        localizer("health", {{"health", creature.health}, {"max", creature.max_health}})};
    if (std::string condition = condition_text(localizer, creature); !condition.empty()) {
        state.push_back(std::move(condition));
    }
    const bool can_be_fought = !creature.talks && creature.mood && creature.mood != MonsterMood::following;
    if (can_be_fought && creature.mood != MonsterMood::asleep &&
        !(creature.mood == MonsterMood::hunting && creature.sees_you)) {
        state.push_back(localizer(creature.sees_you ? "sees_you" : "sees_you_not"));
    }
    std::vector<MessageLine> first{{capitalized(localizer.join(state)), MessageTone::plain}};
    if (creature.talks) {
        first.push_back({localizer("creature_talks"), MessageTone::good});
    } else if (can_be_fought) {
        const AttackOdds& yours = creature.player_odds;
        if (creature.monster_odds.chance > 0) {
            first.push_back({attack_odds_text(localizer, "odds_theirs", creature.monster_odds, your_health),
                             creature.harmless ? MessageTone::faint : MessageTone::bad});
        }
        first.push_back({attack_odds_text(localizer,
                                          yours.chance == 0 ? "odds_none"
                                          : yours.ambush    ? "odds_ambush"
                                                            : "odds_yours",
                                          yours, creature.health),
                         creature.harmless   ? MessageTone::faint
                         : yours.chance == 0 ? MessageTone::bad
                                             : MessageTone::good});
    }
    description.lines.insert(description.lines.begin(), first.begin(), first.end());
    if (!creature.carried.empty()) {
        std::vector<std::string> names;
        std::ranges::transform(creature.carried, std::back_inserter(names),
                               [&](Ref<Prototype> kind) { return localizer.entity_name(kind); });
        description.lines.push_back(
            {localizer("creature_carries", {{"list", localizer.join(names)}}), MessageTone::notable});
    }
    for (const StatusOrBoon& trait : creature.statuses_and_boons) {
        if (const MessageLine line = explain_status(localizer, trait.instance());
            !line.text.empty() && is_listed_in_condition(localizer.catalog(), creature, trait)) {
            std::erase_if(description.notes, [&](const MessageLine& note) { return note.text == line.text; });
            description.notes.insert(description.notes.begin(), {line.text, MessageTone::notable});
        }
    }
}

/// Appends `text` with its first letter capitalized. Does nothing if `text` is empty.
void add_line(std::vector<MessageLine>& lines, std::string text, MessageTone tone = MessageTone::plain) {
    if (!text.empty()) {
        lines.push_back({capitalized(std::move(text)), tone});
    }
}

/// Adds the written text. Returns the part of the description to which the generated text belongs: it comes first
/// only if there is no summary.
std::vector<MessageLine>& add_written_text(EntityDescription& description, const std::string& summary,
                                           const std::string& flavour) {
    add_line(description.lines, summary);
    add_line(summary.empty() ? description.lines : description.notes, flavour, MessageTone::faint);
    return summary.empty() ? description.lines : description.details;
}

/// Names the monster that has marked a cell, if the player sees that monster.
std::string threat_text(const Localizer& localizer, const Perception& perception, Cell cell) {
    const auto attacker = std::ranges::find_if(perception.entities, [&](const KnownEntity& entity) {
        return entity.info && std::ranges::count(entity.info->threatened_cells, cell) > 0;
    });
    return attacker == perception.entities.end()
               ? localizer("threatened_here")
               : capitalized(localizer("threatened_by",
                                       {{"who", localizer.participant_name(
                                                    {.kind = attacker->kind, .counters = attacker->counters})}}));
}

} // namespace

EntityDescription describe_terrain(const Localizer& localizer, Ref<Terrain> kind) {
    const Terrain& terrain = localizer.catalog()[kind];
    EntityDescription ground{capitalized(terrain.name), {}, explain_terms(localizer, terrain)};
    std::vector<MessageLine>& generated = add_written_text(ground, terrain.summary, terrain.description);
    if (terrain.leads) {
        add_line(ground.lines, localizer("ground_leads", {{"place", destination_text(localizer, *terrain.leads)}}),
                 MessageTone::notable);
    }
    for (const auto& [type, other] : terrain.turns_to) {
        add_line(generated, localizer("ground_turns", {{"type", localizer.tag_name(type)},
                                                       {"terrain", localizer.catalog()[other].name}}));
    }
    if (!terrain.conducts.empty()) {
        add_line(generated, localizer("ground_conducts", {{"types", localizer.tag_names(terrain.conducts)}}));
    }
    for (const Trigger& trigger : terrain.on) {
        add_line(generated, trigger_text(localizer, trigger, nullptr));
    }
    return ground;
}

EntityDescription build_description(const Localizer& localizer, const EntityInstance& entity) {
    const Prototype prototype = localizer.catalog()[entity.kind].with_results(entity.results);
    EntityDescription description{
        capitalized(localizer.entity_name(EntityInstance{entity.kind, 1, entity.counters})),
        {},
        explain_terms(localizer, prototype)};
    if (!prototype.summary.empty()) {
        add_line(description.lines, weapon_text(localizer, prototype, true));
    }
    std::vector<MessageLine>& generated =
        add_written_text(description, localizer.fill_counters(prototype.summary, entity),
                         localizer.fill_counters(prototype.description, entity));
    std::string properties;
    for (const std::string& property : property_texts(localizer, prototype, !entity.results.empty())) {
        properties = properties.empty()
                         ? property
                         : localizer("two_sentences", {{"first", properties}, {"second", capitalized(property)}});
    }
    add_line(generated, properties);
    for (const Trigger& trigger : prototype.on) {
        add_line(generated, trigger_text(localizer, trigger, &prototype));
    }
    for (const AiRule& rule : prototype.mind ? std::span{prototype.mind->instincts} : std::span<const AiRule>{}) {
        add_line(generated, ai_rule_text(localizer, rule));
        if (rule.is_always_chosen()) {
            break;
        }
    }
    for (const StatusOrBoon& status : entity.statuses) {
        const EntityDescription part = build_description(localizer, status.instance());
        add_line(description.lines, status_text(localizer, status), MessageTone::notable);
        std::ranges::copy(part.lines, std::back_inserter(description.lines));
        std::ranges::copy(part.details, std::back_inserter(description.details));
    }
    return description;
}

EntityDescription describe_known_entity(const Localizer& localizer, const Perception& perception,
                                        const KnownEntity& entity) {
    EntityDescription description = build_description(localizer, perception, entity.instance());
    description.title = capitalized(entity.is_monster() ? localizer.entity_name(entity.instance())
                                                        : item_label(localizer, entity.instance()));
    if (entity.is_monster() && entity.info) {
        add_creature_info(localizer, *entity.info, perception.info.health, description);
    }
    return description;
}

std::vector<EntityDescription> build_description(const Localizer& localizer, const Perception& perception,
                                                 Cell cell) {
    std::vector<EntityDescription> all;
    if (cell == perception.player.cell) {
        add_creature_info(localizer, perception.info, 0,
                          all.emplace_back(EntityDescription{capitalized(localizer("you")), {}}));
    }
    for (const KnownEntity& entity : perception.entities) {
        if (entity.covers(cell)) {
            all.push_back(describe_known_entity(localizer, perception, entity));
        }
    }
    if (std::ranges::count(perception.threatened, cell) > 0) {
        all.push_back(
            {localizer("threatened_title"), {{threat_text(localizer, perception, cell), MessageTone::bad}}});
    }
    if (std::ranges::count(perception.heard, cell) > 0) {
        all.push_back({localizer("heard_title"), {{localizer("heard_here"), MessageTone::faint}}});
    }
    if (const KnownCell known_cell = perception.map.at(cell); known_cell.terrain) {
        const std::string_view state = !known_cell.in_view ? "ground_remembered"
                                       : known_cell.lit()  ? "ground_lit"
                                                           : "ground_dark";
        all.emplace_back(describe_terrain(localizer, known_cell.terrain)).title =
            capitalized(localizer(state, {{"name", localizer.catalog()[known_cell.terrain].name}}));
    }
    return all;
}

EntityDescription build_description(const Localizer& localizer, const Perception& perception,
                                    const EntityInstance& item) {
    const Catalog& catalog = localizer.catalog();
    EntityDescription description = build_description(localizer, item);
    const std::string_view slot = catalog[item.kind].slot();
    for (const CarriedItem& worn : perception.inventory) {
        if (catalog.rules().slot_size(slot) == 1 && worn.equipped &&
            (worn.kind != item.kind || worn.results != item.results) && catalog[worn.kind].slot() == slot) {
            const std::string changes =
                localizer.join(equipment_differences(localizer, catalog[worn.kind].with_results(worn.results),
                                                     catalog[item.kind].with_results(item.results)));
            description.lines.push_back(
                {localizer(changes.empty() ? "compared_alike" : "compared",
                           {{"name", localizer.entity_name(worn.instance())}, {"changes", changes}}),
                 MessageTone::notable});
        }
    }
    return description;
}

std::string rising_dark_text(const Localizer& localizer, const Perception& perception) {
    if (perception.dark.sources.empty()) {
        return {};
    }
    // A replay may be shown without the mod that had the stage.
    const std::vector<DarkStage>& stages = localizer.catalog().rules().dark_stages;
    const int stage = perception.dark.stage;
    const std::string name =
        stage >= 1 && stage <= std::ssize(stages) ? localizer(stages[stage - 1].name, {}) : localizer("dark_quiet");
    return perception.dark_turns_left > 0
               ? localizer("dark_meter", {{"name", name}, {"turns", perception.dark_turns_left}})
               : name;
}

std::string player_light_text(const Localizer& localizer, const Perception& perception) {
    return localizer(!perception.is_player_lit() ? "you_are_hidden"
                     : perception.rayed          ? "you_are_rayed"
                                                 : "you_are_lit");
}

bool is_shown_as_condition(const Catalog& catalog, const StatusOrBoon& trait) {
    return trait.turns > 0 || catalog[trait.kind].find<StatusEffect>().value_or(StatusEffect{}).shown;
}

MessageTone attitude_tone(const KnownEntity& creature) {
    return creature.is_enemy()                   ? MessageTone::bad
           : creature.is(MonsterMood::following) ? MessageTone::good
                                                 : MessageTone::plain;
}

std::string status_text(const Localizer& localizer, const StatusOrBoon& status) {
    const std::string name = item_label(localizer, status.instance());
    return status.turns > 0 ? localizer("status_turns", {{"name", name}, {"turns", status.turns}}) : name;
}

std::string condition_text(const Localizer& localizer, const CreatureInfo& creature) {
    std::vector<std::string> parts;
    if (creature.mood) {
        const bool is_curious =
            creature.harmless && (creature.mood == MonsterMood::hunting || creature.mood == MonsterMood::searching);
        parts.push_back(localizer(!creature.threatened_cells.empty() ? "mood_poised"
                                  : is_curious                       ? "mood_harmless"
                                                                     : text_key_for("mood", *creature.mood)));
    }
    for (const StatusOrBoon& trait : creature.statuses_and_boons) {
        if (is_listed_in_condition(localizer.catalog(), creature, trait)) {
            parts.push_back(status_text(localizer, trait));
        }
    }
    for (const CounterValue& count : creature.counters) {
        if (const CounterDefinition& counter = localizer.catalog()[count.counter];
            !counter.name.empty() && (creature.mood || !counter.bar)) {
            parts.push_back(localizer.counter_text(count));
        }
    }
    return localizer.join(parts);
}

std::string item_label(const Localizer& localizer, const EntityInstance& item) {
    std::vector<std::string> parts{localizer.entity_name(item)};
    for (const CounterValue& count : item.counters) {
        const std::string placeholder = fmt::format("{{{}}}", short_name(localizer.catalog().id(count.counter)));
        if (!localizer.catalog()[count.counter].name.empty() && !localizer.catalog()[count.counter].title &&
            localizer.catalog()[item.kind].name.find(placeholder) == std::string::npos) {
            parts.push_back(localizer.counter_text(count));
        }
    }
    std::ranges::transform(item.statuses, std::back_inserter(parts),
                           [&](const StatusOrBoon& status) { return status_text(localizer, status); });
    return localizer.join(parts);
}

std::string item_use_verb(const Localizer& localizer, const CarriedItem& item) {
    const Prototype& prototype = localizer.catalog()[item.kind];
    const Item use = prototype.find<Item>().value_or(Item{});
    if (prototype.find<Lantern>()) {
        return localizer("verb_shutter");
    }
    if (prototype.find<Lens>()) {
        return localizer(item.equipped ? "verb_unfit" : "verb_fit");
    }
    if (use.is_equipment()) {
        const bool is_built_in = localizer.has_text("verb_equip_" + use.slot);
        return localizer(fmt::format("verb_{}_{}", item.equipped ? "unequip" : "equip",
                                     is_built_in ? use.slot : equipment_slot::armor));
    }
    return !prototype.may_have_trigger(TriggerType::use) ? ""
           : use.verb                                    ? localizer(use.verb)
                                                         : localizer("verb_use");
}

} // namespace game::messages

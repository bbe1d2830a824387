#include "game/messages/entity_descriptions.hpp"

#include "game/messages/behaviour_text.hpp"

#include <fmt/format.h>

namespace game::messages {
namespace {

/// Returns a short phrase for each notable property of an entity, such as its attack, speed, stats and light.
std::vector<std::string> property_texts(const Localizer& localizer, const Prototype& prototype) {
    std::vector<std::string> properties;
    if (const auto& attack = prototype.find<Attack>()) {
        const std::vector<PlaceholderValue> values = placeholder_values_of(localizer, *attack);
        for (const auto& [key, applies] : {std::pair{"attack_damage", !prototype.find<Actor>()},
                                           {"attack_reach", attack->reach > 1},
                                           {"attack_sweep", attack->sweep},
                                           {"attack_shove", attack->shove > 0},
                                           {"attack_lunge", attack->lunge},
                                           {"attack_pierce", attack->pierce},
                                           {"attack_beam", attack->beam},
                                           {"attack_oil", attack->oil > 0},
                                           {"attack_type", !attack->type.empty()},
                                           {"attack_windup", attack->windup && prototype.mind}}) {
            if (applies) {
                properties.push_back(localizer(key, values));
            }
        }
    }
    if (const auto& actor = prototype.find<Actor>(); actor && actor->speed != Actor::action_cost) {
        properties.push_back(localizer("actor_speed", {{"speed", actor->speed}}));
    }
    const Stats stats = prototype.find<Stats>().value_or(Stats{});
    ecs::each_field(stats, [&](const ecs::Field& field, int amount) {
        if (amount != 0) {
            properties.push_back(
                localizer(fmt::format("stat_{}", field.name), {{"amount", fmt::format("{:+}", amount)}}));
        }
    });
    if (const auto& item = prototype.find<Item>(); item && item->range > 0) {
        properties.push_back(localizer("item_range", {{"range", item->range}}));
    }
    if (prototype.find<Item>() && (prototype.has_trigger(TriggerType::land) ||
                                   (prototype.find<Attack>() && prototype.find<Item>().value_or(Item{}).stacks))) {
        properties.push_back(localizer("item_thrown", {{"range", localizer.catalog().rules().throw_range}}));
    }
    if (const auto& ward = prototype.find<Immunities>()) {
        properties.push_back(localizer("ward", {{"against", localizer.tag_names(ward->against)}}));
    }
    if (const auto& light = prototype.find<Light>(); light && !prototype.find<Lantern>()) {
        properties.push_back(localizer(light->devours ? "light_devours"
                                       : light->rays  ? "light_rays"
                                                      : "light_radius",
                                       {{"radius", light->radius}}));
    }
    for (const EntityTagFilter& tag : prototype.mind ? prototype.mind->hates : std::vector<EntityTagFilter>{}) {
        properties.push_back(localizer("mind_hates", {{"sort", localizer.tag_name(tag.word)}}));
    }
    if (const auto& beacon = prototype.find<Beacon>()) {
        properties.push_back(localizer("beacon_cost", {{"cost", beacon->oil}}));
    }
    return properties;
}

std::string attack_odds_text(const Localizer& localizer, std::string_view key, const AttackOdds& odds, int health) {
    const auto hits_to_kill = [&](int damage) { return (health + damage - 1) / std::max(damage, 1); };
    return localizer(
        key, {{"chance", odds.chance},
              {"damage", range_text(localizer, {odds.min_damage, odds.max_damage})},
              {"blows", range_text(localizer, {hits_to_kill(odds.max_damage), hits_to_kill(odds.min_damage)})}});
}

/// Inserts a creature's current state (health, condition and attack odds) before the lines of its general
/// description.
void add_creature_info(const Localizer& localizer, const CreatureInfo& creature, int your_health,
                       std::vector<MessageLine>& lines) {
    const std::string health = localizer("health", {{"health", creature.health}, {"max", creature.max_health}});
    const std::string condition = condition_text(localizer, creature);
    std::vector<MessageLine> first{
        {capitalized(condition.empty() ? health : localizer.join({health, condition})), MessageTone::plain}};
    if (creature.mood && creature.mood != MonsterMood::following) {
        const AttackOdds& yours = creature.player_odds;
        if (creature.monster_odds.chance > 0) {
            first.push_back(
                {attack_odds_text(localizer, "odds_theirs", creature.monster_odds, your_health), MessageTone::bad});
        }
        first.push_back({attack_odds_text(localizer,
                                          yours.chance == 0 ? "odds_none"
                                          : yours.ambush    ? "odds_ambush"
                                                            : "odds_yours",
                                          yours, creature.health),
                         MessageTone::good});
        first.push_back({localizer(creature.sees_you ? "sees_you" : "sees_you_not"),
                         creature.sees_you ? MessageTone::bad : MessageTone::good});
    }
    lines.insert(lines.begin(), first.begin(), first.end());
}

/// Lists the changes to attack and stats if the player replaced the equipped item `worn` with `next`.
std::vector<std::string> equipment_differences(const Localizer& localizer, const Prototype& worn,
                                               const Prototype& next) {
    std::vector<std::string> changes;
    const auto add_change = [&](const std::string& key, int change) {
        if (change != 0) {
            changes.push_back(localizer(key, {{"amount", fmt::format("{:+}", change)}}));
        }
    };
    if (const auto &old = worn.find<Attack>(), &replacement = next.find<Attack>(); old && replacement) {
        add_change("compared_least", replacement->damage.range().min - old->damage.range().min);
        add_change("compared_most", replacement->damage.range().max - old->damage.range().max);
        add_change("stat_accuracy", replacement->accuracy - old->accuracy);
        add_change("stat_reach", replacement->reach - old->reach);
    }
    const Stats old = worn.find<Stats>().value_or(Stats{});
    const Stats replacement = next.find<Stats>().value_or(Stats{});
    ecs::each_member<Stats>([&](const ecs::Field& field, auto stat) {
        add_change(fmt::format("stat_{}", field.name), replacement.*stat - old.*stat);
    });
    return changes;
}

/// Appends `text` to the description with its first letter capitalized. Does nothing if `text` is empty.
void add_description_line(EntityDescription& description, std::string text, MessageTone tone = MessageTone::plain) {
    if (!text.empty()) {
        description.lines.push_back({capitalized(std::move(text)), tone});
    }
}

EntityDescription terrain_description(const Localizer& localizer, const KnownCell& known_cell) {
    const Terrain& terrain = localizer.catalog()[known_cell.terrain];
    const std::string_view state = !known_cell.in_view ? "ground_remembered"
                                   : known_cell.lit()  ? "ground_lit"
                                                       : "ground_dark";
    EntityDescription ground{capitalized(localizer(state, {{"name", terrain.name}})), {}};
    if (!terrain.description.empty()) {
        ground.lines.push_back({terrain.description, MessageTone::faint});
    }
    for (const auto& [type, other] : terrain.turns_to) {
        ground.lines.push_back({capitalized(localizer(
            "ground_turns", {{"type", localizer.tag_name(type)}, {"terrain", localizer.catalog()[other].name}}))});
    }
    if (!terrain.conducts.empty()) {
        ground.lines.push_back(
            {capitalized(localizer("ground_conducts", {{"types", localizer.tag_names(terrain.conducts)}}))});
    }
    for (const Trigger& trigger : terrain.on) {
        add_description_line(ground, trigger_text(localizer, trigger, nullptr));
    }
    return ground;
}

} // namespace

EntityDescription build_description(const Localizer& localizer, Ref<Prototype> kind) {
    const Prototype& prototype = localizer.catalog()[kind];
    EntityDescription description{capitalized(prototype.name), {}};
    add_description_line(description, prototype.description, MessageTone::faint);
    add_description_line(description, localizer.join(property_texts(localizer, prototype)));
    for (const Trigger& trigger : prototype.on) {
        add_description_line(description, trigger_text(localizer, trigger, &prototype));
    }
    if (prototype.mind) {
        for (const AiRule& rule : prototype.mind->instincts) {
            add_description_line(description, ai_rule_text(localizer, rule));
        }
    }
    return description;
}

std::vector<EntityDescription> build_description(const Localizer& localizer, const Perception& perception,
                                                 Cell cell) {
    std::vector<EntityDescription> all;
    if (cell == perception.player.cell) {
        add_creature_info(localizer, perception.info, 0,
                          all.emplace_back(EntityDescription{capitalized(localizer("you")), {}}).lines);
    }
    for (const KnownEntity& entity : perception.entities) {
        if (entity.cell == cell) {
            EntityDescription& description =
                all.emplace_back(build_description(localizer, perception, entity.kind));
            description.title = capitalized(localizer.entity_name(entity.kind, entity.count));
            if (entity.is_monster() && entity.info) {
                add_creature_info(localizer, *entity.info, perception.info.health, description.lines);
            }
        }
    }
    if (std::ranges::count(perception.threatened, cell) > 0) {
        all.push_back({localizer("threatened_title"), {{localizer("threatened_here"), MessageTone::bad}}});
    }
    if (std::ranges::count(perception.heard, cell) > 0) {
        all.push_back({localizer("heard_title"), {{localizer("heard_here"), MessageTone::faint}}});
    }
    if (const KnownCell known_cell = perception.map.at(cell); known_cell.terrain) {
        all.push_back(terrain_description(localizer, known_cell));
    }
    return all;
}

EntityDescription build_description(const Localizer& localizer, const Perception& perception, Ref<Prototype> item) {
    const Catalog& catalog = localizer.catalog();
    EntityDescription description = build_description(localizer, item);
    const EquipmentSlot slot = catalog[item].find<Item>().value_or(Item{}).slot;
    for (const CarriedItem& worn : perception.inventory) {
        if (slot != EquipmentSlot::none && worn.equipped && worn.kind != item &&
            catalog[worn.kind].find<Item>().value_or(Item{}).slot == slot) {
            const std::string changes =
                localizer.join(equipment_differences(localizer, catalog[worn.kind], catalog[item]));
            description.lines.push_back(
                {localizer(changes.empty() ? "compared_alike" : "compared",
                           {{"name", localizer.entity_name(worn.kind)}, {"changes", changes}}),
                 MessageTone::notable});
        }
    }
    return description;
}

std::string player_light_text(const Localizer& localizer, const Perception& perception) {
    return localizer(!perception.is_player_lit() ? "you_are_hidden"
                     : perception.rayed          ? "you_are_rayed"
                                                 : "you_are_lit");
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
        if (trait.turns > 0) {
            parts.push_back(
                localizer("status_turns", {{"name", localizer.entity_name(trait.kind)}, {"turns", trait.turns}}));
        }
    }
    for (const CounterValue& count : creature.counters) {
        if (creature.mood || !localizer.catalog()[count.counter].bar) {
            parts.push_back(localizer.counter_text(count));
        }
    }
    return localizer.join(parts);
}

std::string item_label(const Localizer& localizer, const CarriedItem& item) {
    std::vector<std::string> parts{localizer.entity_name(item.kind, item.count)};
    for (const CounterValue& count : item.counters) {
        parts.push_back(localizer.counter_text(count));
    }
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
    if (use.slot != EquipmentSlot::none) {
        return localizer(text_key_for(item.equipped ? "verb_unequip" : "verb_equip", use.slot));
    }
    return !prototype.may_have_trigger(TriggerType::use) ? ""
           : use.verb                                    ? localizer(use.verb)
                                                         : localizer("verb_use");
}

} // namespace game::messages

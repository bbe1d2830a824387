#include "game/messages/character_sheet.hpp"

#include "game/messages/property_text.hpp"

#include <fmt/format.h>

namespace game::messages {
namespace {

/// The player's body, or something that is in effect on it, with the results of its formulas.
struct StatSource {
    EntityInstance entity;
    Prototype numbers;

    [[nodiscard]] int stat(int Stats::*member) const { return numbers.find<Stats>().value_or(Stats{}).*member; }
};

std::vector<StatSource> find_stat_sources(const Catalog& catalog, const Perception& perception) {
    std::vector<StatSource> sources;
    const auto add = [&](const EntityInstance& entity) {
        sources.push_back({entity, catalog[entity.kind].with_results(entity.results)});
    };
    add(perception.player.instance());
    for (const CarriedItem& item : perception.inventory) {
        const bool is_in_lantern = catalog[item.kind].find<Lens>().has_value();
        if (item.id == perception.lantern.id || (item.equipped && (!is_in_lantern || perception.lantern.held))) {
            add(item.instance());
            std::ranges::for_each(item.statuses, add, &StatusOrBoon::instance);
        }
    }
    std::ranges::for_each(perception.info.statuses_and_boons, add, &StatusOrBoon::instance);
    return sources;
}

/// Builds the entries for the player's numbers.
struct NumberEntries {
    const Localizer& localizer;
    const Perception& perception;
    std::vector<StatSource> sources = find_stat_sources(localizer.catalog(), perception);

    [[nodiscard]] MessageLine source_line(const StatSource& source, const std::string& amount) const {
        return {capitalized(localizer("sheet_source",
                                      {{"name", localizer.entity_name(source.entity)}, {"amount", amount}})),
                MessageTone::notable};
    }

    /// Returns the last source that has a component, because a weapon replaces the body's own attack.
    template <class Component>
    [[nodiscard]] const StatSource* source_of(auto is_match) const {
        const auto found = std::ranges::find_if(sources.rbegin(), sources.rend(), [&](const StatSource& source) {
            const std::optional<Component>& component = source.numbers.find<Component>();
            return component && is_match(*component);
        });
        return found != sources.rend() ? &*found : nullptr;
    }

    /// The part of a number that does not come from stats, and its source. With no source, the rules give it.
    struct StartingValue {
        IntRange value;
        const StatSource* source = nullptr;
    };

    [[nodiscard]] std::optional<StartingValue> starting_value(int Stats::*stat) const {
        const Attack& attack = perception.attack;
        const GameRules& rules = localizer.catalog().rules();
        const StatSource* weapon =
            source_of<Attack>([&](const Attack& each) { return each.damage == attack.damage; });
        const auto lantern = std::ranges::find_if(
            sources, [](const StatSource& each) { return each.numbers.find<Lantern>().has_value(); });
        const StatSource& body = sources.front();
        const auto exactly = [](int value, const StatSource* source = nullptr) {
            return StartingValue{{value, value}, source};
        };
        if (stat == &Stats::damage) {
            return StartingValue{attack.damage.range(), weapon};
        }
        if (stat == &Stats::light && lantern != sources.end()) {
            return exactly(lantern->numbers.find<Light>().value_or(Light{}).radius, &*lantern);
        }
        const auto all = std::to_array<std::pair<int Stats::*, StartingValue>>({
            {&Stats::max_health, exactly(body.numbers.find<Health>().value_or(Health{}).max, &body)},
            {&Stats::accuracy, exactly(attack.accuracy, weapon)},
            {&Stats::speed, exactly(body.numbers.find<Actor>().value_or(Actor{}).speed, &body)},
            {&Stats::ambush, exactly(rules.ambush)},
            {&Stats::pack_size, exactly(rules.pack_size)},
            {&Stats::armor, exactly(0)},
            {&Stats::evasion, exactly(0)},
        });
        const auto found = std::ranges::find(all, stat, [](const auto& each) { return each.first; });
        return found != all.end() ? std::optional{found->second} : std::nullopt;
    }

    /// Returns nothing for a stat that has no starting value and that nothing changes.
    [[nodiscard]] std::optional<CharacterSheetEntry> entry_for(std::string_view name, int Stats::*stat) const {
        const std::optional<StartingValue> start = starting_value(stat);
        std::vector<MessageLine> lines{{localizer(fmt::format("about_stat_{}", name))}};
        if (start && start->value.max != 0) {
            const std::string amount = localizer.range_text(start->value);
            lines.push_back(
                start->source != nullptr
                    ? source_line(*start->source, amount)
                    : MessageLine{localizer("sheet_everyone", {{"amount", amount}}), MessageTone::notable});
        }
        int change = 0;
        for (const StatSource& source : sources) {
            if (const int amount = source.stat(stat); amount != 0) {
                change += amount;
                lines.push_back(source_line(source, prevents_healing(name, amount) ? localizer("stat_no_healing")
                                                                                   : fmt::format("{:+}", amount)));
            }
        }
        if (const int gained =
                stat == &Stats::max_health && start ? perception.info.max_health - start->value.max - change : 0;
            gained != 0) {
            change += gained;
            lines.push_back(
                {localizer("sheet_gained", {{"amount", fmt::format("{:+}", gained)}}), MessageTone::notable});
        }
        if (!start && lines.size() == 1) {
            return std::nullopt;
        }
        if (stat == &Stats::healing) {
            change = std::max(change, -100);
        }
        const std::string total = start
                                      ? localizer.range_text({start->value.min + change, start->value.max + change})
                                      : fmt::format("{:+}", change);
        return CharacterSheetEntry{stat_value_text(localizer, name, total),
                                   {capitalized(stat_name(localizer, name)), lines}};
    }
};

} // namespace

std::vector<CharacterSheetEntry> build_character_sheet(const Localizer& localizer, const Perception& perception) {
    constexpr std::array first_stats{&Stats::max_health, &Stats::damage, &Stats::accuracy, &Stats::armor,
                                     &Stats::evasion};
    std::vector<std::pair<std::string_view, int Stats::*>> stats;
    ecs::each_member<Stats>(
        [&](const ecs::Field& field, int Stats::*stat) { stats.emplace_back(field.name, stat); });
    std::ranges::stable_sort(stats, {},
                             [&](const auto& stat) { return std::ranges::find(first_stats, stat.second); });

    const NumberEntries numbers{localizer, perception};
    std::vector<CharacterSheetEntry> sheet;
    for (const auto& [name, stat] : stats) {
        if (std::optional<CharacterSheetEntry> entry = numbers.entry_for(name, stat)) {
            sheet.push_back(std::move(*entry));
        }
    }
    for (const StatusOrBoon& trait : perception.info.statuses_and_boons) {
        sheet.push_back({trait.turns > 0 ? localizer("sheet_turns", {{"turns", trait.turns}}) : "",
                         build_description(localizer, trait.instance()), trait.kind});
    }
    return sheet;
}

int known_stat(const Catalog& catalog, const Perception& perception, int Stats::*stat) {
    int total = 0;
    for (const StatSource& source : find_stat_sources(catalog, perception)) {
        total += source.stat(stat);
    }
    return total;
}

} // namespace game::messages

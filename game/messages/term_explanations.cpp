#include "game/messages/term_explanations.hpp"

#include "game/messages/property_text.hpp"

#include <fmt/format.h>

namespace game::messages {
namespace {

MessageLine term_line(const Localizer& localizer, const std::string& name, const std::string& text) {
    return {text.empty() ? "" : capitalized(localizer("term", {{"name", name}, {"text", text}})),
            MessageTone::faint};
}

/// Collects one explanation for each status that some effects give.
struct StatusCollector {
    const Localizer& localizer;
    std::vector<MessageLine> lines{};

    void add(const std::vector<Effect>& effects) {
        for (const Effect& effect : effects) {
            const auto* applied = std::get_if<effect::ApplyStatus>(&effect.action);
            if (const MessageLine line = applied != nullptr && applied->status
                                             ? explain_status(localizer, {applied->status})
                                             : MessageLine{};
                !line.text.empty() && std::ranges::count(lines, line.text, &MessageLine::text) == 0) {
                lines.push_back(line);
            }
        }
    }

    /// A secret trigger counts if there is a summary, because the summary then says what the trigger does.
    void add(const std::vector<Trigger>& triggers, const std::string& summary) {
        for (const Trigger& trigger : triggers) {
            if (!trigger.secret || !summary.empty()) {
                add(trigger.effects);
            }
        }
    }
};

} // namespace

MessageLine explain_status(const Localizer& localizer, const EntityInstance& status) {
    const Prototype& kind = localizer.catalog()[status.kind];
    return term_line(localizer, localizer.entity_name(status),
                     localizer.fill_counters(kind.summary.empty() ? kind.description : kind.summary, status));
}

std::vector<MessageLine> explain_terms(const Localizer& localizer, const Prototype& prototype) {
    StatusCollector statuses{localizer};
    statuses.add(prototype.on, prototype.summary);
    for (int index = 0; prototype.mind && index < prototype.mind->rule_count(); ++index) {
        statuses.add(prototype.mind->rule(index).effects);
    }
    if (const auto& stats = prototype.find<Stats>(); stats && !prototype.find<Actor>()) {
        ecs::each_field(*stats, [&](const ecs::Field& field, int amount) {
            if (amount != 0 && is_numeric_stat(localizer, field.name)) {
                statuses.lines.push_back(term_line(localizer, stat_name(localizer, field.name),
                                                   localizer(fmt::format("about_stat_{}", field.name))));
            }
        });
    }
    return statuses.lines;
}

std::vector<MessageLine> explain_terms(const Localizer& localizer, const Terrain& terrain) {
    StatusCollector statuses{localizer};
    statuses.add(terrain.on, terrain.summary);
    return statuses.lines;
}

} // namespace game::messages

#include "game/messages/term_explanations.hpp"

#include "game/content/unicode.hpp"
#include "game/messages/property_text.hpp"

#include <fmt/format.h>

#include <sstream>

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

/// Adds the text `glossary_NAME` for each text `glossary_NAME_words` that lists a word of the summary.
void add_glossary_lines(const Localizer& localizer, const std::string& summary, std::vector<MessageLine>& lines) {
    constexpr std::string_view suffix = "_words";
    const Catalog& catalog = localizer.catalog();
    const std::string text = content::to_lower(summary);
    for (const Ref<TextTemplate> list : catalog.all<TextTemplate>().refs()) {
        const std::string_view key = catalog.id(list).ends_with(suffix) ? short_name(catalog.id(list)) : "";
        if (!key.starts_with("glossary_")) {
            continue;
        }
        std::istringstream words{content::to_lower(catalog[list].pattern)};
        for (std::string word; std::getline(words, word, '/');) {
            if (!word.empty() && text.find(word) != std::string::npos) {
                lines.push_back({localizer(key.substr(0, key.size() - suffix.size())), MessageTone::faint});
                break;
            }
        }
    }
}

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
    add_glossary_lines(localizer, prototype.summary, statuses.lines);
    if (const auto& stats = prototype.find<Stats>();
        stats && !prototype.find<Actor>() && prototype.summary.empty()) {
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
    add_glossary_lines(localizer, terrain.summary, statuses.lines);
    return statuses.lines;
}

} // namespace game::messages

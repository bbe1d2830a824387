#include "game/content/placeholder_checks.hpp"

#include "game/content/localizer.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace game::content {
namespace {

/// The placeholders that an event's message may use.
constexpr std::array<std::string_view, 5> event_placeholders{"who", "whom", "name", "amount", "region"};

/// Returns the names of the placeholders that a text template may use. `original` is the game's built-in text with
/// the same key, if there is one; its placeholders are allowed. The message of an event or an effect may also use
/// `event_placeholders`, and the counters that the player can see. The names of input actions are allowed in any
/// text, and are not in the returned list.
std::vector<std::string_view> allowed_placeholders(const Catalog& catalog, const ContentDefinition* original,
                                                   bool is_event_message) {
    std::vector<std::string_view> names;
    if (is_event_message) {
        names.assign(event_placeholders.begin(), event_placeholders.end());
        for (const Ref<CounterDefinition> counter : catalog.all<CounterDefinition>().refs()) {
            if (catalog[counter].is_visible()) {
                names.push_back(short_name(catalog.id(counter)));
            }
        }
    }
    const std::string_view original_text = original != nullptr ? original->layers.front()["text"].text() : "";
    for (const TextTemplateSegment& segment : parse_text_template(original_text)) {
        if (segment.is_placeholder && std::ranges::count(names, segment.text) == 0) {
            names.push_back(segment.text);
        }
    }
    return names;
}

void check_text_placeholders(LoadedContent& content, const TomlValue& text_value, std::string_view name,
                             const ContentDefinition* original, bool is_event_message, Ref<Language> language_ref) {
    ModLoadProblems& problems = content.problems;
    const Language* language = language_ref ? &content.catalog[language_ref] : nullptr;
    if (text_value.text().find_first_of("{}") == std::string_view::npos) {
        return;
    }
    const std::vector<std::string_view> allowed =
        allowed_placeholders(content.catalog, original, is_event_message || name.starts_with("event_"));
    for (const TextTemplateSegment& segment : parse_text_template(text_value.text())) {
        const auto report_error = [&](std::string message) {
            problems.add_error(text_value.location_at(segment.offset), std::move(message));
        };
        if (segment.is_touch_choice()) {
            continue;
        }
        if (segment.is_unmatched_brace) {
            report_error(fmt::format("this '{0}' has no partner; for a brace itself, write {0}{0}", segment.text));
        } else if (segment.is_placeholder && std::ranges::count(allowed, segment.text) == 0 &&
                   std::ranges::count(names(InputAction{}), segment.text) == 0) {
            const std::string hint = did_you_mean(segment.text, allowed);
            report_error(fmt::format(
                "{} has no placeholder '{}'{}", name.empty() ? "this line" : fmt::format("'{}'", name),
                segment.text,
                hint.empty() && !allowed.empty()
                    ? fmt::format("; it has {}{}", fmt::join(allowed, ", "),
                                  is_event_message ? ", which include the counters that have a 'name'" : "")
                    : hint));
        } else if (language != nullptr && !segment.plural_forms.empty() &&
                   segment.plural_forms.size() != language->plurals.size() + 1) {
            report_error(fmt::format("a word in {} has {} forms, and this has {}", language->name,
                                     language->plurals.size() + 1, segment.plural_forms.size()));
        }
    }
}

} // namespace

void check_placeholders(LoadedContent& content) {
    const Catalog& catalog = content.catalog;
    const std::span lines = std::as_const(content.definitions).of_kind(TextTemplate::about.name);
    // Do not treat the text of an item's verb (such as "drink") as an event message. It is only a label, and the
    // game fills in no placeholders in it.
    std::vector<bool> can_be_event_message(catalog.all<TextTemplate>().refs().size(), true);
    for (const Ref<Prototype> kind : catalog.all<Prototype>().refs()) {
        if (const auto& item = catalog[kind].find<Item>(); item && item->verb) {
            can_be_event_message[item->verb.index] = false;
        }
    }
    std::set<const ContentDefinition*> referenced;
    for (const std::string_view kind :
         {Prototype::about.name, Terrain::about.name, Region::about.name, Hint::about.name, Menu::about.name,
          StartOption::about.name, GameRules::about.name, CounterDefinition::about.name}) {
        for (const ContentDefinition& definition : content.definitions.of_kind(kind)) {
            std::ranges::copy_if(
                definition.references, std::inserter(referenced, referenced.end()),
                [&](const ContentDefinition* mentioned) { return mentioned->kind == TextTemplate::about.name; });
        }
    }
    for (const ContentDefinition& line : lines) {
        if (line.catalog_index >= 0) {
            const Ref<Language> language = catalog[Ref<TextTemplate>{line.catalog_index}].language;
            // A text counts as an event message if a definition refers to it. If loading had errors, such a
            // reference may have been lost, so a mod's text then counts as an event message even without one.
            const bool is_event_message = can_be_event_message[line.catalog_index] &&
                                          (referenced.contains(&line) ||
                                           (content.problems.has_errors() && line.mod().id != interface_mod_id));
            // Find the game's built-in text with the same name, to compare their placeholders. Skip this if one of
            // a mod's definitions refers to the mod's text, because the equal name is then a coincidence. If
            // nothing refers to it, a later check reports it as unused.
            const ContentDefinition* original =
                referenced.contains(&line) && line.mod().id != interface_mod_id
                    ? nullptr
                    : content.definitions.find(TextTemplate::about.name,
                                               fmt::format("{}:{}", interface_mod_id, short_name(line.id)),
                                               line.origin);
            check_text_placeholders(content, line.value["text"], short_name(line.id), original, is_event_message,
                                    language);
        }
    }
}

void check_inline_placeholders(LoadedContent& content, const TomlValue& line, Ref<Language> language) {
    check_text_placeholders(content, line, {}, nullptr, true, language);
}

} // namespace game::content

#include "game/content/placeholder_checks.hpp"

#include "game/content/localizer.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace game::content {
namespace {

/// The placeholders that an event's message may use.
constexpr std::array<std::string_view, 5> event_placeholders{"who", "whom", "name", "amount", "region"};

/// Returns the placeholders that a text template may use. Text that the game looks up by key may use the
/// placeholders of its `original` in the `interface` mod. Text for an event or an effect may use
/// `event_placeholders`. Input action names are allowed in any text, and are not in the returned list.
std::vector<std::string_view> allowed_placeholders(const ContentDefinition& line, const ContentDefinition* original,
                                                   bool is_event_message) {
    std::vector<std::string_view> names;
    if (is_event_message || short_name(line.id).starts_with("event_")) {
        names.assign(event_placeholders.begin(), event_placeholders.end());
    }
    const std::string_view original_text = original != nullptr ? original->layers.front()["text"].text() : "";
    for (const TextTemplateSegment& segment : parse_text_template(original_text)) {
        if (segment.is_placeholder && std::ranges::count(names, segment.text) == 0) {
            names.push_back(segment.text);
        }
    }
    return names;
}

void check_text_placeholders(const ContentDefinition& line, const ContentDefinition* original,
                             bool is_event_message, const Language* language, ModLoadProblems& problems) {
    const TomlValue& text_value = line.value["text"];
    if (text_value.text().find_first_of("{}") == std::string_view::npos) {
        return;
    }
    const std::vector<std::string_view> allowed = allowed_placeholders(line, original, is_event_message);
    for (const TextTemplateSegment& segment : parse_text_template(text_value.text())) {
        const auto report_error = [&](std::string message) {
            problems.add_error(text_value.location_at(segment.offset), std::move(message));
        };
        if (segment.is_unmatched_brace) {
            report_error(fmt::format("this '{0}' has no partner; for a brace itself, write {0}{0}", segment.text));
        } else if (segment.is_placeholder && std::ranges::count(allowed, segment.text) == 0 &&
                   std::ranges::count(names(InputAction{}), segment.text) == 0) {
            const std::string hint = did_you_mean(segment.text, allowed);
            report_error(fmt::format(
                "'{}' has no placeholder '{}'{}", short_name(line.id), segment.text,
                hint.empty() && !allowed.empty() ? fmt::format("; it has {}", fmt::join(allowed, ", ")) : hint));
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
    // An item refers to the text of its verb, but that text is a label and receives no placeholder values.
    std::vector<bool> can_be_event_message(catalog.all<TextTemplate>().refs().size(), true);
    for (const Ref<Prototype> kind : catalog.all<Prototype>().refs()) {
        if (const auto& item = catalog[kind].find<Item>(); item && item->verb) {
            can_be_event_message[item->verb.index] = false;
        }
    }
    std::set<const ContentDefinition*> referenced;
    for (const std::string_view kind :
         {Prototype::about.name, Terrain::about.name, Region::about.name, Hint::about.name}) {
        for (const ContentDefinition& definition : content.definitions.of_kind(kind)) {
            std::ranges::copy_if(
                definition.references, std::inserter(referenced, referenced.end()),
                [&](const ContentDefinition* mentioned) { return mentioned->kind == TextTemplate::about.name; });
        }
    }
    for (const ContentDefinition& line : lines) {
        if (line.catalog_index >= 0) {
            const Ref<Language> language = catalog[Ref<TextTemplate>{line.catalog_index}].language;
            // After an error elsewhere, a reference to this text may have been lost, so assume that the text is an
            // event message.
            const bool is_event_message = can_be_event_message[line.catalog_index] &&
                                          (referenced.contains(&line) ||
                                           (content.problems.has_errors() && line.mod().id != interface_mod_id));
            // If a mod's own text is referenced by a definition, do not compare it with the `interface` text of the
            // same name. An unreferenced text with such a name is reported later as unused.
            const ContentDefinition* original =
                referenced.contains(&line) && line.mod().id != interface_mod_id
                    ? nullptr
                    : content.definitions.find(TextTemplate::about.name,
                                               fmt::format("{}:{}", interface_mod_id, short_name(line.id)),
                                               line.origin);
            check_text_placeholders(line, original, is_event_message, language ? &catalog[language] : nullptr,
                                    content.problems);
        }
    }
}

} // namespace game::content

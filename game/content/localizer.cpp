#include "game/content/localizer.hpp"

#include "game/content/unicode.hpp"

#include <charconv>

namespace game::content {
namespace {

/// Returns the number at the end of `text`, such as 8 for "2–8". That number selects the plural form.
std::optional<int> last_number_in(std::string_view text) {
    const std::string_view digits = text.substr(text.find_last_not_of("0123456789") + 1);
    int number = 0;
    return std::from_chars(digits.data(), digits.data() + digits.size(), number).ec == std::errc{}
               ? std::optional{number}
               : std::nullopt;
}

} // namespace

std::vector<TextTemplateSegment> parse_text_template(std::string_view pattern) {
    std::vector<TextTemplateSegment> segments;
    for (std::size_t at = 0; at < pattern.size();) {
        const std::string_view rest = pattern.substr(at);
        const std::size_t next = std::min(rest.find_first_of("{}", 1), rest.size());
        TextTemplateSegment& segment = segments.emplace_back(TextTemplateSegment{rest.substr(0, 1), at});
        if (rest.starts_with("{{") || rest.starts_with("}}")) {
            at += 2;
        } else if (rest.starts_with('{') && rest.substr(next).starts_with('}')) {
            std::string_view inside = rest.substr(1, next - 1);
            for (std::size_t bar = 0; (bar = inside.rfind('|')) != std::string_view::npos;
                 inside = inside.substr(0, bar)) {
                segment.plural_forms.insert(segment.plural_forms.begin(), inside.substr(bar + 1));
            }
            segment.text = inside;
            segment.is_placeholder = true;
            at += next + 1;
        } else {
            segment.is_unmatched_brace = rest.starts_with('{') || rest.starts_with('}');
            segment.text = segment.is_unmatched_brace ? segment.text : rest.substr(0, next);
            at += segment.text.size();
        }
    }
    return segments;
}

std::string Localizer::operator()(std::string_view key, const std::vector<PlaceholderValue>& values) const {
    const Ref<TextTemplate> text = catalog_.all<TextTemplate>().find_first_defined(key);
    return text ? (*this)(text, values) : std::string{key};
}

std::string Localizer::fill(const TextTemplate& text, const std::vector<PlaceholderValue>& values) const {
    const auto& [pattern, language] = text;
    std::string filled;
    for (const TextTemplateSegment& segment : parse_text_template(pattern)) {
        const auto match = segment.is_placeholder ? std::ranges::find(values, segment.text, &PlaceholderValue::name)
                                                  : values.end();
        filled += match == values.end() ? text_without_value(segment) : form_for(segment, match->value, language);
    }
    return filled;
}

std::string Localizer::form_for(const TextTemplateSegment& placeholder, const std::string& value,
                                Ref<Language> language) const {
    const std::vector<std::string_view>& forms = placeholder.plural_forms;
    if (forms.empty()) {
        return value;
    }
    const std::optional<int> number = last_number_in(value);
    const std::size_t form = number && language ? catalog_[language].plural_form(*number) : forms.size();
    return std::string{forms[std::min(form, forms.size() - 1)]};
}

std::string Localizer::sentence(Ref<TextTemplate> text, const std::vector<PlaceholderValue>& values) const {
    const std::string& pattern = catalog_[text].pattern;
    const bool starts_with_key =
        pattern.starts_with('{') &&
        std::ranges::count(names(InputAction{}), parse_text_template(pattern).front().text) > 0;
    return starts_with_key ? (*this)(text, values) : capitalized((*this)(text, values));
}

bool Localizer::has_placeholder(std::string_view key, std::string_view placeholder) const {
    const Ref<TextTemplate> text = catalog_.all<TextTemplate>().find_first_defined(key);
    return text && std::ranges::any_of(parse_text_template(catalog_[text].pattern),
                                       [&](const TextTemplateSegment& segment) {
                                           return segment.is_placeholder && segment.text == placeholder;
                                       });
}

std::string Localizer::range_text(IntRange span) const {
    return span.min == span.max ? std::to_string(span.min)
                                : (*this)("span", {{"min", span.min}, {"max", span.max}});
}

std::optional<std::string> Localizer::field_formula_text(std::string_view path,
                                                         const EntityInstance& entity) const {
    const Prototype& kind = catalog_[entity.kind];
    std::optional<std::string> text;
    for (const FieldFormula& field : kind.formulas) {
        if (field.has_path(path)) {
            const Prototype numbers = kind.with_results(entity.results);
            field.visit_field(
                [&]<class Component>(std::type_identity<Component>) {
                    const auto& found = numbers.find<Component>();
                    return found ? &*found : nullptr;
                },
                [&](const auto& value) {
                    const IntRange span = to_formula_result(value).range();
                    text = range_text({std::abs(span.min), std::abs(span.max)});
                });
        }
    }
    return text;
}

std::string Localizer::text_without_value(const TextTemplateSegment& segment) const {
    if (segment.is_touch_choice()) {
        return std::string{segment.plural_forms[uses_touch_ ? 1 : 0]};
    }
    constexpr auto actions = names(InputAction{});
    std::string text{segment.text};
    const auto action = std::ranges::find(actions, segment.text);
    if (!segment.is_placeholder || action == actions.end()) {
        return segment.is_placeholder ? "{" + text + "}" : text;
    }
    std::ranges::replace(text, '_', ' ');
    const auto key = keys_.find(static_cast<InputAction>(action - actions.begin()));
    return key != keys_.end() ? key->second : "'" + text + "'";
}

std::string Localizer::entity_name(const EntityInstance& entity) const {
    std::string name = fill_counters(catalog_[entity.kind].name, entity);
    for (const auto [counter, value] : entity.counters) {
        if (catalog_[counter].title && value != 0) {
            name = (*this)(catalog_[counter].title, {{"name", name}, {"amount", value}});
        }
    }
    return entity.count == 1 ? name : (*this)("counted", {{"name", name}, {"count", entity.count}});
}

std::optional<std::string> Localizer::own_value_text(std::string_view name, const EntityInstance& entity) const {
    const Ref<CounterDefinition> counter = catalog_.all<CounterDefinition>().find(name);
    if (!counter || !catalog_[counter].is_visible()) {
        return field_formula_text(name, entity);
    }
    const auto is_named = [&](Ref<CounterDefinition> each) { return short_name(catalog_.id(each)) == name; };
    if (const auto own = std::ranges::find_if(entity.counters, is_named, &CounterValue::counter);
        own != entity.counters.end()) {
        return counter_value_text(*own);
    }
    const auto start = catalog_[entity.kind].counters.find(counter);
    return start == catalog_[entity.kind].counters.end() ? counter_value_text({counter, 0})
           : start->second.nodes.empty()                 ? counter_value_text({counter, start->second.constant})
                                                         : "?";
}

std::string Localizer::fill_counters(const std::string& text, const EntityInstance& entity) const {
    if (text.find('{') == std::string::npos) {
        return text;
    }
    // Names and descriptions do not record their language, so they follow the plural rules of the interface.
    const Ref<TextTemplate> sample = catalog_.all<TextTemplate>().find_first_defined("sentence");
    const Ref<Language> language = sample ? catalog_[sample].language : Ref<Language>{};
    std::string filled;
    for (const TextTemplateSegment& segment : parse_text_template(text)) {
        const std::optional<std::string> value =
            segment.is_placeholder ? own_value_text(segment.text, entity) : std::nullopt;
        filled += !value ? text_without_value(segment) : form_for(segment, *value, language);
    }
    // A counter with no word for its value leaves a gap.
    filled.erase(std::ranges::unique(filled, [](char a, char b) { return a == ' ' && b == ' '; }).begin(),
                 filled.end());
    filled.erase(filled.find_last_not_of(' ') + 1);
    return filled.erase(0, filled.starts_with(' ') ? 1 : 0);
}

std::string Localizer::counter_value_text(const CounterValue& counter) const {
    const std::vector<std::string>& words = catalog_[counter.counter].words;
    return words.empty()                                              ? std::to_string(counter.value)
           : counter.value >= 1 && counter.value <= std::ssize(words) ? words[counter.value - 1]
                                                                      : "";
}

std::vector<PlaceholderValue> Localizer::counter_placeholders(std::span<const CounterValue> counters) const {
    std::vector<PlaceholderValue> values;
    for (const CounterValue& counter : counters) {
        values.emplace_back(short_name(catalog_.id(counter.counter)), counter_value_text(counter));
    }
    // The first placeholder with a name is the one that is used.
    for (const Ref<CounterDefinition> counter : catalog_.all<CounterDefinition>().refs()) {
        values.emplace_back(short_name(catalog_.id(counter)), counter_value_text({counter, 0}));
    }
    return values;
}

std::string Localizer::tag_name(std::string_view word) const {
    if (word.starts_with('@')) {
        return (*this)(std::string{"category_"}.append(word.substr(1)));
    }
    const Ref<TextTemplate> text =
        catalog_.all<TextTemplate>().find_first_defined(std::string{"word_"}.append(word));
    const Ref<Prototype> named = catalog_.all<Prototype>().find(word);
    return text ? (*this)(text) : named ? entity_name(named) : std::string{word};
}

std::string Localizer::tag_names(std::vector<std::string> tags) const {
    std::ranges::transform(tags, tags.begin(), [&](const std::string& word) { return tag_name(word); });
    return join(tags);
}

std::string Localizer::counter_text(const CounterValue& counter) const {
    return (*this)("counter", {{"name", catalog_[counter.counter].name}, {"value", counter_value_text(counter)}});
}

std::string Localizer::participant_name(const EventParticipant& participant) const {
    if (participant.is_player || !participant.kind) {
        return (*this)(participant.is_player ? "you" : "something");
    }
    const std::string name = entity_name(EntityInstance{participant.kind, 1, participant.counters});
    const Prototype& kind = catalog_[participant.kind];
    return kind.has_proper_name || (kind.is_intangible() && !kind.find<Boon>()) ? name
                                                                                : (*this)("the", {{"name", name}});
}

std::string Localizer::join(const std::vector<std::string>& parts) const {
    std::string joined;
    for (const std::string& part : parts) {
        joined += joined.empty() ? part : (*this)("comma") + part;
    }
    return joined;
}

std::string Localizer::join_with_and(std::vector<std::string> parts) const {
    if (parts.size() < 2) {
        return join(parts);
    }
    const std::string last = std::move(parts.back());
    parts.pop_back();
    return (*this)(parts.size() == 1 ? "list_of_two" : "list_of_many", {{"list", join(parts)}, {"last", last}});
}

std::string capitalized(std::string text) {
    constexpr std::size_t longest_character = 4;
    const std::u32string start = decode_utf8(std::string_view{text}.substr(0, longest_character));
    return start.empty() || to_title_case(start[0]) == start[0]
               ? text
               : text.replace(0, encode_utf8(start[0]).size(), encode_utf8(to_title_case(start[0])));
}

} // namespace game::content

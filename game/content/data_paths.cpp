#include "game/content/data_paths.hpp"

#include "game/content/formula_parser.hpp"

#include <fmt/format.h>

#include <charconv>

namespace game::content {
namespace {

/// The number that a path leads to, or else the reason why it leads nowhere.
using PathResult = std::variant<IntRange, std::string>;

/// One step of a path, such as `use#2`. `position` counts from 1, and is 0 if the step has no `#`.
struct PathStep {
    std::string_view word;
    int position = 0;

    explicit PathStep(std::string_view text) : word{text.substr(0, text.find('#'))} {
        if (word.size() < text.size()) {
            std::from_chars(text.data() + word.size() + 1, text.data() + text.size(), position);
        }
    }
};

const TomlValue* pick_element(const TomlValue& list, PathStep step) {
    const auto is_word = [&](const TomlValue::TomlTableEntry& entry) { return entry.value.text() == step.word; };
    int matches = 0;
    for (const TomlValue& element : list.elements()) {
        if ((step.word.empty() || std::ranges::any_of(element.entries(), is_word)) && ++matches >= step.position) {
            return &element;
        }
    }
    return nullptr;
}

/// A step from a trigger or an urge goes to one of its keys, or else to one of the effects under `do`.
const TomlValue* follow_step(const TomlValue& from, PathStep step) {
    const TomlValue* child = from.find(step.word);
    return child != nullptr ? child : pick_element(from["do"], step);
}

/// Returns the numbers and dice in a formula, in order. Dice and a bonus, as in `1d3 + 5`, count as one.
std::vector<IntRange> numbers_in_formula(std::string_view formula) {
    constexpr std::string_view word_letters = "0123456789abcdefghijklmnopqrstuvwxyz_";
    std::vector<IntRange> numbers;
    bool is_after_dice = false;
    for (std::size_t end = 0, start = 0;
         (start = formula.find_first_of(word_letters, end)) != std::string_view::npos;) {
        std::string gap{formula.substr(end, start - end)};
        std::erase(gap, ' ');
        end = std::min(formula.find_first_not_of(word_letters, start), formula.size());
        const std::string_view word = formula.substr(start, end - start);
        const std::size_t next = formula.find_first_not_of(' ', end);
        const bool is_factor = next != std::string_view::npos && (formula[next] == '*' || formula[next] == '/');
        int number = 0;
        const bool is_number =
            std::from_chars(word.data(), word.data() + word.size(), number).ptr == word.data() + word.size();
        const std::optional<Dice> dice = is_number ? std::nullopt : parse_dice(word);
        if (is_number && is_after_dice && !is_factor && (gap == "+" || gap == "-")) {
            const int bonus = gap == "+" ? number : -number;
            numbers.back() = {numbers.back().min + bonus, numbers.back().max + bonus};
        } else if (is_number || dice) {
            numbers.push_back(dice ? dice->range() : IntRange{number, number});
        }
        is_after_dice = dice.has_value();
    }
    return numbers;
}

/// A number loses its sign, because the words around it say whether it is a gain or a loss.
PathResult number_at(const TomlValue& value, PathStep last_step) {
    const auto magnitude = [](const TomlValue& number) {
        return static_cast<int>(std::abs(
            std::clamp<std::int64_t>(*number.as<std::int64_t>(), -Formula::max_value, Formula::max_value)));
    };
    const auto is_number = [](const TomlValue& each) { return each.as<std::int64_t>() != nullptr; };
    if (is_number(value)) {
        return IntRange{magnitude(value), magnitude(value)};
    }
    if (value.elements().size() == 2 && std::ranges::all_of(value.elements(), is_number)) {
        return IntRange{magnitude(value.elements().front()), magnitude(value.elements().back())};
    }
    const std::vector<IntRange> numbers = numbers_in_formula(value.text());
    if (numbers.empty()) {
        return fmt::format("'{}' is not a number", last_step.word);
    }
    if (last_step.position > std::ssize(numbers) || (last_step.position < 1 && numbers.size() > 1)) {
        return fmt::format("'{0}' is a formula with {1} numbers; pick one, from {0}#1 to {0}#{1}", last_step.word,
                           numbers.size());
    }
    return numbers[std::max(last_step.position, 1) - 1];
}

PathResult follow_path(const TomlValue& root, std::string_view path) {
    const std::string_view text = path.substr(0, path.find('.'));
    const PathStep step{text};
    const TomlValue* next = follow_step(root, step);
    if (next == nullptr) {
        return fmt::format("there is no '{}' at that point", text);
    }
    return text.size() == path.size() ? number_at(*next, step) : follow_path(*next, path.substr(text.size() + 1));
}

/// Finds the entity `NAME`, or the definition `KIND/NAME`.
const ContentDefinition* find_start(const DefinitionIndex& definitions, std::string_view id,
                                    SourceLocation origin) {
    const std::size_t slash = id.find('/');
    const std::string_view kind = slash == std::string_view::npos ? Prototype::about.name : id.substr(0, slash);
    bool is_kind = false;
    Catalog::each_kind(
        [&]<class Kind>(std::type_identity<Kind>) { is_kind = is_kind || kind == Kind::about.name; });
    return is_kind ? definitions.find(kind, id.substr(slash + 1), origin) : nullptr;
}

/// Returns the length of a placeholder in the source text, with its braces and plural forms.
std::size_t source_length(std::string_view text, const TextTemplateSegment& placeholder) {
    return text.find('}', placeholder.offset) + 1 - placeholder.offset;
}

} // namespace

bool DataPathFiller::fill(std::string& text, std::string_view key, const ContentDefinition& definition,
                          std::span<const FieldFormula> live_fields) const {
    if (text.find('{') == std::string::npos) {
        return true;
    }
    const SourceLocation origin = definition.value[key].origin;
    const auto resolve = [&](std::string_view path) -> PathResult {
        const std::size_t colon = path.rfind(':');
        const ContentDefinition* start =
            colon == std::string_view::npos ? &definition : find_start(definitions, path.substr(0, colon), origin);
        return start != nullptr ? follow_path(start->value, path.substr(colon + 1))
                                : fmt::format("there is no {} '{}'",
                                              path.find('/') == std::string_view::npos ? "entity" : "definition",
                                              path.substr(0, colon));
    };
    std::string filled;
    std::size_t copied = 0;
    bool is_complete = true;
    for (const TextTemplateSegment& segment : parse_text_template(text)) {
        const auto is_named = [&](const FieldFormula& field) { return field.has_path(segment.text); };
        if (!segment.is_placeholder || !is_data_path(segment.text) || std::ranges::any_of(live_fields, is_named)) {
            continue;
        }
        const std::string source = text.substr(segment.offset, source_length(text, segment));
        filled += text.substr(copied, segment.offset - copied);
        copied = segment.offset + source.size();
        const PathResult result = resolve(segment.text);
        if (const auto* number = std::get_if<IntRange>(&result)) {
            filled += localizer.fill({source, definitions.language_at(origin)},
                                     {{segment.text, localizer.range_text(*number)}});
            continue;
        }
        filled += '?';
        is_complete = false;
        // If another mod has changed the data, the text is not at fault.
        if (definition.text_state == ContentDefinition::TextState::current && !definition.incomplete &&
            definition.catalog_index >= 0 && origin.source->mod->is_requested) {
            problems.add_warning(origin, fmt::format("the path '{}' leads to no number: {}", segment.text,
                                                     std::get<std::string>(result)));
        }
    }
    text = filled + text.substr(copied);
    return is_complete;
}

} // namespace game::content

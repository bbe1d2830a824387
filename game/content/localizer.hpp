#pragma once

#include "game/model/entity_instance.hpp"
#include "game/model/update.hpp"

namespace game::content {

/// The tone of a message for the player, such as good or bad news. The interface uses the tone to style the
/// message.
enum class MessageTone { plain, faint, good, bad, notable };
constexpr auto names(MessageTone tag) {
    return enumerator_names(tag);
}

struct MessageLine {
    std::string text;
    MessageTone tone = MessageTone::plain;

    static constexpr ecs::About about{"line", "A message for the player."};
    static void fields(auto& list) {
        list.state(&MessageLine::text, "text", "The text of the message.");
        list.state(&MessageLine::tone, "tone", "The tone of the message, such as good or bad news.");
    }
};

/// The name of one placeholder in a text template, and the text that replaces it.
struct PlaceholderValue {
    std::string_view name;
    std::string value;

    PlaceholderValue(std::string_view placeholder, std::string_view text) : name{placeholder}, value{text} {}
    PlaceholderValue(std::string_view placeholder, int number) : name{placeholder}, value{std::to_string(number)} {}
};

/// One part of a parsed text template: literal text, a placeholder `{name}`, or a plural placeholder
/// `{name|one|many}`. A plural placeholder selects a form by the number given for `name`. `{{` and `}}` are literal
/// braces.
struct TextTemplateSegment {
    std::string_view text;
    std::size_t offset = 0;
    bool is_placeholder = false;
    /// True if the segment is a `{` or `}` that has no matching brace.
    bool is_unmatched_brace = false;
    std::vector<std::string_view> plural_forms{};

    /// True for `{touch|Press|Tap}`, whose second form is for a player who uses a touch screen.
    [[nodiscard]] bool is_touch_choice() const {
        return is_placeholder && text == "touch" && plural_forms.size() == 2;
    }
};

std::vector<TextTemplateSegment> parse_text_template(std::string_view pattern);

/// Looks up the localized text that mods define, and fills in its placeholders. Inserted values are never expanded
/// again, so they may safely contain braces.
class Localizer {
public:
    /// Any text may use an input action as a placeholder, such as `{shutter}`. `keys` gives the key name to show
    /// for each action. An action that is not in `keys` is shown as its text-mode command. Any text may also use
    /// `{touch|Press|Tap}`, which shows its second form if `uses_touch` is true.
    explicit Localizer(Catalog catalog, std::map<InputAction, std::string> keys = {}, bool uses_touch = false)
        : catalog_{std::move(catalog)}, keys_{std::move(keys)}, uses_touch_{uses_touch} {}

    [[nodiscard]] const Catalog& catalog() const { return catalog_; }
    [[nodiscard]] bool has_text(std::string_view key) const {
        return static_cast<bool>(catalog_.all<TextTemplate>().find_first_defined(key));
    }
    /// Returns the text for `key` with its placeholders filled in. If there is no such text, returns the key
    /// itself, so that the missing text is easy to notice.
    [[nodiscard]] std::string operator()(std::string_view key,
                                         const std::vector<PlaceholderValue>& values = {}) const;
    [[nodiscard]] std::string operator()(Ref<TextTemplate> text,
                                         const std::vector<PlaceholderValue>& values = {}) const {
        return fill(catalog_[text], values);
    }
    [[nodiscard]] std::string fill(const TextTemplate& text, const std::vector<PlaceholderValue>& values) const;
    /// Fills in a text and gives it a capital letter, unless it starts with the name of a key. `S` and `s` are
    /// different keys.
    [[nodiscard]] std::string sentence(Ref<TextTemplate> text, const std::vector<PlaceholderValue>& values) const;
    /// True if the text for `key` exists and has the placeholder.
    [[nodiscard]] bool has_placeholder(std::string_view key, std::string_view placeholder) const;

    /// Returns a number, or a range such as "2–8".
    [[nodiscard]] std::string range_text(IntRange span) const;

    /// Returns an entity's display name, with the count unless it is 1: "rat" or "dart ×3".
    [[nodiscard]] std::string entity_name(Ref<Prototype> kind, int count = 1) const {
        return entity_name(EntityInstance{kind, count});
    }

    /// The same, with the entity's counters filled in: "+2 sword".
    [[nodiscard]] std::string entity_name(const EntityInstance& entity) const;

    /// Fills in the counters that an entity's name or description shows in braces. A counter that the entity does
    /// not list is shown with its starting value, or as a question mark if that is rolled. Also fills in keys, and
    /// paths to the formulas in the entity's components.
    [[nodiscard]] std::string fill_counters(const std::string& text, const EntityInstance& entity) const;

    /// Returns a counter's value as the player sees it: a number, or one of the counter's `words`.
    [[nodiscard]] std::string counter_value_text(const CounterValue& counter) const;

    /// Returns a placeholder for each counter of the catalog, with its value in `counters`, or else zero.
    [[nodiscard]] std::vector<PlaceholderValue> counter_placeholders(std::span<const CounterValue> counters) const;
    /// Returns the display name of a tag or damage type. Uses the text `word_TAG` if it exists, then the name of
    /// the entity with that id, and otherwise the tag itself.
    [[nodiscard]] std::string tag_name(std::string_view word) const;
    [[nodiscard]] std::string tag_names(std::vector<std::string> tags) const;
    /// Formats a counter's name and value, such as "charges 2".
    [[nodiscard]] std::string counter_text(const CounterValue& counter) const;
    /// Returns the name that a message uses for a participant in an event: "the rat", "burning", "you" or
    /// "something".
    [[nodiscard]] std::string participant_name(const EventParticipant& participant) const;
    [[nodiscard]] std::string join(const std::vector<std::string>& parts) const;
    /// Joins parts like `join`, but with "and" before the last one.
    [[nodiscard]] std::string join_with_and(std::vector<std::string> parts) const;

private:
    /// Returns the text for a segment that was given no value: literal text, the key for an input action, or else
    /// the unchanged `{placeholder}`.
    [[nodiscard]] std::string text_without_value(const TextTemplateSegment& segment) const;

    /// Returns the value itself, or the plural form that it selects if the placeholder lists forms.
    [[nodiscard]] std::string form_for(const TextTemplateSegment& placeholder, const std::string& value,
                                       Ref<Language> language) const;
    /// Returns the value of one of the entity's visible counters or formulas, if it has one with this name.
    [[nodiscard]] std::optional<std::string> own_value_text(std::string_view name,
                                                            const EntityInstance& entity) const;
    /// Returns the current value of the component's formula that `path` names, if there is such a formula.
    [[nodiscard]] std::optional<std::string> field_formula_text(std::string_view path,
                                                                const EntityInstance& entity) const;

    Catalog catalog_;
    std::map<InputAction, std::string> keys_;
    bool uses_touch_;
};

std::string capitalized(std::string text);

/// Builds the localization key for an enum value, such as "mood_asleep".
template <class Enum>
std::string text_key_for(std::string_view prefix, Enum value) {
    return std::string{prefix}.append("_").append(name_of(value));
}

} // namespace game::content

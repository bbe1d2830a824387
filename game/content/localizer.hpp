#pragma once

#include "game/model/update.hpp"

namespace game::content {

/// How a line should strike the player.
enum class MessageTone { plain, faint, good, bad, notable };
constexpr auto names(MessageTone /*tag*/) {
    return std::array{"plain", "faint", "good", "bad", "notable"};
}

struct MessageLine {
    std::string text;
    MessageTone tone = MessageTone::plain;

    static constexpr ecs::About about{"line", "Something that the player is told."};
    static void fields(auto& list) {
        list.state(&MessageLine::text, "text", "The words.");
        list.state(&MessageLine::tone, "tone", "How they should strike the player.");
    }
};

/// What goes into one placeholder.
struct PlaceholderValue {
    std::string_view name;
    std::string value;

    PlaceholderValue(std::string_view placeholder, std::string_view text) : name{placeholder}, value{text} {}
    PlaceholderValue(std::string_view placeholder, int number) : name{placeholder}, value{std::to_string(number)} {}
};

/// Part of a line of text: plain words, or `{name}`, or `{name|one|many}`, which is whichever of those
/// forms goes with the number that fills `name`. A doubled brace is a plain one.
struct TextTemplateSegment {
    std::string_view text;
    std::size_t offset = 0;
    bool is_placeholder = false;
    /// A brace with no partner.
    bool is_unmatched_brace = false;
    std::vector<std::string_view> plural_forms{};
};

std::vector<TextTemplateSegment> parse_text_template(std::string_view pattern);

/// The mods' text. What is put into a placeholder is never read for placeholders itself.
class Localizer {
public:
    /// Any line may name an action, as in `{shutter}`. With no `keys` for them, they are the words of the text
    /// mode.
    explicit Localizer(Catalog catalog, std::map<InputAction, std::string> keys = {})
        : catalog_{std::move(catalog)}, keys_{std::move(keys)} {}

    [[nodiscard]] const Catalog& catalog() const { return catalog_; }
    [[nodiscard]] bool has_text(std::string_view key) const {
        return static_cast<bool>(catalog_.all<TextTemplate>().find_first_defined(key));
    }
    /// The key itself if there is no such text, so that the gap shows.
    [[nodiscard]] std::string operator()(std::string_view key,
                                         const std::vector<PlaceholderValue>& values = {}) const;
    [[nodiscard]] std::string operator()(Ref<TextTemplate> text,
                                         const std::vector<PlaceholderValue>& values = {}) const;

    /// "rat", or "dart ×3".
    [[nodiscard]] std::string entity_name(Ref<Prototype> kind, int counter_text = 1) const;
    /// What a tag or a type of damage is called: the text `word_` and it, or else the entity that it names, or else
    /// the word itself.
    [[nodiscard]] std::string tag_name(std::string_view word) const;
    [[nodiscard]] std::string tag_names(std::vector<std::string> tags) const;
    /// "charges 2".
    [[nodiscard]] std::string counter_text(const CounterValue& counter_text) const;
    /// "the rat", "burning", "you" or "something".
    [[nodiscard]] std::string participant_name(const EventParticipant& participant) const;
    [[nodiscard]] std::string join(const std::vector<std::string>& parts) const;

private:
    [[nodiscard]] std::string text_without_value(const TextTemplateSegment& segment) const;

    Catalog catalog_;
    std::map<InputAction, std::string> keys_;
};

std::string capitalized(std::string text);

/// The name of the text for an enum's value: "mood_asleep".
template <class Enum>
std::string text_key_for(std::string_view prefix, Enum value) {
    return std::string{prefix}.append("_").append(name_of(value));
}

} // namespace game::content

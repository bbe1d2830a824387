#pragma once

#include "game/model/update.hpp"

namespace game::content {

/// How a line should strike the player.
enum class Tone { plain, faint, good, bad, notable };
constexpr auto names(Tone /*tag*/) {
    return std::array{"plain", "faint", "good", "bad", "notable"};
}

struct Line {
    std::string text;
    Tone tone = Tone::plain;

    static constexpr ecs::About about{"line", "Something that the player is told."};
    static void fields(auto& list) {
        list.state(&Line::text, "text", "The words.");
        list.state(&Line::tone, "tone", "How they should strike the player.");
    }
};

/// What goes into one placeholder.
struct Filler {
    std::string_view name;
    std::string value;

    Filler(std::string_view placeholder, std::string_view text) : name{placeholder}, value{text} {}
    Filler(std::string_view placeholder, int number) : name{placeholder}, value{std::to_string(number)} {}
};

/// Part of a line of text: plain words, or `{name}`, or `{name|one|many}`, which is whichever of those
/// forms goes with the number that fills `name`. A doubled brace is a plain one.
struct Piece {
    std::string_view text;
    std::size_t offset = 0;
    bool is_placeholder = false;
    /// A brace with no partner.
    bool is_stray = false;
    std::vector<std::string_view> forms{};
};

std::vector<Piece> pieces_of(std::string_view pattern);

/// The mods' text. What is put into a placeholder is never read for placeholders itself.
class Words {
public:
    /// Any line may name an action, as in `{shutter}`. With no `keys` for them, they are the words of the text
    /// mode.
    explicit Words(Catalog catalog, std::map<Action, std::string> keys = {})
        : catalog_{std::move(catalog)}, keys_{std::move(keys)} {}

    [[nodiscard]] const Catalog& catalog() const { return catalog_; }
    [[nodiscard]] bool has(std::string_view key) const {
        return static_cast<bool>(catalog_.all<Text>().original(key));
    }
    /// The key itself if there is no such text, so that the gap shows.
    [[nodiscard]] std::string operator()(std::string_view key, const std::vector<Filler>& fillers = {}) const;
    [[nodiscard]] std::string operator()(Ref<Text> text, const std::vector<Filler>& fillers = {}) const;

    /// "rat", or "dart ×3".
    [[nodiscard]] std::string name(Ref<Prototype> kind, int count = 1) const;
    /// What a tag or a type of damage is called: the text `word_` and it, or else the entity that it names, or else
    /// the word itself.
    [[nodiscard]] std::string sort(std::string_view word) const;
    [[nodiscard]] std::string sorts(std::vector<std::string> words) const;
    /// "charges 2".
    [[nodiscard]] std::string count(const Count& count) const;
    /// "the rat", "burning", "you" or "something".
    [[nodiscard]] std::string the(const Party& party) const;
    [[nodiscard]] std::string join(const std::vector<std::string>& parts) const;

private:
    [[nodiscard]] std::string unfilled(const Piece& piece) const;

    Catalog catalog_;
    std::map<Action, std::string> keys_;
};

std::string capitalised(std::string text);

/// The name of the text for an enum's value: "mood_asleep".
template <class Enum>
std::string key_for(std::string_view prefix, Enum value) {
    return std::string{prefix}.append("_").append(name_of(value));
}

} // namespace game::content

#include "game/content/words.hpp"

#include "game/content/unicode.hpp"

#include <charconv>

namespace game::content {
namespace {

/// The 8 of "2–8", which is what a plural goes by.
std::optional<int> last_number_in(std::string_view text) {
    const std::string_view digits = text.substr(text.find_last_not_of("0123456789") + 1);
    int number = 0;
    return std::from_chars(digits.begin(), digits.end(), number).ec == std::errc{} ? std::optional{number}
                                                                                   : std::nullopt;
}

} // namespace

std::vector<Piece> pieces_of(std::string_view pattern) {
    std::vector<Piece> pieces;
    for (std::size_t at = 0; at < pattern.size();) {
        const std::string_view rest = pattern.substr(at);
        const std::size_t next = std::min(rest.find_first_of("{}", 1), rest.size());
        Piece& piece = pieces.emplace_back(Piece{rest.substr(0, 1), at});
        if (rest.starts_with("{{") || rest.starts_with("}}")) {
            at += 2;
        } else if (rest.starts_with('{') && rest.substr(next).starts_with('}')) {
            std::string_view inside = rest.substr(1, next - 1);
            for (std::size_t bar = 0; (bar = inside.rfind('|')) != std::string_view::npos;
                 inside = inside.substr(0, bar)) {
                piece.forms.insert(piece.forms.begin(), inside.substr(bar + 1));
            }
            piece.text = inside;
            piece.is_placeholder = true;
            at += next + 1;
        } else {
            piece.is_stray = rest.starts_with('{') || rest.starts_with('}');
            piece.text = piece.is_stray ? piece.text : rest.substr(0, next);
            at += piece.text.size();
        }
    }
    return pieces;
}

std::string Words::operator()(std::string_view key, const std::vector<Filler>& fillers) const {
    const Ref<Text> text = catalog_.all<Text>().original(key);
    return text ? (*this)(text, fillers) : std::string{key};
}

std::string Words::operator()(Ref<Text> text, const std::vector<Filler>& fillers) const {
    const auto& [pattern, language] = catalog_[text];
    std::string filled;
    for (const Piece& piece : pieces_of(pattern)) {
        const auto filler =
            piece.is_placeholder ? std::ranges::find(fillers, piece.text, &Filler::name) : fillers.end();
        if (filler == fillers.end()) {
            filled += unfilled(piece);
        } else if (piece.forms.empty()) {
            filled += filler->value;
        } else {
            const std::optional<int> number = last_number_in(filler->value);
            const std::size_t form = number && language ? catalog_[language].form_for(*number) : piece.forms.size();
            filled += piece.forms[std::min(form, piece.forms.size() - 1)];
        }
    }
    return filled;
}

std::string Words::unfilled(const Piece& piece) const {
    constexpr auto actions = names(Action{});
    std::string text{piece.text};
    const auto* action = std::ranges::find(actions, piece.text);
    if (!piece.is_placeholder || action == actions.end()) {
        return piece.is_placeholder ? "{" + text + "}" : text;
    }
    std::ranges::replace(text, '_', ' ');
    const auto key = keys_.find(static_cast<Action>(action - actions.begin()));
    return key != keys_.end() ? key->second : "'" + text + "'";
}

std::string Words::name(Ref<Prototype> kind, int count) const {
    return count == 1 ? catalog_[kind].name : (*this)("counted", {{"name", catalog_[kind].name}, {"count", count}});
}

std::string Words::sort(std::string_view word) const {
    const Ref<Text> text = catalog_.all<Text>().original(std::string{"word_"}.append(word));
    const Ref<Prototype> named = catalog_.all<Prototype>().find(word);
    return text ? (*this)(text) : named ? name(named) : std::string{word};
}

std::string Words::sorts(std::vector<std::string> words) const {
    std::ranges::transform(words, words.begin(), [&](const std::string& word) { return sort(word); });
    return join(words);
}

std::string Words::count(const Count& count) const {
    return (*this)("counter", {{"name", catalog_[count.counter].name}, {"value", count.value}});
}

std::string Words::the(const Party& party) const {
    if (party.you || !party.kind) {
        return (*this)(party.you ? "you" : "something");
    }
    return catalog_[party.kind].find<Status>() ? name(party.kind) : (*this)("the", {{"name", name(party.kind)}});
}

std::string Words::join(const std::vector<std::string>& parts) const {
    std::string joined;
    for (const std::string& part : parts) {
        joined += joined.empty() ? part : (*this)("comma") + part;
    }
    return joined;
}

std::string capitalised(std::string text) {
    constexpr std::size_t longest_character = 4;
    const std::u32string start = decode(std::string_view{text}.substr(0, longest_character));
    return start.empty() || upper(start[0]) == start[0]
               ? text
               : text.replace(0, encode(start[0]).size(), encode(upper(start[0])));
}

} // namespace game::content

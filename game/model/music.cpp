#include "game/model/music.hpp"

#include <charconv>

namespace game {
namespace {

/// Removes the text up to and including the first separator, and returns the part before the separator.
std::string_view take_until(std::string_view& text, std::string_view separators) {
    const std::string_view part = text.substr(0, text.find_first_of(separators));
    text.remove_prefix(std::min(part.size() + 1, text.size()));
    return part;
}

/// Parses a letter, an optional sharp or flat, and an octave, as in `Bb3`.
std::optional<int> parse_pitch(std::string_view name) {
    constexpr std::string_view letters_by_semitone = "C D EF G A B";
    const std::string_view accidental = name.size() == 3 ? name.substr(1, 1) : "";
    if (name.size() < 2 || name.size() > 3 || letters_by_semitone.find(name.front()) == std::string_view::npos ||
        !(accidental.empty() || accidental == "#" || accidental == "b") || name.back() < '1' || name.back() > '7') {
        return std::nullopt;
    }
    return 12 * (name.back() - '0' + 1) + static_cast<int>(letters_by_semitone.find(name.front())) +
           int{accidental == "#"} - int{accidental == "b"};
}

std::optional<int> parse_beats(std::string_view digits) {
    constexpr int max_beats = 256;
    int beats = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), beats);
    return end == digits.data() + digits.size() && beats >= 1 && beats <= max_beats ? std::optional{beats}
                                                                                    : std::nullopt;
}

/// Adds a note, a chord or a rest to the end of a melody. Returns false if the word is none of them.
bool append_word(Melody& melody, std::string_view word) {
    const bool has_beats = word.find(':') != std::string_view::npos;
    std::string_view chord = take_until(word, ":");
    const std::optional<int> beats = has_beats ? parse_beats(word) : 1;
    if (!beats || chord.empty() || chord.ends_with('+')) {
        return false;
    }
    for (const bool is_rest = chord == "-"; !is_rest && !chord.empty();) {
        const std::optional<int> pitch = parse_pitch(take_until(chord, "+"));
        if (!pitch) {
            return false;
        }
        melody.notes.push_back({*pitch, melody.length, *beats});
    }
    melody.length += *beats;
    return true;
}

} // namespace

std::variant<Melody, BadMelodyWord> parse_melody(std::string_view text) {
    Melody melody;
    while (!text.empty()) {
        if (const std::string_view word = take_until(text, " |\t\r\n");
            !word.empty() && !append_word(melody, word)) {
            return BadMelodyWord{word};
        }
    }
    return melody;
}

} // namespace game

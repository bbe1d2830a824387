#pragma once

#include "game/model/random.hpp"
#include "game/model/sound_clip.hpp"

#include <optional>
#include <variant>

namespace game {

/// The contents of a WAV or Ogg Vorbis file of any length. It stays compressed in memory.
struct MusicFile : AudioFile {};

/// The notes of one layer of music, which repeat without end. Times are in beats.
struct Melody {
    struct MelodyNote {
        /// The pitch in semitones, as in MIDI: 60 is middle C, and 69 is the A of 440 Hz.
        int pitch;
        int start;
        int length;

        bool operator==(const MelodyNote&) const = default;
    };

    /// The notes, in the order of their starts.
    std::vector<MelodyNote> notes;
    int length = 0;
};

/// A word of a melody that is neither a note nor a rest.
struct BadMelodyWord {
    std::string_view word;
};

/// Parses text such as `D3:4 F#3+A3:2 -:2 | E4`.
std::variant<Melody, BadMelodyWord> parse_melody(std::string_view text);

/// The facts about the run that decide which layers of the music are heard.
struct MusicMood {
    bool lit = true;
    bool danger = false;
    int dark_stage = 0;

    bool operator==(const MusicMood&) const = default;
};

/// One instrument of a piece of music: its notes, its sound, and the conditions under which it is heard.
struct MusicLayer {
    std::string notes;
    std::vector<int> harmonics;
    int attack = 10;
    int decay = 3000;
    bool sustain = false;
    int volume = 30;
    int pan = 0;
    std::optional<bool> lit;
    std::optional<bool> danger;
    IntRange dark_stages{0, 99};

    [[nodiscard]] bool is_heard_in(MusicMood mood) const {
        return lit.value_or(mood.lit) == mood.lit && danger.value_or(mood.danger) == mood.danger &&
               dark_stages.contains(mood.dark_stage);
    }

    static constexpr ecs::About about{"layer", "One instrument of a piece of music. All layers keep time together, "
                                               "and a layer fades in and out as its conditions change."};
    static void fields(auto& list) {
        list.required(
            &MusicLayer::notes, "notes",
            "The notes, which repeat. `F#3:4` lasts four beats, `D3+A3` is a chord of one beat, and `-:2` "
            "is a rest. `C4` is middle C. A `|` marks a bar, and is ignored.");
        list.field(
            &MusicLayer::harmonics, "harmonics",
            "The strength of each harmonic of the tone, from the lowest, for up to 16. The default is a pure "
            "tone.",
            {0, 100});
        list.field(&MusicLayer::attack, "attack",
                   "The time that a note takes to rise to full volume, in milliseconds.", {2, 8000});
        list.field(&MusicLayer::decay, "decay", "The time that a note takes to fade away, in milliseconds.",
                   {50, 12'000});
        list.field(&MusicLayer::sustain, "sustain",
                   "If true, a note starts to fade at the end of its beats, like an organ. If false, it starts to "
                   "fade after its attack, like a bell.");
        list.field(&MusicLayer::volume, "volume", "The volume of the layer, as a percentage.", {0, 100});
        list.field(&MusicLayer::pan, "pan", "The position of the layer, from -100 at the left to 100 at the right.",
                   {-100, 100});
        list.field(&MusicLayer::lit, "lit",
                   "If true, the layer is heard only while the player is lit. If false, only while they are not.");
        list.field(&MusicLayer::danger, "danger",
                   "If true, the layer is heard only while an enemy in view hunts the player. If false, only while "
                   "none does.");
        list.field(&MusicLayer::dark_stages, "dark_stages",
                   "The first and last stage of the rising dark in which the layer is heard. Stage 0 comes before "
                   "the dark stirs.",
                   {0, 99});
    }
};

/// A piece of music. It is decoded or synthesized a little at a time while it plays. Its mod key is `music`.
struct MusicTrack {
    MusicFile file;
    std::vector<MusicLayer> layers;
    int tempo = 60;
    int echo = 50;
    int volume = 100;

    static constexpr ecs::About about{"music", "A piece of music, which is either a file or a score of layers."};
    static void fields(auto& list) {
        list.field(&MusicTrack::file, "file", "The path of an Ogg Vorbis or WAV file in the mod's folder.");
        list.field(&MusicTrack::layers, "layers", "The instruments of the score. A score has at most 16 layers.");
        list.field(&MusicTrack::tempo, "tempo", "The number of beats in a minute of the score.", {20, 480});
        list.field(&MusicTrack::echo, "echo", "The strength of the score's echo, as a percentage.", {0, 100});
        list.field(&MusicTrack::volume, "volume", "The volume of this piece, as a percentage.", {0, 100});
    }
};

} // namespace game

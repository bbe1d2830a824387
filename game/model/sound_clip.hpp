#pragma once

#include "game/model/enum_names.hpp"

#include <memory>
#include <string>
#include <vector>

namespace game {

/// The contents of a WAV or Ogg Vorbis file. A mod gives the file's path, relative to the mod's folder.
struct AudioFile {
    std::shared_ptr<const std::string> bytes;
};

enum class Waveform { sine, triangle, square, saw, noise, wind };
constexpr auto names(Waveform tag) {
    return enumerator_names(tag);
}

/// One synthesized note of a sound: its waveform, pitch and volume envelope. Mods list these under `notes`.
struct SynthNote {
    Waveform wave = Waveform::sine;
    int pitch = 440;
    int glide = 100;
    int start = 0;
    int attack = 3;
    int hold = 0;
    int decay = 100;
    int flutter = 0;
    int volume = 50;

    static constexpr ecs::About about{"note", "One synthesized note of a sound. All times are in milliseconds."};
    static void fields(auto& list) {
        list.field(&SynthNote::wave, "wave", "The waveform of the note.");
        list.field(&SynthNote::pitch, "pitch",
                   "The frequency, in hertz. The wave `noise` contains the frequencies below it, and `wind` "
                   "contains a band around it.",
                   {20, 12'000});
        list.field(&SynthNote::glide, "glide", "The frequency at the end of the note, as a percentage of `pitch`.",
                   {1, 1000});
        list.field(&SynthNote::start, "start",
                   "The time from the start of the sound to the start of the note, in milliseconds.", {0, 20'000});
        list.field(&SynthNote::attack, "attack",
                   "The time that the note takes to rise to full volume, in milliseconds.", {1, 8000});
        list.field(&SynthNote::hold, "hold", "The time that the note stays at full volume, in milliseconds.",
                   {0, 8000});
        list.field(&SynthNote::decay, "decay", "The time that the note takes to fade to silence, in milliseconds.",
                   {5, 8000});
        list.field(
            &SynthNote::flutter, "flutter",
            "The number of times per second that the note's volume pulses (tremolo). Zero gives a steady volume.",
            {0, 200});
        list.field(&SynthNote::volume, "volume", "The volume of the note, as a percentage.", {0, 100});
    }
};

/// A sound, either loaded from an audio file or synthesized from notes. Its mod key is `sound`.
struct SoundClip {
    AudioFile file;
    std::vector<SynthNote> notes;
    int echo = 0;
    int loop = 0;

    static constexpr ecs::About about{"sound",
                                      "A sound, which is either loaded from a file or synthesized from notes."};
    static void fields(auto& list) {
        list.field(&SoundClip::file, "file", "The path of a WAV or Ogg Vorbis file in the mod's folder.");
        list.field(&SoundClip::notes, "notes",
                   "The notes that are mixed to make the sound. A sound has at most 32 notes.");
        list.field(&SoundClip::echo, "echo",
                   "The strength of the echo that is added to the notes, as a percentage.", {0, 100});
        list.field(&SoundClip::loop, "loop",
                   "For an `ambience` made of notes, the length of the loop in milliseconds. Sound that runs past "
                   "the end wraps around to the start.",
                   {0, 20'000});
    }
};

} // namespace game

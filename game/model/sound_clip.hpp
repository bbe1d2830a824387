#pragma once

#include "game/model/enum_names.hpp"

#include <memory>
#include <string>
#include <vector>

namespace game {

/// The bytes of a WAV or Ogg Vorbis file. In a mod: its path within the mod's folder.
struct AudioFile {
    std::shared_ptr<const std::string> bytes;
};

enum class Waveform { sine, triangle, square, saw, noise, wind };
constexpr auto names(Waveform /*tag*/) {
    return std::array{"sine", "triangle", "square", "saw", "noise", "wind"};
}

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

    static constexpr ecs::About about{"note", "One voice of a sound. Times are in milliseconds."};
    static void fields(auto& list) {
        list.field(&SynthNote::wave, "wave", "Its shape.");
        list.field(&SynthNote::pitch, "pitch",
                   "In hertz. Noise is all that lies below it, and wind a band around it.", {20, 12'000});
        list.field(&SynthNote::glide, "glide", "Its pitch at the end, as a percent of that.", {1, 1000});
        list.field(&SynthNote::start, "start", "When it begins.", {0, 20'000});
        list.field(&SynthNote::attack, "attack", "How long it swells.", {1, 8000});
        list.field(&SynthNote::hold, "hold", "How long it then stays.", {0, 8000});
        list.field(&SynthNote::decay, "decay", "How long it then dies away.", {5, 8000});
        list.field(&SynthNote::flutter, "flutter", "How many times a second it trembles.", {0, 200});
        list.field(&SynthNote::volume, "volume", "A percent.", {0, 100});
    }
};

struct SoundClip {
    AudioFile file;
    std::vector<SynthNote> notes;
    int echo = 0;
    int loop = 0;

    static constexpr ecs::About about{"sound", "A sound, from a file or else made from notes."};
    static void fields(auto& list) {
        list.field(&SoundClip::file, "file", "A WAV or Ogg Vorbis file in the mod's folder.");
        list.field(&SoundClip::notes, "notes", "Played together; at most 32.");
        list.field(&SoundClip::echo, "echo", "How much the notes ring on, as in a stone hall; a percent.",
                   {0, 100});
        list.field(&SoundClip::loop, "loop",
                   "For an ambience: its length in milliseconds. What runs past the end is heard at the start.",
                   {0, 20'000});
    }
};

} // namespace game

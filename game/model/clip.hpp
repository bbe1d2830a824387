#pragma once

#include "game/model/choice.hpp"

#include <memory>
#include <string>
#include <vector>

namespace game {

/// The bytes of a WAV or Ogg Vorbis file. In a mod: its path within the mod's folder.
struct Recording {
    std::shared_ptr<const std::string> bytes;
};

enum class Wave { sine, triangle, square, saw, noise };
constexpr auto names(Wave /*tag*/) {
    return std::array{"sine", "triangle", "square", "saw", "noise"};
}

struct Note {
    Wave wave = Wave::sine;
    int pitch = 440;
    int glide = 100;
    int start = 0;
    int attack = 3;
    int decay = 100;
    int volume = 50;

    static constexpr ecs::About about{"note", "One voice of a sound. Times are in milliseconds."};
    static void fields(auto& list) {
        list.field(&Note::wave, "wave", "Its shape.");
        list.field(&Note::pitch, "pitch", "In hertz. Noise is duller the lower it is.", {20, 12'000});
        list.field(&Note::glide, "glide", "Its pitch at the end, as a percent of that.", {1, 1000});
        list.field(&Note::start, "start", "When it begins.", {0, 5000});
        list.field(&Note::attack, "attack", "How long it swells.", {1, 5000});
        list.field(&Note::decay, "decay", "How long it then dies away.", {5, 5000});
        list.field(&Note::volume, "volume", "A percent.", {0, 100});
    }
};

struct Clip {
    Recording file;
    std::vector<Note> notes;

    static constexpr ecs::About about{"sound", "A sound, from a file or else made from notes."};
    static void fields(auto& list) {
        list.field(&Clip::file, "file", "A WAV or Ogg Vorbis file in the mod's folder.");
        list.field(&Clip::notes, "notes", "Played together; at most 32.");
    }
};

} // namespace game

// Checks that the mod loader, which has no SDL, accepts only sound files that SDL can play. The files in sounds/
// are tones of 0.1 seconds, made with SoX.

#include "game/content/sound_files.hpp"
#include "game/platform/byte_order.hpp"
#include "game/window/sound/synthesizer.hpp"
#include "tests/game/window/window_driver.hpp"

#include <SDL_mixer.h>

#include <bit>
#include <cmath>
#include <cstring>

namespace game::test {
namespace {

using namespace std::string_literals;

std::string number_bytes(std::uint64_t number, std::size_t size) {
    std::string bytes(size, '\0');
    write_little_endian(bytes, number);
    return bytes;
}

std::string riff_chunk(const char* id, const std::string& contents) {
    return id + number_bytes(contents.size(), 4) + contents + std::string(contents.size() % 2, '\0');
}

std::string format_chunk(int encoding, int bits, int channels = 1, int rate = 8000, const std::string& rest = {}) {
    const int frame_size = channels * bits / 8;
    return riff_chunk("fmt ", number_bytes(encoding, 2) + number_bytes(channels, 2) + number_bytes(rate, 4) +
                                  number_bytes(rate * frame_size, 4) + number_bytes(frame_size, 2) +
                                  number_bytes(bits, 2) + rest);
}

std::string extensible_chunk(int encoding, int bits, int channels) {
    return format_chunk(0xFFFE, bits, channels, 8000,
                        number_bytes(22, 2) + number_bytes(bits, 2) + number_bytes(0, 4) +
                            number_bytes(encoding, 2) + "\0\0\0\0\x10\0\x80\0\0\xAA\0\x38\x9B\x71"s);
}

std::string repeated_samples(const std::string& sample, int count = 96) {
    std::string samples;
    for (int n = 0; n < count; ++n) {
        samples += sample;
    }
    return riff_chunk("data", samples);
}

std::string wav_file(const std::string& chunks) {
    return riff_chunk("RIFF", "WAVE" + chunks);
}

std::string recorded_file(const std::string& name) {
    return read_text(source_path("tests/game/window/sounds/" + name));
}

std::map<std::string, std::string> playable_files() {
    const std::string loud = repeated_samples("\x30\x30\x30");
    const std::string plain = wav_file(format_chunk(1, 16) + loud);
    const auto float_samples = [](float sample) { return number_bytes(std::bit_cast<std::uint32_t>(sample), 4); };
    return {
        {"8 bits", wav_file(format_chunk(1, 8) + loud)},
        {"16 bits", plain},
        {"24 bits in stereo", wav_file(format_chunk(1, 24, 2) + loud)},
        {"32 bits in 7 channels", wav_file(format_chunk(1, 32, 7) + loud)},
        {"192 kHz", wav_file(format_chunk(1, 16, 1, 192'000) + loud)},
        {"floats, some not numbers",
         wav_file(format_chunk(3, 32) +
                  repeated_samples(float_samples(0.5F) + float_samples(NAN) + float_samples(INFINITY)))},
        {"64-bit floats",
         wav_file(format_chunk(3, 64) + repeated_samples(number_bytes(std::bit_cast<std::uint64_t>(0.5), 8)))},
        {"A-law", wav_file(format_chunk(6, 8) + loud)},
        {"mu-law", wav_file(format_chunk(7, 8) + loud)},
        {"extensible", wav_file(extensible_chunk(1, 24, 6) + loud)},
        {"an odd chunk that mentions the format",
         wav_file(riff_chunk("LIST", "a fmt chunk") + format_chunk(1, 16) + loud)},
        {"data before the format", wav_file(loud + format_chunk(1, 16))},
        {"a wrong file size", std::string{plain}.replace(4, 4, number_bytes(4, 4))},
        {"an unknown data size", std::string{plain}.replace(40, 4, number_bytes(0xFFFF'FFFF, 4))},
        {"cut off inside a sample", plain.substr(0, plain.size() - 101)},
        {"Microsoft ADPCM", recorded_file("ms_adpcm.wav")},
        {"IMA ADPCM", recorded_file("ima_adpcm.wav")},
        {"Ogg Vorbis", recorded_file("vorbis.ogg")},
    };
}

/// Opens the mixer with the same format as the game.
class SoundFiles : public TempDataFolderTest {
protected:
    void SetUp() override {
        ASSERT_EQ(SDL_InitSubSystem(SDL_INIT_AUDIO), 0);
        ASSERT_EQ(Mix_OpenAudioDevice(window::sample_rate, AUDIO_F32SYS, 2, 1024, nullptr, 0), 0);
    }
    void TearDown() override {
        Mix_CloseAudio();
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }

    /// Returns the samples that the mixer would play, which is none if it cannot read the file.
    static std::vector<float> decode(const std::string& file) {
        const std::unique_ptr<Mix_Chunk, void (*)(Mix_Chunk*)> chunk{
            Mix_LoadWAV_RW(SDL_RWFromConstMem(file.data(), static_cast<int>(file.size())), 1), Mix_FreeChunk};
        std::vector<float> samples(chunk ? chunk->alen / sizeof(float) : 0);
        if (!samples.empty()) {
            std::memcpy(samples.data(), chunk->abuf, samples.size() * sizeof(float));
        }
        return samples;
    }

    /// Loads a mod that has these sound files, as `check` does.
    content::LoadedContent load_sounds(const std::map<std::string, std::string>& files) const {
        std::string mod = "[mod]\nid = 'm'\n";
        for (int number = 0; const auto& [name, bytes] : files) {
            temp_folder.write("m/" + name, bytes);
            mod += "[sound.s" + std::to_string(number++) + "]\nfile = '" + name + "'\n";
        }
        temp_folder.write("m/mod.toml", mod);
        return load_with_mods({temp_folder.path() + "/m"});
    }
};

TEST_F(SoundFiles, InEveryCommonLayoutLoadAndAreAudible) {
    const auto files = playable_files();
    const content::LoadedContent loaded = load_sounds(files);
    ASSERT_FALSE(loaded.problems.has_errors()) << loaded.problems.format_report();
    for (int number = 0; const auto& [name, bytes] : files) {
        const Ref<SoundClip> clip = loaded.catalog.all<SoundClip>().find("m:s" + std::to_string(number++));
        const std::vector<float> samples = decode(*loaded.catalog[clip].file.bytes);
        EXPECT_THAT(samples, Contains(testing::Not(testing::FloatNear(0, 0.01F)))) << name;
        EXPECT_THAT(samples, testing::Each(testing::FloatNear(0, 2))) << name;
    }
}

TEST_F(SoundFiles, ThatCannotPlayAreReportedWithTheCause) {
    const std::string data = repeated_samples("\x30\x30\x30");
    const std::string vorbis = recorded_file("vorbis.ogg");
    const std::vector<std::pair<std::string, std::string>> cases{
        {wav_file(format_chunk(0x55, 16) + data),
         "has an encoding that the game cannot play (WAV format 85, 16 bits)"},
        {wav_file(format_chunk(1, 12) + data), "has an encoding that the game cannot play (WAV format 1, 12 bits)"},
        {wav_file(extensible_chunk(0x31, 16, 1) + data),
         "has an encoding that the game cannot play (WAV format 49"},
        {wav_file(format_chunk(1, 16, 9) + data), "has 9 channels"},
        {wav_file(format_chunk(1, 16, 1, 0) + data), "has a sample rate of 0 Hz"},
        {wav_file(format_chunk(1, 16) + riff_chunk("data", "")), "has no sound in it"},
        {wav_file(format_chunk(1, 16)), "is damaged: it has no 'data' chunk"},
        {wav_file(data), "is damaged: it has no 'fmt ' chunk"},
        {wav_file(format_chunk(1, 16)).substr(0, 30), "is damaged: its 'fmt ' chunk is too short"},
        {wav_file(format_chunk(1, 8, 1, 100) + repeated_samples("x", 12'100)), "is longer than 120 seconds"},
        {recorded_file("ms_adpcm.wav").replace(42, 1, "x"), "is damaged: its table of ADPCM coefficients is wrong"},
        {recorded_file("ima_adpcm.wav").substr(0, 200), "has no sound in it"},
        {vorbis.substr(0, 1000), "is damaged: it ends before its sound starts"},
        {std::string{vorbis}.replace(1000, 4, "oops"), "is damaged: a checksum is wrong"},
    };
    std::map<std::string, std::string> files;
    for (const auto& [bytes, cause] : cases) {
        files["file" + std::to_string(files.size())] = bytes;
    }
    const std::string report = load_sounds(files).problems.format_report();
    for (int number = 0; const auto& [bytes, cause] : cases) {
        EXPECT_THAT(report, HasSubstr("error: 'file" + std::to_string(number++) + "' " + cause));
    }
}

TEST_F(SoundFiles, ThatPassTheCheckAlwaysPlay) {
    int accepted = 0;
    int rejected = 0;
    const auto plays_if_accepted = [&](const std::string& file) {
        try {
            const std::string playable = content::to_playable_sound(file);
            ++accepted;
            return !decode(playable).empty();
        } catch (const content::SoundFileError&) {
            ++rejected;
            return true;
        }
    };
    // Cut each file off at every byte of its headers, and change each of those bytes.
    for (const auto& [name, file] : playable_files()) {
        for (std::size_t at = 0; at < std::min<std::size_t>(file.size(), 100); ++at) {
            EXPECT_TRUE(plays_if_accepted(file.substr(0, at)))
                << name << " cut at " << at << ": " << SDL_GetError();
            for (const int value : {0, 1, 2, 3, 4, 7, 8, 0x11, 0x20, 0xFF}) {
                std::string changed = file;
                changed[at] = static_cast<char>(value);
                EXPECT_TRUE(plays_if_accepted(changed))
                    << name << " with " << value << " at " << at << ": " << SDL_GetError();
            }
        }
    }
    EXPECT_GT(accepted, 5000);
    EXPECT_GT(rejected, 5000);
}

} // namespace
} // namespace game::test

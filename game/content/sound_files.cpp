#include "game/content/sound_files.hpp"

#include "game/platform/byte_order.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

namespace game::content {
namespace {

using namespace std::string_view_literals;

/// Returns `size` bytes of `bytes`, starting at offset `at`. If the data ends too early, the result is shorter or
/// empty.
std::string_view bytes_at(std::string_view bytes, std::uint64_t at, std::uint64_t size) {
    return at < bytes.size() ? bytes.substr(static_cast<std::size_t>(at),
                                            static_cast<std::size_t>(std::min<std::uint64_t>(size, bytes.size())))
                             : ""sv;
}

std::uint64_t number_at(std::string_view bytes, std::uint64_t at, std::uint64_t size) {
    return read_little_endian(bytes_at(bytes, at, size));
}

std::string to_little_endian(std::uint64_t number, std::size_t size) {
    std::string bytes(size, '\0');
    write_little_endian(bytes, number);
    return bytes;
}

void require_intact(bool is_intact, std::string_view cause) {
    if (!is_intact) {
        throw SoundFileError{fmt::format("is damaged: {}", cause)};
    }
}

void check_channels_and_rate(std::uint64_t channels, std::uint64_t rate) {
    constexpr std::uint64_t max_channels = 8;
    constexpr std::uint64_t min_rate = 100;
    constexpr std::uint64_t max_rate = 768'000;
    if (channels < 1 || channels > max_channels) {
        throw SoundFileError{fmt::format("has {} channels, and a sound may have 1 to {}", channels, max_channels)};
    }
    if (rate < min_rate || rate > max_rate) {
        throw SoundFileError{
            fmt::format("has a sample rate of {} Hz, and a sound may have {} to {}", rate, min_rate, max_rate)};
    }
}

/// A frame is one sample for each channel.
void check_duration(std::uint64_t frames, std::uint64_t rate,
                    std::size_t max_seconds) { // Reject a sound that is only a few samples long. Nothing would be
                                               // left of it after conversion to the audio
    // mixer's sample rate.
    if (frames < 2 + rate / 16'000) {
        throw SoundFileError{"has no sound in it"};
    }
    if (frames / rate > max_seconds) {
        throw SoundFileError{fmt::format("is longer than {} seconds", max_seconds)};
    }
}

enum class WavEncoding : std::uint16_t {
    integer = 1,
    ms_adpcm = 2,
    floating_point = 3,
    a_law = 6,
    mu_law = 7,
    ima_adpcm = 0x11,
    extensible = 0xFFFE,
};

/// The contents of a WAV file. Its samples are stored in blocks of equal size.
struct WavSound {
    WavEncoding encoding{};
    std::uint64_t channels = 0;
    std::uint64_t rate = 0;
    std::uint64_t block_size = 0;
    std::uint64_t sample_bits = 0;
    /// The number of audio frames (one sample for each channel) in a block of the WAV file. It is 1, except in the
    /// compressed ADPCM encodings.
    std::uint64_t block_frames = 1;
    /// The extra bytes at the end of the WAV file's format chunk. Only the compressed ADPCM encodings need them.
    std::string adpcm_settings{};
    std::string samples{};
};

/// Returns the contents of the first chunk with this id. A chunk that the end of the file cuts off is shortened.
std::string_view find_wav_chunk(std::string_view file, std::string_view id) {
    constexpr std::uint64_t header_size = 8;
    for (std::uint64_t at = 12; at + header_size <= file.size();) {
        const std::uint64_t size = number_at(file, at + 4, 4);
        if (bytes_at(file, at, 4) == id) {
            return bytes_at(file, at + header_size, size);
        }
        at += header_size + size + size % 2; // a chunk of odd size is followed by a padding byte
    }
    throw SoundFileError{fmt::format("is damaged: it has no '{}' chunk", id)};
}

WavEncoding read_wav_encoding(std::string_view format) {
    // A WAV header of the type WAVE_FORMAT_EXTENSIBLE stores the real sample encoding in the first two bytes of a
    // GUID (a 16-byte identifier).
    constexpr std::string_view rest_of_guid = "\0\0\0\0\x10\0\x80\0\0\xAA\0\x38\x9B\x71"sv;
    const auto encoding = static_cast<WavEncoding>(number_at(format, 0, 2));
    return encoding == WavEncoding::extensible && bytes_at(format, 26, rest_of_guid.size()) == rest_of_guid
               ? static_cast<WavEncoding>(number_at(format, 24, 2))
               : encoding;
}

bool is_supported(const WavSound& sound) {
    const std::uint64_t bits = sound.sample_bits;
    switch (sound.encoding) {
    case WavEncoding::integer: return bits == 8 || bits == 16 || bits == 24 || bits == 32;
    case WavEncoding::floating_point: return bits == 32 || bits == 64;
    case WavEncoding::a_law:
    case WavEncoding::mu_law: return bits == 8;
    case WavEncoding::ms_adpcm: return bits == 4 && sound.channels <= 2;
    case WavEncoding::ima_adpcm: return bits == 4;
    default: return false;
    }
}

/// Reads the number of frames in an ADPCM block, and checks that they fit. Each block starts with a header for each
/// channel, which holds the first one or two frames.
void read_adpcm_blocks(WavSound& sound, std::string_view format) {
    const bool is_ima = sound.encoding == WavEncoding::ima_adpcm;
    const std::uint64_t header_size = sound.channels * (is_ima ? 4 : 7);
    const std::uint64_t header_frames = is_ima ? 1 : 2;
    require_intact(sound.block_size >= header_size && (!is_ima || sound.block_size % header_size == 0),
                   "its block size is wrong");
    const std::uint64_t capacity = header_frames + (sound.block_size - header_size) * 2 / sound.channels;
    const std::uint64_t declared = number_at(format, 18, 2);
    sound.block_frames = declared > 0 ? declared : capacity;
    require_intact(sound.block_frames >= header_frames && sound.block_frames <= capacity,
                   "its number of samples in a block is wrong");
    sound.adpcm_settings = to_little_endian(declared, 2);
}

/// Reads the table of predictor coefficients of Microsoft ADPCM, and checks that each block uses an entry of it.
void read_ms_adpcm_predictors(WavSound& sound, std::string_view format) {
    constexpr std::array<std::int16_t, 14> standard{256, 0, 512, -256, 0, 0, 192, 64, 240, 0, 460, -208, 392, -232};
    const std::uint64_t count = std::min<std::uint64_t>(number_at(format, 20, 2), 256);
    const std::string_view table = bytes_at(format, 22, 4 * count);
    bool is_standard = table.size() == 4 * count && table.size() >= 2 * standard.size();
    for (std::size_t n = 0; n < standard.size(); ++n) {
        is_standard = is_standard && static_cast<std::int16_t>(number_at(table, 2 * n, 2)) == standard.at(n);
    }
    require_intact(is_standard, "its table of ADPCM coefficients is wrong");
    for (std::uint64_t block = 0; block < sound.samples.size(); block += sound.block_size) {
        for (const char predictor : bytes_at(sound.samples, block, sound.channels)) {
            require_intact(static_cast<unsigned char>(predictor) < count, "one of its ADPCM blocks is wrong");
        }
    }
    sound.adpcm_settings += to_little_endian(count, 2);
    sound.adpcm_settings += table;
}

/// Converts the samples to 32-bit floats from -1 to 1. SDL cannot read 64-bit floats, and one sample that is not a
/// number would spoil every sound that is mixed with it.
void normalize_float_samples(WavSound& sound) {
    std::string converted;
    for (std::uint64_t at = 0; at < sound.samples.size(); at += sound.sample_bits / 8) {
        const std::uint64_t bits = number_at(sound.samples, at, sound.sample_bits / 8);
        const double sample = sound.sample_bits == 64 ? std::bit_cast<double>(bits)
                                                      : std::bit_cast<float>(static_cast<std::uint32_t>(bits));
        const auto limited = static_cast<float>(std::isnan(sample) ? 0 : std::clamp(sample, -1.0, 1.0));
        converted += to_little_endian(std::bit_cast<std::uint32_t>(limited), 4);
    }
    sound.samples = std::move(converted);
    sound.sample_bits = 32;
    sound.block_size = 4 * sound.channels;
}

/// Repeats the sound's last block until the number of frames (one sample for each channel) is a multiple of eight.
/// This avoids a bug: SDL_mixer rounds a sound's length down as if a frame's size were a power of two. With 3, 5, 6
/// or 7 channels that can cut a frame in two, and SDL 3 then plays silence or noise.
void pad_to_eight_frames(WavSound& sound) {
    const auto block_size = static_cast<std::size_t>(sound.block_size);
    const std::string last_block = sound.samples.substr(sound.samples.size() - block_size);
    while (sound.samples.size() / block_size * sound.block_frames % 8 != 0) {
        sound.samples += last_block;
    }
}

WavSound read_wav(std::string_view file, std::size_t max_seconds) {
    const std::string_view format = find_wav_chunk(file, "fmt ");
    require_intact(format.size() >= 16, "its 'fmt ' chunk is too short");
    WavSound sound{.encoding = read_wav_encoding(format),
                   .channels = number_at(format, 2, 2),
                   .rate = number_at(format, 4, 4),
                   .block_size = number_at(format, 12, 2),
                   .sample_bits = number_at(format, 14, 2)};
    check_channels_and_rate(sound.channels, sound.rate);
    if (!is_supported(sound)) {
        throw SoundFileError{fmt::format("has an encoding that the game cannot play (WAV format {}, {} bits); "
                                         "save it as 16-bit PCM or as Ogg Vorbis",
                                         static_cast<int>(sound.encoding), sound.sample_bits)};
    }
    if (sound.encoding == WavEncoding::ms_adpcm || sound.encoding == WavEncoding::ima_adpcm) {
        read_adpcm_blocks(sound, format);
    } else {
        // Compute the block size instead of trusting the WAV header. Some programs wrongly write the size of one
        // sample there, and not the size of one sample for each channel.
        const std::uint64_t frame_size = sound.channels * sound.sample_bits / 8;
        require_intact(sound.block_size > 0 && frame_size % sound.block_size == 0, "its block size is wrong");
        sound.block_size = frame_size;
    }
    const std::string_view data = find_wav_chunk(file, "data");
    const std::uint64_t blocks = data.size() / sound.block_size;
    check_duration(blocks * sound.block_frames, sound.rate, max_seconds);
    sound.samples = bytes_at(data, 0, blocks * sound.block_size);
    if (sound.encoding == WavEncoding::ms_adpcm) {
        read_ms_adpcm_predictors(sound, format);
    } else if (sound.encoding == WavEncoding::floating_point) {
        normalize_float_samples(sound);
    }
    if (!std::has_single_bit(sound.channels)) {
        pad_to_eight_frames(sound);
    }
    return sound;
}

std::string write_wav(const WavSound& sound) {
    const auto chunk = [](const char* id, const std::string& contents) {
        return id + to_little_endian(contents.size(), 4) + contents + std::string(contents.size() % 2, '\0');
    };
    const std::string format = to_little_endian(static_cast<std::uint64_t>(sound.encoding), 2) +
                               to_little_endian(sound.channels, 2) + to_little_endian(sound.rate, 4) +
                               to_little_endian(sound.rate * sound.block_size / sound.block_frames, 4) +
                               to_little_endian(sound.block_size, 2) + to_little_endian(sound.sample_bits, 2) +
                               to_little_endian(sound.adpcm_settings.size(), 2) + sound.adpcm_settings;
    return chunk("RIFF", "WAVE" + chunk("fmt ", format) + chunk("data", sound.samples));
}

/// Returns the Ogg page at the start of `bytes`. Throws if the page is incomplete or its checksum is wrong.
std::string_view read_ogg_page(std::string_view bytes) {
    constexpr std::size_t header_size = 27;
    constexpr std::size_t checksum_at = 22;
    constexpr std::uint32_t polynomial = 0x04C1'1DB7;
    const std::string_view segment_sizes = bytes_at(bytes, header_size, number_at(bytes, header_size - 1, 1));
    std::size_t size = header_size + segment_sizes.size();
    for (const char segment_size : segment_sizes) {
        size += static_cast<unsigned char>(segment_size);
    }
    require_intact(bytes.starts_with("OggS") && size <= bytes.size(), "it ends before its sound starts");
    std::uint32_t checksum = 0;
    for (std::size_t at = 0; at < size; ++at) {
        const bool is_checksum_field = at >= checksum_at && at < checksum_at + 4;
        checksum ^= is_checksum_field ? 0 : std::uint32_t{static_cast<unsigned char>(bytes[at])} << 24U;
        for (int bit = 0; bit < 8; ++bit) {
            checksum = checksum << 1U ^ (checksum >> 31U) * polynomial;
        }
    }
    require_intact(checksum == number_at(bytes, checksum_at, 4), "a checksum is wrong");
    return bytes.substr(0, size);
}

/// Validates an Ogg Vorbis file, which is a series of blocks called pages. Only the pages up to the first one with
/// audio are checked for damage, because later damage only makes the sound end early.
void check_vorbis(std::string_view file, std::size_t max_seconds) {
    // The header of each Ogg page holds the length of the audio up to that page, in samples per channel. It holds
    // -1 if no audio packet ends in the page; treat that as 0.
    const auto frames_so_far = [](std::string_view page) {
        return static_cast<std::uint64_t>(
            std::max<std::int64_t>(static_cast<std::int64_t>(number_at(page, 6, 8)), 0));
    };
    std::uint64_t frames = 0;
    for (std::string_view rest = file; frames == 0 && !rest.empty();) {
        const std::string_view page = read_ogg_page(rest);
        frames = frames_so_far(page);
        rest.remove_prefix(page.size());
    }
    const std::uint64_t rate = number_at(file, 40, 4);
    check_channels_and_rate(number_at(file, 39, 1), rate);
    check_duration(std::max(frames, frames_so_far(file.substr(file.rfind("OggS")))), rate, max_seconds);
}

} // namespace

std::string to_playable_sound(std::string_view file, std::size_t max_seconds) {
    if (file.starts_with("RIFF") && bytes_at(file, 8, 4) == "WAVE") {
        return write_wav(read_wav(file, max_seconds));
    }
    if (!file.starts_with("OggS") || bytes_at(file, 29, 6) != "vorbis") {
        throw SoundFileError{"is not a WAV or Ogg Vorbis file"};
    }
    check_vorbis(file, max_seconds);
    return std::string{file};
}

} // namespace game::content

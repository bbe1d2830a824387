#pragma once

#include <array>
#include <vector>

namespace game::window {

/// A reverb made of four delay lines with feedback. The lengths of the lines have no common factor, and a low-pass
/// filter makes each repetition duller.
class EchoEffect {
public:
    /// `extra_delay` lengthens each line by some samples. Two echoes with different delays make a wide stereo
    /// sound.
    explicit EchoEffect(int percent, std::size_t extra_delay = 0) : strength_{static_cast<float>(percent) / 100} {
        for (EchoDelayLine& line : lines_) {
            line.buffer.resize(line.buffer.size() + extra_delay);
        }
    }

    /// Takes one input sample, and returns the echo to add to that sample.
    float process(float dry) {
        float wet = 0;
        for (auto& [buffer, low_passed] : lines_) {
            float& oldest = buffer[count_ % buffer.size()];
            // The tiny constant keeps a fading echo from reaching subnormal numbers, which are very slow.
            low_passed += 0.35F * (oldest - low_passed) + 1e-20F;
            oldest = dry + low_passed * (0.4F + 0.35F * strength_);
            wet += low_passed * 0.25F * strength_;
        }
        ++count_;
        return wet;
    }

private:
    struct EchoDelayLine {
        std::vector<float> buffer;
        float low_passed = 0;
    };

    float strength_;
    std::array<EchoDelayLine, 4> lines_{{{std::vector<float>(2311)},
                                         {std::vector<float>(3067)},
                                         {std::vector<float>(3833)},
                                         {std::vector<float>(4871)}}};
    std::size_t count_ = 0;
};

} // namespace game::window

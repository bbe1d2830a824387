#pragma once

#include <algorithm>
#include <chrono>
#include <vector>

namespace bench {

void time_ordering();
void time_frames();
void time_start();

double seconds_of(auto work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

inline double percentile(std::vector<double> samples, std::size_t percent) {
    std::ranges::sort(samples);
    return samples[(samples.size() - 1) * percent / 100];
}

} // namespace bench

#pragma once

// Declarations shared by the source files of the `bench_render` program.

#include <algorithm>
#include <chrono>
#include <vector>

namespace bench {

void time_draw_order();
void time_frames();
void time_pipeline();
void time_startup();

double measure_seconds(auto work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

inline double percentile(std::vector<double> samples, std::size_t percent) {
    std::ranges::sort(samples);
    return samples[(samples.size() - 1) * percent / 100];
}

} // namespace bench

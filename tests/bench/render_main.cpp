// Usage: bench_render [order|frame|pipeline|start]
// Runs the renderer benchmarks. Each one times our code and a simple baseline in the same run.

#include "tests/bench/render_benchmarks.hpp"

#include <fmt/format.h>

int main(int argc, char** argv) {
    const std::string_view only = argc > 1 ? argv[1] : "";
    bool ran = false;
    for (const auto& [name, part] : {std::pair{"order", &bench::time_draw_order},
                                     {"frame", &bench::time_frames},
                                     {"pipeline", &bench::time_pipeline},
                                     {"start", &bench::time_startup}}) {
        if (only.empty() || only == name) {
            try {
                part();
            } catch (const std::exception& error) {
                fmt::print(stderr, "bench_render: {}\n", error.what());
                return 1;
            }
            ran = true;
        }
    }
    if (!ran) {
        fmt::print(stderr, "the parts are order, frame, pipeline and start\n");
    }
    return ran ? 0 : 2;
}

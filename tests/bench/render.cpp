// bench_render [order|frame|start]: the renderer, each part beside a peer in one run.

#include "tests/bench/render.hpp"

#include <fmt/format.h>

int main(int argc, char** argv) {
    const std::string_view only = argc > 1 ? argv[1] : "";
    bool ran = false;
    for (const auto& [name, part] : {std::pair{"order", &bench::time_ordering},
                                     {"frame", &bench::time_frames},
                                     {"start", &bench::time_start}}) {
        if (only.empty() || only == name) {
            part();
            ran = true;
        }
    }
    if (!ran) {
        fmt::print(stderr, "the parts are order, frame and start\n");
    }
    return ran ? 0 : 2;
}

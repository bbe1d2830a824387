// bench_ecs [TEXT]: runs the rows whose names hold TEXT, or all of them and the other figures too.

#include "tests/bench/bench.hpp"

#include <malloc.h>

#include <array>
#include <cmath>
#include <cstdio>
#include <optional>
#include <string>

namespace bench {
namespace {

#ifdef ENTT_FOLDER
constexpr bool has_peer = true;
constexpr std::string_view peer_folder = ENTT_FOLDER;
#else
constexpr bool has_peer = false;
constexpr std::string_view peer_folder;
#endif

constexpr std::array<std::size_t, 2> sizes{10'000, 1'000'000};
constexpr std::string_view outside_the_mean = "destroy, 64 pools";

/// Nanoseconds for each entity: ours, EnTT's and the plain arrays'. They take turns, so that a
/// slow spell of the machine falls on all alike.
std::array<double, 3> measure(const std::array<std::vector<Form>, 3>& contenders, std::string_view row,
                              std::size_t count) {
    std::array<Stopwatch, 3> watches{Stopwatch{count}, Stopwatch{count}, Stopwatch{count}};
    std::optional<double> agreed;
    for (int round = 0; round < (count > sizes[0] ? 5 : 60); ++round) {
        for (std::size_t side = 0; side < contenders.size(); ++side) {
            for (const Form& form : contenders.at(side)) {
                if (form.row == row && count <= form.limit) {
                    const double checksum = form.run(watches.at(side));
                    if (checksum != agreed.value_or(checksum)) {
                        throw std::runtime_error{"the contenders disagree on the result of: " + std::string{row}};
                    }
                    agreed = checksum;
                }
            }
        }
    }
    std::array<double, 3> times{};
    std::ranges::transform(watches, times.begin(), [&](const Stopwatch& watch) {
        return watch.best == Stopwatch{0}.best ? NAN : watch.best * 1e9 / static_cast<double>(count);
    });
    return times;
}

void compile(std::string_view file, std::string_view folder) {
    const std::string command = std::string{"'" COMPILER "' -std=c++20 -O2 -DNDEBUG -c -o /dev/null -I'"}
                                    .append(folder)
                                    .append("' '" SOURCE_FOLDER "/tests/bench/small/")
                                    .append(file)
                                    .append("'");
    if (std::system(command.c_str()) != 0) { // NOLINT(concurrency-mt-unsafe): there is one thread
        throw std::runtime_error{"this failed: " + command};
    }
}

void print_other_figures() {
    for (const std::size_t count : sizes) {
        std::printf("bytes per entity at %zu: ours %.1f", count, our_bytes_per_entity(count));
        if constexpr (has_peer) {
            std::printf(", EnTT with 64-bit ids %.1f", entt_bytes_per_entity(count));
        }
        std::printf("\ngain of two threads at %zu: seven systems %.2f, four independent ones %.2f\n", count,
                    parallel_gain(count, false), parallel_gain(count, true));
    }
    std::printf("allocations in 100 steady frames: %zu\n", steady_allocations());
    if constexpr (has_peer) {
        Stopwatch ours{1};
        Stopwatch theirs{1};
        for (int round = 0; round < 5; ++round) {
            ours.once([] { compile("ours.cpp", SOURCE_FOLDER); });
            theirs.once([] { compile("entt.cpp", peer_folder); });
        }
        std::printf("seconds to compile a small program: ours %.2f, EnTT %.2f, ratio %.2f\n", ours.best,
                    theirs.best, ours.best / theirs.best);
    }
}

void run(std::string_view wanted) {
    std::array<std::vector<Form>, 3> contenders{our_forms(), {}, plain_forms()};
    if constexpr (has_peer) {
        contenders[1] = entt_forms();
    }
    std::vector<std::string_view> rows;
    for (const Form& form : contenders[0]) {
        if (form.row.find(wanted) != std::string_view::npos && std::ranges::count(rows, form.row) == 0) {
            rows.push_back(form.row);
        }
    }

    std::printf("%-22s%10s%9s%9s%9s%12s%12s\n", "ns per entity", "entities", "ours", "EnTT", "arrays", "EnTT/ours",
                "ours/arrays");
    std::vector<double> logs;
    for (const std::size_t count : sizes) {
        for (const std::string_view row : rows) {
            const auto [ours, theirs, plain] = measure(contenders, row, count);
            std::printf("%-22s%10zu", std::string{row}.c_str(), count);
            for (const auto& [width, figure] :
                 {std::pair{9, ours}, {9, theirs}, {9, plain}, {12, theirs / ours}, {12, ours / plain}}) {
                std::isnan(figure) ? std::printf("%*s", width, "-") : std::printf("%*.2f", width, figure);
            }
            std::puts(row == outside_the_mean ? "  (outside the mean)" : "");
            std::fflush(stdout);
            if (row != outside_the_mean) {
                logs.push_back(std::log(theirs / ours));
            }
        }
    }
    if (wanted.empty()) {
        print_other_figures();
    }
    if (has_peer && !logs.empty()) {
        std::printf("geomean %.2f\n",
                    std::exp(std::accumulate(logs.begin(), logs.end(), 0.0) / static_cast<double>(logs.size())));
    } else if (!has_peer) {
        std::puts("EnTT 3.16 was not found, so there are no ratios; see docs/benchmarks.md");
    }
}

} // namespace
} // namespace bench

int main(int argc, char** argv) {
    // Freed memory stays with the process, so that no side is timed on the kernel's page faults.
    mallopt(M_MMAP_MAX, 0);             // NOLINT(concurrency-mt-unsafe): there is one thread
    mallopt(M_TRIM_THRESHOLD, 1 << 30); // NOLINT(concurrency-mt-unsafe)
    try {
        bench::run(argc > 1 ? argv[1] : "");
    } catch (const std::exception& error) {
        std::fprintf(stderr, "bench_ecs: %s\n", error.what());
        return 1;
    }
}

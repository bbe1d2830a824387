// Usage: bench_ecs [TEXT]
// Runs the ECS benchmarks whose names contain TEXT. Without TEXT, runs all of them, and also measures memory use,
// the speedup from threads and compile time.

#include "tests/bench/ecs_benchmark.hpp"

#include <malloc.h>

#include <array>
#include <cmath>
#include <cstdio>
#include <optional>
#include <string>

namespace bench {
namespace {

#ifdef ENTT_FOLDER
constexpr bool has_entt = true;
constexpr std::string_view entt_folder = ENTT_FOLDER;
#else
constexpr bool has_entt = false;
constexpr std::string_view entt_folder;
#endif

constexpr std::array<std::size_t, 2> entity_counts{10'000, 1'000'000};

/// Returns false for the rows that measure an artificial best or worst case. They are printed, but the geometric
/// mean covers only the cases that a game would meet.
bool counts_toward_mean(std::string_view row) {
    return !row.ends_with(", aligned") && !row.ends_with(", shuffled") && row != "destroy, 64 pools";
}

/// Returns the nanoseconds per entity for our ECS, EnTT and plain arrays, or NaN for one that has no case for the
/// row. The three run alternately, so that load on the machine affects them equally. Throws if checksums differ.
std::array<double, 3> measure_row(const std::array<std::vector<BenchmarkCase>, 3>& implementations,
                                  std::string_view row, std::size_t count) {
    std::array<BestTimeStopwatch, 3> stopwatches{BestTimeStopwatch{count}, BestTimeStopwatch{count},
                                                 BestTimeStopwatch{count}};
    std::optional<double> expected_checksum;
    for (int round = 0; round < (count > entity_counts[0] ? 5 : 60); ++round) {
        for (std::size_t side = 0; side < implementations.size(); ++side) {
            for (const BenchmarkCase& benchmark : implementations.at(side)) {
                if (benchmark.row == row && count <= benchmark.max_entities) {
                    const double checksum = benchmark.run(stopwatches.at(side));
                    if (checksum != expected_checksum.value_or(checksum)) {
                        throw std::runtime_error{"the implementations computed different results for the row: " +
                                                 std::string{row}};
                    }
                    expected_checksum = checksum;
                }
            }
        }
    }
    std::array<double, 3> times{};
    std::ranges::transform(stopwatches, times.begin(), [&](const BestTimeStopwatch& stopwatch) {
        return stopwatch.best_seconds == BestTimeStopwatch{0}.best_seconds
                   ? NAN
                   : stopwatch.best_seconds * 1e9 / static_cast<double>(count);
    });
    return times;
}

void compile_sample(std::string_view file, std::string_view folder) {
    const std::string command = std::string{"'" COMPILER "' -std=c++20 -O2 -DNDEBUG -c -o /dev/null -I'"}
                                    .append(folder)
                                    .append("' '" SOURCE_FOLDER "/tests/bench/compile_time/")
                                    .append(file)
                                    .append("'");
    if (std::system(command.c_str()) != 0) { // NOLINT(concurrency-mt-unsafe): only one thread is running
        throw std::runtime_error{"this failed: " + command};
    }
}

void print_other_figures() {
    for (const std::size_t count : entity_counts) {
        std::printf("bytes per entity at %zu: ours %.1f", count, our_bytes_per_entity(count));
        if constexpr (has_entt) {
            std::printf(", EnTT with 64-bit ids %.1f", entt_bytes_per_entity(count));
        }
        std::printf("\ngain of two threads at %zu: seven systems %.2f, four independent ones %.2f\n", count,
                    measure_parallel_speedup(count, false), measure_parallel_speedup(count, true));
    }
    std::printf("allocations in 100 steady frames: %zu\n", count_steady_state_allocations());
    if constexpr (has_entt) {
        BestTimeStopwatch ours{1};
        BestTimeStopwatch theirs{1};
        for (int round = 0; round < 5; ++round) {
            ours.time_once([] { compile_sample("ours.cpp", SOURCE_FOLDER); });
            theirs.time_once([] { compile_sample("entt.cpp", entt_folder); });
        }
        std::printf("seconds to compile a small program: ours %.2f, EnTT %.2f, ratio %.2f\n", ours.best_seconds,
                    theirs.best_seconds, ours.best_seconds / theirs.best_seconds);
    }
}

void run(std::string_view filter) {
    std::array<std::vector<BenchmarkCase>, 3> implementations{our_cases(), {}, array_cases()};
    if constexpr (has_entt) {
        implementations[1] = entt_cases();
    }
    std::vector<std::string_view> rows;
    for (const BenchmarkCase& benchmark : implementations[0]) {
        if (benchmark.row.find(filter) != std::string_view::npos && std::ranges::count(rows, benchmark.row) == 0) {
            rows.push_back(benchmark.row);
            if (has_entt && std::ranges::count(implementations[1], benchmark.row, &BenchmarkCase::row) == 0) {
                throw std::runtime_error{"there is no EnTT case for the row: " + std::string{benchmark.row}};
            }
        }
    }

    std::printf("%-22s%10s%9s%9s%9s%12s%12s\n", "ns per entity", "entities", "ours", "EnTT", "arrays", "EnTT/ours",
                "ours/arrays");
    std::vector<double> log_ratios;
    for (const std::size_t count : entity_counts) {
        for (const std::string_view row : rows) {
            const auto [ours, theirs, arrays] = measure_row(implementations, row, count);
            std::printf("%-22s%10zu", std::string{row}.c_str(), count);
            for (const auto& [width, figure] :
                 {std::pair{9, ours}, {9, theirs}, {9, arrays}, {12, theirs / ours}, {12, ours / arrays}}) {
                std::isnan(figure) ? std::printf("%*s", width, "-") : std::printf("%*.2f", width, figure);
            }
            std::puts(counts_toward_mean(row) ? "" : "  (outside the mean)");
            std::fflush(stdout);
            if (counts_toward_mean(row)) {
                log_ratios.push_back(std::log(theirs / ours));
            }
        }
    }
    if (filter.empty()) {
        print_other_figures();
    }
    if (has_entt && !log_ratios.empty()) {
        std::printf("geomean %.2f\n", std::exp(std::accumulate(log_ratios.begin(), log_ratios.end(), 0.0) /
                                               static_cast<double>(log_ratios.size())));
    } else if (!has_entt) {
        std::puts("EnTT 3.16 was not found, so there are no ratios; see docs/benchmarks.md");
    }
}

} // namespace
} // namespace bench

int main(int argc, char** argv) {
    // Keep freed memory in the process, so that the timings do not include page faults.
    mallopt(M_MMAP_MAX, 0);             // NOLINT(concurrency-mt-unsafe): only one thread is running
    mallopt(M_TRIM_THRESHOLD, 1 << 30); // NOLINT(concurrency-mt-unsafe)
    try {
        bench::run(argc > 1 ? argv[1] : "");
    } catch (const std::exception& error) {
        std::fprintf(stderr, "bench_ecs: %s\n", error.what());
        return 1;
    }
}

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

constexpr std::array<std::size_t, 2> entity_counts{16'384, 1'000'000};

/// Returns the nanoseconds per entity for our ECS, EnTT and plain arrays, or NaN for one that has no case for the
/// row. The three run alternately, so that load on the machine affects them equally. Throws if checksums differ.
std::array<double, 3> measure_row(const std::array<std::vector<BenchmarkCase>, 3>& implementations,
                                  std::string_view row, std::size_t count) {
    std::array<BestTimeStopwatch, 3> stopwatches{BestTimeStopwatch{count}, BestTimeStopwatch{count},
                                                 BestTimeStopwatch{count}};
    std::optional<double> expected_checksum;
    for (int round = 0; round < (count > entity_counts[0] ? 2 : 30); ++round) {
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
        std::printf("tidying at %zu: %.1f ns per entity\n", count, our_tidy_nanoseconds_per_entity(count));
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

/// Prints the rows of `our_cases` whose names contain `filter`, and the geometric mean of their ratios.
void print_table(const char* title, const std::vector<BenchmarkCase>& our_cases, std::string_view filter) {
    std::array<std::vector<BenchmarkCase>, 3> implementations{our_cases, {}, array_cases()};
    if constexpr (has_entt) {
        implementations[1] = entt_cases();
    }
    std::vector<std::string_view> rows;
    for (const BenchmarkCase& benchmark : our_cases) {
        if (benchmark.row.find(filter) != std::string_view::npos && std::ranges::count(rows, benchmark.row) == 0) {
            rows.push_back(benchmark.row);
        }
    }
    if (rows.empty()) {
        return;
    }
    std::printf("| %s | Ours, 16,384 | EnTT | Arrays | Ratio | Ours, 1,000,000 | EnTT | Arrays | Ratio |\n"
                "|---|--:|--:|--:|--:|--:|--:|--:|--:|\n",
                title);
    double log_ratio_sum = 0;
    for (const std::string_view row : rows) {
        std::printf("| %s |", std::string{row}.c_str());
        for (const std::size_t count : entity_counts) {
            const auto [ours, theirs, arrays] = measure_row(implementations, row, count);
            for (const double figure : {ours, theirs, arrays, theirs / ours}) {
                std::isnan(figure) ? std::printf(" – |") : std::printf(" %.*f |", figure < 0.1 ? 3 : 2, figure);
            }
            log_ratio_sum += std::log(theirs / ours);
        }
        std::puts("");
        std::fflush(stdout);
    }
    if (has_entt) {
        std::printf("geomean %.2f\n",
                    std::exp(log_ratio_sum / static_cast<double>(rows.size() * entity_counts.size())));
    }
}

void run(std::string_view filter) {
    std::puts(has_entt ? "Nanoseconds per entity. Each ratio is EnTT's time divided by ours."
                       : "EnTT 3.16 was not found, so there are no ratios; see docs/benchmarks.md");
    print_table("Loop", our_loop_cases(), filter);
    print_table("Call", our_call_cases(), filter);
    if (filter.empty()) {
        print_other_figures();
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

#pragma once

// The ECS benchmark compares three implementations: our ECS (ecs_ours_*.cpp), EnTT (ecs_entt.cpp) and plain arrays
// (ecs_arrays.cpp). This header has what they share: the components, the operations on them, the test worlds and
// the timer. ecs_main.cpp runs the cases, checks that their checksums agree, and prints one table row for each.

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <functional>
#include <numeric>
#include <random>
#include <string_view>
#include <tuple>
#include <vector>

namespace bench {

struct BenchmarkPosition {
    float x, y;
};
struct BenchmarkVelocity {
    float x, y;
};
struct BenchmarkForce {
    float x, y;
};
struct BenchmarkSortKey {
    std::uint32_t key;
};
struct BenchmarkHealth {
    int current, max;
};
struct BenchmarkPoison {
    int strength;
};
struct BenchmarkAge {
    int ticks;
};
struct BenchmarkSprite {
    float x, y;
    int frame;
};
struct BenchmarkTrackedValue {
    static constexpr bool tracked = true;
    int value;
};
/// A different component type for each `N`, used to give a world many pools.
template <int N>
struct BenchmarkFillerComponent {
    int value;
};

// The operations that are timed. All values are whole numbers, so checksums are exact in any iteration order.
inline constexpr auto apply_velocity = [](BenchmarkPosition& position, const BenchmarkVelocity& velocity) {
    position = {position.x + velocity.x, position.y + velocity.y};
};
inline constexpr auto apply_velocity_and_force = [](BenchmarkPosition& position, const BenchmarkVelocity& velocity,
                                                    const BenchmarkForce& force) {
    position = {position.x + velocity.x + force.x, position.y + velocity.y + force.y};
};
inline constexpr auto accelerate = [](BenchmarkVelocity& velocity, const BenchmarkForce& force) {
    velocity = {velocity.x + force.x, velocity.y + force.y};
};
inline constexpr auto increase_age = [](BenchmarkAge& age) { ++age.ticks; };
inline constexpr auto apply_poison = [](BenchmarkHealth& health, const BenchmarkPoison& poison) {
    health.current -= poison.strength;
};
inline constexpr auto regenerate = [](BenchmarkHealth& health) {
    health.current = std::min(health.current + 1, health.max);
};
inline constexpr auto position_sprite = [](BenchmarkSprite& sprite, const BenchmarkPosition& position) {
    sprite = {position.x, position.y, sprite.frame};
};
inline constexpr auto animate_sprite = [](BenchmarkSprite& sprite, const BenchmarkHealth& health,
                                          const BenchmarkAge& age) { sprite.frame = age.ticks + health.current; };

inline BenchmarkPosition initial_position(std::size_t n) {
    return {static_cast<float>(n % 100), 1};
}
inline BenchmarkVelocity initial_velocity(std::size_t n) {
    return {static_cast<float>(n % 3), 2};
}

/// Returns the numbers from 0 to `count - 1` in a random order that depends only on the seed.
inline std::vector<std::uint32_t> shuffled_indices(std::size_t count, unsigned seed) {
    std::vector<std::uint32_t> numbers(count);
    std::iota(numbers.begin(), numbers.end(), 0);
    std::shuffle(numbers.begin(), numbers.end(), std::mt19937{seed});
    return numbers;
}

/// Calls `add_component(n, component)` for each component of entity `n` in a world like a game's. `roll` chooses
/// its kind: scenery, particle, creature or poisoned creature. Each kind has different components.
void add_mixed_entity(std::size_t n, std::uint32_t roll, auto add_component) {
    enum class BenchmarkEntityKind { scenery, particle, creature, poisoned_creature };
    const auto kind = static_cast<BenchmarkEntityKind>(roll % 4);
    add_component(n, initial_position(n));
    if (kind != BenchmarkEntityKind::particle) {
        add_component(n, BenchmarkSprite{0, 0, 0});
    }
    if (kind != BenchmarkEntityKind::scenery) {
        add_component(n, initial_velocity(n));
        add_component(n, BenchmarkAge{0});
    }
    if (kind == BenchmarkEntityKind::particle) {
        add_component(n, BenchmarkForce{0, 1});
    }
    if (kind == BenchmarkEntityKind::creature || kind == BenchmarkEntityKind::poisoned_creature) {
        add_component(n, BenchmarkHealth{50, 100});
    }
    if (kind == BenchmarkEntityKind::poisoned_creature) {
        add_component(n, BenchmarkPoison{2});
    }
}

/// Builds a world with equal numbers of each kind of entity, in a random order.
void fill_mixed_world(std::size_t count, auto add_component) {
    const std::vector<std::uint32_t> rolls = shuffled_indices(count, 4);
    for (std::size_t n = 0; n < count; ++n) {
        add_mixed_entity(n, rolls[n], add_component);
    }
}

/// Ages a mixed world, without changing its values. In each of four waves, a quarter of the entities die and are
/// made again, and a quarter of four pools lose and regain their component.
void churn_mixed_world(std::size_t count, auto& fixture) {
    const std::vector<std::uint32_t> rolls = shuffled_indices(count, 4);
    unsigned seed = 10;
    const auto for_a_quarter = [&](auto first, auto then) {
        std::vector<std::uint32_t> chosen = shuffled_indices(count, ++seed);
        chosen.resize(count / 4);
        std::ranges::for_each(chosen, first);
        std::ranges::for_each(chosen, then);
    };
    const auto lose_and_regain = [&]<class Lost>(Lost) {
        for_a_quarter([&](std::size_t n) { fixture.template remove<Lost>(n); },
                      [&](std::size_t n) {
                          add_mixed_entity(n, rolls[n], [&]<class Component>(std::size_t, Component component) {
                              std::is_same_v<Component, Lost> ? fixture.component_adder()(n, component) : void();
                          });
                      });
    };
    for (int wave = 0; wave < 4; ++wave) {
        for_a_quarter([&](std::size_t n) { fixture.destroy(n); },
                      [&](std::size_t n) {
                          fixture.create(n);
                          add_mixed_entity(n, rolls[n], fixture.component_adder());
                      });
        std::apply([&](auto... lost) { (lose_and_regain(lost), ...); },
                   std::tuple<BenchmarkVelocity, BenchmarkHealth, BenchmarkSprite, BenchmarkAge>{});
    }
}

/// The hierarchy is a forest of binary trees, five levels deep. Returns the parent of entity `n`, or `n` for a
/// root.
inline std::size_t parent_in_forest(std::size_t n) {
    constexpr std::size_t tree_size = 31;
    return n % tree_size == 0 ? n : n - n % tree_size + (n % tree_size - 1) / 2;
}

/// Returns the entities that change in each frame of a change detection benchmark.
inline std::vector<std::uint32_t> entities_to_change(std::size_t count, std::size_t percent) {
    std::vector<std::uint32_t> chosen = shuffled_indices(count, 7);
    chosen.resize(count * percent / 100);
    return chosen;
}

/// Which entities of a benchmark world have which components, and in what order the components were added.
enum class BenchmarkWorldLayout {
    /// Like a game's world: several kinds of entity are mixed, and each kind lacks some components.
    mixed,
    /// Every entity has a position, a velocity and a force, so all pools have the same order.
    aligned,
    /// The same, but the first entity has only a position.
    aligned_after_stray,
    /// The same as `aligned`, but the entity in the middle is disabled.
    aligned_with_disabled,
    /// An artificial worst case: each pool has a random half of the entities, in a random order.
    shuffled,
};

/// Calls `add_component(n, component)` to build a world of `count` entities. Every library gets the same world.
void fill_world(std::size_t count, BenchmarkWorldLayout layout, auto add_component) {
    if (layout == BenchmarkWorldLayout::mixed) {
        fill_mixed_world(count, add_component);
        return;
    }
    const bool aligned = layout != BenchmarkWorldLayout::shuffled;
    const auto fill = [&](unsigned seed, auto make) {
        const std::vector<std::uint32_t> order = shuffled_indices(count, seed);
        for (std::size_t n = seed > 1 && layout == BenchmarkWorldLayout::aligned_after_stray ? 1 : 0;
             n < (aligned ? count : count / 2); ++n) {
            const std::size_t entity = aligned ? n : order[n];
            add_component(entity, make(entity));
        }
    };
    fill(1, initial_position);
    fill(2, initial_velocity);
    fill(3, [](std::size_t) { return BenchmarkForce{1, 1}; });
}

/// Returns distinct sort keys in a random order. If `nearly_sorted`, the keys are in ascending order, except that a
/// random 1% of them have random values.
inline std::vector<BenchmarkSortKey> make_sort_keys(std::size_t count, bool nearly_sorted) {
    const std::vector<std::uint32_t> order = shuffled_indices(count, 5);
    std::vector<BenchmarkSortKey> keys(count);
    for (std::size_t n = 0; n < count; ++n) {
        keys[n].key = nearly_sorted ? 2 * static_cast<std::uint32_t>(n) : order[n];
    }
    for (std::size_t n = 0; nearly_sorted && n < count / 100; ++n) {
        keys[order[n]].key = 2 * order[count - 1 - n] + 1;
    }
    return keys;
}

/// A checksum of sort keys that depends on the order in which they are visited.
struct VisitOrderChecksum {
    std::uint32_t hash = 0;
    void operator()(const BenchmarkSortKey& sort_key) { hash = hash * 31 + sort_key.key; }
};

/// Times code and keeps the shortest time, which is the one least disturbed by other processes.
class BestTimeStopwatch {
public:
    explicit BestTimeStopwatch(std::size_t entities) : entity_count{entities} {}

    template <class Work>
    [[gnu::noinline]] void time_once(Work work) {
        const auto start = std::chrono::steady_clock::now();
        work();
        asm volatile("" ::: "memory");
        best_seconds =
            std::min(best_seconds, std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
    }

    /// Times `work` eight times. Use this for work that can be repeated on the same world.
    void time_repeatedly(auto work) {
        for (int n = 0; n < 8; ++n) {
            time_once(work);
        }
    }

    /// The number of entities that the benchmark case should create.
    std::size_t entity_count;
    double best_seconds = 1e9;
};

/// One way to implement one benchmark, which is one row in the table of results. If a library has several ways for
/// the same benchmark, the fastest is reported.
struct BenchmarkCase {
    std::string_view row;
    /// Runs and times the case. Returns a checksum of the result, which must be equal for all cases of the row.
    std::function<double(BestTimeStopwatch&)> run;
    /// The case is skipped for worlds with more entities than this, because it would take minutes.
    std::size_t max_entities = SIZE_MAX;
};

// The "call" cases time single operations. The "loop" cases time the loops of a frame.
std::vector<BenchmarkCase> our_call_cases();
std::vector<BenchmarkCase> our_loop_cases();
std::vector<BenchmarkCase> entt_cases();
std::vector<BenchmarkCase> array_cases();

// Measurements that are printed after the table of timings.

/// Returns the number of bytes that this thread has allocated with `operator new` and not yet freed.
std::size_t heap_bytes_in_use();
std::size_t heap_allocation_count();
/// Returns the heap bytes used per entity, in a world where each entity has a position and a velocity.
double our_bytes_per_entity(std::size_t count);
double entt_bytes_per_entity(std::size_t count);
/// Returns the time that `ecs::tidy` takes on a churned world.
double our_tidy_nanoseconds_per_entity(std::size_t count);
/// Counts the heap allocations in 100 frames, after 100 warm-up frames. Each frame creates, attaches, sorts and
/// destroys entities, and sends events.
std::size_t count_steady_state_allocations();
/// Returns a frame's time on one thread divided by its time on two. If `independent`, the frame has four systems
/// that can all run in parallel. Otherwise it has seven systems, most of which must wait for another system.
double measure_parallel_speedup(std::size_t count, bool independent);

} // namespace bench

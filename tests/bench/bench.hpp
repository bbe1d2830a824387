#pragma once

// What the three contenders share: the components, the work done on them, and the random choices.
// A contender may enter several forms in a row, and its fastest counts. Each form returns a checksum.

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <functional>
#include <numeric>
#include <random>
#include <string_view>
#include <vector>

namespace bench {

struct Position {
    float x, y;
};
struct Velocity {
    float x, y;
};
struct Force {
    float x, y;
};
struct Depth {
    std::uint32_t key;
};
struct Health {
    int now, max;
};
struct Poison {
    int strength;
};
struct Age {
    int ticks;
};
struct Sprite {
    float x, y;
    int frame;
};
template <int N>
struct Extra {
    int value;
};

// The work. It is whole numbers throughout, so that sums are exact in any order.
inline constexpr auto nudge = [](Position& at) { at.x += 1; };
inline constexpr auto move = [](Position& at, const Velocity& speed) { at = {at.x + speed.x, at.y + speed.y}; };
inline constexpr auto push = [](Position& at, const Velocity& speed, const Force& force) {
    at = {at.x + speed.x + force.x, at.y + speed.y + force.y};
};
inline constexpr auto accelerate = [](Velocity& speed, const Force& force) {
    speed = {speed.x + force.x, speed.y + force.y};
};
inline constexpr auto grow_old = [](Age& age) { ++age.ticks; };
inline constexpr auto sicken = [](Health& health, const Poison& poison) { health.now -= poison.strength; };
inline constexpr auto recover = [](Health& health) { health.now = std::min(health.now + 1, health.max); };
inline constexpr auto place = [](Sprite& sprite, const Position& at) { sprite = {at.x, at.y, sprite.frame}; };
inline constexpr auto animate = [](Sprite& sprite, const Health& health, const Age& age) {
    sprite.frame = age.ticks + health.now;
};

inline Position position_of(std::size_t n) {
    return {static_cast<float>(n % 100), 1};
}
inline Velocity velocity_of(std::size_t n) {
    return {static_cast<float>(n % 3), 2};
}

/// The numbers below `count`, in an order that depends on the seed.
inline std::vector<std::uint32_t> shuffled(std::size_t count, unsigned seed) {
    std::vector<std::uint32_t> numbers(count);
    std::iota(numbers.begin(), numbers.end(), 0);
    std::shuffle(numbers.begin(), numbers.end(), std::mt19937{seed});
    return numbers;
}

/// Calls `give(n, component)` to fill three pools. Aligned, all entities have all three. Shuffled,
/// each pool holds a random half of them in a random order, so any two pools overlap by half.
void fill_pools(std::size_t count, bool aligned, auto give) {
    const auto fill = [&](unsigned seed, auto make) {
        const std::vector<std::uint32_t> order = shuffled(count, seed);
        for (std::size_t n = 0; n < (aligned ? count : count / 2); ++n) {
            const std::size_t entity = aligned ? n : order[n];
            give(entity, make(entity));
        }
    };
    fill(1, position_of);
    fill(2, velocity_of);
    fill(3, [](std::size_t) { return Force{1, 1}; });
}

/// As `fill_pools`, for a frame: scenery, particles, creatures and poisoned creatures, at random.
void fill_mixed(std::size_t count, auto give) {
    const std::vector<std::uint32_t> lots = shuffled(count, 4);
    for (std::size_t n = 0; n < count; ++n) {
        const std::uint32_t sort = lots[n] % 4;
        give(n, position_of(n));
        if (sort != 1) {
            give(n, Sprite{0, 0, 0});
        }
        if (sort >= 1) {
            give(n, velocity_of(n));
            give(n, Age{0});
        }
        if (sort == 1) {
            give(n, Force{0, 1});
        }
        if (sort >= 2) {
            give(n, Health{50, 100});
        }
        if (sort == 3) {
            give(n, Poison{2});
        }
    }
}

/// Distinct keys in a random order; or, `nearly` sorted, in order but for a random 1% moved anywhere.
inline std::vector<Depth> depths(std::size_t count, bool nearly) {
    const std::vector<std::uint32_t> order = shuffled(count, 5);
    std::vector<Depth> keys(count);
    for (std::size_t n = 0; n < count; ++n) {
        keys[n].key = nearly ? 2 * static_cast<std::uint32_t>(n) : order[n];
    }
    for (std::size_t n = 0; nearly && n < count / 100; ++n) {
        keys[order[n]].key = 2 * order[count - 1 - n] + 1;
    }
    return keys;
}

/// A checksum that depends on the order.
struct Sequence {
    std::uint32_t hash = 0;
    void operator()(const Depth& depth) { hash = hash * 31 + depth.key; }
};

/// Keeps the shortest of the times that it takes.
class Stopwatch {
public:
    explicit Stopwatch(std::size_t entities) : count{entities} {}

    template <class Work>
    [[gnu::noinline]] void once(Work work) {
        const auto start = std::chrono::steady_clock::now();
        work();
        asm volatile("" ::: "memory");
        best = std::min(best, std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
    }

    /// For work that can be done again on the same world.
    void often(auto work) {
        for (int n = 0; n < 8; ++n) {
            once(work);
        }
    }

    std::size_t count;
    double best = 1e9;
};

struct Form {
    std::string_view row;
    std::function<double(Stopwatch&)> run;
    /// Past this many entities it would take minutes.
    std::size_t limit = SIZE_MAX;
};

std::vector<Form> our_forms();
std::vector<Form> entt_forms();
std::vector<Form> plain_forms();

// The figures outside the table.

/// Of the heap, by `operator new`.
std::size_t bytes_in_use();
std::size_t allocations();
/// For entities with a position and a velocity.
double our_bytes_per_entity(std::size_t count);
double entt_bytes_per_entity(std::size_t count);
/// In a hundred frames that create, attach, send, sort and destroy, after a hundred to warm up.
std::size_t steady_allocations();
/// The time of a frame on one thread over its time on two: for the seven systems, most of which
/// wait for another, or for four that are `independent`.
double parallel_gain(std::size_t count, bool independent);

} // namespace bench

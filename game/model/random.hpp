#pragma once

#include "ecs/describe.hpp"

#include <initializer_list>
#include <tuple>
#include <utility>
#include <vector>

namespace game {

/// From `min` to `max`, both included. In a mod: `[2, 4]`, or one number for both.
struct IntRange {
    int min = 0;
    int max = 0;

    [[nodiscard]] bool contains(int number) const { return number >= min && number <= max; }
};

/// In a mod: `"2d4+1"`, or a plain number.
struct Dice {
    int count = 0;
    int sides = 0;
    int bonus = 0;

    bool operator==(const Dice&) const = default;
    [[nodiscard]] IntRange range() const { return {count + bonus, count * sides + bonus}; }

    static constexpr ecs::About about{"dice", "Dice to roll."};
    static void fields(auto& list) {
        list.state(&Dice::count, "count", "How many.");
        list.state(&Dice::sides, "sides", "On each.");
        list.state(&Dice::bonus, "bonus", "Added to their sum.");
    }
};

/// SplitMix64. The standard library's distributions and shuffle differ between platforms; this
/// gives the same numbers on all.
class Random {
public:
    Random() = default;
    /// Each different list of numbers gives an unrelated stream.
    Random(std::initializer_list<std::uint64_t> seed) {
        for (const std::uint64_t part : seed) {
            state_ = next() ^ part;
        }
    }

    std::uint64_t next() {
        std::uint64_t bits = state_ += 0x9E37'79B9'7F4A'7C15;
        bits = (bits ^ (bits >> 30U)) * 0xBF58'476D'1CE4'E5B9;
        bits = (bits ^ (bits >> 27U)) * 0x94D0'49BB'1331'11EB;
        return bits ^ (bits >> 31U);
    }

    /// From 0 to one less than `bound`.
    int below(int bound) { return static_cast<int>((next() >> 32U) * static_cast<std::uint64_t>(bound) >> 32U); }
    int in_range(IntRange range) { return range.min + below(range.max - range.min + 1); }
    /// A sure thing, or an impossible one, draws no number.
    bool chance(int percent) { return percent >= 100 || (percent > 0 && below(100) < percent); }

    int roll(Dice dice) {
        int total = dice.bonus;
        for (int die = 0; die < dice.count; ++die) {
            total += 1 + below(dice.sides);
        }
        return total;
    }

    template <class List>
    const auto& pick(const List& list) {
        return list[static_cast<std::size_t>(below(static_cast<int>(list.size())))];
    }

    template <class T>
    void shuffle(std::vector<T>& list) {
        for (int left = static_cast<int>(list.size()); left > 1; --left) {
            std::swap(list[left - 1], list[below(left)]);
        }
    }

    static constexpr ecs::About about{"random", "A stream of random numbers."};
    static void fields(auto& list) { list.state(&Random::state_, "state", "How far it has got."); }

private:
    std::uint64_t state_ = 0;
};

} // namespace game

#pragma once

#include "ecs/describe.hpp"

#include <initializer_list>
#include <optional>
#include <tuple>
#include <utility>
#include <vector>

namespace game {

/// An inclusive range of integers. Mods write it as `[2, 4]`, or as one number for both ends, and call it a span.
struct IntRange {
    int min = 0;
    int max = 0;

    [[nodiscard]] bool contains(int number) const { return number >= min && number <= max; }
};

/// A roll of dice plus a constant. Mods write it as `"2d4+1"`, or as a plain number.
struct Dice {
    static constexpr int max_count = 100;
    static constexpr int max_sides = 10'000;

    int count = 0;
    int sides = 0;
    int bonus = 0;

    bool operator==(const Dice&) const = default;
    [[nodiscard]] IntRange range() const { return {count + bonus, count * sides + bonus}; }

    static constexpr ecs::About about{"dice", "A roll of dice, plus a constant."};
    static void fields(auto& list) {
        list.state(&Dice::count, "count", "The number of dice.");
        list.state(&Dice::sides, "sides", "The number of sides on each die.");
        list.state(&Dice::bonus, "bonus", "The constant that is added to the sum of the dice.");
    }
};

/// Settings that make a random number generator always give its highest or its lowest result. The game uses them to
/// predict the best and the worst outcome of a command.
struct ForcedRandomResults {
    /// If true, every chance succeeds and every die shows its highest number. If false, the opposite.
    bool high = true;
    /// The index of the element that `Random::pick` returns, modulo the length of the list.
    int pick = 0;
};

/// A SplitMix64 random number generator that gives the same results on every platform. The standard library's
/// distributions and shuffle are not used, because their results differ between platforms.
class Random {
public:
    Random() = default;
    /// Seeds the generator from a list of numbers. Different lists give unrelated sequences.
    Random(std::initializer_list<std::uint64_t> seed) {
        for (const std::uint64_t part : seed) {
            state_ = next() ^ part;
        }
    }

    explicit Random(ForcedRandomResults luck) : fixed_luck_{luck} {}

    std::uint64_t next() {
        std::uint64_t bits = state_ += 0x9E37'79B9'7F4A'7C15;
        bits = (bits ^ (bits >> 30U)) * 0xBF58'476D'1CE4'E5B9;
        bits = (bits ^ (bits >> 27U)) * 0x94D0'49BB'1331'11EB;
        return bits ^ (bits >> 31U);
    }

    /// Returns a random integer from 0 to `bound - 1`.
    int below(int bound) { return static_cast<int>((next() >> 32U) * static_cast<std::uint64_t>(bound) >> 32U); }
    int in_range(IntRange range) { return range.min + below(range.max - range.min + 1); }
    /// Returns true with the given percent chance. A chance of 0 or less, or of 100 or more, does not advance the
    /// generator.
    bool chance(int percent) {
        return percent >= 100 || (percent > 0 && (fixed_luck_ ? fixed_luck_->high : below(100) < percent));
    }

    int roll(Dice dice) {
        if (fixed_luck_) {
            return fixed_luck_->high ? dice.range().max : dice.range().min;
        }
        int total = dice.bonus;
        for (int die = 0; die < dice.count; ++die) {
            total += 1 + below(dice.sides);
        }
        return total;
    }

    template <class List>
    const auto& pick(const List& list) {
        const auto size = static_cast<int>(list.size());
        return list[static_cast<std::size_t>(fixed_luck_ ? fixed_luck_->pick % size : below(size))];
    }

    template <class T>
    void shuffle(std::vector<T>& list) {
        for (int left = static_cast<int>(list.size()); left > 1; --left) {
            std::swap(list[left - 1], list[below(left)]);
        }
    }

    static constexpr ecs::About about{"random", "A generator of random numbers."};
    static void fields(auto& list) { list.state(&Random::state_, "state", "The internal state of the generator."); }

private:
    std::uint64_t state_ = 0;
    std::optional<ForcedRandomResults> fixed_luck_;
};

} // namespace game

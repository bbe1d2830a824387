#pragma once

#include "game/model/update.hpp"

namespace game::bots {

/// Plays from the Update alone, as a person must. What it knows of items it reads from the catalog.
class Bot {
public:
    Bot() = default;
    Bot(const Bot&) = delete;
    Bot& operator=(const Bot&) = delete;
    virtual ~Bot() = default;

    virtual Command decide(const Update& update) = 0;
};

/// Any kind of command, sound or not: it shakes out faults, and should never win.
std::unique_ptr<Bot> make_random_bot(std::uint64_t seed);

/// What a bot may do with the shutter. The last two are handicaps, which show whether light matters.
enum class ShutterPolicy { careful, bright, dark };
constexpr auto names(ShutterPolicy /*tag*/) {
    return std::array{"careful", "bright", "dark"};
}

/// Explores, ambushes, dodges, retreats, uses what it finds, lights beacons and goes down. A `bright` one
/// never closes the shutter, and a `dark` one never opens it.
std::unique_ptr<Bot> make_careful_bot(const Catalog& catalog, std::uint64_t seed,
                                      ShutterPolicy policy = ShutterPolicy::careful);

} // namespace game::bots

#pragma once

#include "game/model/update.hpp"

namespace game::assist {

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
std::unique_ptr<Bot> random_bot(std::uint64_t seed);

/// Explores, ambushes sleepers, dodges, heals, refuels, lights beacons and goes down.
std::unique_ptr<Bot> careful_bot(const Catalog& catalog, std::uint64_t seed);

} // namespace game::assist

#pragma once

#include "game/model/update.hpp"

#include <map>

namespace game::cli {

/// What is kept of one run by a bot.
struct BotRunResult {
    std::uint64_t seed = 0;
    Ref<PlayerClass> player_class;
    std::string_view outcome{};
    int depth = 0;
    int turns = 0;
    std::string cause{};
    std::uint64_t hash = 0;
    /// On arriving at each depth.
    std::vector<int> oil_on_arrival{};
    std::vector<int> health_on_arrival{};
    /// The boons that it took and the items that it used or put on, each with the depth at which it first did.
    std::map<Ref<Prototype>, int> first_use_depths{};

    void record_update(const Update& update);
};

/// Wins by class, deaths by depth and cause, oil by depth, and boons and items against wins.
void print_balance_report(const Catalog& catalog, std::span<const BotRunResult> results);

} // namespace game::cli

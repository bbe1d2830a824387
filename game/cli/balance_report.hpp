#pragma once

#include "game/model/update.hpp"

#include <map>
#include <set>

namespace game::cli {

/// The statistics of one run that a bot played.
struct BotRunResult {
    std::uint64_t seed = 0;
    Ref<PlayerClass> player_class;
    std::string_view outcome{};
    int depth = 0;
    int turns = 0;
    std::string cause{};
    std::uint64_t hash = 0;
    /// The dungeon depth of each place where the bot was stuck and walked at random to get free.
    std::vector<int> escape_depths{};
    /// The lantern's oil when the bot arrived at each depth; index 0 is depth 1. `health_on_arrival` is indexed in
    /// the same way.
    std::vector<int> oil_on_arrival{};
    std::vector<int> health_on_arrival{};
    /// For each boon that the bot chose and each item that it used or equipped, the depth at which it first did so.
    std::map<Ref<Prototype>, int> first_use_depths{};

    /// How the bot used light in one region.
    struct LightUse {
        int turns = 0;
        int turns_with_own_light = 0;
        /// The fights with more than one enemy, and those of them in which the bot flared, focused or left a light.
        int group_fights = 0;
        int group_fights_with_light = 0;
    };
    std::map<Ref<Region>, LightUse> light_use{};
    /// The stage of the rising dark on the last turn of each depth; index 0 is depth 1.
    std::vector<int> dark_stages{};
    /// The last turn on which the bot saw each boss.
    std::map<Ref<Prototype>, int> boss_sightings{};

    int rank = 0;
    /// The regions that the bot entered, in order.
    std::vector<Ref<Region>> regions{};
    Ref<Region> last_region{};
    /// The kinds of monster that the bot saw.
    std::set<Ref<Prototype>> met{};
    std::vector<Ref<Prototype>> flames{};

    /// The fight in progress. It ends after some turns with no enemy hunting in view.
    struct Fight {
        int last_turn = 0;
        int most_enemies = 0;
        bool used_light = false;
    };
    Fight fight{};

    void record_update(const Catalog& catalog, const Update& update);
};

/// Prints tables of bot results: wins by class and by route, deaths by depth, boss and cause, oil and the rising
/// dark by depth, light by region, and the win rate with each boon and item.
void print_balance_report(const Catalog& catalog, std::span<const BotRunResult> results);

} // namespace game::cli

#include "game/run/new_run_options.hpp"

#include "game/run/run_summary.hpp"

#include <charconv>
#include <random>
#include <set>

namespace game {

RunStartOptions NewRunOptions::to_start_options(const Catalog& catalog) const {
    // The options are put in the catalog's order, so that the order in which they were chosen does not change the
    // run.
    std::set<Ref<StartOption>> chosen;
    for (const std::string& id : options) {
        chosen.insert(catalog.all<StartOption>().find(id));
    }
    chosen.erase(Ref<StartOption>{});
    const int highest = std::max(rank, catalog.rank_of(std::vector(chosen.begin(), chosen.end())));
    for (const Ref<StartOption> option : catalog.all<StartOption>().refs()) {
        if (catalog[option].rank > 0 && catalog[option].rank <= highest) {
            chosen.insert(option);
        }
    }
    return {seed,
            catalog.all<PlayerClass>().find(player_class),
            catalog.all<HandMadeLevel>().find(level),
            {},
            practice_mode,
            {chosen.begin(), chosen.end()}};
}

std::uint64_t random_seed() {
    return std::random_device{}() % chosen_seed_limit;
}

std::optional<std::uint64_t> parse_seed(std::string_view text) {
    std::uint64_t seed = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), seed);
    return text == "daily"                                            ? daily_seed()
           : error == std::errc{} && end == text.data() + text.size() ? std::optional{seed}
                                                                      : std::nullopt;
}

} // namespace game

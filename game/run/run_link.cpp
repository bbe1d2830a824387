#include "game/run/run_link.hpp"

#include "game/content/unicode.hpp"

#include <fmt/format.h>

namespace game {
namespace {

/// Returns an id without its mod's name, if it means the same without it.
template <class Kind>
std::string shortest_id(const std::string& id, const Catalog& catalog) {
    const std::string name = id.substr(id.find(':') + 1);
    return catalog.all<Kind>().find(name) == catalog.all<Kind>().find(id) ? name : id;
}

} // namespace

std::optional<NewRunOptions> parse_run_link(const LinkQuery& query, NewRunOptions defaults,
                                            const content::Localizer& localizer) {
    const Catalog& catalog = localizer.catalog();
    bool asks_for_run = false;
    for (const auto& [name, value] : query) {
        const std::optional<std::uint64_t> number = parse_seed(value);
        bool is_valid = false;
        if (name == "seed") {
            is_valid = number.has_value();
            defaults.seed = number.value_or(0);
        } else if (name == "rank") {
            is_valid = number && std::cmp_less_equal(*number, catalog.highest_rank());
            defaults.rank = static_cast<int>(number.value_or(0));
        } else if (name == "class") {
            is_valid = static_cast<bool>(catalog.all<PlayerClass>().find(value));
            defaults.player_class = value;
        } else if (name == "level") {
            is_valid = static_cast<bool>(catalog.all<HandMadeLevel>().find(value));
            defaults.level = value;
        } else if (name == "option") {
            is_valid = static_cast<bool>(catalog.all<StartOption>().find(value));
            defaults.options.push_back(value);
        } else {
            continue;
        }
        if (!is_valid) {
            throw std::runtime_error{localizer(
                "link_invalid",
                {{"name", name}, {"value", content::truncate_with_ellipsis(content::to_printable(value), 40)}})};
        }
        asks_for_run = true;
    }
    return asks_for_run ? std::optional{defaults} : std::nullopt;
}

std::string format_run_link(const std::string& page, const RunSummary& run, const Catalog& catalog) {
    LinkQuery query{{"seed", std::to_string(run.seed)},
                    {"class", shortest_id<PlayerClass>(run.player_class, catalog)}};
    if (!run.level.empty()) {
        query.emplace_back("level", shortest_id<HandMadeLevel>(run.level, catalog));
    }
    if (run.rank > 0) {
        query.emplace_back("rank", std::to_string(run.rank));
    }
    for (const std::string& id : run.options) {
        // The rank brings its own options.
        if (const Ref<StartOption> option = catalog.all<StartOption>().find(id);
            option && catalog[option].rank == 0) {
            query.emplace_back("option", shortest_id<StartOption>(id, catalog));
        }
    }
    // No id has a character that a link or a shell would need escaped.
    std::string link = page.empty() ? "undergleam" : page;
    for (char separator = '?'; const auto& [name, value] : query) {
        link += page.empty() ? fmt::format(" --{} {}", name, value)
                             : fmt::format("{}{}={}", std::exchange(separator, '&'), name, value);
    }
    return link;
}

} // namespace game

// The reports that say where things are, for one who cannot see the map.

#include "game/assist/landmarks.hpp"
#include "game/assist/routes.hpp"
#include "game/text/reports.hpp"

namespace game::text {

using content::capitalised;
using content::key_for;
using content::Words;

namespace {

/// "3 east, 1 north".
std::string whereabouts(const Words& words, const Perception& perception, Cell cell) {
    const Cell way = cell - perception.you.cell;
    Lines parts;
    if (way.x != 0) {
        parts.push_back(words(way.x > 0 ? "text_east" : "text_west", {{"cells", magnitude(way.x)}}));
    }
    if (way.y != 0) {
        parts.push_back(words(way.y > 0 ? "text_south" : "text_north", {{"cells", magnitude(way.y)}}));
    }
    return parts.empty() ? words("text_here") : words.join(parts);
}

std::string placed(const Words& words, const Perception& perception, std::string_view name, Cell cell) {
    return capitalised(words("text_placed", {{"name", name}, {"where", whereabouts(words, perception, cell)}}));
}

/// Where a step would neither hurt nor be a blow.
std::string safe_steps(const Words& words, const Perception& perception, const assist::Routes& routes) {
    Lines ways;
    for (std::size_t n = 0; n < compass.size(); ++n) {
        if (const Cell cell = perception.you.cell + compass.at(n);
            routes.is_safe(cell) && perception.blocker_at(cell, words.catalog()) == nullptr) {
            ways.push_back(words(key_for("text_way", static_cast<Action>(n))));
        }
    }
    return ways.empty() ? words("text_no_ways") : words.join(ways);
}

std::string listed(const Words& words, const Perception& perception, const assist::Landmark& landmark, int number) {
    const auto& [cell, thing, ground, opening] = landmark;
    std::string name = thing != nullptr ? words.name(thing->kind, thing->count)
                       : opening        ? words("text_opening")
                       : ground         ? words.catalog()[ground].name
                                        : words("text_unexplored");
    std::string about;
    if (thing != nullptr && thing->is_monster() && thing->vitals) {
        about = capitalised(
            words.join({prose::condition_of(words, *thing->vitals),
                        words("health", {{"health", thing->vitals->health}, {"max", thing->vitals->max_health}})}));
    } else if (thing != nullptr && thing->shining && words.catalog()[thing->kind].is_fixture()) {
        name = words("text_alight", {{"name", name}});
    }
    return words(about.empty() ? "text_landmark" : "text_monster", {{"name", capitalised(name)},
                                                                    {"where", whereabouts(words, perception, cell)},
                                                                    {"about", about},
                                                                    {"number", number}});
}

/// "North: 3 steps, then wall."
std::string way_ahead(const Words& words, const Perception& perception, const assist::Routes& routes,
                      std::size_t way) {
    const Catalog& catalog = words.catalog();
    int steps = 0;
    Cell end = perception.you.cell + compass.at(way);
    for (; routes.is_safe(end) && !catalog[perception.map[end].terrain].opaque &&
           perception.blocker_at(end, catalog) == nullptr;
         end = end + compass.at(way)) {
        ++steps;
    }
    const auto thing = std::ranges::find_if(perception.things, [&](const Thing& each) {
        return each.cell == end && (each.dangerous || catalog[each.kind].blocks_feet());
    });
    const Ref<Terrain> ground = perception.map.at(end).terrain;
    return words(steps > 0 ? "text_way" : "text_way_shut",
                 {{"way", capitalised(words(key_for("text_way", static_cast<Action>(way))))},
                  {"steps", steps},
                  {"end", thing != perception.things.end() ? words.name(thing->kind)
                          : ground                         ? catalog[ground].name
                                                           : words("text_unseen_ground")}});
}

} // namespace

Lines list_warnings(const Words& words, const Perception& perception) {
    if (perception.threatened.empty()) {
        return {};
    }
    const assist::Routes routes{words.catalog(), perception};
    return {words(routes.is_deadly(perception.you.cell) ? "text_threatened" : "text_threatened_near",
                  {{"ways", safe_steps(words, perception, routes)}})};
}

Lines list_threats(const Words& words, const Perception& perception) {
    constexpr int most = 3;
    Lines lines;
    int foes = 0;
    for (int number = 0; const Thing& thing : perception.things) {
        if (++number; thing.is_foe() && ++foes <= most) {
            lines.push_back(listed(words, perception, {thing.cell, &thing}, number));
        }
    }
    if (foes > most) {
        lines.push_back(words("text_more_foes", {{"count", foes - most}}));
    }
    if (!perception.heard.empty()) {
        lines.push_back(placed(words, perception, words("heard_title"), perception.heard.back()));
    }
    return lines;
}

Lines list_changes(const Words& words, const Perception& before, const Perception& now,
                   const std::set<ThingId>& ended) {
    Lines lines;
    if (now.depth != before.depth) {
        return lines;
    }
    if (now.you.cell != before.you.cell) {
        lines.push_back(words("text_went", {{"where", whereabouts(words, before, now.you.cell)}}));
    }
    for (const Thing& thing : before.things) {
        if (thing.is_foe() && now.find(thing.id) == nullptr && !ended.contains(thing.id)) {
            lines.push_back(capitalised(words(
                "text_lost", {{"name", words.name(thing.kind)}, {"where", whereabouts(words, now, thing.cell)}})));
        }
    }
    return lines;
}

Lines list_surroundings(const Words& words, const Perception& perception) {
    Lines lines = list_warnings(words, perception);
    for (int number = 0; const assist::Landmark& landmark : assist::landmarks(words.catalog(), perception)) {
        lines.push_back(listed(words, perception, landmark, ++number));
    }
    for (const Cell cell : perception.heard) {
        lines.push_back(placed(words, perception, words("heard_title"), cell));
    }
    return lines.empty() ? Lines{words("text_nothing_near")} : lines;
}

Lines list_ways(const Words& words, const Perception& perception) {
    const Catalog& catalog = words.catalog();
    const assist::Routes routes{catalog, perception};
    Lines lines{words("text_underfoot", {{"ground", catalog[perception.map[perception.you.cell].terrain].name},
                                         {"ways", safe_steps(words, perception, routes)}})};
    for (std::size_t way = 0; way < compass.size(); ++way) {
        lines.push_back(way_ahead(words, perception, routes, way));
    }
    return lines;
}

Lines list_forecast(const Words& words, const Perception& perception, const assist::Forecast& forecast) {
    if (forecast.area.empty()) {
        return {words("refused_out_of_reach")};
    }
    Lines lines{placed(words, perception, words("text_path_ends"), forecast.path.back())};
    for (const auto& [key, cells] : {std::pair{"text_covers", &forecast.area}, {"text_lights", &forecast.light}}) {
        Lines caught(std::ranges::count(*cells, perception.you.cell) > 0 ? 1 : 0, words("you"));
        for (const Thing& thing : perception.things) {
            if (thing.vitals && std::ranges::count(*cells, thing.cell) > 0) {
                caught.push_back(words.the({.kind = thing.kind}));
            }
        }
        if (!cells->empty()) {
            lines.push_back(words(key, {{"cells", static_cast<int>(std::set(cells->begin(), cells->end()).size())},
                                        {"who", caught.empty() ? words("text_nobody") : words.join(caught)}}));
        }
    }
    return lines;
}

} // namespace game::text

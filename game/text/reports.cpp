#include "game/text/reports.hpp"

#include "game/assist/landmarks.hpp"
#include "game/assist/routes.hpp"
#include "game/content/unicode.hpp"
#include "game/run/lore.hpp"

#include <fmt/format.h>

namespace game::text {
namespace {

using content::capitalised;
using content::key_for;
using content::Words;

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
            words.join({content::condition_of(words, *thing->vitals),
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

Lines draw_map(const Words& words, const Perception& perception) {
    const Catalog& catalog = words.catalog();
    std::set<std::pair<char32_t, std::string>> key;
    Grid<char32_t> glyphs{perception.map.size(), U' '};
    Cell first = perception.you.cell;
    Cell last = first;
    const auto draw = [&](Cell cell, char32_t glyph, const std::string& name) {
        key.emplace(glyph, name);
        glyphs[cell] = glyph;
        first = {std::min(first.x, cell.x), std::min(first.y, cell.y)};
        last = {std::max(last.x, cell.x), std::max(last.y, cell.y)};
    };
    for (const Cell cell : glyphs.cells()) {
        if (const Ref<Terrain> known = perception.map[cell].terrain) {
            draw(cell, catalog[known].glyph, catalog[known].name);
        }
    }
    for (const Cell cell : perception.heard) {
        draw(cell, U'?', words("heard_title"));
    }
    for (const Cell cell : perception.threatened) {
        if (glyphs.contains(cell)) {
            draw(cell, U'×', words("threatened_title"));
        }
    }
    std::vector<Thing> things = perception.things;
    std::ranges::stable_sort(things, {}, [&](const Thing& thing) { return catalog[thing.kind].prominence(); });
    for (const Thing& thing : things) {
        draw(thing.cell, catalog[thing.kind].glyph, words.name(thing.kind));
    }
    draw(perception.you.cell, catalog[perception.you.kind].glyph, words("you"));

    Lines lines(2, "    ");
    for (int x = first.x; x <= last.x; ++x) {
        lines[0] += x % 10 == 0 || x == first.x ? std::to_string(x / 10 % 10) : " ";
        lines[1] += std::to_string(x % 10);
    }
    for (int y = first.y; y <= last.y; ++y) {
        std::string& line = lines.emplace_back(fmt::format("{:>3} ", y));
        for (int x = first.x; x <= last.x; ++x) {
            line += content::encode(glyphs[{x, y}]);
        }
    }
    for (std::string& line : lines) {
        line.erase(line.find_last_not_of(' ') + 1);
    }
    Lines meanings;
    for (const auto& [glyph, name] : key) {
        meanings.push_back(words("text_key", {{"glyph", content::encode(glyph)}, {"name", name}}));
    }
    lines.push_back(words.join(meanings));
    return lines;
}

std::string status_line(const Words& words, const Perception& perception) {
    Lines parts{words("health", {{"health", perception.vitals.health}, {"max", perception.vitals.max_health}})};
    if (perception.lantern.exists()) {
        parts.push_back(words(perception.lantern.fuel == perception.lantern.turns_left ? "oil" : "oil_for",
                              {{"oil", perception.lantern.fuel}, {"turns", perception.lantern.turns_left}}));
        parts.push_back(
            words(perception.lantern.held ? key_for("lantern", perception.lantern.shutter) : "lantern_down"));
    }
    for (const Count& count : perception.vitals.counts) {
        if (words.catalog()[count.counter].bar) {
            parts.push_back(words.count(count));
        }
    }
    parts.push_back(content::light_on_you(words, perception));
    if (constexpr int worrying = 50; perception.gloom >= worrying) {
        parts.push_back(words("gloom", {{"gloom", perception.gloom}}));
    }
    if (const std::string condition = content::condition_of(words, perception.vitals); !condition.empty()) {
        parts.push_back(condition);
    }
    return words("text_status", {{"status", capitalised(words.join(parts))}});
}

Lines list_status(const Words& words, const Perception& perception) {
    Lines lines{status_line(words, perception),
                words("text_progress", {{"depth", perception.depth}, {"turn", perception.turn}})};
    if (perception.lantern.exists()) {
        lines.push_back(
            words("text_reserves", {{"turns", perception.lantern.turns_left}, {"gloom", perception.gloom}}));
    }
    for (const Trait& trait : perception.vitals.traits) {
        std::ranges::copy(spell_out({content::explain(words, trait.kind)}, words), std::back_inserter(lines));
    }
    return lines;
}

Lines list_pack(const Words& words, const Perception& perception) {
    Lines lines;
    char letter = 'a';
    for (const Belonging& item : perception.pack) {
        lines.push_back(
            words(item.equipped ? "text_equipped" : "text_carried",
                  {{"letter", std::string(1, letter++)},
                   {"name", item.quick == 0 ? content::label_of(words, item)
                                            : words("text_quick", {{"name", content::label_of(words, item)},
                                                                   {"slot", item.quick}})}}));
    }
    lines.push_back(words("pack_room", {{"places", perception.free_places}}));
    return lines;
}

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

Lines list_offer(const Words& words, const Perception& perception) {
    Lines lines;
    for (const Ref<Prototype> boon : perception.offer) {
        const std::string about = spell_out({content::explain(words, boon)}, words).front();
        lines.push_back(words("text_boon", {{"number", static_cast<int>(lines.size()) + 1}, {"about", about}}));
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

Lines list_codex(const Words& words, const std::vector<Ref<Prototype>>& met, std::string_view name) {
    std::map<Chapter, Lines> chapters;
    std::vector<content::Explanation> entries;
    for (const Ref<Prototype> kind : met) {
        chapters[chapter_of(words.catalog()[kind])].push_back(words.name(kind));
        if (!name.empty() && content::lower(words.name(kind)).find(name) != std::string::npos) {
            entries.push_back(content::explain(words, kind));
        }
    }
    if (!name.empty()) {
        return entries.empty() ? Lines{words("text_not_met")} : spell_out(entries, words);
    }
    Lines lines;
    for (const auto& [chapter, all] : chapters) {
        lines.push_back(words("text_placed", {{"name", capitalised(words(key_for("chapter", chapter)))},
                                              {"where", words.join(all)}}));
    }
    return lines;
}

Lines list_help(const Words& words, const Perception& perception) {
    Lines lines;
    for (int number = 1; words.has(fmt::format("text_help_{}", number)); ++number) {
        lines.push_back(words(fmt::format("text_help_{}", number)));
    }
    if (perception.rehearsal) {
        lines.push_back(words("console_help"));
    }
    return lines;
}

Lines spell_out(const std::vector<content::Explanation>& explanations, const Words& words) {
    const std::string stop = words("sentence", {{"text", ""}});
    Lines lines;
    for (const auto& [title, about] : explanations) {
        std::string& line = lines.emplace_back(words("sentence", {{"text", title}}));
        for (const content::Line& more : about) {
            line += " " + (more.text.ends_with(stop) ? more.text : words("sentence", {{"text", more.text}}));
        }
    }
    return lines.empty() ? Lines{words("text_unseen")} : lines;
}

} // namespace game::text

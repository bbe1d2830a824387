#include "game/text/reports.hpp"

#include "game/assist/errand.hpp"
#include "game/content/unicode.hpp"

#include <fmt/format.h>

#include <set>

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

/// What is drawn over what, so that a known danger is never hidden.
int prominence(const Prototype& kind) {
    return kind.find<Actor>() ? 4 : kind.find<Flame>() ? 3 : kind.find<Item>() ? 2 : 1;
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
    std::vector<Thing> things = perception.things;
    std::ranges::stable_sort(things, {}, [&](const Thing& thing) { return prominence(catalog[thing.kind]); });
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
        parts.push_back(words("oil", {{"oil", perception.lantern.fuel}}));
        parts.push_back(
            words(perception.lantern.held ? key_for("lantern", perception.lantern.shutter) : "lantern_down"));
    }
    for (const Count& count : perception.vitals.counts) {
        if (words.catalog()[count.counter].bar) {
            parts.push_back(words.count(count));
        }
    }
    parts.push_back(words(perception.you_are_lit() ? "you_are_lit" : "you_are_hidden"));
    if (const std::string condition = content::condition_of(words, perception.vitals); !condition.empty()) {
        parts.push_back(condition);
    }
    return words("text_status", {{"status", capitalised(words.join(parts))}});
}

Lines list_status(const Words& words, const Perception& perception) {
    Lines lines{status_line(words, perception), words("text_progress", {{"depth", perception.depth},
                                                                        {"turn", perception.turn},
                                                                        {"x", perception.you.cell.x},
                                                                        {"y", perception.you.cell.y}})};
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
        lines.push_back(words(item.equipped ? "text_equipped" : "text_carried",
                              {{"letter", std::string(1, letter++)}, {"name", content::label_of(words, item)}}));
    }
    lines.push_back(words("pack_room", {{"places", perception.free_places}}));
    return lines;
}

Lines list_threats(const Words& words, const Perception& perception) {
    Lines lines;
    for (const Thing& thing : perception.things) {
        if (thing.is_monster() && thing.vitals) {
            const Vitals& vitals = *thing.vitals;
            const std::string name = words("text_monster", {{"name", words.name(thing.kind)},
                                                            {"condition", content::condition_of(words, vitals)},
                                                            {"health", vitals.health},
                                                            {"max", vitals.max_health}});
            lines.push_back(placed(words, perception, name, thing.cell));
            if (std::ranges::count(vitals.threatens, perception.you.cell) > 0) {
                lines.push_back(words("text_threatened"));
            }
        }
    }
    if (!perception.heard.empty()) {
        lines.push_back(placed(words, perception, words("heard_title"), perception.heard.back()));
    }
    return lines;
}

Lines list_surroundings(const Words& words, const Perception& perception) {
    const Catalog& catalog = words.catalog();
    Lines lines = list_threats(words, perception);
    std::vector<Ref<Prototype>> listed;
    for (const Thing& thing : perception.things) {
        // Of fires, sconces and the like, the nearest stands for all.
        const Prototype& kind = catalog[thing.kind];
        const bool matters = kind.find<Item>() || kind.find<Beacon>() || kind.find<Goal>();
        if (!thing.is_monster() && (matters || (thing.in_view && std::ranges::count(listed, thing.kind) == 0))) {
            const std::string name = words.name(thing.kind, thing.count);
            lines.push_back(placed(
                words, perception,
                thing.shining && kind.is_fixture() ? words("text_alight", {{"name", name}}) : name, thing.cell));
            listed.push_back(thing.kind);
        }
    }
    if (const std::optional<Cell> stairs = assist::find_stairs(catalog, perception)) {
        lines.push_back(placed(words, perception, catalog[perception.map[*stairs].terrain].name, *stairs));
    }
    Lines ways;
    for (std::size_t n = 0; n < compass.size(); ++n) {
        if (const Ref<Terrain> known = perception.map.at(perception.you.cell + compass.at(n)).terrain;
            known && !catalog[known].solid) {
            ways.emplace_back(compass_names.at(n));
        }
    }
    lines.push_back(words("text_underfoot", {{"ground", catalog[perception.map[perception.you.cell].terrain].name},
                                             {"ways", words.join(ways)}}));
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
    Lines lines;
    for (const auto& [title, about] : explanations) {
        std::string& line = lines.emplace_back(words("sentence", {{"text", title}}));
        for (const content::Line& more : about) {
            line += " " + (more.text.ends_with('.') ? more.text : words("sentence", {{"text", more.text}}));
        }
    }
    return lines.empty() ? Lines{words("text_unseen")} : lines;
}

} // namespace game::text

#include "game/text/replies.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <ostream>

namespace game::text {
namespace {

Lines without_repeats(const Lines& lines, const content::Words& words) {
    Lines kept;
    for (auto line = lines.begin(), next = line; line != lines.end(); line = next) {
        next = std::find_if(line, lines.end(), [&](const std::string& other) { return other != *line; });
        const auto count = static_cast<int>(next - line);
        kept.push_back(count == 1 ? *line : words("text_repeat", {{"text", *line}, {"count", count}}));
    }
    return kept;
}

} // namespace

void write_prose(const Exchange& exchange, const Run& run, const content::Words& words, std::ostream& out) {
    const Perception& now = run.perception();
    const bool goes_on = exchange.acted && now.fate == Fate::playing;
    const Lines warnings = goes_on ? list_warnings(words, now) : Lines{};
    Lines lines = warnings;
    const auto add = [&](const Lines& more) { lines.insert(lines.end(), more.begin(), more.end()); };
    add(exchange.acted ? without_repeats(exchange.messages, words) : exchange.messages);
    if (exchange.error) {
        lines.push_back(*exchange.error);
    }
    if (goes_on) {
        add(list_changes(words, exchange.before, now, exchange.ended));
        add({status_line(words, now)});
        add(list_threats(words, now));
    }
    // A listener may have lost it by now.
    if (constexpr std::size_t long_speech = 5; lines.size() > long_speech) {
        add(warnings);
    }
    if (const auto& doubted = exchange.doubted) {
        lines.push_back(words(content::key_for("ask", doubted->doubt.worry), {{"cost", doubted->doubt.cost}}));
        lines.push_back(words("text_confirm"));
    }
    for (const std::string& line : lines) {
        out << line << '\n';
    }
    out.flush();
}

void write_json(const Exchange& exchange, const Run& run, const content::Words& words, std::ostream& out) {
    using Json = nlohmann::ordered_json;
    const Perception& now = run.perception();
    const Catalog& catalog = words.catalog();
    Json seen = Json::array();
    for (const Thing& thing : now.things) {
        if (const Prototype& kind = catalog[thing.kind];
            thing.in_view && (kind.find<Actor>() || kind.find<Item>())) {
            Json& entry = seen.emplace_back(
                Json{{"id", catalog.id(thing.kind)}, {"name", kind.name}, {"pos", {thing.cell.x, thing.cell.y}}});
            if (thing.vitals) {
                entry.update({{"hp", thing.vitals->health}, {"max_hp", thing.vitals->max_health}});
            }
        }
    }
    Json line{{"state", name_of(exchange.abandoned ? Fate::died : now.fate)},
              {"turn", now.turn},
              {"depth", now.depth},
              {"pos", {now.you.cell.x, now.you.cell.y}},
              {"hp", now.vitals.health},
              {"max_hp", now.vitals.max_health},
              {"fuel", now.lantern.oil},
              {"shutter", name_of(now.lantern.shutter)},
              {"lit", now.you_are_lit()},
              {"seen", seen},
              {"messages", exchange.messages},
              {"hash", fmt::format("{:016x}", run.hash())}};
    for (const Count& count : now.vitals.counts) {
        line["counters"][catalog.id(count.counter)] = count.value;
    }
    if (exchange.error) {
        line["error"] = *exchange.error;
    }
    out << line.dump(-1, ' ', false, Json::error_handler_t::replace) << '\n' << std::flush;
}

} // namespace game::text

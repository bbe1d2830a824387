#include "game/text/text_mode.hpp"

#include "game/text/exchange.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <iostream>

namespace game::text {
namespace {

void write_prose(const Exchange& exchange, const Run& run, const content::Words& words, std::ostream& out) {
    const Perception& now = run.perception();
    Lines lines = exchange.messages;
    if (exchange.error) {
        lines.push_back(*exchange.error);
    }
    if (exchange.acted && now.fate == Fate::playing) {
        std::ranges::copy(list_threats(words, now), std::back_inserter(lines));
        lines.push_back(status_line(words, now));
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
    Json line{{"state", name_of(now.fate)},
              {"turn", now.turn},
              {"depth", now.depth},
              {"pos", {now.you.cell.x, now.you.cell.y}},
              {"hp", now.vitals.health},
              {"max_hp", now.vitals.max_health},
              {"fuel", now.lantern.fuel},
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

Lines reload(Expedition& expedition, content::Watcher& watcher) {
    const Expedition::Contents fresh = watcher.reload();
    if (!fresh) {
        return {};
    }
    if (!fresh->problems.failed()) {
        expedition.reload(fresh);
    }
    Lines lines{expedition.words()(fresh->problems.failed() ? "watch_broken" : "watch_reloaded")};
    std::ranges::transform(fresh->problems.list(), std::back_inserter(lines), &content::Problem::headline);
    return lines;
}

} // namespace

void play(Expedition& expedition, Format format, bool watch, std::istream& in, std::ostream& out) {
    const content::Words& words = expedition.words();
    const Run& run = expedition.run();
    std::optional<content::Watcher> watcher =
        watch ? std::optional{content::Watcher{*expedition.content()}} : std::nullopt;
    const auto submit = [&](const Command& command) { expedition.submit(command); };
    const auto answer = [&](Exchange& exchange) {
        std::ranges::transform(expedition.take_news(), std::back_inserter(exchange.messages), &content::Line::text);
        (format == Format::json ? write_json : write_prose)(exchange, run, words, out);
    };
    if (const Card& card = expedition.card(); format == Format::prose) {
        out << words(card.turn == 0 ? "text_welcome" : "text_resumed",
                     {{"seed", std::to_string(card.seed)}, {"turn", card.turn}})
            << '\n';
    }
    Exchange opening{run, submit, words};
    opening.tell_update();
    answer(opening);

    for (std::string line;
         out && (format == Format::json || run.perception().fate == Fate::playing) && std::getline(in, line);) {
        Exchange exchange{run, submit, words};
        exchange.messages = watcher ? reload(expedition, *watcher) : Lines{};
        const Request request = interpret(line, words, run.perception());
        std::visit(exchange, request);
        const auto* quit = std::get_if<Quit>(&request);
        if (quit != nullptr && quit->for_good) {
            expedition.abandon();
            exchange.messages.push_back(expedition.card().cause);
        }
        answer(exchange);
        if (quit != nullptr) {
            return;
        }
    }
}

} // namespace game::text

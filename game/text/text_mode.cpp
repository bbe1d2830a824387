#include "game/text/text_mode.hpp"

#include "game/content/narrator.hpp"
#include "game/run/run.hpp"
#include "game/text/reports.hpp"
#include "game/text/requests.hpp"

#include <nlohmann/json.hpp>

#include <iostream>

namespace game::text {
namespace {

/// Carries out one request, and gathers what is to be said of it.
class Exchange {
public:
    Exchange(Run& run, const content::Words& words) : run_{run}, words_{words} {}

    void operator()(const assist::Advice& advice) { std::visit(*this, advice); }
    void operator()(const Command& command) {
        run_.submit(command);
        tell_update();
    }
    void operator()(const assist::Stop& stop) {
        if (std::string text = content::stop_text(words_, name_of(stop.reason), stop.about); !text.empty()) {
            messages_.push_back(std::move(text));
        }
    }
    void operator()(assist::Errand errand) {
        for (bool going = true; going;) {
            const assist::Advice advice = errand.next(words_.catalog(), run_.update());
            going = std::holds_alternative<Command>(advice);
            (*this)(advice);
        }
    }
    void operator()(const Answer& answer) { messages_ = answer.lines; }
    void operator()(const Misunderstood& misunderstood) { error_ = misunderstood.why; }
    void operator()(const Quit& /*quit*/) {}

    void tell_update() {
        const Perception& now = run_.perception();
        for (content::Line& line : content::narrate(words_, run_.update())) {
            messages_.push_back(std::move(line.text));
        }
        std::ranges::copy(list_offer(words_, now), std::back_inserter(messages_));
        if (now.fate != Fate::playing) {
            messages_.push_back(content::epitaph(words_, now));
        }
        acted_ = acted_ || !run_.update().refusal;
    }

    void write_prose(std::ostream& out) const {
        const Perception& now = run_.perception();
        Lines lines = error_ ? Lines{*error_} : messages_;
        if (acted_ && now.fate == Fate::playing) {
            std::ranges::copy(list_threats(words_, now), std::back_inserter(lines));
            lines.push_back(status_line(words_, now));
        }
        for (const std::string& line : lines) {
            out << line << '\n';
        }
        out.flush();
    }

    void write_json(std::ostream& out) const {
        using Json = nlohmann::ordered_json;
        const Perception& now = run_.perception();
        const Catalog& catalog = words_.catalog();
        Json seen = Json::array();
        for (const Thing& thing : now.things) {
            if (const Prototype& kind = catalog[thing.kind];
                thing.in_view && (kind.find<Actor>() || kind.find<Item>())) {
                Json& entry = seen.emplace_back(Json{
                    {"id", catalog.id(thing.kind)}, {"name", kind.name}, {"pos", {thing.cell.x, thing.cell.y}}});
                if (thing.vitals) {
                    entry.update({{"hp", thing.vitals->health}, {"max_hp", thing.vitals->max_health}});
                }
            }
        }
        Json line{{"state", name_of(now.fate)}, {"turn", now.turn},
                  {"depth", now.depth},         {"pos", {now.you.cell.x, now.you.cell.y}},
                  {"hp", now.vitals.health},    {"max_hp", now.vitals.max_health},
                  {"fuel", now.lantern.fuel},   {"shutter", name_of(now.lantern.shutter)},
                  {"lit", now.you_are_lit()},   {"seen", seen},
                  {"messages", messages_},      {"hash", run_.hash()}};
        if (error_) {
            line["error"] = *error_;
        }
        out << line.dump(-1, ' ', false, Json::error_handler_t::replace) << '\n' << std::flush;
    }

private:
    Run& run_;
    const content::Words& words_;
    Lines messages_;
    std::optional<std::string> error_;
    bool acted_ = false;
};

} // namespace

void play(const Catalog& catalog, const Start& start, Format format, std::istream& in, std::ostream& out) {
    const content::Words words{catalog};
    Run run{catalog, start};
    const auto write = format == Format::json ? &Exchange::write_json : &Exchange::write_prose;
    if (format == Format::prose) {
        out << words("text_welcome", {{"seed", std::to_string(start.seed)}}) << '\n';
    }
    Exchange opening{run, words};
    opening.tell_update();
    (opening.*write)(out);

    for (std::string line;
         out && (format == Format::json || run.perception().fate == Fate::playing) && std::getline(in, line);) {
        const Request request = interpret(line, words, run.perception());
        Exchange exchange{run, words};
        std::visit(exchange, request);
        (exchange.*write)(out);
        if (std::holds_alternative<Quit>(request)) {
            return;
        }
    }
}

} // namespace game::text

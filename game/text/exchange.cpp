#include "game/text/exchange.hpp"

#include "game/prose/narrator.hpp"

namespace game::text {

void Exchange::operator()(const Request& request) {
    if (const auto* advice = std::get_if<assist::Advice>(&request)) {
        follow(*advice);
    } else if (const auto* errand = std::get_if<assist::Errand>(&request)) {
        pursue(*errand);
    } else if (const auto* answer = std::get_if<Answer>(&request)) {
        std::ranges::copy(answer->lines, std::back_inserter(messages));
    } else if (const auto* misunderstood = std::get_if<Misunderstood>(&request)) {
        error = misunderstood->why;
    }
}

void Exchange::follow(const assist::Advice& advice) {
    if (const auto* stop = std::get_if<assist::Stop>(&advice)) {
        if (std::string text = prose::stop_text(words_, name_of(stop->reason), stop->about); !text.empty()) {
            messages.push_back(std::move(text));
        }
        return;
    }
    const auto& command = std::get<Command>(advice);
    if (const auto doubt =
            asks ? assist::doubt_about(command, words_.catalog(), run_.perception()) : std::nullopt) {
        doubted = {command, *doubt};
        return;
    }
    submit_(command);
    tell_update();
}

void Exchange::pursue(assist::Errand errand) {
    for (bool going = true; going && !doubted;) {
        const assist::Advice advice = errand.next(words_.catalog(), run_.update());
        going = std::holds_alternative<Command>(advice);
        follow(advice);
    }
}

void Exchange::tell_update() {
    const Perception& now = run_.perception();
    for (content::Line& line : prose::narrate(words_, run_.update())) {
        messages.push_back(std::move(line.text));
    }
    for (const Event& event : run_.update().events) {
        if (event.deed == Deed::died || event.deed == Deed::fell || event.deed == Deed::broke) {
            ended.insert(event.who.id);
        }
    }
    std::ranges::copy(list_offer(words_, now), std::back_inserter(messages));
    if (now.fate != Fate::playing) {
        messages.push_back(prose::epitaph(words_, now));
    }
    acted = acted || !run_.update().refusal;
}

} // namespace game::text

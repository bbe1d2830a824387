#include "game/text/exchange.hpp"

#include "game/content/narrator.hpp"

namespace game::text {

void Exchange::operator()(const Command& command) {
    if (const auto doubt =
            asks ? assist::doubt_about(command, words_.catalog(), run_.perception()) : std::nullopt) {
        doubted = {command, *doubt};
        return;
    }
    submit_(command);
    tell_update();
}

void Exchange::operator()(const assist::Stop& stop) {
    if (std::string text = content::stop_text(words_, name_of(stop.reason), stop.about); !text.empty()) {
        messages.push_back(std::move(text));
    }
}

void Exchange::operator()(assist::Errand errand) {
    for (bool going = true; going && !doubted;) {
        const assist::Advice advice = errand.next(words_.catalog(), run_.update());
        going = std::holds_alternative<Command>(advice);
        (*this)(advice);
    }
}

void Exchange::tell_update() {
    const Perception& now = run_.perception();
    for (content::Line& line : content::narrate(words_, run_.update())) {
        messages.push_back(std::move(line.text));
    }
    for (const Event& event : run_.update().events) {
        if (event.deed == Deed::died || event.deed == Deed::fell || event.deed == Deed::broke) {
            ended.insert(event.who.id);
        }
    }
    std::ranges::copy(list_offer(words_, now), std::back_inserter(messages));
    if (now.fate != Fate::playing) {
        messages.push_back(content::epitaph(words_, now));
    }
    acted = acted || !run_.update().refusal;
}

} // namespace game::text

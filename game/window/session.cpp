#include "game/window/session.hpp"

#include "game/content/narrator.hpp"

namespace game::window {

void Log::add(content::Line line) {
    constexpr std::size_t longest = 100;
    if (!entries.empty() && entries.back().line.text == line.text) {
        ++entries.back().repeats;
        entries.back().fresh = true;
        return;
    }
    entries.push_back({std::move(line)});
    if (entries.size() > longest) {
        entries.pop_front();
    }
}

void Log::age() {
    for (Entry& entry : entries) {
        entry.fresh = false;
    }
}

void submit(ecs::Reader<Begin> beginnings, ecs::Reader<Command> commands, const content::Words& words,
            Session& session, Log& log, ecs::Writer<Update> updates) {
    const auto pass_on = [&](const Update& update) {
        for (content::Line& line : content::narrate(words, update)) {
            log.add(std::move(line));
        }
        session.alarmed = session.alarmed || std::ranges::any_of(update.events, [](const Event& event) {
                              return event.deed == Deed::noticed || event.deed == Deed::wound_up ||
                                     (event.whom.you && event.deed != Deed::moved);
                          });
        updates.send(update);
    };
    for (const auto& [start, for_show] : beginnings) {
        session.in_earnest = !for_show;
        session.errand.reset();
        log = {};
        pass_on(session.run.emplace(words.catalog(), start).update());
    }
    for (const Command& command : commands) {
        if (session.run) {
            pass_on(session.run->submit(command));
        }
    }
}

void keep_perception(ecs::Reader<Update> updates, Perception& perception, ecs::Writer<Redraw> redraw) {
    for (const Update& update : updates) {
        perception = update.perception;
        redraw.send({});
    }
}

} // namespace game::window

#include "game/window/session.hpp"

#include "game/content/unicode.hpp"
#include "game/content/watcher.hpp"
#include "game/prose/narrator.hpp"

namespace game::window {
namespace {

bool is_alarming(const Event& event) {
    return event.deed == Deed::noticed || event.deed == Deed::wound_up ||
           (event.whom.you && event.deed != Deed::moved);
}

} // namespace

void Session::raise_backdrop() {
    const Expedition::Contents& content = setup.loaded.content;
    take_up({content, {.level = content->catalog.all<DrawnLevel>().find("title")}, std::nullopt});
    mode = Mode::backdrop;
}

void Session::begin() {
    constexpr int easy_to_type = 1'000'000'000;
    leave();
    take_up({setup.loaded.content, next.in(setup.loaded.content->catalog),
             saves_runs ? std::optional{setup.folder} : std::nullopt});
    next.seed = static_cast<std::uint64_t>(Random{next.seed}.below(easy_to_type));
}

void Session::begin_tutorial() {
    const Expedition::Contents& content = setup.loaded.content;
    take_up({content, {.level = content->catalog.all<DrawnLevel>().find("tutorial")}, std::nullopt});
}

void Session::take_up(Expedition expedition) {
    leave();
    mode = Mode::playing;
    restaging = {expedition.content()->catalog, expedition.run().perception(), expedition.log()};
    if (reloads_mods) {
        watcher.emplace(*expedition.content());
    }
    run = std::move(expedition);
}

void Session::watch(Replay opened) {
    leave();
    mode = Mode::watching;
    Replay::Sight first = opened.at(0);
    restaging = {opened.catalog(), std::move(first.update.perception), std::move(first.lines)};
    replay = std::move(opened);
}

void Session::leave() {
    if (run && mode == Mode::playing) {
        unsaved = run->close();
    }
    run.reset();
    replay.reset();
    watcher.reset();
    hint = {};
    errand.reset();
}

void Session::adopt(const Settings& settings) {
    const Expedition::Contents before = setup.loaded.content;
    const auto or_note_why = [&](auto task) {
        try {
            task();
        } catch (const std::runtime_error& error) {
            unstored = content::printable(error.what());
        }
    };
    unstored.reset();
    or_note_why([&] { setup.change(settings); });
    if (run && setup.loaded.content != before) {
        or_note_why([&] {
            run->reload(content_for(run->card(), setup.loaded.content, {}));
            restaging = {run->content()->catalog, run->run().perception(), std::nullopt};
            watcher = watcher ? std::optional{content::Watcher{*run->content()}} : std::nullopt;
            hint = {};
        });
    }
}

void submit(ecs::Reader<Command> commands, const content::Words& words, Session& session, Log& log,
            ecs::Writer<Update> updates, ecs::Writer<Redraw> redraw) {
    if (!session.run || session.restaging) {
        commands.skip();
        return;
    }
    for (const Command& command : commands) {
        const Update& update = session.run->submit(command);
        session.unstored.reset();
        log.add_all(prose::narrate(words, update));
        // A drawn level says for itself what it has to say.
        if (const std::optional<content::Line> hint =
                session.run->card().level.empty() ? session.lore.note(words, update) : std::nullopt) {
            constexpr int turns_shown = 15;
            session.hint = {hint->text, update.perception.turn + turns_shown};
            session.errand.reset();
            log.add(*hint, true);
        }
        session.alarmed = session.alarmed || std::ranges::any_of(update.events, is_alarming);
        updates.send(update);
    }
    for (content::Line& line : session.run->take_news()) {
        log.add(std::move(line));
        redraw.send({});
    }
}

void keep_perception(ecs::Reader<Update> updates, Perception& perception, ecs::Writer<Redraw> redraw) {
    for (const Update& update : updates) {
        perception = update.perception;
        redraw.send({});
    }
}

void reload_mods(Session& session, Log& log, ecs::Writer<Redraw> redraw) {
    const Expedition::Contents fresh = session.watcher ? session.watcher->reload() : nullptr;
    if (!fresh || !session.run) {
        return;
    }
    session.broken = fresh->problems.failed() ? fresh->problems.list() : std::vector<content::Problem>{};
    redraw.send({});
    if (fresh->problems.failed()) {
        return;
    }
    if (session.setup.loaded.content == session.run->content()) {
        session.setup.loaded.content = fresh;
    }
    session.run->reload(fresh);
    session.errand.reset();
    session.restaging = {fresh->catalog, session.run->run().perception(), std::nullopt};
    log.add({session.run->words()("watch_reloaded"), content::Tone::good});
    if (const auto count = static_cast<int>(fresh->problems.list().size()); count > 0) {
        log.add({session.run->words()("watch_warnings", {{"count", count}}), content::Tone::faint});
    }
}

} // namespace game::window

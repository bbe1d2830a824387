#include "game/window/session.hpp"

#include "game/content/mod_file_watcher.hpp"
#include "game/content/unicode.hpp"
#include "game/messages/event_messages.hpp"

namespace game::window {
namespace {

bool is_alarming(const Event& event) {
    return event.type == EventType::noticed || event.type == EventType::wound_up ||
           (event.whom.is_player && event.type != EventType::moved);
}

} // namespace

void Session::raise_backdrop() {
    const AutosavedRun::SharedContent& content = setup.loaded.content;
    take_up({content, {.level = content->catalog.all<DrawnLevel>().find("title")}, std::nullopt});
    mode = Mode::backdrop;
}

void Session::begin() {
    constexpr int seed_limit = 1'000'000'000;
    leave();
    take_up({setup.loaded.content, next.to_start_options(setup.loaded.content->catalog),
             saves_runs ? std::optional{setup.folder} : std::nullopt});
    next.seed = static_cast<std::uint64_t>(Random{next.seed}.below(seed_limit));
}

void Session::begin_tutorial() {
    const AutosavedRun::SharedContent& content = setup.loaded.content;
    take_up({content, {.level = content->catalog.all<DrawnLevel>().find("tutorial")}, std::nullopt});
}

void Session::take_up(AutosavedRun autosaved_run) {
    leave();
    mode = Mode::playing;
    restaging = {autosaved_run.content()->catalog, autosaved_run.run().perception(), autosaved_run.log()};
    if (reloads_mods) {
        watcher.emplace(*autosaved_run.content());
    }
    run = std::move(autosaved_run);
}

void Session::watch(Replay opened) {
    leave();
    mode = Mode::watching;
    Replay::DecodedReplayFrame first = opened.decode_frame(0);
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
    const AutosavedRun::SharedContent before = setup.loaded.content;
    const auto run_and_record_error = [&](auto task) {
        try {
            task();
        } catch (const std::runtime_error& error) {
            unstored = content::to_printable(error.what());
        }
    };
    unstored.reset();
    run_and_record_error([&] { setup.change_settings(settings); });
    if (run && setup.loaded.content != before) {
        run_and_record_error([&] {
            run->reload(load_content_for_run(run->summary(), setup.loaded.content, {}));
            restaging = {run->content()->catalog, run->run().perception(), std::nullopt};
            watcher = watcher ? std::optional{content::ModFileWatcher{*run->content()}} : std::nullopt;
            hint = {};
        });
    }
}

void submit_commands(ecs::Reader<Command> commands, const content::Localizer& localizer, Session& session,
                     MessageLog& log, ecs::Writer<Update> updates, ecs::Writer<RedrawRequest> redraw) {
    if (!session.run || session.restaging) {
        commands.skip();
        return;
    }
    for (const Command& command : commands) {
        const Update& update = session.run->submit(command);
        session.unstored.reset();
        log.add_all(messages::messages_for_update(localizer, update));
        // A drawn level says for itself what it has to say.
        if (const std::optional<content::MessageLine> hint =
                session.run->summary().level.empty() ? session.lore.record_and_pick_hint(localizer, update)
                                                     : std::nullopt) {
            constexpr int turns_shown = 15;
            session.hint = {hint->text, update.perception.turn + turns_shown};
            session.errand.reset();
            log.add(*hint, true);
        }
        session.alarmed = session.alarmed || std::ranges::any_of(update.events, is_alarming);
        updates.send(update);
    }
    for (content::MessageLine& line : session.run->drain_notices()) {
        log.add(std::move(line));
        redraw.send({});
    }
}

void store_perception(ecs::Reader<Update> updates, Perception& perception, ecs::Writer<RedrawRequest> redraw) {
    for (const Update& update : updates) {
        perception = update.perception;
        redraw.send({});
    }
}

void reload_mods(Session& session, MessageLog& log, ecs::Writer<RedrawRequest> redraw) {
    const AutosavedRun::SharedContent reloaded = session.watcher ? session.watcher->reload_if_changed() : nullptr;
    if (!reloaded || !session.run) {
        return;
    }
    session.broken =
        reloaded->problems.has_errors() ? reloaded->problems.list() : std::vector<content::LoadProblem>{};
    redraw.send({});
    if (reloaded->problems.has_errors()) {
        return;
    }
    if (session.setup.loaded.content == session.run->content()) {
        session.setup.loaded.content = reloaded;
    }
    session.run->reload(reloaded);
    session.errand.reset();
    session.restaging = {reloaded->catalog, session.run->run().perception(), std::nullopt};
    log.add({session.run->localizer()("watch_reloaded"), content::MessageTone::good});
    if (const auto count = static_cast<int>(reloaded->problems.list().size()); count > 0) {
        log.add({session.run->localizer()("watch_warnings", {{"count", count}}), content::MessageTone::faint});
    }
}

} // namespace game::window

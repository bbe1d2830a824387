// The lists of runs: those in progress, and the history.

#include "game/window/scenes/scenes.hpp"

namespace game::window {
namespace {

using content::Tone;

struct RunList {
    std::vector<Entry> entries;
};

void find_runs(const Session& session, const Catalog& catalog, RunList& list) {
    list.entries = list_runs(session.setup.folder, catalog);
}

void find_history(const Session& session, RunList& list) {
    list.entries = list_history(session.setup.folder);
}

template <bool Ended>
void draw_runs(const Session& session, const RunList& list, Menu& menu, Widgets ui) {
    Listing listing{ui.words(Ended ? "menu_history" : "menu_runs")};
    for (const auto& [id, card, played] : list.entries) {
        if (!card) {
            listing.rows.push_back({ui.words("card_unreadable"), {}});
            continue;
        }
        const std::string note =
            ui.words(content::key_for("card_note", card->ending),
                     {{"depth", card->depth},
                      {"score", card->rehearsal ? ui.words("card_unscored") : std::to_string(card->score)}});
        listing.rows.push_back({card->date(), {note, card->ending == Ending::won ? Tone::good : Tone::faint}});
    }
    if (menu.focus < std::ssize(list.entries)) {
        listing.details = explain(list.entries[menu.focus], session.setup.folder, ui.words);
        listing.verbs = {{ui.words(Ended ? "menu_watch" : "menu_take_up")}};
    }
    draw_listing(ui, listing, menu);
}

void choose_run(ecs::Reader<Chosen> choices, const RunList& list, Session& session, Question& question,
                Director& director) {
    for (const auto [number, verb] : choices) {
        resume(list.entries[number].id, session, question, director);
    }
}

void choose_replay(ecs::Reader<Chosen> choices, const RunList& list, Session& session, Question& question,
                   Director& director) {
    for (const auto [number, verb] : choices) {
        or_say_why(question, director, [&, &id = list.entries[number].id] {
            session.watch(open_replay(session.setup.folder.replay(id), session.setup.loaded.content));
            director.swap(SceneId::viewer);
        });
    }
}

} // namespace

void resume(const std::string& id, Session& session, Question& question, Director& director) {
    or_say_why(question, director, [&] {
        session.take_up(
            Expedition::resume(session.setup.folder, id, session.setup.loaded.content, {}, session.reloads_mods));
        director.swap(SceneId::play);
    });
}

ecs::Scene runs_scene() {
    ecs::Scene scene = menu_scene<draw_runs<false>, choose_run, back_out>();
    scene.enter.add<provide<RunList>, find_runs>();
    return scene;
}

ecs::Scene history_scene() {
    ecs::Scene scene = menu_scene<draw_runs<true>, choose_replay, back_out>();
    scene.enter.add<provide<RunList>, find_history>();
    return scene;
}

} // namespace game::window

#include "game/window/run_state/run_switcher.hpp"

#include "game/model/random.hpp"

namespace game::window {

void RunSwitcher::show_title_backdrop() const {
    const AutosavedRun::SharedContent& content = setup.loaded.content;
    play_run({content, {.level = content->catalog.all<HandMadeLevel>().find("title")}, std::nullopt});
    mode = StageDisplayMode::backdrop;
}

void RunSwitcher::start_run() const {
    start_saved_run(next_run);
    next_run.seed = static_cast<std::uint64_t>(Random{next_run.seed}.below(chosen_seed_limit));
}

void RunSwitcher::start_tutorial() const {
    start_saved_run({.level = "tutorial", .practice_mode = next_run.practice_mode});
}

void RunSwitcher::start_saved_run(const NewRunOptions& options) const {
    leave();
    play_run({setup.loaded.content, options.to_start_options(setup.loaded.content->catalog),
              autosave.saves_new_runs ? std::optional{setup.folder} : std::nullopt});
}

void RunSwitcher::play_run(AutosavedRun run) const {
    leave();
    mode = StageDisplayMode::playing;
    pending.reset = {run.content()->catalog, run.run().perception(), run.log()};
    if (hot_reload.enabled) {
        hot_reload.watcher.emplace(*run.content());
    }
    current.run = std::move(run);
}

void RunSwitcher::watch_replay(Replay replay) const {
    leave();
    mode = StageDisplayMode::watching;
    Replay::DecodedReplayFrame first = replay.decode_frame(0);
    pending.reset = {replay.catalog(), std::move(first.update.perception), std::move(first.lines)};
    watched.replay = std::move(replay);
}

void RunSwitcher::leave() const {
    if (current.run && mode == StageDisplayMode::playing) {
        const std::optional<std::string> error = current.run->close();
        save_errors.last_run = error ? error : save_errors.last_run;
    }
    current.run.reset();
    watched.replay.reset();
    hot_reload.watcher.reset();
    shown_hint = {};
    auto_action.action.reset();
}

} // namespace game::window

#include "game/window/run_state/mod_hot_reload.hpp"

namespace game::window {

void reload_mods(ModHotReload& hot_reload, SettingsAndContent& setup, CurrentRun& current,
                 CurrentAutoAction& auto_action, PendingStageReset& pending, MessageLog& log,
                 ecs::Writer<WidgetRebuildRequest> rebuild) {
    const AutosavedRun::SharedContent reloaded =
        hot_reload.watcher ? hot_reload.watcher->reload_if_changed() : nullptr;
    if (!reloaded || !current.run) {
        return;
    }
    hot_reload.problems =
        reloaded->problems.has_errors() ? reloaded->problems.list() : std::vector<content::ModLoadProblem>{};
    rebuild.send({});
    if (reloaded->problems.has_errors()) {
        return;
    }
    if (setup.loaded.content == current.run->content()) {
        setup.loaded.content = reloaded;
    }
    current.run->reload(reloaded);
    auto_action.action.reset();
    pending.reset = {reloaded->catalog, current.run->run().perception(), std::nullopt};
    log.add({current.run->localizer()("watch_reloaded"), content::MessageTone::good});
    if (const auto count = static_cast<int>(reloaded->problems.list().size()); count > 0) {
        log.add({current.run->localizer()("watch_warnings", {{"count", count}}), content::MessageTone::faint});
    }
}

} // namespace game::window

#include "game/text_mode/text_mode.hpp"

#include "game/content/mod_file_watcher.hpp"
#include "game/text_mode/text_mode_session.hpp"

#include <iostream>

namespace game::text_mode {
namespace {

TextLines reload_changed_mods(AutosavedRun& autosaved_run, content::ModReloader& watcher) {
    const AutosavedRun::SharedContent reloaded = watcher.reload_if_changed();
    if (!reloaded) {
        return {};
    }
    if (!reloaded->problems.has_errors()) {
        autosaved_run.reload(reloaded);
    }
    TextLines lines{autosaved_run.localizer()(reloaded->problems.has_errors() ? "watch_broken" : "watch_reloaded")};
    std::ranges::transform(reloaded->problems.list(), std::back_inserter(lines),
                           &content::ModLoadProblem::headline);
    return lines;
}

} // namespace

void play_in_text_mode(AutosavedRun& autosaved_run, PlayerDiscoveries discoveries, OutputFormat format, bool watch,
                       std::istream& in, std::ostream& out) {
    std::optional<content::ModReloader> watcher =
        watch ? std::optional{content::ModReloader{*autosaved_run.content()}} : std::nullopt;
    TextModeSession session{autosaved_run, std::move(discoveries), format, out};
    session.print_opening();
    const auto should_continue = [&] {
        return out &&
               (format == OutputFormat::json || autosaved_run.run().perception().status == RunStatus::playing);
    };
    for (std::string line; should_continue() && std::getline(in, line);) {
        if (!session.handle_line(line, watcher ? reload_changed_mods(autosaved_run, *watcher) : TextLines{})) {
            return;
        }
    }
}

} // namespace game::text_mode

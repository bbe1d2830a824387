#include "game/window/ui/error_notices.hpp"

#include "game/content/unicode.hpp"

namespace game::window {

using content::MessageTone;
using render::Vec2;

std::vector<content::MessageLine> format_problem_lines(const content::ModLoadProblem& problem) {
    content::ModLoadProblem brief = problem;
    brief.path = std::filesystem::path{problem.path}.filename().string();
    std::vector<content::MessageLine> lines{{content::truncate_with_ellipsis(brief.headline(), 170),
                                             problem.is_error ? MessageTone::bad : MessageTone::notable}};
    if (const std::size_t start = problem.excerpt.find_first_not_of(' '); start != std::string::npos) {
        lines.push_back({content::truncate_with_ellipsis(problem.excerpt.substr(start), 80), MessageTone::faint});
    }
    return lines;
}

void draw_error_notices(const StageDisplayMode& mode, const CurrentRun& current, const CurrentReplay& watched,
                        const SettingsAndContent& setup, const ModHotReload& hot_reload,
                        const SaveErrors& save_errors, const DropNotice& drop_notice, WidgetBuilder ui) {
    constexpr std::size_t max_problems = 3;
    std::vector<content::MessageLine> lines;
    const auto add_problems = [&](std::string_view heading, const std::vector<content::ModLoadProblem>& problems) {
        for (std::size_t n = 0; n < std::min(problems.size(), max_problems); ++n) {
            if (n == 0) {
                lines.push_back({ui.localizer(heading)});
            }
            std::ranges::move(format_problem_lines(problems[n]), std::back_inserter(lines));
        }
    };
    if (drop_notice.line) {
        lines.push_back(*drop_notice.line);
    }
    add_problems("watch_broken", hot_reload.problems);
    if (const std::optional<std::string> cause = current.run ? current.run->save_error() : std::nullopt) {
        lines.push_back(
            {ui.localizer("save_trouble", {{"cause", content::to_printable(*cause)}}), MessageTone::bad});
    }
    if (watched.replay && watched.replay->is_damaged()) {
        lines.push_back({ui.localizer("replay_damaged"), MessageTone::bad});
    }
    if (save_errors.settings) {
        lines.push_back({ui.localizer("notice_unstored",
                                      {{"cause", content::truncate_with_ellipsis(*save_errors.settings, 170)}}),
                         MessageTone::bad});
    }
    if (mode == StageDisplayMode::backdrop) {
        add_problems("notice_settings", setup.settings_problems.list());
        if (const auto count = static_cast<int>(setup.loaded.skipped_mods.size()); count > 0) {
            lines.push_back({ui.localizer("notice_left_out", {{"count", count}}), MessageTone::bad});
        }
        if (save_errors.last_run) {
            lines.push_back({*save_errors.last_run, MessageTone::bad});
        }
    }
    ui.clear_layer(UiLayer::notice);
    if (!lines.empty()) {
        const bool on_title = mode == StageDisplayMode::backdrop;
        const ecs::Entity frame =
            ui.add_framed_box(ui.create_panel(UiLayer::notice, on_title ? Vec2{1, 0} : Vec2{0.54F, 0.1F}, {}),
                              WidgetFrameStyle::panel, {.gap = 3, .padding = {12, 8}});
        for (const auto& [text, tone] : lines) {
            ui.add_text(frame, text,
                        {.size = font_size::small,
                         .tone = tone,
                         .wrap_width = std::clamp(ui.screen_size().x - 500, 340.0F, 620.0F)});
        }
    }
}

} // namespace game::window

#include "game/window/ui/notices.hpp"

#include "game/content/unicode.hpp"

namespace game::window {

using content::Tone;
using render::Vec2;

std::vector<content::Line> lines_of(const content::Problem& problem) {
    content::Problem brief = problem;
    brief.path = std::filesystem::path{problem.path}.filename().string();
    std::vector<content::Line> lines{
        {content::shortened(brief.headline(), 170), problem.is_error ? Tone::bad : Tone::notable}};
    if (const std::size_t start = problem.excerpt.find_first_not_of(' '); start != std::string::npos) {
        lines.push_back({content::shortened(problem.excerpt.substr(start), 80), Tone::faint});
    }
    return lines;
}

void draw_notices(const Session& session, Widgets ui) {
    constexpr std::size_t most = 3;
    std::vector<content::Line> lines;
    const auto add_problems = [&](std::string_view heading, const std::vector<content::Problem>& problems) {
        for (std::size_t n = 0; n < std::min(problems.size(), most); ++n) {
            if (n == 0) {
                lines.push_back({ui.words(heading)});
            }
            std::ranges::move(lines_of(problems[n]), std::back_inserter(lines));
        }
    };
    add_problems("watch_broken", session.broken);
    if (const std::optional<std::string> cause = session.run ? session.run->trouble() : std::nullopt) {
        lines.push_back({ui.words("save_trouble", {{"cause", content::printable(*cause)}}), Tone::bad});
    }
    if (session.replay && session.replay->is_damaged()) {
        lines.push_back({ui.words("replay_damaged"), Tone::bad});
    }
    if (session.unstored) {
        lines.push_back(
            {ui.words("notice_unstored", {{"cause", content::shortened(*session.unstored, 170)}}), Tone::bad});
    }
    if (session.mode == Session::Mode::backdrop) {
        add_problems("notice_settings", session.setup.settings_problems.list());
        if (const auto count = static_cast<int>(session.setup.loaded.left_out.size()); count > 0) {
            lines.push_back({ui.words("notice_left_out", {{"count", count}}), Tone::bad});
        }
        if (session.unsaved) {
            lines.push_back({*session.unsaved, Tone::bad});
        }
    }
    ui.clear(Tier::notice);
    if (!lines.empty()) {
        const bool on_title = session.mode == Session::Mode::backdrop;
        const ecs::Entity frame = ui.framed(ui.panel(Tier::notice, on_title ? Vec2{1, 0} : Vec2{0.54F, 0.1F}, {}),
                                            Frame::panel, {.gap = 3, .padding = {12, 8}});
        for (const auto& [text, tone] : lines) {
            ui.text(frame, text,
                    {.size = type::small, .tone = tone, .width = std::clamp(ui.screen().x - 500, 260.0F, 620.0F)});
        }
    }
}

} // namespace game::window

#include "game/text_mode/response_output.hpp"

#include "game/messages/menu_text.hpp"
#include "game/messages/warning_text.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <ostream>

namespace game::text_mode {
namespace {

/// Replaces each sequence of identical lines with one line and a repeat count.
TextLines collapse_repeats(const TextLines& lines, const content::Localizer& localizer) {
    TextLines collapsed;
    for (auto line = lines.begin(), next = line; line != lines.end(); line = next) {
        next = std::find_if(line, lines.end(), [&](const std::string& other) { return other != *line; });
        const auto count = static_cast<int>(next - line);
        collapsed.push_back(count == 1 ? *line : localizer("text_repeat", {{"text", *line}, {"count", count}}));
    }
    return collapsed;
}

} // namespace

void write_prose(const TextRequestExecutor& executor, const Run& run, const content::Localizer& localizer,
                 std::ostream& out) {
    const Perception& now = run.perception();
    const bool is_still_playing = executor.acted && now.status == RunStatus::playing;
    const TextLines warnings = is_still_playing ? list_warnings(localizer, now) : TextLines{};
    TextLines lines = warnings;
    const auto add = [&](const TextLines& more) { lines.insert(lines.end(), more.begin(), more.end()); };
    add(executor.acted ? collapse_repeats(executor.messages, localizer) : executor.messages);
    if (executor.error) {
        lines.push_back(*executor.error);
    }
    if (is_still_playing) {
        add(list_changes(localizer, executor.perception_before, now, executor.removed_ids));
        add({format_status_line(localizer, now)});
        add(list_threats(localizer, now));
    }
    // Repeat the warnings after a long response, because a player who uses a screen reader may have forgotten them
    // by the end.
    if (constexpr std::size_t max_short_response_lines = 5; lines.size() > max_short_response_lines) {
        add(warnings);
    }
    if (const auto& pending = executor.pending_confirmation) {
        lines.push_back(messages::confirmation_text(localizer, pending->confirmation));
        lines.push_back(localizer("text_confirm"));
    }
    std::ranges::copy(executor.trace, std::back_inserter(lines));
    for (const std::string& line : lines) {
        out << line << '\n';
    }
    out.flush();
}

void write_json(const TextRequestExecutor& executor, const Run& run, const content::Localizer& localizer,
                std::ostream& out) {
    using Json = nlohmann::ordered_json;
    const Perception& now = run.perception();
    const Catalog& catalog = localizer.catalog();
    Json seen = Json::array();
    for (const KnownEntity& entity : now.entities) {
        if (const Prototype& kind = catalog[entity.kind];
            entity.in_view && (kind.find<Actor>() || kind.find<Item>())) {
            Json& entry = seen.emplace_back(
                Json{{"id", catalog.id(entity.kind)},
                     {"name", localizer.entity_name(EntityInstance{entity.kind, 1, entity.counters})},
                     {"pos", {entity.cell.x, entity.cell.y}}});
            if (entity.info) {
                entry.update({{"hp", entity.info->health}, {"max_hp", entity.info->max_health}});
            }
        }
    }
    Json line{{"state", name_of(executor.abandoned ? RunStatus::died : now.status)},
              {"turn", now.turn},
              {"depth", now.depth},
              {"pos", {now.player.cell.x, now.player.cell.y}},
              {"hp", now.info.health},
              {"max_hp", now.info.max_health},
              {"fuel", now.lantern.oil},
              {"shutter", name_of(now.lantern.shutter)},
              {"lit", now.is_player_lit()},
              {"seen", seen},
              {"messages", executor.messages},
              {"hash", fmt::format("{:016x}", run.hash())}};
    for (const CounterValue& count : now.info.counters) {
        line["counters"][catalog.id(count.counter)] = count.value;
    }
    if (now.menu) {
        const messages::MenuText menu = messages::describe_menu(localizer, now, *now.menu);
        line["menu"] = {{"id", catalog.id(now.menu->menu)}, {"title", menu.title}};
        for (std::size_t n = 0; n < menu.options.size(); ++n) {
            line["menu"]["options"].push_back({{"text", menu.options[n].label},
                                               {"price", menu.options[n].price},
                                               {"can_pay", now.menu->options[n].can_pay}});
        }
    }
    if (executor.error) {
        line["error"] = *executor.error;
    }
    if (!executor.trace.empty()) {
        line["trace"] = executor.trace;
    }
    out << line.dump(-1, ' ', false, Json::error_handler_t::replace) << '\n' << std::flush;
}

} // namespace game::text_mode

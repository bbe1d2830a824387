#include "game/window/run_state/submit_commands.hpp"

#include "game/messages/console_commands.hpp"
#include "game/messages/event_messages.hpp"

namespace game::window {
namespace {

bool is_alarming(const Event& event) {
    return event.type == EventType::noticed || event.type == EventType::wound_up ||
           (event.whom.is_player && event.type != EventType::moved);
}

/// Shows a new hint, or takes away one that no longer applies. Returns true if there is a new one.
bool show_hint(const content::Localizer& localizer, const Update& update, PlayerDiscoveries& discoveries,
               ShownHint& shown, MessageLog& log) {
    constexpr int turns_shown = 15;
    const std::optional<content::MessageLine> line = discoveries.record_and_pick_hint(localizer, update);
    if (line) {
        shown = {line->text, update.perception.turn + turns_shown};
        log.add(*line, true);
    }
    const std::optional<ActiveHint>& active = discoveries.active_hint();
    if (!active && shown.subject) {
        shown = {};
    }
    shown.subject = active ? active->subject_cell(localizer.catalog(), update.perception) : std::nullopt;
    return line.has_value();
}

/// Moves the words of a sign from the log to the top of the screen, where they stay until the next sign.
void show_sign(const content::Localizer& localizer, const Update& update, ShownHint& shown, MessageLog& log) {
    const auto sign = std::ranges::find_if(update.events.rbegin(), update.events.rend(), [&](const Event& event) {
        return assist::is_sign_underfoot(event, localizer.catalog(), update.perception);
    });
    if (sign == update.events.rend()) {
        return;
    }
    for (const content::MessageLine& line :
         messages::messages_for_update(localizer, {update.perception, {*sign}, {}})) {
        shown = {line.text, std::numeric_limits<int>::max()};
        for (MessageLog::LogEntry& entry : log.entries) {
            entry.is_tip = entry.is_tip || entry.line.text == line.text;
        }
    }
}

} // namespace

void submit_commands(ecs::Reader<Command> commands, const content::Localizer& localizer,
                     const PendingStageReset& pending, CurrentRun& current, SaveErrors& save_errors,
                     PlayerDiscoveries& discoveries, ShownHint& shown_hint, CurrentAutoAction& auto_action,
                     KeyRepeatGuard& repeat_guard, MessageLog& log, ecs::Writer<Update> updates,
                     ecs::Writer<WidgetRebuildRequest> rebuild) {
    if (!current.run || pending.reset) {
        commands.skip();
        return;
    }
    for (const Command& command : commands) {
        const Update& update = current.run->submit(command);
        save_errors.settings.reset();
        log.add_all(messages::trace_messages(localizer, update));
        log.add_all(messages::log_lines_for_update(localizer, update));
        if (has_arrival(update)) {
            shown_hint = {};
        }
        // A hand-made level, such as the tutorial, has its own lessons in place of hints.
        if (!current.run->summary().level.empty()) {
            show_sign(localizer, update, shown_hint, log);
        } else if (show_hint(localizer, update, discoveries, shown_hint, log)) {
            auto_action.action.reset();
        }
        repeat_guard.blocks_repeat = repeat_guard.blocks_repeat || std::ranges::any_of(update.events, is_alarming);
        updates.send(update);
    }
    for (content::MessageLine& line : current.run->drain_notices()) {
        log.add(std::move(line));
        rebuild.send({});
    }
}

void store_perception(ecs::Reader<Update> updates, Perception& perception,
                      ecs::Writer<WidgetRebuildRequest> rebuild) {
    for (const Update& update : updates) {
        perception = update.perception;
        rebuild.send({});
    }
}

} // namespace game::window

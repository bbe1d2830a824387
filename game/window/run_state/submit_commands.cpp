#include "game/window/run_state/submit_commands.hpp"

#include "game/messages/console_commands.hpp"
#include "game/messages/event_messages.hpp"

namespace game::window {
namespace {

bool is_alarming(const Event& event) {
    return event.type == EventType::noticed || event.type == EventType::wound_up ||
           (event.whom.is_player && event.type != EventType::moved);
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
        log.add_all(messages::messages_for_update(localizer, update));
        // Show no hints in a hand-made level, such as the tutorial, because it has its own messages.
        if (const std::optional<content::MessageLine> hint =
                current.run->summary().level.empty() ? discoveries.record_and_pick_hint(localizer, update)
                                                     : std::nullopt) {
            constexpr int turns_shown = 15;
            shown_hint = {hint->text, update.perception.turn + turns_shown};
            auto_action.action.reset();
            log.add(*hint, true);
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

#include "game/text_mode/text_request_executor.hpp"

#include "game/messages/console_commands.hpp"
#include "game/messages/event_messages.hpp"
#include "game/messages/warning_text.hpp"

namespace game::text_mode {

void TextRequestExecutor::operator()(const TextRequest& request) {
    if (const auto* next_step = std::get_if<assist::NextStep>(&request)) {
        execute_step(*next_step);
    } else if (const auto* auto_action = std::get_if<assist::AutoAction>(&request)) {
        run_auto_action(*auto_action);
    } else if (const auto* answer = std::get_if<InfoCommandResponse>(&request)) {
        std::ranges::copy(answer->lines, std::back_inserter(messages));
    } else if (const auto* evaluation = std::get_if<EvaluateRequest>(&request)) {
        messages.push_back(!run_.perception().practice_mode
                               ? localizer_("refused_no_console")
                               : messages::evaluation_text(evaluation->formula, [&](const Formula& formula) {
                                     return run_.evaluate_formula(formula, messages::console_other, std::nullopt);
                                 }));
    } else if (const auto* parse_error = std::get_if<TextRequestParseError>(&request)) {
        error = parse_error->message;
    }
}

void TextRequestExecutor::execute_step(const assist::NextStep& next_step) {
    if (const auto* stop = std::get_if<assist::AutoActionStop>(&next_step)) {
        if (std::string text = messages::stop_text(localizer_, *stop); !text.empty()) {
            messages.push_back(std::move(text));
        }
        return;
    }
    const auto& command = std::get<Command>(next_step);
    if (const auto confirmation = asks_confirmation
                                      ? assist::confirmation_for(command, localizer_.catalog(), run_.perception())
                                      : std::nullopt) {
        pending_confirmation = {command, *confirmation};
        return;
    }
    submit_(command);
    report_update();
}

void TextRequestExecutor::run_auto_action(assist::AutoAction auto_action) {
    for (bool is_running = true; is_running && !pending_confirmation;) {
        const assist::NextStep next_step = auto_action.next(localizer_.catalog(), run_.update());
        is_running = std::holds_alternative<Command>(next_step);
        execute_step(next_step);
    }
}

void TextRequestExecutor::report_update() {
    const Perception& now = run_.perception();
    for (content::MessageLine& line : messages::messages_for_update(localizer_, run_.update())) {
        messages.push_back(std::move(line.text));
    }
    std::ranges::transform(messages::trace_messages(localizer_, run_.update()), std::back_inserter(trace),
                           &content::MessageLine::text);
    for (const Event& event : run_.update().events) {
        if (event.type == EventType::died || event.type == EventType::fell || event.type == EventType::broke) {
            removed_ids.insert(event.who.id);
        }
    }
    std::ranges::copy(list_menu(localizer_, now), std::back_inserter(messages));
    if (now.status != RunStatus::playing) {
        messages.push_back(messages::run_end_text(localizer_, now));
    }
    acted = acted || !run_.update().refusal;
}

} // namespace game::text_mode

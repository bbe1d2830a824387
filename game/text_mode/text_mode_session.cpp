#include "game/text_mode/text_mode_session.hpp"

#include "game/messages/event_messages.hpp"
#include "game/text_mode/response_output.hpp"

#include <ostream>

namespace game::text_mode {

TextModeSession::TextModeSession(AutosavedRun& autosaved_run, PlayerDiscoveries discoveries, OutputFormat format,
                                 std::ostream& out)
    : autosaved_run_{autosaved_run}, discoveries_{std::move(discoveries)}, format_{format}, out_{out} {
    if (autosaved_run.was_resumed()) {
        std::ranges::transform(autosaved_run.log(), std::back_inserter(log_), &content::MessageLine::text);
    }
}

void TextModeSession::print_opening() {
    if (const RunSummary& summary = autosaved_run_.summary(); format_ == OutputFormat::prose) {
        out_ << current_localizer()(summary.turn == 0 ? "text_welcome" : "text_resumed",
                                    {{"seed", std::to_string(summary.seed)}, {"turn", summary.turn}})
             << '\n';
    }
    TextRequestExecutor executor = make_executor();
    executor.report_update();
    update_discoveries();
    write_response(executor);
}

bool TextModeSession::handle_line(std::string_view line, TextLines reload_messages) {
    TextRequestExecutor executor = make_executor();
    executor.messages = std::move(reload_messages);
    const TextRequest request = parse_request(line, current_localizer(), autosaved_run_.run().perception());
    if (std::holds_alternative<LogOrCodexRequest>(request)) {
        restore_earlier_log();
    }
    executor.asks_confirmation = format_ == OutputFormat::prose && !std::holds_alternative<ConfirmRequest>(request);
    executor(resolve_session_request(request));
    pending_confirmation_ = executor.pending_confirmation;
    const auto* quit = std::get_if<QuitRequest>(&request);
    if (quit != nullptr && quit->abandon_run) {
        autosaved_run_.abandon();
        executor.abandoned = true;
        executor.messages.push_back(autosaved_run_.summary().cause);
    }
    write_response(executor);
    return quit == nullptr;
}

TextRequestExecutor TextModeSession::make_executor() {
    return {autosaved_run_.run(),
            [this](const Command& command) {
                autosaved_run_.submit(command);
                update_discoveries();
            },
            current_localizer()};
}

/// Adds the messages from before the run was resumed to the start of the log.
void TextModeSession::restore_earlier_log() {
    TextLines earlier;
    std::ranges::transform(autosaved_run_.take_earlier_log(), std::back_inserter(earlier),
                           &content::MessageLine::text);
    log_.insert(log_.begin(), earlier.begin(), earlier.end());
}

void TextModeSession::update_discoveries() {
    if (format_ == OutputFormat::json) {
        discoveries_.record_seen_entities(current_localizer().catalog(), autosaved_run_.run().perception());
    } else if (const std::optional<content::MessageLine> hint =
                   discoveries_.record_and_pick_hint(current_localizer(), autosaved_run_.run().update())) {
        hints_.push_back(hint->text);
    }
}

/// Resolves the requests that depend on earlier input: "yes" becomes the command that was waiting for
/// confirmation, and `log`, `codex`, `badges` and `records` become their text. Other requests are returned
/// unchanged.
TextRequest TextModeSession::resolve_session_request(TextRequest request) const {
    if (std::holds_alternative<ConfirmRequest>(request)) {
        return pending_confirmation_ ? TextRequest{assist::NextStep{pending_confirmation_->command}}
                                     : TextRequestParseError{current_localizer()("text_not_asked")};
    }
    if (const auto* session_request = std::get_if<LogOrCodexRequest>(&request)) {
        return InfoCommandResponse{answer(*session_request)};
    }
    return request;
}

TextLines TextModeSession::answer(const LogOrCodexRequest& request) const {
    using enum LogOrCodexRequest::LogOrCodexChoice;
    constexpr std::ptrdiff_t max_log_lines = 30;
    if (request.topic == log) {
        return {log_.end() - std::min(std::ssize(log_), max_log_lines), log_.end()};
    }
    const content::Localizer& localizer = current_localizer();
    const std::vector<RunListEntry> history = autosaved_run_.other_ended_runs();
    const CareerTotals totals{history, &autosaved_run_.summary()};
    return request.topic == records ? format_descriptions(describe_records(history, localizer), localizer)
           : request.topic == badges
               ? list_badges(localizer, totals)
               : list_codex(localizer, discoveries_.codex_entries(localizer.catalog()), totals, request.name);
}

void TextModeSession::write_response(TextRequestExecutor& executor) {
    const auto add = [&](const std::vector<content::MessageLine>& lines) {
        std::ranges::transform(lines, std::back_inserter(executor.messages), &content::MessageLine::text);
    };
    add(autosaved_run_.drain_notices());
    if (executor.acted) {
        add(autosaved_run_.death_recap());
        add(messages::victory_lines(current_localizer(), autosaved_run_.run().perception()));
        if (const RunSummary& summary = autosaved_run_.summary(); summary.has_ended() && summary.level.empty()) {
            executor.messages.push_back(format_score_line(summary, current_localizer()));
            std::ranges::move(format_route_and_build(summary, current_localizer()),
                              std::back_inserter(executor.messages));
            add(describe_standing(summary, autosaved_run_.other_ended_runs(), current_localizer()));
        }
        std::ranges::move(std::exchange(hints_, {}), std::back_inserter(executor.messages));
        std::ranges::copy(executor.messages, std::back_inserter(log_));
    }
    (format_ == OutputFormat::json ? write_json : write_prose)(executor, autosaved_run_.run(), current_localizer(),
                                                               out_);
}

} // namespace game::text_mode

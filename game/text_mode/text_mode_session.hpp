#pragma once

#include "game/text_mode/text_mode.hpp"
#include "game/text_mode/text_request_executor.hpp"

namespace game::text_mode {

/// The text mode's state between input lines: the message log, the hints to show, and any command that is waiting
/// for confirmation. A terminal and a web page each give it one line at a time.
class TextModeSession {
public:
    /// The run and the stream must outlive the session.
    TextModeSession(AutosavedRun& autosaved_run, PlayerDiscoveries discoveries, OutputFormat format,
                    std::ostream& out);

    void print_opening();
    /// Executes one line of input and writes the response. Returns false if the player quit.
    bool handle_line(std::string_view line, TextLines reload_messages = {});

private:
    [[nodiscard]] const content::Localizer& current_localizer() const { return autosaved_run_.localizer(); }
    TextRequestExecutor make_executor();
    void restore_earlier_log();
    void update_discoveries();
    [[nodiscard]] TextRequest resolve_session_request(TextRequest request) const;
    [[nodiscard]] TextLines answer(const LogOrCodexRequest& request) const;
    void write_response(TextRequestExecutor& executor);

    AutosavedRun& autosaved_run_;
    PlayerDiscoveries discoveries_;
    OutputFormat format_;
    std::ostream& out_;
    TextLines log_;
    TextLines hints_;
    std::optional<TextRequestExecutor::PendingConfirmation> pending_confirmation_;
};

} // namespace game::text_mode

#pragma once

#include "game/assist/auto_action.hpp"
#include "game/content/localizer.hpp"

namespace game::text_mode {

struct QuitRequest {
    /// If true, quitting ends the run permanently, so that it cannot be resumed.
    bool abandon_run = false;
};
struct TextRequestParseError {
    std::string message;
};
/// The answer to an information command, such as `look` or `inventory`. These commands do not use a turn.
struct InfoCommandResponse {
    std::vector<std::string> lines;
};

/// A request to show the message log, the codex, the badges or the records. The text mode session answers it,
/// because the parser has no record of earlier turns.
struct LogOrCodexRequest {
    enum class LogOrCodexChoice { log, codex, badges, records };

    LogOrCodexChoice topic;
    /// The name of the codex entry to show. If the name is empty, all entries are listed.
    std::string name{};
};

/// The player typed "yes" to execute the risky command that is waiting for confirmation.
struct ConfirmRequest {};

/// The console command `eval`, which shows the value of a formula.
struct EvaluateRequest {
    Formula formula;
};

/// The result of parsing one line of text mode input.
using TextRequest = std::variant<assist::NextStep, assist::AutoAction, InfoCommandResponse, LogOrCodexRequest,
                                 ConfirmRequest, EvaluateRequest, QuitRequest, TextRequestParseError>;

/// Parses one line of input, such as "throw flask at rat". Invalid input, or a line of more than 600 bytes, gives a
/// `TextRequestParseError`.
TextRequest parse_request(std::string_view line, const content::Localizer& localizer, const Perception& perception);

} // namespace game::text_mode

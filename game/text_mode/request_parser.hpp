#pragma once

#include "game/assist/auto_action.hpp"
#include "game/content/localizer.hpp"

namespace game::text_mode {

struct QuitRequest {
    /// The run is ended, and not kept for later.
    bool abandon_run = false;
};
struct RequestParseError {
    std::string message;
};
/// Takes no turn.
struct InfoResponse {
    std::vector<std::string> lines;
};

/// What only a front end with a memory can answer.
struct LogOrCodexRequest {
    enum class RecallTopic { log, codex };

    RecallTopic topic;
    /// Of the entry; none for the list.
    std::string name{};
};

/// Go on with the command that was asked about.
struct ConfirmRequest {};

using TextRequest = std::variant<assist::NextStep, assist::AutoAction, InfoResponse, LogOrCodexRequest,
                                 ConfirmRequest, QuitRequest, RequestParseError>;

TextRequest parse_request(std::string_view line, const content::Localizer& localizer, const Perception& perception);

} // namespace game::text_mode

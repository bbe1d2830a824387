#pragma once

#include "game/assist/risk_confirmation.hpp"
#include "game/run/run.hpp"
#include "game/text_mode/text_reports.hpp"
#include "game/text_mode/text_request_parser.hpp"

namespace game::text_mode {

/// Executes one text mode request, and collects the messages for the response.
class TextRequestExecutor {
public:
    using SubmitCallback = std::function<void(const Command&)>;

    /// A risky command that is not executed until the player types "yes".
    struct PendingConfirmation {
        Command command;
        assist::RiskConfirmation confirmation;
    };

    /// The executor calls `submit` to send each command to the run, so the caller decides whether commands are also
    /// saved.
    TextRequestExecutor(const Run& run, SubmitCallback submit, const content::Localizer& localizer)
        : perception_before{run.perception()}, run_{run}, submit_{std::move(submit)}, localizer_{localizer} {}

    /// Executes the request. `LogOrCodexRequest`, `ConfirmRequest` and `QuitRequest` are ignored here; the caller
    /// must handle them, because they need the state of the text mode session.
    void operator()(const TextRequest& request);
    /// Adds the messages for the run's last update to the response.
    void report_update();

    /// If true, a risky command is stored in `pending_confirmation` and is not executed.
    bool asks_confirmation = false;

    /// The player's perception before the request was executed.
    Perception perception_before;
    /// The entities that the player saw die, fall or break during the request.
    std::set<KnownEntityId> removed_ids;
    TextLines messages;
    /// Why each trigger did or did not run, if the console has turned the trace on.
    TextLines trace;
    std::optional<PendingConfirmation> pending_confirmation;
    std::optional<std::string> error;
    /// True if the rules accepted at least one command during the request.
    bool acted = false;
    bool abandoned = false;

private:
    void execute_step(const assist::NextStep& next_step);
    void run_auto_action(assist::AutoAction auto_action);

    const Run& run_;
    SubmitCallback submit_;
    const content::Localizer& localizer_;
};

} // namespace game::text_mode

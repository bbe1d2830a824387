#pragma once

#include "game/assist/confirmation.hpp"
#include "game/run/run.hpp"
#include "game/text_mode/request_parser.hpp"
#include "game/text_mode/text_reports.hpp"

namespace game::text_mode {

/// Carries out one request, and gathers what is to be said of it.
class RequestExecutor {
public:
    using SubmitCallback = std::function<void(const Command&)>;

    /// A command that waits for a yes.
    struct PendingConfirmation {
        Command command;
        assist::Confirmation confirmation;
    };

    /// `submit` gives a command to the run.
    RequestExecutor(const Run& run, SubmitCallback submit, const content::Localizer& localizer)
        : before{run.perception()}, run_{run}, submit_{std::move(submit)}, localizer_{localizer} {}

    /// A `Recall`, a `Yes` or a `Quit` is for whoever holds the conversation, and does nothing here.
    void operator()(const TextRequest& request);
    /// Of the run's last update.
    void report_update();

    /// Whether it stops short of a command that might be regretted.
    bool asks_confirmation = false;

    /// How things stood, and what has since been seen to die or fall.
    Perception before;
    std::set<KnownId> removed_ids;
    TextLines messages;
    std::optional<PendingConfirmation> pending_confirmation;
    std::optional<std::string> error;
    /// The rules took a command.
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

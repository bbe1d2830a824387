#pragma once

#include "game/assist/doubts.hpp"
#include "game/run/run.hpp"
#include "game/text/reports.hpp"
#include "game/text/requests.hpp"

namespace game::text {

/// Carries out one request, and gathers what is to be said of it.
class Exchange {
public:
    using Submit = std::function<void(const Command&)>;

    /// A command that waits for a yes.
    struct Doubted {
        Command command;
        assist::Doubt doubt;
    };

    /// `submit` gives a command to the run.
    Exchange(const Run& run, Submit submit, const content::Words& words)
        : before{run.perception()}, run_{run}, submit_{std::move(submit)}, words_{words} {}

    /// A `Recall`, a `Yes` or a `Quit` is for whoever holds the conversation, and does nothing here.
    void operator()(const Request& request);
    /// Of the run's last update.
    void tell_update();

    /// Whether it stops short of a command that might be regretted.
    bool asks = false;

    /// How things stood, and what has since been seen to die or fall.
    Perception before;
    std::set<ThingId> ended;
    Lines messages;
    std::optional<Doubted> doubted;
    std::optional<std::string> error;
    /// The rules took a command.
    bool acted = false;
    bool abandoned = false;

private:
    void follow(const assist::Advice& advice);
    void pursue(assist::Errand errand);

    const Run& run_;
    Submit submit_;
    const content::Words& words_;
};

} // namespace game::text

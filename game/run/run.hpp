#pragma once

#include "game/model/update.hpp"

#include <memory>

namespace game {

namespace rules {
class Rules;
}

/// One run, from its start to its end. The window, the text mode and the bots reach the rules only
/// through this: commands go in, and what the player perceives comes out.
class Run {
public:
    Run(const Catalog& catalog, const Start& start);
    Run(Run&& other) noexcept;
    Run& operator=(Run&& other) noexcept;
    ~Run();

    /// The result lasts until the next command.
    const Update& submit(const Command& command);
    /// From the last command, or else the start.
    [[nodiscard]] const Update& update() const;
    [[nodiscard]] const Perception& perception() const { return update().perception; }
    [[nodiscard]] const Start& start() const { return start_; }

    /// Sixteen hex digits that cover the whole state of the rules, the same on every platform. It is
    /// for comparing runs; a player who read it could tell that something hidden had changed.
    [[nodiscard]] std::string hash() const;

private:
    Start start_;
    std::unique_ptr<rules::Rules> rules_;
};

} // namespace game

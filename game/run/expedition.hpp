#pragma once

#include "game/prose/inquest.hpp"
#include "game/run/keeper.hpp"
#include "game/run/run.hpp"

namespace game {

/// A run that a person plays, in the window or the text mode. There is no saving to ask for: what a command leads
/// to is on disk before `submit` returns.
class Expedition {
public:
    using Contents = std::shared_ptr<const content::Content>;

    /// With no folder it is not kept.
    Expedition(Contents content, const Start& start, const std::optional<DataFolder>& folder);

    /// The run with this id, or with none the one played last, under its own mods and any in `extra`; with
    /// `rehearse`, as a rehearsal from now on. Throws a sentence if it cannot be played; its files are then as they
    /// were, unless none of them could be read.
    static Expedition resume(const DataFolder& folder, std::string id, const Contents& current,
                             const std::vector<std::string>& extra = {}, bool rehearse = false);

    const Update& submit(const Command& command);
    /// Goes on from the same state under other mods.
    void reload(Contents content);
    /// Ends it, and files it in the history.
    void abandon();
    /// Waits until all is on disk, or else returns a sentence that says why it is not. Nothing is kept after this.
    std::optional<std::string> close();

    /// What the player has yet to be told about its keeping: damage, changed mods, a full disk. It is also when
    /// a save that failed is tried again.
    std::vector<content::Line> take_news();
    /// Why it is not being saved, while it is not.
    [[nodiscard]] std::optional<std::string> trouble() const { return keeper_ ? keeper_->trouble() : std::nullopt; }

    [[nodiscard]] const Run& run() const { return run_; }
    [[nodiscard]] const Card& card() const { return card_; }
    [[nodiscard]] const Contents& content() const { return content_; }
    [[nodiscard]] const content::Words& words() const { return words_; }
    /// The last few lines that the player was told, even before it was resumed.
    [[nodiscard]] const std::vector<content::Line>& log() const { return log_; }
    /// Why it was lost, if it was.
    [[nodiscard]] std::vector<content::Line> inquest() const {
        return inquest_.findings(words_, run_.perception());
    }
    /// Empty if it is not kept.
    [[nodiscard]] std::string id() const { return keeper_ ? keeper_->id() : ""; }

private:
    Expedition(Contents content, const Moment& moment);
    static std::optional<Expedition> restored(const Contents& content, const Record& record);
    void tell_of_drops();
    void keep(const std::optional<Command>& command, bool abandoned = false);

    Contents content_;
    content::Words words_;
    std::set<std::string> dropped_;
    Run run_;
    Card card_;
    std::vector<content::Line> log_;
    std::vector<content::Line> news_;
    prose::Inquest inquest_;
    bool told_of_trouble_ = false;
    std::unique_ptr<Keeper> keeper_;
};

} // namespace game

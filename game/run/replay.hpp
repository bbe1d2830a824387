#pragma once

#include "game/run/frames.hpp"

namespace game {

/// A replay file, opened to be watched. It needs neither the rules nor the mods that it was made with.
class Replay {
public:
    /// Where a frame is in the run, and in the file.
    struct Mark {
        int step;
        int turn;
        int depth;
        std::size_t reel;
        std::size_t frame;
    };

    struct Sight {
        Update update;
        std::vector<content::Line> lines;
        std::optional<Command> command;
        std::uint32_t hash;
    };

    /// The card of the file's last reel. It and the constructor throw if the file is from a newer version, or
    /// nothing of it can be read; `name` is for saying so.
    static Card card_in(std::string_view file, const std::string& name, const content::Words& words);
    Replay(std::string_view file, const std::string& name, const content::Words& words);

    /// That of the words, with a stand-in for all that it lacks. The frames' references are to this.
    [[nodiscard]] const Catalog& catalog() const { return catalog_; }
    [[nodiscard]] const Card& card() const { return cards_.back(); }
    /// Never empty.
    [[nodiscard]] const std::vector<Mark>& marks() const { return marks_; }
    /// Part of the file could not be read, or frames are missing.
    [[nodiscard]] bool is_damaged() const { return damaged_; }

    /// The frame with this place among the marks.
    Sight at(std::size_t place);

    /// Plays the commands again. Nothing if each gives the hash that it gave then; or else what went otherwise.
    std::optional<std::string> verify(const content::Content& content);

private:
    bool index(const Reel& reel, std::size_t number);

    Catalog catalog_;
    /// Still sealed; one at a time is opened.
    std::vector<std::string> reels_;
    std::vector<Card> cards_;
    std::vector<Mark> marks_;
    bool damaged_ = false;

    std::optional<std::size_t> open_;
    std::vector<Frame> frames_;
    /// The map as of this many frames of the open reel.
    std::size_t painted_ = 0;
    Grid<Spot> map_;
};

/// Under its own mods if they can be had, and otherwise under `current` with stand-ins. Throws as `Replay` does.
Replay open_replay(const std::filesystem::path& file, const std::shared_ptr<const content::Content>& current,
                   const std::vector<std::string>& extra = {});

/// Makes a replay file in memory.
class Recorder {
public:
    Recorder(const content::Content& content, const Start& start, const Run& run);
    /// After the run has been given the command.
    void record(const Run& run, const Command& command);
    std::string finish(const Run& run);

private:
    content::Words words_;
    Card card_;
    std::vector<std::string> frames_;
    std::string file_;
};

} // namespace game

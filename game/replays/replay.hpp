#pragma once

#include "game/replays/replay_frames.hpp"

namespace game {

/// A replay file, opened to be watched. It needs neither the rules nor the mods that it was made with.
class Replay {
public:
    /// Where a frame is in the run, and in the file.
    struct ReplayFramePosition {
        int step;
        int turn;
        int depth;
        std::size_t chunk_index;
        std::size_t frame_index;
    };

    struct DecodedReplayFrame {
        Update update;
        std::vector<content::MessageLine> lines;
        std::optional<Command> command;
        std::uint32_t hash;
    };

    /// The card of the file's last reel. It and the constructor throw if the file is from a newer version, or
    /// nothing of it can be read; `name` is for saying so.
    static RunSummary read_summary(std::string_view file, const std::string& file_name,
                                   const content::Localizer& localizer);
    Replay(std::string_view file, const std::string& file_name, const content::Localizer& localizer);

    /// That of the words, with a stand-in for all that it lacks. The frames' references are to this.
    [[nodiscard]] const Catalog& catalog() const { return catalog_; }
    [[nodiscard]] const RunSummary& summary() const { return summaries_.back(); }
    /// Never empty.
    [[nodiscard]] const std::vector<ReplayFramePosition>& frame_positions() const { return frame_positions_; }
    /// Part of the file could not be read, or frames are missing.
    [[nodiscard]] bool is_damaged() const { return damaged_; }

    /// The frame with this place among the marks.
    DecodedReplayFrame decode_frame(std::size_t frame_index);

    /// Plays the commands again. Nothing if each gives the hash that it gave then; or else what went otherwise.
    std::optional<std::string> verify(const content::LoadedContent& content);

private:
    bool index_chunk(const ReplayChunk& chunk, std::size_t chunk_index);

    Catalog catalog_;
    /// Still sealed; one at a time is opened.
    std::vector<std::string> encoded_chunks_;
    std::vector<RunSummary> summaries_;
    std::vector<ReplayFramePosition> frame_positions_;
    bool damaged_ = false;

    std::optional<std::size_t> open_chunk_;
    std::vector<ReplayFrame> frames_;
    /// The map as of this many frames of the open reel.
    std::size_t applied_frame_count_ = 0;
    Grid<KnownCell> map_;
};

/// Under its own mods if they can be had, and otherwise under `current` with stand-ins. Throws as `Replay` does.
Replay open_replay(const std::filesystem::path& file,
                   const std::shared_ptr<const content::LoadedContent>& current_content,
                   const std::vector<std::string>& extra_mods = {});

/// Makes a replay file in memory.
class ReplayRecorder {
public:
    ReplayRecorder(const content::LoadedContent& content, const StartOptions& start, const Run& run);
    /// After the run has been given the command.
    void record(const Run& run, const Command& command);
    std::string finish(const Run& run);

private:
    content::Localizer localizer_;
    RunSummary summary_;
    std::vector<std::string> frames_;
    std::string encoded_chunks_;
};

} // namespace game

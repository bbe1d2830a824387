#pragma once

// A replay records what the player perceived after each command, so playing it back needs neither the game rules
// nor the mods. The commands are stored too, so a replay can be verified by executing them again.
//
//     replay_frames.hpp   the stored format: one frame for each command, grouped into compressed chunks
//     replay.hpp          `Replay` reads and verifies a replay file; `ReplayRecorder` builds one in memory
//     replay_log.hpp      reads only the messages, for the log of a resumed run
//     mod_paths.hpp       keeps the paths of mods outside the replay
//
// Bots use `ReplayRecorder`. For a run that a person plays, game/saves appends the chunks to the replay file.

#include "game/platform/data_folder.hpp"
#include "game/replays/replay_frames.hpp"

namespace game {

/// A replay file that is open for playback. Playback needs neither the game rules nor the mods that the run used.
class Replay {
public:
    /// The position of a replay frame in the run (step, turn and depth) and in the file (chunk, and index within
    /// the chunk).
    struct ReplayFramePosition {
        int step;
        int turn;
        int depth;
        std::size_t chunk_index;
        std::size_t frame_index;
    };

    /// A replay frame that is ready to display, with its complete map restored.
    struct DecodedReplayFrame {
        Update update;
        std::vector<content::MessageLine> lines;
        std::optional<Command> command;
        std::uint32_t hash;
    };

    /// Returns the run summary from the last chunk of a replay. `file` is the file's contents, and `file_name` is
    /// used only in error messages. This function and the constructor throw if the file is from a newer version of
    /// the game, or if no part of it can be read.
    static RunSummary read_summary(std::string_view file, const std::string& file_name,
                                   const content::Localizer& localizer);
    Replay(std::string_view file, const std::string& file_name, const content::Localizer& localizer);

    /// Returns the catalog that the replay's frames refer to. This is the localizer's catalog, plus a placeholder
    /// for each definition that the replay needs and that catalog lacks.
    [[nodiscard]] const Catalog& catalog() const { return catalog_; }
    [[nodiscard]] const RunSummary& summary() const { return summaries_.back(); }
    /// Returns the positions of all the replay's frames, in order. The list is never empty.
    [[nodiscard]] const std::vector<ReplayFramePosition>& frame_positions() const { return frame_positions_; }
    /// Returns true if part of the replay file could not be read, or if frames are missing.
    [[nodiscard]] bool is_damaged() const { return damaged_; }

    /// Decodes the replay frame that has this index in `frame_positions()`.
    DecodedReplayFrame decode_frame(std::size_t frame_index);

    /// Executes the recorded commands again, and compares the hash of the game state after each one with the
    /// recorded hash. Returns nullopt if the replay is undamaged and all hashes match, or else a message that
    /// describes the problem.
    std::optional<std::string> verify(const content::LoadedContent& content);

    /// Returns the run's messages in the language of `catalog`, by executing the commands again. From the first
    /// command whose result differs, the stored messages are used.
    std::vector<content::MessageLine> reword_log(const Catalog& catalog);

private:
    [[nodiscard]] Run start_again(const Catalog& catalog) const;
    bool index_chunk(const ReplayChunk& chunk, std::size_t chunk_index);

    Catalog catalog_;
    /// The replay's chunks, still compressed. To save memory, only one chunk at a time is kept decoded.
    std::vector<std::string> encoded_chunks_;
    std::vector<RunSummary> summaries_;
    std::vector<ReplayFramePosition> frame_positions_;
    bool damaged_ = false;

    /// The index of the chunk that is currently decoded in `frames_`.
    std::optional<std::size_t> open_chunk_;
    std::vector<ReplayFrame> frames_;
    /// The number of frames of the decoded chunk whose map changes have been applied to `map_`.
    std::size_t applied_frame_count_ = 0;
    Grid<KnownCell> map_;
};

/// Loads the mods that a replay needs, like `load_content_for_run`. A replay does not store the paths of its mods,
/// so they are looked up in the data folder that contains `file`, and then in `folder`.
std::shared_ptr<const content::LoadedContent>
load_content_for_replay(const std::filesystem::path& file, RunSummary summary,
                        const std::shared_ptr<const content::LoadedContent>& current_content,
                        const std::vector<std::string>& extra_mods, const std::optional<DataFolder>& folder);

/// Opens a replay file with the mods that it was recorded with. If those mods cannot be loaded, uses
/// `current_content`, with placeholders for the missing definitions. Throws if the file is unreadable or from a
/// newer version of the game.
Replay open_replay(const std::filesystem::path& file,
                   const std::shared_ptr<const content::LoadedContent>& current_content,
                   const std::vector<std::string>& extra_mods = {}, const std::optional<DataFolder>& folder = {});

/// Builds the contents of a replay file in memory.
class ReplayRecorder {
public:
    ReplayRecorder(const content::LoadedContent& content, const RunStartOptions& start, const Run& run);
    /// Records a replay frame for the command, unless the rules refused the command. Call this after `Run::submit`.
    void record(const Run& run, const Command& command);
    /// Returns the bytes of the complete replay file.
    std::string finish(const Run& run);

private:
    content::Localizer localizer_;
    RunSummary summary_;
    std::vector<std::string> frames_;
    std::string encoded_chunks_;
};

} // namespace game

#pragma once

// The stored format of a replay. A frame holds one command and its result. A chunk holds a few hundred consecutive
// frames, serialized field by field (in columns) so that they compress well. Within a chunk, each frame stores only
// the map cells that differ from the previous frame.

#include "game/run/run.hpp"
#include "game/run/run_summary.hpp"

namespace game {

/// The usual number of frames in a replay chunk. This is also the number of commands between two save checkpoints.
inline constexpr std::size_t frames_per_chunk = 400;
/// The zstd level for replay chunks, which are written rarely and kept for a long time.
inline constexpr int chunk_compression_level = 12;

/// One map cell that differs from the previous replay frame.
struct MapCellChange {
    int skip = 0;
    KnownCell known_cell;

    static constexpr ecs::About about{"repaint", "A map cell that differs from the previous frame."};
    static void fields(auto& list) {
        list.state(&MapCellChange::skip, "skip",
                   "The number of unchanged cells since the previous change, counted row by row.", {0, 65'535});
        list.state(&MapCellChange::known_cell, "spot", "The cell's new value.");
    }
};

/// One step of a replay: a command, and what the player perceived after it.
struct ReplayFrame {
    int step = 0;
    std::optional<Command> command;
    std::uint32_t hash = 0;
    /// The player's perception, without the map, which is stored in `cell_changes`. The entities are sorted by id,
    /// because that order changes little between frames and so compresses better.
    Perception perception;
    std::optional<Cell> new_map_size;
    std::vector<MapCellChange> cell_changes;
    std::vector<Event> events;
    std::vector<content::MessageLine> lines;

    /// Applies this frame's cell changes to the previous frame's map. Returns false if the new map size is invalid,
    /// or if a change is outside the map.
    bool apply_map_changes(Grid<KnownCell>& map) const;

    static constexpr ecs::About about{"frame", "One command, and what the player perceived after it."};
    static void fields(auto& list) {
        list.state(&ReplayFrame::step, "step", "The frame's number, starting at 0.", {0, 999'999'999});
        list.state(&ReplayFrame::command, "command",
                   "The player's command. Empty if the run was started, reloaded or abandoned.");
        list.state(&ReplayFrame::hash, "hash", "The low 32 bits of the game state's hash after the command.");
        list.state(&ReplayFrame::perception, "perception", "The player's perception, without the map.");
        list.state(&ReplayFrame::new_map_size, "blank", "If set, the map is cleared and given this size.");
        list.state(&ReplayFrame::cell_changes, "repaints", "The map cells that changed.");
        list.state(&ReplayFrame::events, "events", "The events that the player witnessed.");
        list.state(&ReplayFrame::lines, "lines", "The messages shown to the player.");
    }
};

/// The name and appearance of a definition, stored in a replay so that the replay can be displayed when the
/// definition's mod is missing.
struct ReplayFallbackDefinition {
    enum class ReplayFallbackCategory { creature, item, thing, ground, wall, counter };

    std::string id;
    ReplayFallbackCategory category = ReplayFallbackCategory::thing;
    std::string name;
    std::uint32_t glyph = U'?';
    Rgb color;

    static constexpr ecs::About about{"stand_in", "An entity, terrain or counter that a replay chunk refers to."};
    static void fields(auto& list) {
        list.state(&ReplayFallbackDefinition::id, "id", "The definition's id.");
        list.state(&ReplayFallbackDefinition::category, "part", "The definition's category.");
        list.state(&ReplayFallbackDefinition::name, "name", "The display name.");
        list.state(&ReplayFallbackDefinition::glyph, "glyph", "The character shown on the map.", {U' ', 0x10'FFFF});
        list.state(&ReplayFallbackDefinition::color, "color", "The colour of the glyph.");
    }
};

constexpr auto names(ReplayFallbackDefinition::ReplayFallbackCategory tag) {
    return enumerator_names(tag);
}

/// The part of a replay chunk that can be deserialized without a catalog.
struct ReplayChunkHeader {
    RunSummary summary;
    std::vector<ReplayFallbackDefinition> placeholders;

    static constexpr ecs::About about{"reel", "A sequence of consecutive replay frames."};
    static void fields(auto& list) {
        list.state(&ReplayChunkHeader::summary, "card", "The run summary at the chunk's last frame.");
        list.state(&ReplayChunkHeader::placeholders, "cast",
                   "A placeholder for each entity, terrain and counter that the frames refer to.");
    }
};

/// A sequence of consecutive replay frames, which is stored as one compressed record.
struct ReplayChunk : ReplayChunkHeader {
    std::vector<ReplayFrame> frames;

    static void fields(auto& list) {
        ReplayChunkHeader::fields(list);
        list.state(&ReplayChunk::frames, "frames", "The frames. The first one contains the whole map.");
    }
};

/// Serializes the run's last update as a replay frame. The frame contains the whole map, so it does not depend on
/// earlier frames.
std::string encode_frame(const Run& run, int step, const std::optional<Command>& command,
                         const content::Localizer& localizer);

/// Combines consecutive frames from `encode_frame` into one compressed record, which can be appended to a replay
/// file. `frames` must not be empty. The paths of the summary's mods are not stored.
std::string encode_chunk(std::span<const std::string> frames, const RunSummary& summary, const Catalog& catalog);

} // namespace game

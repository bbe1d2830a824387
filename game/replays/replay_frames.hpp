#pragma once

// What a replay is stored as. A frame is one command and what came of it; a reel is some hundreds in a
// row, in columns, each with only the cells of the map that differ from the frame before.

#include "game/run/run.hpp"
#include "game/run/run_summary.hpp"

namespace game {

/// How many frames there are to a reel, and commands between two saves that are made sure of.
inline constexpr std::size_t frames_per_chunk = 400;

struct MapCellChange {
    int skip = 0;
    KnownCell known_cell;

    static constexpr ecs::About about{"repaint", "A cell that differs from the frame before."};
    static void fields(auto& list) {
        list.state(&MapCellChange::skip, "skip", "How many cells come between it and the last, row by row.",
                   {0, 65'535});
        list.state(&MapCellChange::known_cell, "spot", "What it is now.");
    }
};

struct ReplayFrame {
    int step = 0;
    std::optional<Command> command;
    std::uint32_t hash = 0;
    /// Without its map, and with its things in the order of their ids, which changes less.
    Perception perception;
    std::optional<Cell> new_map_size;
    std::vector<MapCellChange> cell_changes;
    std::vector<Event> events;
    std::vector<content::MessageLine> lines;

    /// Brings the map of the frame before up to this one. False if it does not fit.
    bool apply_map_changes(Grid<KnownCell>& map) const;

    static constexpr ecs::About about{"frame", "One command, and what the player saw of it."};
    static void fields(auto& list) {
        list.state(&ReplayFrame::step, "step", "Its number; the start is 0.", {0, 999'999'999});
        list.state(&ReplayFrame::command, "command",
                   "What was asked; nothing if the run began, or was taken up, reloaded or abandoned.");
        list.state(&ReplayFrame::hash, "hash", "The low half of the hash of the state after it.");
        list.state(&ReplayFrame::perception, "perception", "What the player then knew, but for the map.");
        list.state(&ReplayFrame::new_map_size, "blank", "The map starts afresh, at this size.");
        list.state(&ReplayFrame::cell_changes, "repaints", "What changed on it.");
        list.state(&ReplayFrame::events, "events", "What they witnessed.");
        list.state(&ReplayFrame::lines, "lines", "What they were told.");
    }
};

/// Enough of a definition to show it when its mod is gone.
struct PlaceholderDefinition {
    enum class PlaceholderCategory { creature, item, thing, ground, wall, counter };

    std::string id;
    PlaceholderCategory category = PlaceholderCategory::thing;
    std::string name;
    std::uint32_t glyph = U'?';
    Rgb color;

    static constexpr ecs::About about{"stand_in", "An entity, terrain or counter that a reel names."};
    static void fields(auto& list) {
        list.state(&PlaceholderDefinition::id, "id", "Its id.");
        list.state(&PlaceholderDefinition::category, "part", "What sort of thing it is.");
        list.state(&PlaceholderDefinition::name, "name", "What it is called.");
        list.state(&PlaceholderDefinition::glyph, "glyph", "Its character.", {U' ', 0x10'FFFF});
        list.state(&PlaceholderDefinition::color, "color", "Its colour.");
    }
};

constexpr auto names(PlaceholderDefinition::PlaceholderCategory /*tag*/) {
    return std::array{"creature", "item", "thing", "ground", "wall", "counter"};
}

/// The part of a reel that can be read with no catalog.
struct ReplayChunkHeader {
    RunSummary summary;
    std::vector<PlaceholderDefinition> placeholders;

    static constexpr ecs::About about{"reel", "Frames in a row."};
    static void fields(auto& list) {
        list.state(&ReplayChunkHeader::summary, "card", "The run, as of the last frame.");
        list.state(&ReplayChunkHeader::placeholders, "cast", "All that the frames name.");
    }
};

struct ReplayChunk : ReplayChunkHeader {
    std::vector<ReplayFrame> frames;

    static void fields(auto& list) {
        ReplayChunkHeader::fields(list);
        list.state(&ReplayChunk::frames, "frames", "The first has the whole map.");
    }
};

/// The run's last update, packed as a frame that stands alone.
std::string encode_frame(const Run& run, int step, const std::optional<Command>& command,
                         const content::Localizer& localizer);

/// One record, for the end of a replay file, from frames that `film` made in a row.
std::string encode_chunk(std::span<const std::string> frames, const RunSummary& summary, const Catalog& catalog);

} // namespace game

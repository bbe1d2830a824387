#pragma once

// What a replay is stored as. A frame is one command and what came of it; a reel is some hundreds in a
// row, in columns, each with only the cells of the map that differ from the frame before.

#include "game/run/card.hpp"
#include "game/run/run.hpp"

namespace game {

/// How many frames there are to a reel, and commands between two saves that are made sure of.
inline constexpr std::size_t reel_length = 400;

struct Repaint {
    int skip = 0;
    Spot spot;

    static constexpr ecs::About about{"repaint", "A cell that differs from the frame before."};
    static void fields(auto& list) {
        list.state(&Repaint::skip, "skip", "How many cells come between it and the last, row by row.", {0, 65'535});
        list.state(&Repaint::spot, "spot", "What it is now.");
    }
};

struct Frame {
    int step = 0;
    std::optional<Command> command;
    std::uint32_t hash = 0;
    /// Without its map, and with its things in the order of their ids, which changes less.
    Perception perception;
    std::optional<Cell> blank;
    std::vector<Repaint> repaints;
    std::vector<Event> events;
    std::vector<content::Line> lines;

    /// Brings the map of the frame before up to this one. False if it does not fit.
    bool paint(Grid<Spot>& map) const;

    static constexpr ecs::About about{"frame", "One command, and what the player saw of it."};
    static void fields(auto& list) {
        list.state(&Frame::step, "step", "Its number; the start is 0.", {0, 999'999'999});
        list.state(&Frame::command, "command",
                   "What was asked; nothing if the run began, or was taken up, reloaded or abandoned.");
        list.state(&Frame::hash, "hash", "The low half of the hash of the state after it.");
        list.state(&Frame::perception, "perception", "What the player then knew, but for the map.");
        list.state(&Frame::blank, "blank", "The map starts afresh, at this size.");
        list.state(&Frame::repaints, "repaints", "What changed on it.");
        list.state(&Frame::events, "events", "What they witnessed.");
        list.state(&Frame::lines, "lines", "What they were told.");
    }
};

/// Enough of a definition to show it when its mod is gone.
struct StandIn {
    enum class Part { creature, item, thing, ground, wall, counter };

    std::string id;
    Part part = Part::thing;
    std::string name;
    std::uint32_t glyph = U'?';
    Rgb color;

    static constexpr ecs::About about{"stand_in", "An entity, terrain or counter that a reel names."};
    static void fields(auto& list) {
        list.state(&StandIn::id, "id", "Its id.");
        list.state(&StandIn::part, "part", "What sort of thing it is.");
        list.state(&StandIn::name, "name", "What it is called.");
        list.state(&StandIn::glyph, "glyph", "Its character.", {U' ', 0x10'FFFF});
        list.state(&StandIn::color, "color", "Its colour.");
    }
};

constexpr auto names(StandIn::Part /*tag*/) {
    return std::array{"creature", "item", "thing", "ground", "wall", "counter"};
}

/// The part of a reel that can be read with no catalog.
struct ReelLabel {
    Card card;
    std::vector<StandIn> cast;

    static constexpr ecs::About about{"reel", "Frames in a row."};
    static void fields(auto& list) {
        list.state(&ReelLabel::card, "card", "The run, as of the last frame.");
        list.state(&ReelLabel::cast, "cast", "All that the frames name.");
    }
};

struct Reel : ReelLabel {
    std::vector<Frame> frames;

    static void fields(auto& list) {
        ReelLabel::fields(list);
        list.state(&Reel::frames, "frames", "The first has the whole map.");
    }
};

/// The run's last update, packed as a frame that stands alone.
std::string film(const Run& run, int step, const std::optional<Command>& command, const content::Words& words);

/// One record, for the end of a replay file, from frames that `film` made in a row.
std::string splice(std::span<const std::string> frames, const Card& card, const Catalog& catalog);

} // namespace game

#pragma once

#include "game/rules/ground.hpp"

namespace game::rules {

/// The light on one cell.
struct Glow {
    int r = 0;
    int g = 0;
    int b = 0;
    bool by_lantern = false;
    bool by_others = false;
    bool fierce = false;
    bool rayed = false;

    void add(Rgb color, int percent) {
        r += color.r * percent / 100;
        g += color.g * percent / 100;
        b += color.b * percent / 100;
    }
};

/// Where light can go. Most lamps stand still, so the pool that each casts is kept until something opaque comes or
/// goes within its reach. It is only a cache: a fresh one gives the same answers.
class Optics {
public:
    struct Source {
        Cell cell;
        int radius = 0;
        /// A cone, with a ray down its middle.
        std::optional<Cell> facing{};
        bool rays = false;
        bool operator==(const Source&) const = default;
    };
    struct Fall {
        Cell cell;
        int percent;
    };

    /// Call before the pools of each survey.
    void survey(const Ground& ground, ecs::View<const Obstacle, const Position> obstacles);
    /// Each cell that it lights, once. It lasts until the next call.
    [[nodiscard]] std::span<const Fall> pool_of(const Source& source, const Ground& ground);

    [[nodiscard]] const Grid<std::uint8_t>& opaque() const { return opaque_; }
    /// The light of the terrain itself.
    [[nodiscard]] const Grid<Glow>& ambient() const { return ambient_; }
    /// Whether nothing opaque lies between two cells.
    [[nodiscard]] bool is_clear(Cell from, Cell to) const;

private:
    struct Pool {
        Source source;
        std::vector<Fall> falls;
        bool wanted = true;
    };

    void take_in_terrain(const Ground& ground);

    Grid<Ref<Terrain>> terrain_;
    Grid<std::uint8_t> walls_;
    Grid<std::uint8_t> opaque_;
    Grid<Glow> ambient_;
    std::vector<Pool> pools_;
};

} // namespace game::rules

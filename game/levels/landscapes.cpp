// Ways to shape a level other than by rooms. Each works round the vaults that stand already.
#include "game/levels/site.hpp"

namespace game::levels {
namespace {

/// A rounded patch of about this many cells. Older cells of its rim grow first more often, which keeps it round.
std::vector<Cell> grow_blob(Site& site, Cell seed, int size, auto allows) {
    Grid<bool> seen{site.plan.terrain.size()};
    std::vector<Cell> blob;
    for (std::vector<Cell> rim{seed}; !rim.empty() && std::ssize(blob) < size && site.spend(std::ssize(rim));) {
        const auto next = rim.begin() + site.random.below((2 * static_cast<int>(rim.size()) + 2) / 3);
        const Cell cell = *next;
        rim.erase(next);
        if (site.can_change(cell) && !seen[cell] && allows(cell)) {
            seen[cell] = true;
            blob.push_back(cell);
            std::ranges::transform(sides, std::back_inserter(rim), [&](Cell side) { return cell + side; });
        }
    }
    return blob;
}

Cell anywhere(Site& site, int margin) {
    const auto within = [&](int length) {
        return site.random.in({std::min(margin, length / 2), std::max(length - 1 - margin, length / 2)});
    };
    return {within(site.plan.terrain.size().x), within(site.plan.terrain.size().y)};
}

/// Each cell follows the greater part of the nine around it.
Grid<std::uint8_t> smoothed(const Grid<std::uint8_t>& rock) {
    Grid<std::uint8_t> next{rock.size(), 1};
    for (const Cell cell : rock.cells().grown(-1)) {
        int count = rock[cell];
        for (const Cell way : compass) {
            count += rock[cell + way];
        }
        next[cell] = count >= 5 ? 1 : 0;
    }
    return next;
}

class Architect {
public:
    Architect(Site& site, const step::Halls& step) : site_{site}, step_{step} {}

    /// A wall across the longer side, with each half divided in its turn.
    void divide(Area area) {
        const Cell along = area.size.x * 3 > area.size.y * 4 || area.size.y <= step_.size.max ? south : east;
        const Cell across{along.y, along.x};
        const auto extent = [&](Cell axis) { return area.size.x * axis.x + area.size.y * axis.y; };
        const int least = step_.size.min;
        if (extent(across) <= 2 * least || (extent(across) <= step_.size.max && site_.random.chance(70))) {
            build_hall(area);
            return;
        }
        const int cut = site_.random.in({least, extent(across) - least - 1});
        divide({area.corner, along * extent(along) + across * cut});
        divide({area.corner + across * (cut + 1), area.size - across * (cut + 1)});
        pierce(area.corner + across * cut, along, extent(along));
    }

private:
    void build_hall(Area area) {
        if (!site_.rooms.empty() && site_.random.chance(step_.rock)) {
            return;
        }
        const int chamfer = site_.random.below(3);
        Site::Room room{area, {}};
        for (const Cell cell : area) {
            const Cell near = cell - area.corner;
            const Cell far = area.size - near - Cell{1, 1};
            if (site_.can_change(cell) && std::min(near.x, far.x) + std::min(near.y, far.y) >= chamfer) {
                site_.plan.terrain[cell] = site_.region.floor;
                room.cells.push_back(cell);
            }
        }
        if (!room.cells.empty()) {
            site_.rooms.push_back(std::move(room));
        }
    }

    /// A way through each stretch of the wall, and perhaps a window.
    void pierce(Cell start, Cell along, int length) {
        constexpr int stretch = 11;
        const Cell across{along.y, along.x};
        const auto open = [&](int first, int width, Ref<Terrain> terrain) {
            for (int n = first; n < std::min(first + width, length); ++n) {
                if (const Cell cell = start + along * n;
                    site_.can_dig(cell) && site_.is_open(cell + across) && site_.is_open(cell - across)) {
                    site_.plan.terrain[cell] = terrain;
                }
            }
        };
        for (int first = 0; first < length; first += stretch) {
            const auto somewhere = [&] { return first + site_.random.below(std::min(stretch, length - first)); };
            const int door = somewhere();
            open(door, site_.random.in({1, 3}), site_.region.floor);
            if (const int window = somewhere(); step_.window && site_.random.chance(step_.windows)) {
                open(window - 2, site_.random.in({3, 7}), step_.window);
            }
        }
    }

    Site& site_;
    const step::Halls& step_;
};

/// One way and then the other, over what is sea.
void lay_bridge(Site& site, Cell from, Cell to, Ref<Terrain> sea, Ref<Terrain> bridge) {
    const bool across_first = site.random.chance(50);
    for (Cell cell = from; cell != to;) {
        const Cell way = to - cell;
        cell = cell + (way.y == 0 || (way.x != 0 && across_first) ? Cell{way.x > 0 ? 1 : -1, 0}
                                                                  : Cell{0, way.y > 0 ? 1 : -1});
        if (site.can_change(cell) && site.plan.terrain[cell] == sea) {
            site.plan.terrain[cell] = bridge;
        }
    }
}

/// Returns the cell that each grew from.
std::vector<Cell> raise_islands(Site& site, const step::Islands& step) {
    Grid<Ref<Terrain>>& terrain = site.plan.terrain;
    std::vector<Cell> hearts;
    const auto apart = [&](Cell cell) {
        return std::ranges::none_of(
            compass, [&](Cell way) { return site.taken.at(cell + way) || site.taken.at(cell + way * 2); });
    };
    // Each island keeps clear of those before it, whose cells are marked as taken until all are raised.
    const Grid<bool> taken = std::exchange(site.taken, Grid<bool>{terrain.size()});
    for (int wanted = site.random.in(step.count), tries = 20 * wanted; std::ssize(hearts) < wanted && tries > 0;
         --tries) {
        // Rolled apart, since compilers evaluate arguments in different orders.
        const int size = site.random.in(step.size);
        const std::vector<Cell> island = grow_blob(site, anywhere(site, 3), size, apart);
        if (std::ssize(island) < step.size.min) {
            continue;
        }
        for (const Cell cell : island) {
            terrain[cell] = site.region.floor;
            site.taken[cell] = true;
        }
        hearts.push_back(island.front());
        site.rooms.push_back({Area::around(island.front(), 3), island});
    }
    site.taken = taken;
    return hearts;
}

/// The nearest that is not yet joined goes next, which makes the shortest bridges. They are left in that order.
void bridge_islands(Site& site, const step::Islands& step, std::vector<Cell>& hearts) {
    for (auto next = hearts.begin() + (hearts.empty() ? 0 : 1); next != hearts.end(); ++next) {
        const auto nearest_to = [&](Cell heart) {
            return std::ranges::min(std::span{hearts.begin(), next}, {},
                                    [&](Cell each) { return distance_squared(heart, each); });
        };
        std::iter_swap(next, std::ranges::min_element(next, hearts.end(), {}, [&](Cell heart) {
                           return distance_squared(heart, nearest_to(heart));
                       }));
        lay_bridge(site, *next, nearest_to(*next), step.sea, step.bridge);
    }
}

/// From some to the second or third nearest, which makes loops.
void lay_shortcuts(Site& site, const step::Islands& step, const std::vector<Cell>& hearts) {
    for (const Cell heart : hearts) {
        std::vector<Cell> others = hearts;
        std::ranges::stable_sort(others, {}, [&](Cell each) { return distance_squared(heart, each); });
        if (site.random.chance(45)) {
            lay_bridge(site, heart, others[site.random.in({2, 3})], step.sea, step.shortcut);
        }
    }
}

} // namespace

void take(Site& site, const step::Caves& step) {
    const Area inside = site.plan.terrain.cells().grown(-1);
    Grid<std::uint8_t> rock{site.plan.terrain.size(), 1};
    for (const Cell cell : inside) {
        rock[cell] = site.sealed[cell] || site.random.chance(step.rock) ? 1 : 0;
    }
    for (int pass = 0; pass < step.passes; ++pass) {
        rock = smoothed(rock);
    }
    for (const Cell cell : inside) {
        if (rock[cell] == 0 && site.can_dig(cell)) {
            site.plan.terrain[cell] = site.region.floor;
        }
    }
    site.find_rooms();
}

void take(Site& site, const step::Halls& step) {
    Architect{site, step}.divide(site.plan.terrain.cells().grown(-1));
}

void take(Site& site, const step::Islands& step) {
    Grid<Ref<Terrain>>& terrain = site.plan.terrain;
    for (const Cell cell : terrain.cells().grown(-1)) {
        const bool at_rim = !terrain.cells().grown(-2).contains(cell);
        terrain[cell] = site.can_dig(cell) && !(at_rim && site.random.chance(50)) ? step.sea : terrain[cell];
    }
    std::vector<Cell> hearts = raise_islands(site, step);
    bridge_islands(site, step, hearts);
    if (step.shortcut && hearts.size() > 3) {
        lay_shortcuts(site, step, hearts);
    }
}

void take(Site& site, const step::Lakes& step) {
    for (int left = site.random.in(step.count); left > 0; --left) {
        const auto is_spare = [&](Cell cell) { return site.can_change(cell) && !site.taken[cell]; };
        const Cell spring = anywhere(site, 5);
        for (const Cell cell : grow_blob(site, spring, site.random.in(step.size), [&](Cell each) {
                 return is_spare(each) &&
                        std::ranges::all_of(compass, [&](Cell way) { return is_spare(each + way); });
             })) {
            for (const Cell beside : Area::around(cell, step.shore ? 1 : 0)) {
                site.plan.terrain[beside] =
                    beside == cell || site.plan.terrain[beside] == step.terrain ? step.terrain : step.shore;
            }
        }
    }
}

} // namespace game::levels

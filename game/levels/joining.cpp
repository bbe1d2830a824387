// What makes a level one place: every piece is reached without passing through a vault, and the way is long.
#include "game/levels/site.hpp"

namespace game::levels {
namespace {

/// One flood spreads from the ground that is joined, through rock and chasm alike. Where it meets other firm
/// ground, the way that it came is dug, and it starts again with that piece joined too.
class Joiner {
public:
    Joiner(Site& site, Ref<Terrain> bridge) : site_{site}, bridge_{bridge} {}

    void join_all(Cell first) {
        annex(first);
        while (site_.spend(site_.area()) && reach_out()) {
        }
    }

private:
    [[nodiscard]] bool is_land(Cell cell) const { return site_.can_change(cell) && site_.is_open(cell); }

    void annex(Cell start) {
        std::size_t next = joined_.size();
        joined_.push_back(start);
        is_joined_[start] = true;
        for (; next < joined_.size(); ++next) {
            for (const Cell side : sides) {
                if (const Cell cell = joined_[next] + side; is_land(cell) && !is_joined_[cell]) {
                    is_joined_[cell] = true;
                    joined_.push_back(cell);
                }
            }
        }
    }

    bool reach_out() {
        Grid<Cell> came_by{site_.plan.terrain.size()};
        std::vector<Cell> front = joined_;
        for (std::size_t next = 0; next < front.size(); ++next) {
            for (const Cell side : sides) {
                const Cell cell = front[next] + side;
                if (!site_.can_change(cell) || is_joined_[cell] || came_by[cell] != Cell{} || site_.blocked[cell]) {
                    continue;
                }
                if (is_land(cell)) {
                    for (Cell back = front[next]; !is_joined_[back]; back = back - came_by[back]) {
                        Ref<Terrain>& terrain = site_.plan.terrain[back];
                        terrain = bridge_ && !site_.catalog[terrain].solid ? bridge_ : site_.region.floor;
                    }
                    annex(cell);
                    return true;
                }
                came_by[cell] = side;
                front.push_back(cell);
            }
        }
        return false;
    }

    Site& site_;
    Ref<Terrain> bridge_;
    std::vector<Cell> joined_;
    Grid<bool> is_joined_{site_.plan.terrain.size()};
};

} // namespace

void take(Site& site, const step::Join& step) {
    for (const Cell cell : site.plan.terrain.cells()) {
        if (site.can_change(cell) && site.is_open(cell)) {
            Joiner{site, step.bridge}.join_all(cell);
            return;
        }
    }
}

void take(Site& site, const step::Arrival& /*step*/) {
    if (site.rooms.empty()) {
        return;
    }
    Cell goal = site.random.pick(site.random.pick(site.rooms).cells);
    for (const Cell cell : site.plan.terrain.cells()) {
        goal = site.catalog[site.plan.terrain[cell]].stairs ? cell : goal;
    }
    const Distances away{site.plan.terrain.size(), goal, [&](Cell cell) {
                             return site.is_open(cell) || site.sealed[cell] ? 1 : Distances::barred;
                         }};
    site.taken[site.plan.arrival] = site.sealed[site.plan.arrival];
    int best = -1;
    for (const Site::Room& room : site.rooms) {
        for (const Cell cell : room.cells) {
            constexpr int quiet = 6;
            const auto is_dry = [&](Cell way) {
                return site.is_open(cell + way) && !site.catalog[site.plan.terrain[cell + way]].wet;
            };
            const auto is_near = [&](const Placement& placed) {
                return distance(placed.cell, cell) < quiet && site.catalog[placed.kind].mind;
            };
            if (!is_dry({}) || site.taken[cell] || !away.reaches(cell) || away[cell] + 2000 <= best) {
                continue;
            }
            const int merit = away[cell] + (std::ranges::all_of(compass, is_dry) ? 500 : 0) +
                              (std::ranges::none_of(site.plan.placements, is_near) ? 1500 : 0);
            site.plan.arrival = merit > best ? cell : site.plan.arrival;
            best = std::max(best, merit);
        }
    }
    site.taken[site.plan.arrival] = true;
}

} // namespace game::levels

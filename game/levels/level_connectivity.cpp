// The generator steps that connect all areas of a level without passing through vaults, and that move the player's
// starting cell far from the stairs.
#include "game/levels/level_draft.hpp"

namespace game::levels {
namespace {

/// Connects the separate walkable areas of a level. A breadth-first search spreads from the connected area, through
/// rock and chasms too. When the search reaches another walkable area, its path becomes a tunnel or a bridge, and
/// the search restarts with that area included.
class LevelAreaConnector {
public:
    LevelAreaConnector(LevelDraft& draft, Ref<Terrain> bridge) : draft_{draft}, bridge_{bridge} {}

    void connect_all(Cell first) {
        mark_connected(first);
        while (draft_.spend_budget(draft_.area()) && connect_nearest_area()) {
        }
    }

private:
    [[nodiscard]] bool is_walkable(Cell cell) const { return draft_.can_change(cell) && draft_.is_open(cell); }

    void mark_connected(Cell start) {
        std::size_t next = connected_.size();
        connected_.push_back(start);
        is_connected_[start] = true;
        for (; next < connected_.size(); ++next) {
            for (const Cell side : cardinal_directions) {
                if (const Cell cell = connected_[next] + side; is_walkable(cell) && !is_connected_[cell]) {
                    is_connected_[cell] = true;
                    connected_.push_back(cell);
                }
            }
        }
    }

    bool connect_nearest_area() {
        Grid<Cell> entry_direction{draft_.blueprint.terrain.size()};
        std::vector<Cell> frontier = connected_;
        for (std::size_t next = 0; next < frontier.size(); ++next) {
            for (const Cell side : cardinal_directions) {
                const Cell cell = frontier[next] + side;
                if (!draft_.can_change(cell) || is_connected_[cell] || entry_direction[cell] != Cell{} ||
                    draft_.blocked[cell]) {
                    continue;
                }
                if (is_walkable(cell)) {
                    for (Cell back = frontier[next]; !is_connected_[back]; back = back - entry_direction[back]) {
                        Ref<Terrain>& terrain = draft_.blueprint.terrain[back];
                        terrain = bridge_ && !draft_.catalog[terrain].solid ? bridge_ : draft_.region.floor;
                    }
                    mark_connected(cell);
                    return true;
                }
                entry_direction[cell] = side;
                frontier.push_back(cell);
            }
        }
        return false;
    }

    LevelDraft& draft_;
    Ref<Terrain> bridge_;
    std::vector<Cell> connected_;
    Grid<bool> is_connected_{draft_.blueprint.terrain.size()};
};

} // namespace

void apply_step(LevelDraft& draft, const step::JoinDisconnectedAreas& step) {
    for (const Cell cell : draft.blueprint.terrain.cells()) {
        if (draft.can_change(cell) && draft.is_open(cell)) {
            LevelAreaConnector{draft, step.bridge}.connect_all(cell);
            return;
        }
    }
}

void apply_step(LevelDraft& draft, const step::MoveStartFarFromStairs& /*step*/) {
    if (draft.rooms.empty()) {
        return;
    }
    Cell goal = draft.random.pick(draft.random.pick(draft.rooms).cells);
    for (const Cell cell : draft.blueprint.terrain.cells()) {
        goal = draft.catalog[draft.blueprint.terrain[cell]].stairs ? cell : goal;
    }
    const DistanceMap distance_from_goal{
        draft.blueprint.terrain.size(), goal,
        [&](Cell cell) { return draft.is_open(cell) || draft.in_vault[cell] ? 1 : DistanceMap::impassable; }};
    draft.occupied[draft.blueprint.arrival] = draft.in_vault[draft.blueprint.arrival];
    int best_score = -1;
    for (const LevelDraft::Room& room : draft.rooms) {
        for (const Cell cell : room.cells) {
            constexpr int min_monster_distance = 6;
            const auto is_dry = [&](Cell direction) {
                return draft.is_open(cell + direction) &&
                       !draft.catalog[draft.blueprint.terrain[cell + direction]].wet;
            };
            const auto is_near = [&](const EntityPlacement& placed) {
                return distance(placed.cell, cell) < min_monster_distance && draft.catalog[placed.kind].mind;
            };
            if (!is_dry({}) || draft.occupied[cell] || !distance_from_goal.reaches(cell) ||
                distance_from_goal[cell] + 2000 <= best_score) {
                continue;
            }
            const int score = distance_from_goal[cell] +
                              (std::ranges::all_of(compass_directions, is_dry) ? 500 : 0) +
                              (std::ranges::none_of(draft.blueprint.placements, is_near) ? 1500 : 0);
            draft.blueprint.arrival = score > best_score ? cell : draft.blueprint.arrival;
            best_score = std::max(best_score, score);
        }
    }
    draft.occupied[draft.blueprint.arrival] = true;
}

} // namespace game::levels

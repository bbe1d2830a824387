#include "game/rules/ground.hpp"

#include "game/model/distances.hpp"

namespace game::rules {

void Places::keep_in(ecs::World& world) {
    Places* places = &world.add_resource(Places{});
    const auto enter = [places](ecs::World& in, ecs::Entity entity) {
        places->enter(entity, in.get<Position>(entity).cell);
    };
    const auto leave = [places](ecs::World&, ecs::Entity entity) { places->leave(entity); };
    world.on_add<Position>(enter);
    world.on_replace<Position>(leave);
    world.on_replace<Position>(enter);
    world.on_remove<Position>(leave);
}

void Places::refill(Cell size, ecs::View<const Position> placed) {
    cells_ = Grid<std::vector<ecs::Entity>>{size};
    for (const auto [entity, position] : placed) {
        enter(entity, position.cell);
    }
}

void Places::enter(ecs::Entity entity, Cell cell) {
    last_cell_.resize(std::max<std::size_t>(last_cell_.size(), entity.index + 1));
    last_cell_[entity.index] = cell;
    cells_[cell].insert(std::ranges::upper_bound(cells_[cell], entity), entity);
}

void Places::leave(ecs::Entity entity) {
    std::erase(cells_[last_cell_[entity.index]], entity);
}

Ground Ground::of(const ecs::World& world) {
    return {world.resource<Catalog>(), world.resource<Level>(), world.resource<Places>(), world.view<const Kind>()};
}

const Terrain& Ground::beyond() {
    static const Terrain rock = [] {
        Terrain solid;
        solid.solid = solid.opaque = true;
        return solid;
    }();
    return rock;
}

ecs::Entity Ground::blocker(Cell cell) const {
    return find_if(cell, [](const Prototype& thing) { return thing.blocks_feet(); });
}

ecs::Entity Ground::victim(Cell cell) const {
    return find_if(cell, [](const Prototype& thing) { return thing.blocks_feet() && thing.find<Health>(); });
}

std::optional<Cell> Ground::nearest_free(Cell cell, bool may_be_chasm) const {
    constexpr int furthest = 6;
    if (is_free(cell) && (may_be_chasm || !terrain(cell).chasm)) {
        return cell;
    }
    std::optional<Cell> found;
    const auto cost = [&](Cell next) { return terrain(next).solid ? Distances::barred : 1; };
    const auto is_enough = [&](Cell reached, int moves) {
        if (moves <= furthest && is_free(reached) && !terrain(reached).chasm) {
            found = reached;
        }
        return found || moves > furthest;
    };
    const Distances search{size(), {&cell, 1}, cost, is_enough};
    return found;
}

Cell Ground::furthest_free(Cell from, Cell direction, int cells) const {
    for (; cells > 0 && is_free(from + direction); --cells) {
        from = from + direction;
        if (terrain(from).chasm || find_if(from, std::mem_fn(&Prototype::is_trap))) {
            break;
        }
    }
    return from;
}

Land Ground::land() const {
    return {size(), [this](Cell cell) { return &terrain(cell); },
            [this](Cell cell) { return static_cast<bool>(find_if(cell, std::mem_fn(&Prototype::blocks_light))); }};
}

std::vector<Cell> Ground::flight(Cell from, Cell to, int range) const {
    return game::flight(from, to, range, [&](Cell cell) {
        if (victim(cell)) {
            return Passage::catches;
        }
        return is_free(cell) && !terrain(cell).opaque ? Passage::open : Passage::bounces;
    });
}

bool Ground::in_reach(Cell from, Cell to, int reach) const {
    if (distance(from, to) > reach) {
        return false;
    }
    const std::vector<Cell> path = flight(from, to, reach);
    return !path.empty() && path.back() == to;
}

bool Ground::can_strike(const Attack& attack, Cell from, Cell to) const {
    return attack.beam || attack.pierce ? distance(from, to) <= attack.reach &&
                                              std::ranges::count(land().struck_by(attack, from, to), to) > 0
                                        : in_reach(from, to, attack.reach);
}

} // namespace game::rules

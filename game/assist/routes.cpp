#include "game/assist/routes.hpp"

namespace game::assist {
namespace {

constexpr std::uint8_t plain = 2;
constexpr std::uint8_t noisy = 3;
constexpr std::uint8_t occupied = 12;
constexpr std::uint8_t risky = 24;

} // namespace

Routes::Routes(const Catalog& catalog, const Perception& perception, Care care)
    : perception_{&perception}, here_{perception.you.cell}, costs_{perception.map.size(), Distances::barred},
      deadly_{perception.map.size()} {
    for (const Cell cell : costs_.cells()) {
        if (const Ref<Terrain> known = perception.map[cell].terrain; known && !catalog[known].solid) {
            const Terrain& terrain = catalog[known];
            costs_[cell] = terrain.noise > 0 ? noisy : plain;
            if (!terrain.is_firm() && perception.flying) {
                costs_[cell] = Distances::barred;
            } else if (!terrain.is_firm()) {
                endanger(cell, terrain.chasm ? Care::careful : care);
            }
        }
    }
    for (const Thing& thing : perception.things) {
        weigh(catalog, thing, care);
    }
    for (const Cell cell : perception.threatened) {
        endanger(cell);
    }
}

void Routes::weigh(const Catalog& catalog, const Thing& thing, Care care) {
    const Prototype& kind = catalog[thing.kind];
    if (kind.find<Flame>() && thing.dangerous) {
        endanger(thing.cell);
        for (const Cell way : compass) {
            if (const Ref<Terrain> beside = perception_->map.at(thing.cell + way).terrain;
                beside && catalog[beside].flammable > 0) {
                raise(thing.cell + way, risky);
            }
        }
    } else if (kind.find<Actor>()) {
        raise(thing.cell, thing.is(Mood::following) ? noisy : occupied);
        // What cannot come to the player is best given a wide berth.
        const int reach =
            kind.find<Stats>().value_or(Stats{}).rooted > 0 ? kind.find<Attack>().value_or(Attack{}).reach : 0;
        for (const Cell cell : Area::around(thing.cell, thing.is_foe() ? reach : 0)) {
            raise(cell, cell == thing.cell ? noisy : occupied);
        }
    } else if (kind.blocks_feet()) {
        costs_[thing.cell] = Distances::barred;
    } else if (kind.hazard && (!thing.in_view && minds_flame(kind) ? perception_->you.shining : thing.dangerous)) {
        for (const Cell cell : Area::around(thing.cell, kind.hazard->radius)) {
            endanger(cell, care);
        }
    }
}

void Routes::raise(Cell cell, std::uint8_t cost) {
    if (is_safe(cell)) {
        costs_[cell] = std::max(costs_[cell], cost);
    }
}

void Routes::endanger(Cell cell, Care care) {
    if (is_safe(cell)) {
        costs_[cell] = static_cast<std::uint8_t>(care == Care::bold ? Distances::dearest : Distances::barred);
        deadly_[cell] = 1;
    }
}

std::optional<std::vector<Cell>> Routes::to(Cell goal) const {
    if (!perception_->map.at(goal).terrain) {
        const Distances ways{costs_.size(), here_, [&](Cell cell) { return costs_[cell]; }};
        Cell nearest = here_;
        for (const Cell cell : costs_.cells()) {
            nearest = ways.reaches(cell) && distance_squared(cell, goal) < distance_squared(nearest, goal)
                          ? cell
                          : nearest;
        }
        return nearest != here_ ? std::optional{trace(ways, nearest)} : std::nullopt;
    }
    return to_nearest([&](Cell cell) { return distance(cell, goal) <= (is_safe(goal) ? 0 : 1); });
}

std::vector<Cell> Routes::trace(const Distances& ways, Cell goal) const {
    std::vector<Cell> path;
    for (Cell cell = goal; cell != here_; cell = ways.downhill(cell, here_).value_or(here_)) {
        path.push_back(cell);
    }
    std::ranges::reverse(path);
    return path;
}

bool minds_flame(const Prototype& kind) {
    return kind.hazard && std::ranges::any_of(kind.hazard->condition.terms, [](const Formula::Term& term) {
               return term.op == Formula::Op::fact && (term.fact == Fact::shining || term.fact == Fact::open);
           });
}

bool can_get_at_you(const Catalog& catalog, const Perception& perception, const Thing& creature) {
    const Prototype& kind = catalog[creature.kind];
    const Stats stats = kind.find<Stats>().value_or(Stats{});
    const Mind idle;
    const Mind& mind = kind.mind ? *kind.mind : idle;
    const Cell you = perception.you.cell;
    const Land land = perception.land(catalog);
    const auto strikes = [&](int range, bool beam) {
        return std::ranges::count(
                   beam ? land.beam(creature.cell, you, range) : land.line(creature.cell, you, range), you) > 0;
    };
    const auto casts = [&](const Urge& urge) {
        return urge.act == Act::cast && strikes(urge.range, has_beam(urge.effects));
    };
    if (const auto& attack = kind.find<Attack>();
        (attack && strikes(attack->reach, attack->beam)) || std::ranges::any_of(mind.instincts, casts)) {
        return true;
    }
    const auto cost = [&](Cell cell) {
        const Ref<Terrain> known = perception.map[cell].terrain;
        const bool barred = (known && (catalog[known].solid || (catalog[known].chasm && stats.flight <= 0))) ||
                            (!mind.keeps_to.empty() && std::ranges::count(mind.keeps_to, known) == 0);
        return cell != you && (barred || stats.rooted > 0) ? Distances::barred : 1;
    };
    const auto arrived = [&](Cell cell, int) { return cell == you; };
    return Distances{perception.map.size(), {&creature.cell, 1}, cost, arrived}.reaches(you);
}

bool has_line_to(const Catalog& catalog, const Perception& perception, Cell cell, int range) {
    const std::vector<Cell> line = perception.flight_to(cell, range, catalog);
    return !line.empty() && line.back() == cell;
}

bool is_in_reach(const Catalog& catalog, const Perception& perception, Cell cell) {
    const Attack& attack = perception.attack;
    if (attack.beam || attack.pierce) {
        return std::ranges::count(perception.land(catalog).struck_by(attack, perception.you.cell, cell), cell) > 0;
    }
    return has_line_to(catalog, perception, cell, attack.reach);
}

} // namespace game::assist

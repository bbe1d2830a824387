#include "game/assist/errand.hpp"

namespace game::assist {
namespace {

/// However the ground changes, no errand goes on for ever.
constexpr int most_steps = 2000;

bool is_news(const Catalog& catalog, const Event& event) {
    switch (event.deed) {
    case Deed::struck:
    case Deed::missed:
    case Deed::hurt: return event.whom.you;
    case Deed::afflicted:
        return event.who.you && !event.ground && event.whom.kind &&
               catalog[event.whom.kind].find<Status>().value_or(Status{}).harmful;
    case Deed::fell:
    case Deed::struggled:
    case Deed::blinked:
    case Deed::ran_low:
    case Deed::ran_dry:
    case Deed::gloom_stirred:
    case Deed::gloom_neared:
    case Deed::gloom_came: return event.who.you;
    default: return false;
    }
}

const Thing* find_thing(const Perception& perception, auto wanted) {
    const auto thing = std::find_if(perception.things.begin(), perception.things.end(), wanted);
    return thing == perception.things.end() ? nullptr : &*thing;
}

Advice step_to(const Catalog& catalog, const Perception& perception, Cell cell) {
    if (const Thing* blocker = perception.blocker_at(cell, catalog);
        blocker != nullptr && !blocker->is(Mood::following)) {
        return Stop{Reason::in_the_way, blocker->kind};
    }
    return command::Move{cell - perception.you.cell};
}

bool has_room_for(const Catalog& catalog, const Perception& perception, Ref<Prototype> item) {
    const bool stacks = catalog[item].find<Item>().value_or(Item{}).stacks;
    return perception.free_places > 0 ||
           (stacks && std::ranges::count(perception.pack, item, &Belonging::kind) > 0);
}

/// What an explorer makes for: items that they have room for, and the edge of the unknown.
class Lures {
public:
    Lures(const Catalog& catalog, const Perception& perception)
        : perception_{perception}, loot_{perception.map.size()} {
        for (const Thing& thing : perception.things) {
            if (catalog[thing.kind].find<Item>() && !thing.abandoned && !thing.dangerous &&
                has_room_for(catalog, perception, thing.kind)) {
                loot_[thing.cell] = true;
            }
        }
    }

    [[nodiscard]] bool has_loot(Cell cell) const { return loot_[cell]; }
    [[nodiscard]] bool is_at(Cell cell) const { return has_loot(cell) || perception_.borders_unknown(cell); }
    /// Empty if there is none.
    [[nodiscard]] std::vector<Cell> way_to_nearest(const Routes& routes) const {
        return routes.to_nearest([&](Cell cell) { return is_at(cell); }).value_or(std::vector<Cell>{});
    }

private:
    const Perception& perception_;
    Grid<bool> loot_;
};

/// Says what keeps an explorer from the rest, if a flame or a hazard is all that does.
Stop end_of_exploring(const Catalog& catalog, const Perception& perception) {
    const std::vector<Cell> way =
        Lures{catalog, perception}.way_to_nearest({catalog, perception, Routes::Care::bold});
    const Thing* hindrance = find_thing(perception, [&](const Thing& thing) {
        return catalog[thing.kind].find<Flame>() ||
               (minds_flame(catalog[thing.kind]) && std::ranges::count(way, thing.cell) > 0);
    });
    if (hindrance != nullptr) {
        return {minds_flame(catalog[hindrance->kind]) ? Reason::gas : Reason::no_way, hindrance->kind};
    }
    return {way.empty() ? Reason::explored : Reason::cut_off};
}

} // namespace

Errand::Errand(Aim aim, const Perception& perception, Cell goal, Routes::Care care)
    : aim_{aim}, goal_{goal}, care_{care}, newest_known_{perception.newest} {}

Advice Errand::next(const Catalog& catalog, const Update& update) {
    const Perception& perception = update.perception;
    if (steps_ == 0) {
        const Thing* close = find_thing(perception, [&](const Thing& thing) {
            return thing.is_foe() && thing.is(Mood::hunting) && distance(thing.cell, perception.you.cell) <= 1;
        });
        if (close != nullptr && (aim_ == Aim::explore || aim_ == Aim::rest)) {
            return Stop{Reason::too_close, close->kind};
        }
    } else if (finished_ || update.refusal || perception.fate != Fate::playing || steps_ > most_steps) {
        return Stop{Reason::finished};
    } else if (const std::optional<Stop> stop = interruption(catalog, update)) {
        return *stop;
    }
    ++steps_;
    const Advice advice = press_on(catalog, perception);
    const auto* stop = std::get_if<Stop>(&advice);
    return stop != nullptr && stop->reason == Reason::explored ? end_of_exploring(catalog, perception) : advice;
}

Advice Errand::press_on(const Catalog& catalog, const Perception& perception) {
    switch (aim_) {
    case Aim::explore: return explore(catalog, perception);
    case Aim::travel: return travel(catalog, perception, goal_);
    case Aim::descend: return descend(catalog, perception);
    case Aim::rest: break;
    }
    if (perception.vitals.health == perception.vitals.max_health) {
        return Stop{Reason::rested};
    }
    return perception.you_are_lit() ? Advice{command::Wait{}} : Stop{Reason::too_dark};
}

std::optional<Stop> Errand::interruption(const Catalog& catalog, const Update& update) const {
    const Perception& perception = update.perception;
    if (std::ranges::any_of(update.events, [&](const Event& event) { return is_news(catalog, event); })) {
        return Stop{Reason::disturbed};
    }
    if (std::ranges::count(perception.threatened, perception.you.cell) > 0) {
        return Stop{Reason::danger};
    }
    for (const Thing& thing : perception.things) {
        const bool is_new = thing.id > newest_known_;
        // A hunter that is still far off is news once, so that it can be fled from.
        constexpr int close = 4;
        const auto stirred = [&](const Event& event) {
            return event.who.id == thing.id &&
                   (event.deed != Deed::moved || distance(thing.cell, perception.you.cell) <= close);
        };
        if (is_new && catalog[thing.kind].is_trap()) {
            return Stop{Reason::trap, thing.kind};
        }
        if (thing.is_foe() &&
            (is_new || (thing.is(Mood::hunting) && std::ranges::any_of(update.events, stirred))) &&
            can_get_at_you(catalog, perception, thing)) {
            return Stop{is_new ? Reason::sighted : Reason::coming, thing.kind};
        }
    }
    const auto is_landmark = [](const Event& event) {
        return event.deed == Deed::found || event.deed == Deed::found_stairs || event.deed == Deed::entered;
    };
    if (aim_ == Aim::explore && std::ranges::any_of(update.events, is_landmark)) {
        return Stop{Reason::disturbed};
    }
    return std::nullopt;
}

Advice Errand::explore(const Catalog& catalog, const Perception& perception) {
    const Lures lures{catalog, perception};
    if (lures.has_loot(perception.you.cell)) {
        return command::Get{};
    }
    const Routes routes{catalog, perception, care_};
    if (!path_holds(routes, catalog, perception) || !lures.is_at(path_.back())) {
        path_ = lures.way_to_nearest(routes);
    }
    return path_.empty() ? Stop{Reason::explored} : take_step(catalog, perception);
}

Advice Errand::travel(const Catalog& catalog, const Perception& perception, Cell goal) {
    const Cell here = perception.you.cell;
    const Thing* blocker = perception.blocker_at(goal, catalog);
    const Ref<Terrain> ground = perception.map.at(goal).terrain;
    if (((blocker != nullptr && catalog[blocker->kind].is_fixture() && blocker->id <= newest_known_) ||
         (ground && catalog[ground].worked_to)) &&
        distance(here, goal) == 1) {
        finished_ = true;
        return command::Move{goal - here};
    }
    if (here == goal) {
        const auto waits_here = [&](const Thing& thing) {
            return thing.cell == here && (thing.abandoned || catalog[thing.kind].find<Goal>());
        };
        finished_ = true;
        return find_thing(perception, waits_here) != nullptr ? Advice{command::Get{}} : Stop{Reason::finished};
    }
    const Routes routes{catalog, perception, care_};
    if (!path_holds(routes, catalog, perception) || distance(path_.back(), goal) > 1) {
        const std::optional<std::vector<Cell>> path = routes.to(goal);
        if (!path || path->empty()) {
            return Stop{path ? Reason::finished : Reason::no_way};
        }
        path_ = *path;
    }
    return take_step(catalog, perception);
}

Advice Errand::descend(const Catalog& catalog, const Perception& perception) {
    const std::optional<Cell> stairs = find_stairs(catalog, perception);
    const Thing* goal =
        find_thing(perception, [&](const Thing& thing) { return catalog[thing.kind].find<Goal>(); });
    if (!stairs && goal == nullptr) {
        return Stop{Reason::no_stairs};
    }
    if (const Thing* lantern = perception.find(perception.lantern.id)) {
        return lantern->cell == perception.you.cell ? Advice{command::Get{}}
                                                    : travel(catalog, perception, lantern->cell);
    }
    if (stairs == perception.you.cell) {
        finished_ = true;
        return command::Descend{};
    }
    const Cell end = stairs ? *stairs : goal->cell;
    if (const Thing* blocker = perception.blocker_at(end, catalog);
        stairs && blocker != nullptr && !blocker->vitals && distance(end, perception.you.cell) == 1) {
        return Stop{Reason::in_the_way, blocker->kind};
    }
    return travel(catalog, perception, end);
}

Advice Errand::take_step(const Catalog& catalog, const Perception& perception) {
    const Cell next = path_.front();
    path_.erase(path_.begin());
    return step_to(catalog, perception, next);
}

bool Errand::path_holds(const Routes& routes, const Catalog& catalog, const Perception& perception) const {
    return !path_.empty() && distance(path_.front(), perception.you.cell) == 1 &&
           perception.blocker_at(path_.front(), catalog) == nullptr &&
           std::ranges::all_of(path_, [&](Cell cell) { return routes.is_safe(cell); });
}

Advice fight(const Catalog& catalog, const Perception& perception) {
    if (const Routes routes{catalog, perception}; routes.is_deadly(perception.you.cell) && routes.has_safe_step()) {
        return Stop{Reason::danger};
    }
    // First what is in reach and after the player, the weakest of those; then whatever is nearest.
    std::vector<const Thing*> foes;
    for (const Thing& thing : perception.things) {
        if (thing.is_foe() && thing.vitals && thing.vitals->yours.chance > 0) {
            foes.push_back(&thing);
        }
    }
    std::ranges::stable_sort(foes, {}, [&](const Thing* foe) {
        const bool in_reach = is_in_reach(catalog, perception, foe->cell);
        return std::tuple{!in_reach, !foe->is(Mood::hunting), in_reach && foe->vitals ? foe->vitals->health : 0};
    });
    for (const Thing* foe : foes) {
        if (Advice advice = close_with(catalog, perception, foe->cell); std::holds_alternative<Command>(advice)) {
            return advice;
        }
    }
    const Thing* shadow = find_thing(
        perception, [](const Thing& thing) { return thing.is_foe() && thing.vitals->yours.chance == 0; });
    return shadow != nullptr ? Stop{Reason::needs_light, shadow->kind}
                             : Stop{foes.empty() ? Reason::no_foe : Reason::no_way};
}

Advice close_with(const Catalog& catalog, const Perception& perception, Cell foe) {
    if (is_in_reach(catalog, perception, foe)) {
        return command::Attack{foe};
    }
    const Routes routes{catalog, perception};
    const auto path = routes.to_nearest([&](Cell cell) { return distance(cell, foe) == 1; });
    if (path && !path->empty()) {
        return step_to(catalog, perception, path->front());
    }
    // It may be seen across ground that is not: then straight at it, one cell that is known at a time.
    const Cell ahead = perception.you.cell + heading(perception.you.cell, foe);
    const bool clear =
        has_line_to(catalog, perception, foe, distance(perception.you.cell, foe)) && routes.is_safe(ahead);
    return clear ? step_to(catalog, perception, ahead) : Stop{Reason::no_way};
}

std::optional<Cell> find_stairs(const Catalog& catalog, const Perception& perception) {
    std::optional<Cell> nearest;
    for (const Cell cell : perception.map.cells()) {
        const Ref<Terrain> known = perception.map[cell].terrain;
        if (known && catalog[known].stairs &&
            (!nearest || distance(cell, perception.you.cell) < distance(*nearest, perception.you.cell))) {
            nearest = cell;
        }
    }
    return nearest;
}

} // namespace game::assist

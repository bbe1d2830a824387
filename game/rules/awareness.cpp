#include "game/rules/awareness.hpp"

#include "game/model/distances.hpp"

namespace game::rules {
namespace {

Searching search(const Constants& rules, Cell from, Cell cell) {
    return {cell, rules.patience + distance(from, cell)};
}

void begin_hunt(ecs::Entity monster, const Watch& watch, const Tell& tell, const ecs::Commands& commands) {
    const Cell cell = watch.bodies.where(monster);
    Moods::enter(commands, monster, Hunting{watch.player()});
    tell(Happening{Deed::noticed, monster, cell});
    tell(Cue{When::notice, monster, monster, cell, watch.progress.hero, watch.player()});
}

int hearing_range(const Prototype& listener, int loudness) {
    return loudness * listener.find<Senses>().value_or(Senses{}).hearing / 100;
}

/// How far one sound carries. It is flooded only as far as somebody is near enough for that to matter.
class Earshot {
public:
    Earshot(const Ground& ground, const Sound& sound) : ground_{ground}, sound_{sound} {}

    /// How many cells of this range are left when it reaches the ear. Less than zero if it is not heard.
    int to_spare(Cell ear, int range) {
        if (sound_.loudness <= 0 || distance(ear, sound_.cell) > range) {
            return -1;
        }
        if (!carried_ || flooded_ < range) {
            const auto cost = [&](Cell cell) {
                constexpr int muffled = 3;
                const Terrain& terrain = ground_.terrain(cell);
                return terrain.solid ? Distances::barred : terrain.opaque ? muffled : 1;
            };
            flooded_ = range;
            carried_.emplace(ground_.size(), sound_.cell, cost, range);
        }
        return range - (*carried_)[ear];
    }

private:
    const Ground& ground_;
    const Sound& sound_;
    std::optional<Distances> carried_;
    int flooded_ = 0;
};

} // namespace

bool Watch::sees_player(ecs::Entity monster) const {
    return sight.cells[bodies.where(monster)].in_line && lighting.is_lit_for(player(), ground.prototype(monster)) &&
           bodies.stats(monster).blind <= 0;
}

bool Watch::senses_player(ecs::Entity monster) const {
    const Cell cell = bodies.where(monster);
    if (!sight.cells[cell].in_line) {
        return false;
    }
    if (distance(cell, player()) <= 1 || sees_player(monster)) {
        return true;
    }
    const Stats stats = bodies.stats(monster);
    const bool has_eyes = ground.prototype(monster).find<Senses>().value_or(Senses{}).sight;
    return stats.blind <= 0 &&
           within(cell, player(),
                  1 + std::max(0, stats.night_sight + (has_eyes ? bodies.stats(progress.hero).glint : 0)));
}

bool Watch::senses(ecs::Entity monster, Cell cell) const {
    const Cell eye = bodies.where(monster);
    const Stats stats = bodies.stats(monster);
    const bool made_out = lighting.is_lit_for(cell, ground.prototype(monster)) ||
                          within(eye, cell, 1 + std::max(0, stats.night_sight));
    return distance(eye, cell) <= 1 || (stats.blind <= 0 && made_out && lighting.optics.is_clear(eye, cell));
}

void stir_sleepers(ecs::View<Actor, const Position, ecs::With<Asleep>> sleepers, Watch watch, Random& random,
                   ecs::Commands commands) {
    const Constants& rules = watch.ground.rules();
    for (auto [sleeper, actor, position] : sleepers) {
        const Prototype& kind = watch.ground.prototype(sleeper);
        const bool in_its_eyes = watch.lighting.glow[position.cell].by_lantern &&
                                 watch.lighting.sees_lantern(kind) &&
                                 watch.lighting.is_lit_for(position.cell, kind);
        if (actor.ready() && in_its_eyes && random.chance(rules.wake_by_light)) {
            Moods::enter(commands, sleeper,
                         search(rules, position.cell, watch.bodies.where(watch.progress.lantern)));
        }
        actor.energy %= Actor::action;
    }
}

void follow_lures(ecs::View<const Position, ecs::With<Roaming>> roamers, Watch watch, ecs::Commands commands) {
    const Constants& rules = watch.ground.rules();
    for (const Lighting::Lamp& lamp : watch.lighting.lamps) {
        if (!lamp.lures) {
            continue;
        }
        for (const auto [monster, position] : roamers) {
            if (within(position.cell, lamp.cell, rules.lure_range) && watch.senses(monster, lamp.cell)) {
                Moods::enter(commands, monster, search(rules, position.cell, lamp.cell));
            }
        }
    }
}

void lose_interest(ecs::View<const Actor, Searching> searchers, ecs::Commands commands) {
    for (auto [searcher, actor, searching] : searchers) {
        if (actor.ready() && --searching.patience < 0) {
            Moods::enter(commands, searcher, Roaming{});
        }
    }
}

void notice_player(Unwary monsters, Watch watch, Random& random, Tell tell, ecs::Commands commands) {
    for (auto [monster, actor] : monsters) {
        if (actor.ready() && watch.senses_player(monster) &&
            (watch.sees_player(monster) || random.chance(watch.ground.rules().notice_in_dark))) {
            begin_hunt(monster, watch, tell, commands);
            actor.energy %= Actor::action;
        }
    }
}

void track_player(ecs::View<const Actor, Hunting, ecs::With<Position>> hunters, Watch watch,
                  ecs::Commands commands) {
    const Constants& rules = watch.ground.rules();
    for (auto [hunter, actor, hunting] : hunters) {
        if (watch.senses_player(hunter)) {
            hunting = {watch.player()};
        } else if (actor.ready() && ++hunting.cold > rules.tracking + watch.bodies.stats(hunter).tracking) {
            Moods::enter(commands, hunter, search(rules, watch.bodies.where(hunter), hunting.cell));
        }
    }
}

void rally(ecs::View<const Actor, Fleeing, ecs::With<Position>> fugitives, Watch watch, ecs::Commands commands) {
    for (auto [fugitive, actor, fleeing] : fugitives) {
        fleeing.cell = watch.senses_player(fugitive) ? watch.player() : fleeing.cell;
        if (actor.ready() && --fleeing.actions < 0) {
            Moods::enter(commands, fugitive, Hunting{fleeing.cell});
        }
    }
}

void give_away(Unwary monsters, Watch watch, Tell tell, ecs::Commands commands) {
    for (const auto [monster, actor] : monsters) {
        if (watch.sees_player(monster)) {
            begin_hunt(monster, watch, tell, commands);
        }
    }
}

void hear(ecs::Reader<Sound> sounds, ecs::View<const Position, ecs::With<Monster>> monsters, Tempers tempers,
          Watch watch, Memory& memory, Random& random, ecs::Commands commands) {
    const Ground& ground = watch.ground;
    const Constants& rules = ground.rules();
    for (const Sound& sound : sounds) {
        Earshot earshot{ground, sound};
        const ecs::Entity hero = watch.progress.hero;
        if (sound.maker != hero && !watch.sight.cells[sound.cell].shown && !tempers.is_ally(sound.maker) &&
            earshot.to_spare(watch.player(), sound.loudness + rules.hearing + watch.bodies.stats(hero).hearing) >=
                0) {
            memory.heard.push_back(sound.cell);
        }
        if (!sound.alarming) {
            continue;
        }
        for (const auto [monster, position] : monsters) {
            const int margin =
                monster != sound.maker
                    ? earshot.to_spare(position.cell, hearing_range(ground.prototype(monster), sound.loudness))
                    : -1;
            const std::optional<Mood> mood = margin >= 0 ? tempers.mood(monster) : std::nullopt;
            if (mood == Mood::hunting && sound.maker == hero) {
                commands.add(monster, Hunting{watch.player()});
            } else if (mood == Mood::roaming || mood == Mood::searching ||
                       (mood == Mood::asleep && random.chance(rules.wake_by_noise * (margin + 1)))) {
                Moods::enter(commands, monster, search(rules, position.cell, sound.cell));
            }
        }
    }
}

} // namespace game::rules

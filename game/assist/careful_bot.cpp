#include "game/assist/bots.hpp"
#include "game/assist/rut.hpp"
#include "game/assist/upkeep.hpp"

#include <set>

namespace game::assist {
namespace {

using Care = Routes::Care;

/// It gives up on a monster after this many steps toward it, and on a level's prizes after this many turns.
constexpr int patience = 20;
constexpr int longest_stay = 700;
constexpr int second_wind = 150;
/// In one turn, so that what it sees by the light cannot make it dither.
constexpr int most_shutterings = 2;

/// What it has in mind on one depth.
struct Visit {
    int depth = 0;
    int arrived = 0;
    std::optional<Errand> exploring{};
    /// Where it is bound, apart from that.
    std::optional<Errand> errand{};
    Cell bound_for{};
    /// Where each foe was last seen, and the steps and items spent on it.
    std::map<ThingId, Cell> sightings{};
    std::map<ThingId, int> effort{};
    std::map<ThingId, int> spent{};
    std::set<Cell> worked{};
    ThingId quarry = ThingId::none;
    /// There is no more to find, and no way down but past whatever lives here.
    bool besieging = false;
    /// It has stayed so long that it will cross hazards.
    Care care = Care::careful;
};

class CarefulBot final : public Bot {
public:
    CarefulBot(Catalog catalog, std::uint64_t seed, Habit habit)
        : catalog_{std::move(catalog)}, habit_{habit}, random_{seed, 0xCA4E} {}

    /// The first concern that has something to say decides. The shutter costs no time, so it is set to suit that.
    Command decide(const Update& update) override {
        const Perception& now = update.perception;
        if (!now.offer.empty()) {
            return command::Choose{random_.below(static_cast<int>(now.offer.size()))};
        }
        const Outlook outlook = take_in(update);
        wants_light_ = true;
        Choice choice = rut_.escape(catalog_, update, random_);
        for (const auto tactic : {dodge, save_self, refuel}) {
            choice = choice ? choice : tactic(outlook);
        }
        for (const auto concern :
             {&CarefulBot::fight, &CarefulBot::stalk, &CarefulBot::tidy, &CarefulBot::rest, &CarefulBot::explore,
              &CarefulBot::work_fixtures, &CarefulBot::descend, &CarefulBot::besiege, &CarefulBot::wander}) {
            choice = choice ? choice : (this->*concern)(outlook);
        }
        const Choice shutter = work_shutter(outlook);
        last_ = refusals_ > 2 ? wander(outlook).value_or(command::Wait{})
                : shutter     ? *shutter
                              : choice.value_or(command::Wait{});
        return last_;
    }

private:
    Outlook take_in(const Update& update) {
        const Perception& now = update.perception;
        if (visit_.depth != now.depth) {
            visit_ = {now.depth, now.turn, Errand{Errand::Aim::explore, now}};
        }
        if (now.turn - visit_.arrived > 2 * longest_stay && std::exchange(visit_.care, Care::bold) != Care::bold) {
            visit_.exploring.emplace(Errand::Aim::explore, now, Cell{}, Care::bold);
            visit_.errand.reset();
        }
        // What it gave up on may be all that stands in its way, so now and then it tries again.
        if (visit_.besieging && now.turn / second_wind != turn_ / second_wind) {
            visit_.effort.clear();
        }
        if (std::exchange(turn_, now.turn) != now.turn) {
            refusals_ = shutterings_ = 0;
            struck_ = false;
        }
        if (update.refusal) {
            ++refusals_;
            std::visit(
                [&](const auto& command) {
                    if constexpr (requires { command.item; }) {
                        refused_[command.item] = now.turn;
                    }
                },
                last_);
        }
        struck_ = struck_ || std::ranges::any_of(update.events, [&](const Event& event) {
                      const bool by_creature =
                          event.deed == Deed::hurt && event.who.kind && catalog_[event.who.kind].mind;
                      return event.whom.you && (event.deed == Deed::struck || event.deed == Deed::missed ||
                                                event.deed == Deed::cast || by_creature);
                  });
        Outlook outlook{catalog_, now, {}, struck_};
        std::erase_if(refused_, [&](const auto& refusal) { return now.turn - refusal.second > patience; });
        std::ranges::transform(refused_, std::back_inserter(outlook.useless),
                               [](const auto& refusal) { return refusal.first; });
        std::erase_if(visit_.sightings, [&](const auto& sighting) { return outlook.away(sighting.second) <= 1; });
        for (const Thing& thing : now.things) {
            const auto is_struck = [&](const Event& event) {
                return event.who.you && event.whom.id == thing.id && event.deed == Deed::struck;
            };
            if (std::ranges::any_of(update.events, is_struck)) {
                visit_.effort.erase(thing.id);
            }
            if (thing.is_foe()) {
                visit_.sightings[thing.id] = thing.cell;
                if (is_threat(outlook, thing)) {
                    outlook.threats.push_back(&thing);
                }
            }
        }
        gloomy_ = now.gloom >= (gloomy_ ? 10 : 45);
        return outlook;
    }

    [[nodiscard]] bool is_threat(const Outlook& outlook, const Thing& foe) const {
        const int away = outlook.away(foe.cell);
        const bool is_sought = visit_.besieging ? away <= 8 : foe.is(Mood::hunting) && away <= 5;
        return away <= 1 || (outlook.under_attack && foe.is(Mood::hunting) && away <= 12) ||
               (is_sought && !has_given_up_on(foe.id));
    }

    [[nodiscard]] bool has_given_up_on(ThingId id) const {
        return visit_.effort.contains(id) && visit_.effort.at(id) > patience;
    }
    [[nodiscard]] bool has_overstayed(int times = 1) const { return turn_ - visit_.arrived > times * longest_stay; }

    /// Whether a light that costs it nothing falls on the cell, for all that it can tell.
    [[nodiscard]] bool has_free_light(const Perception& now, Cell cell) const {
        return std::ranges::any_of(now.things, [&](const Thing& thing) {
            const auto& light = catalog_[thing.kind].find<Light>();
            return thing.shining && light && !light->rays && !thing.is_monster() &&
                   within(thing.cell, cell, light->radius - 1) &&
                   (thing.cell == cell ||
                    std::ranges::count(now.land(catalog_).beam(cell, thing.cell, light->radius), thing.cell) > 0);
        });
    }

    [[nodiscard]] Shutter wanted_shutter(const Outlook& outlook) const {
        const Perception& now = outlook.now;
        const auto would_catch = [&](const Thing& thing) {
            return outlook.away(thing.cell) <= 2 && minds_flame(catalog_[thing.kind]);
        };
        const auto is_in_shadow = [&](const Thing* foe) {
            return foe->vitals && foe->vitals->yours.chance == 0 && outlook.away(foe->cell) <= 3;
        };
        if (habit_ == Habit::dark || (habit_ == Habit::careful && std::ranges::any_of(now.things, would_catch))) {
            return Shutter::closed;
        }
        // Something that devours light calls for more of it.
        const bool is_smothered =
            now.lantern.shutter != Shutter::closed && !now.you_are_lit() && (!outlook.is_calm() || now.gloom > 70);
        if (now.lantern.fuel > 40 &&
            (is_smothered ||
             (now.lantern.shutter != Shutter::closed && std::ranges::any_of(outlook.threats, is_in_shadow)) ||
             (now.lantern.shutter == Shutter::flared && !outlook.is_calm() && flared_at_ + 4 > turn_))) {
            return Shutter::flared;
        }
        const bool is_lit_anyway = now.you_are_lit() && outlook.is_calm() && has_free_light(now, now.you.cell);
        return habit_ == Habit::bright || (!is_lit_anyway && (wants_light_ || gloomy_)) ? Shutter::open
                                                                                        : Shutter::closed;
    }

    Choice work_shutter(const Outlook& outlook) {
        const LanternState& lantern = outlook.now.lantern;
        const Belonging* carried = outlook.now.find_in_pack(lantern.id);
        if (carried == nullptr || lantern.fuel == 0 || shutterings_ >= most_shutterings) {
            return std::nullopt;
        }
        const bool sealed = catalog_[carried->kind].find<Lantern>().value_or(Lantern{}).sealed;
        const Shutter wanted = std::max(wanted_shutter(outlook), sealed ? Shutter::open : Shutter::closed);
        if (wanted == lantern.shutter) {
            return std::nullopt;
        }
        ++shutterings_;
        flared_at_ = wanted == Shutter::flared ? turn_ : flared_at_;
        return wanted == Shutter::closed || (wanted == Shutter::open && lantern.shutter == Shutter::closed)
                   ? Command{command::Shutter{}}
                   : command::Flare{};
    }

    /// What an errand says to do; if a creature is in its way, a blow at that. Known ground needs no light.
    Choice follow(const Outlook& outlook, Errand& errand) {
        const Advice advice = errand.press_on(catalog_, outlook.now);
        if (const auto* stop = std::get_if<Stop>(&advice); stop != nullptr && stop->reason == Reason::in_the_way) {
            const auto blocker = std::ranges::find(outlook.now.things, stop->about, &Thing::kind);
            return blocker->vitals ? command_in(close_with(catalog_, outlook.now, blocker->cell)) : std::nullopt;
        }
        constexpr int near_the_unknown = 3;
        if (std::holds_alternative<Command>(advice)) {
            wants_light_ =
                outlook.under_attack || (&errand == &*visit_.exploring && errand.steps_left() <= near_the_unknown);
        }
        return command_in(advice);
    }

    Choice go_to(const Outlook& outlook, Cell cell, Errand::Aim aim = Errand::Aim::travel) {
        if (!visit_.errand || std::exchange(visit_.bound_for, cell) != cell) {
            visit_.errand.emplace(aim, outlook.now, cell, visit_.care);
        }
        return follow(outlook, *visit_.errand);
    }

    Choice fight(const Outlook& outlook) {
        if (outlook.threats.empty()) {
            return std::nullopt;
        }
        // It keeps to the dark for an ambush, and to slip away from what would kill it.
        const auto is_unaware = [](const Thing* foe) { return foe->vitals && foe->vitals->yours.ambush; };
        const bool outmatched =
            outlook.price() > outlook.now.vitals.health && outlook.percent_health() < 40 && !outlook.under_attack;
        Choice choice = outmatched && ++visit_.effort[outlook.threats.front()->id] <= patience ? retreat(outlook)
                                                                                               : std::nullopt;
        wants_light_ = !choice && !std::ranges::all_of(outlook.threats, is_unaware);
        if (const ThingId nearest = outlook.threats.front()->id; !choice && visit_.spent[nearest] < patience / 2) {
            choice = use_arsenal(outlook);
            visit_.spent[nearest] += choice ? 1 : 0;
        }
        choice = choice ? choice : strike_weakest(outlook);
        for (const Thing* foe : outlook.threats) {
            if (choice || !foe->vitals || (foe->vitals->yours.chance == 0 && !visit_.besieging)) {
                continue;
            }
            // Let it come, and have the first blow; if it does not, go to it.
            const bool comes = ++visit_.effort[foe->id] <= 3 && foe->is(Mood::hunting) && !outlook.under_attack;
            choice = foe->vitals->yours.chance > 0 ? harry(outlook, *foe) : std::nullopt;
            choice = choice  ? choice
                     : comes ? command::Wait{}
                             : command_in(close_with(catalog_, outlook.now, foe->cell));
        }
        return choice;
    }

    /// Creeps up on a sleeper that lies in the dark.
    Choice stalk(const Outlook& outlook) {
        for (const Thing& thing : outlook.now.things) {
            if (thing.is(Mood::asleep) && visit_.quarry == ThingId::none && outlook.away(thing.cell) <= 6 &&
                !has_given_up_on(thing.id) && outlook.percent_health() > 50) {
                visit_.quarry = thing.id;
            }
        }
        const auto sighting = visit_.sightings.find(visit_.quarry);
        const bool goes_on = sighting != visit_.sightings.end() && outlook.is_calm() && !gloomy_ &&
                             ++visit_.effort[visit_.quarry] <= patience;
        const Choice choice =
            goes_on ? command_in(close_with(catalog_, outlook.now, sighting->second)) : std::nullopt;
        if (!choice || std::holds_alternative<command::Attack>(*choice)) {
            visit_.effort[std::exchange(visit_.quarry, ThingId::none)] += choice ? 0 : patience;
        }
        wants_light_ = !choice;
        return choice;
    }

    Choice tidy(const Outlook& outlook) { // NOLINT(readability-make-member-function-const): it is one of a list
        return has_overstayed(2) ? std::nullopt : tend_pack(outlook);
    }

    /// By a light that is free if it knows of one, and else by its own if it can spare the oil.
    Choice rest(const Outlook& outlook) {
        constexpr int spare = 150;
        constexpr int furthest = 30;
        const Perception& now = outlook.now;
        resting_ = outlook.percent_health() < (resting_ ? 95 : 65) ||
                   (gloomy_ && (habit_ == Habit::dark || now.lantern.fuel == 0));
        if (!resting_ || !outlook.is_calm() || has_overstayed(2)) {
            return std::nullopt;
        }
        const auto is_lamp = [&](const Thing& thing) {
            return thing.shining && !thing.is_monster() && catalog_[thing.kind].find<Light>();
        };
        if (now.you_are_lit() && (has_free_light(now, now.you.cell) || (now.lantern.shutter == Shutter::closed))) {
            wants_light_ = false;
            return command::Wait{};
        }
        for (const Thing& thing : now.things) {
            if (is_lamp(thing) && !thing.dangerous && outlook.away(thing.cell) <= furthest &&
                visit_.effort[thing.id]++ < 3 * furthest) {
                const auto way =
                    Routes{catalog_, now}.to_nearest([&](Cell cell) { return distance(cell, thing.cell) <= 1; });
                if (way && !way->empty() && std::ssize(*way) <= furthest) {
                    wants_light_ = false;
                    return command::Move{way->front() - now.you.cell};
                }
                visit_.effort[thing.id] = 3 * furthest;
            }
        }
        resting_ = habit_ != Habit::dark && now.lantern.fuel > 0 &&
                   oil_in_hand(outlook) > (outlook.percent_health() < 40 ? spare / 3 : spare) &&
                   outlook.percent_health() < 80;
        return resting_ ? Choice{command::Wait{}} : std::nullopt;
    }

    Choice explore(const Outlook& outlook) {
        const bool is_spent =
            has_overstayed() || (outlook.now.lantern.exists() && outlook.now.lantern.fuel == 0 && gloomy_);
        const Choice leave = is_spent ? descend(outlook) : std::nullopt;
        const Choice choice = leave || !visit_.exploring ? leave : follow(outlook, *visit_.exploring);
        visit_.besieging = visit_.besieging && !choice;
        return choice;
    }

    /// Beacons, locks that it has the key to, and whatever promises good and no harm: each once.
    Choice work_fixtures(const Outlook& outlook) {
        constexpr int reserve = 60;
        const Perception& now = outlook.now;
        std::vector<Cell> wanted;
        for (const Thing& thing : now.things) {
            const Prototype& kind = catalog_[thing.kind];
            const Promise promise = kind.is_fixture() ? promise_of(catalog_, kind, When::use) : Promise{};
            const auto& beacon = kind.find<Beacon>();
            if (beacon ? !thing.shining && now.lantern.fuel >= beacon->cost + reserve
                       : (promise.oil > 0 || promise.aids || promise.enriches) && promise.oil >= 0 &&
                             promise.costs == 0 && !kind.find<Goal>()) {
                wanted.push_back(thing.cell);
            }
        }
        for (const Cell cell : now.map.cells()) {
            if (const Ref<Terrain> known = now.map[cell].terrain;
                known && catalog_[known].key &&
                std::ranges::count(now.pack, catalog_[known].key, &Belonging::kind) > 0) {
                wanted.push_back(cell);
            }
        }
        for (const Cell cell : wanted) {
            if (visit_.worked.contains(cell) || has_overstayed(2)) {
                continue;
            }
            const Choice choice = cell == now.you.cell ? command::Get{} : go_to(outlook, cell);
            const auto* move = choice ? std::get_if<command::Move>(&*choice) : nullptr;
            const bool is_working =
                cell == now.you.cell ||
                (move != nullptr && now.you.cell + move->direction == cell && !Routes{catalog_, now}.is_safe(cell));
            if (!choice || is_working) {
                visit_.worked.insert(cell);
                shutterings_ = choice ? most_shutterings : shutterings_;
            }
            if (choice) {
                return choice;
            }
        }
        return std::nullopt;
    }

    Choice descend(const Outlook& outlook) {
        const std::optional<Cell> stairs = find_stairs(catalog_, outlook.now);
        const Thing* seal = stairs ? outlook.now.blocker_at(*stairs, catalog_) : nullptr;
        if (seal != nullptr && !seal->vitals && (seal->in_view || sealed_at_ + 60 > turn_)) {
            sealed_at_ = seal->in_view ? turn_ : sealed_at_;
            return std::nullopt;
        }
        const Choice choice = go_to(outlook, {-1, -1}, Errand::Aim::descend);
        visit_.besieging = visit_.besieging && !choice;
        return choice;
    }

    /// Seeks out what it has seen, the nearest to the stairs first.
    Choice besiege(const Outlook& outlook) {
        visit_.besieging = true;
        const Cell stairs = find_stairs(catalog_, outlook.now).value_or(outlook.now.you.cell);
        while (!visit_.sightings.empty()) {
            const auto next = std::ranges::min_element(visit_.sightings, {}, [&](const auto& sighting) {
                return distance_squared(sighting.second, stairs);
            });
            if (const Choice choice = go_to(outlook, next->second)) {
                wants_light_ = true;
                return choice;
            }
            visit_.sightings.erase(next);
        }
        // With none in mind it makes for anywhere that it knows, in the hope of meeting one.
        const Cell size = outlook.now.map.size();
        if (const Cell cell = random_.chance(50) ? stairs + random_.pick(compass) * random_.below(8)
                                                 : Cell{random_.below(size.x), random_.below(size.y)};
            outlook.now.map.at(cell).terrain) {
            visit_.sightings[ThingId::none] = cell;
        }
        return std::nullopt;
    }

    /// When all ways are barred, by fire as a rule, time or a step aside will open one.
    Choice wander(const Outlook& outlook) {
        const Cell way = random_.pick(compass);
        const Routes routes{catalog_, outlook.now};
        const Cell cell = outlook.now.you.cell + way;
        return routes.is_safe(cell) ? Command{command::Move{way}} : command::Wait{};
    }

    Catalog catalog_;
    Habit habit_;
    Random random_;
    Visit visit_;
    Rut rut_;
    Command last_;
    std::map<ThingId, int> refused_;
    int turn_ = -1;
    int flared_at_ = 0;
    int sealed_at_ = -999;
    // These three are of this turn.
    int refusals_ = 0;
    int shutterings_ = 0;
    bool struck_ = false;
    bool wants_light_ = true;
    bool gloomy_ = false;
    bool resting_ = false;
};

} // namespace

std::unique_ptr<Bot> careful_bot(const Catalog& catalog, std::uint64_t seed, Habit habit) {
    return std::make_unique<CarefulBot>(catalog, seed, habit);
}

} // namespace game::assist

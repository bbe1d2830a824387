// What the careful bot does first, and where it goes.

#include "game/assist/bots.hpp"
#include "game/assist/lampcraft.hpp"
#include "game/assist/rut.hpp"
#include "game/assist/tactics.hpp"
#include "game/assist/upkeep.hpp"
#include "game/assist/visit.hpp"

namespace game::assist {
namespace {

bool is_attack_on_you(const Catalog& catalog, const Event& event) {
    const bool by_creature = event.deed == Deed::hurt && event.who.kind && catalog[event.who.kind].mind;
    return event.whom.you &&
           (event.deed == Deed::struck || event.deed == Deed::missed || event.deed == Deed::cast || by_creature);
}

class CarefulBot final : public Bot {
public:
    CarefulBot(Catalog catalog, std::uint64_t seed, Habit habit)
        : catalog_{std::move(catalog)}, lampcraft_{habit}, random_{seed, 0xCA4E} {}

    /// The first concern that has something to say decides. The shutter costs no time, so it is set to suit that.
    Command decide(const Update& update) override {
        const Perception& now = update.perception;
        if (!now.offer.empty()) {
            return command::Choose{random_.below(static_cast<int>(now.offer.size()))};
        }
        take_in(update);
        const Outlook outlook = look_round(now);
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
        const Choice shutter = lampcraft_.adjust(outlook, wants_light_ || gloomy_);
        last_ = refusals_ > 2 ? wander(outlook).value_or(command::Wait{})
                : shutter     ? *shutter
                              : choice.value_or(command::Wait{});
        return last_;
    }

private:
    void take_in(const Update& update) {
        const Perception& now = update.perception;
        if (std::exchange(turn_, now.turn) != now.turn) {
            lampcraft_.begin_turn();
            refusals_ = 0;
            struck_ = false;
        }
        visit_.note(update);
        if (update.refusal) {
            note_refusal();
        }
        std::erase_if(refused_, [&](const auto& refusal) { return turn_ - refusal.second > patience; });
        struck_ = struck_ || std::ranges::any_of(update.events, [&](const Event& event) {
                      return is_attack_on_you(catalog_, event);
                  });
        gloomy_ = now.gloom >= (gloomy_ ? 10 : 45);
    }

    void note_refusal() {
        ++refusals_;
        const auto blame_item = [&](const auto& command) {
            if constexpr (requires { command.item; }) {
                refused_[command.item] = turn_;
            }
        };
        std::visit(blame_item, last_);
    }

    [[nodiscard]] Outlook look_round(const Perception& now) const {
        Outlook outlook{catalog_, now};
        outlook.under_attack = struck_;
        for (const auto& [item, turn] : refused_) {
            outlook.useless.push_back(item);
        }
        for (const Thing& thing : now.things) {
            if (thing.is_foe() && visit_.is_threat(outlook, thing)) {
                outlook.threats.push_back(&thing);
            }
        }
        return outlook;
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
                !visit_.has_given_up_on(thing.id) && outlook.percent_health() > 50) {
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
        return visit_.is_desperate() ? std::nullopt : tend_pack(outlook);
    }

    /// By a light that is free if it knows of one, and else by its own if it can spare the oil.
    Choice rest(const Outlook& outlook) {
        constexpr int spare = 150;
        constexpr int furthest = 30;
        const Perception& now = outlook.now;
        resting_ = outlook.percent_health() < (resting_ ? 95 : 65) ||
                   (gloomy_ && (!lampcraft_.may_open() || now.lantern.oil == 0));
        if (!resting_ || !outlook.is_calm() || visit_.is_desperate()) {
            return std::nullopt;
        }
        const auto is_lamp = [&](const Thing& thing) {
            return thing.shining && !thing.is_monster() && catalog_[thing.kind].find<Light>();
        };
        if (now.you_are_lit() && (outlook.has_free_light() || now.lantern.shutter == Shutter::closed)) {
            wants_light_ = false;
            return command::Wait{};
        }
        for (const Thing& thing : now.things) {
            if (is_lamp(thing) && !thing.dangerous && outlook.away(thing.cell) <= furthest &&
                visit_.effort[thing.id]++ < 3 * furthest) {
                const auto way =
                    outlook.routes().to_nearest([&](Cell cell) { return distance(cell, thing.cell) <= 1; });
                if (way && !way->empty() && std::ssize(*way) <= furthest) {
                    wants_light_ = false;
                    return command::Move{way->front() - now.you.cell};
                }
                visit_.effort[thing.id] = 3 * furthest;
            }
        }
        resting_ = lampcraft_.may_open() && now.lantern.oil > 0 &&
                   oil_in_hand(outlook) > (outlook.percent_health() < 40 ? spare / 3 : spare) &&
                   outlook.percent_health() < 80;
        return resting_ ? Choice{command::Wait{}} : std::nullopt;
    }

    Choice explore(const Outlook& outlook) {
        const bool is_spent =
            visit_.has_overstayed() || (outlook.now.lantern.exists() && outlook.now.lantern.oil == 0 && gloomy_);
        const Choice leave = is_spent ? descend(outlook) : std::nullopt;
        const Choice choice = leave || !visit_.exploring ? leave : follow(outlook, *visit_.exploring);
        visit_.besieging = visit_.besieging && !choice;
        return choice;
    }

    /// Each once.
    Choice work_fixtures(const Outlook& outlook) {
        const Perception& now = outlook.now;
        for (const Cell cell : worth_working(outlook)) {
            if (visit_.worked.contains(cell) || visit_.is_desperate()) {
                continue;
            }
            const Choice choice = cell == now.you.cell ? command::Get{} : go_to(outlook, cell);
            const auto* move = choice ? std::get_if<command::Move>(&*choice) : nullptr;
            const bool is_working =
                cell == now.you.cell ||
                (move != nullptr && now.you.cell + move->direction == cell && !outlook.routes().is_safe(cell));
            if (!choice || is_working) {
                visit_.worked.insert(cell);
            }
            if (choice) {
                if (is_working) {
                    lampcraft_.leave_alone();
                }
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
        if (const Cell cell =
                random_.chance(50) ? somewhere_near(stairs) : Cell{random_.below(size.x), random_.below(size.y)};
            outlook.now.map.at(cell).terrain) {
            visit_.sightings[ThingId::none] = cell;
        }
        return std::nullopt;
    }

    /// One draw to a statement: compilers differ in which side of an operator they work out first.
    Cell somewhere_near(Cell cell) {
        const int steps = random_.below(8);
        return cell + random_.pick(compass) * steps;
    }

    /// When all ways are barred, by fire as a rule, time or a step aside will open one.
    Choice wander(const Outlook& outlook) {
        const Cell way = random_.pick(compass);
        return outlook.routes().is_safe(outlook.now.you.cell + way) ? Command{command::Move{way}} : command::Wait{};
    }

    Catalog catalog_;
    Lampcraft lampcraft_;
    Random random_;
    Visit visit_;
    Rut rut_;
    Command last_;
    /// The turn on which each item was last refused.
    std::map<ThingId, int> refused_;
    int turn_ = -1;
    /// When it last saw the stairs sealed.
    int sealed_at_ = -999;
    bool gloomy_ = false;
    bool resting_ = false;
    // Of this turn.
    int refusals_ = 0;
    bool struck_ = false;
    /// Of this decision: a concern says here whether what it chose needs light.
    bool wants_light_ = true;
};

} // namespace

std::unique_ptr<Bot> careful_bot(const Catalog& catalog, std::uint64_t seed, Habit habit) {
    return std::make_unique<CarefulBot>(catalog, seed, habit);
}

} // namespace game::assist

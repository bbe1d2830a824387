#include "game/assist/bots.hpp"
#include "game/assist/errand.hpp"

namespace game::assist {
namespace {

using Choice = std::optional<Command>;

Choice command_in(const Advice& advice) {
    const auto* command = std::get_if<Command>(&advice);
    return command != nullptr ? Choice{*command} : std::nullopt;
}

template <class What>
const What* effect_of(const Prototype& item, When when) {
    for (const Trigger& trigger : item.on) {
        for (const Effect& effect : trigger.effects) {
            if (const auto* what = std::get_if<What>(&effect.what); what != nullptr && trigger.when == when) {
                return what;
            }
        }
    }
    return nullptr;
}

/// A rough measure by which to compare two things for one slot.
int worth(const Prototype& gear) {
    const Stats stats = gear.find<Stats>().value_or(Stats{});
    const Attack attack = gear.find<Attack>().value_or(Attack{});
    return (attack.damage.span().min + attack.damage.span().max) * attack.accuracy + 60 * attack.reach +
           300 * stats.armor + 12 * stats.evasion - 30 * stats.noise + stats.ambush / 2;
}

class CarefulBot final : public Bot {
public:
    CarefulBot(Catalog catalog, std::uint64_t seed) : catalog_{std::move(catalog)}, random_{seed, 0xCA4E} {}

    /// The first concern that has something to say decides.
    Command decide(const Update& update) override {
        take_in(update);
        for (const auto concern :
             {&CarefulBot::choose_boon, &CarefulBot::dodge, &CarefulBot::drink, &CarefulBot::refuel,
              &CarefulBot::work_shutter, &CarefulBot::defend, &CarefulBot::stalk, &CarefulBot::equip,
              &CarefulBot::rest, &CarefulBot::explore, &CarefulBot::light_beacon, &CarefulBot::descend}) {
            if (const Choice choice = update.refusal ? std::nullopt : (this->*concern)()) {
                return *choice;
            }
        }
        return dither();
    }

private:
    /// It gives up on a monster after this many steps toward it, and on a level after this many turns.
    static constexpr int patience = 20;
    static constexpr int longest_stay = 900;

    struct Quarry {
        ThingId id;
        Cell cell;
    };

    void take_in(const Update& update) {
        now_ = &update.perception;
        if (std::exchange(depth_, now_->depth) != now_->depth) {
            arrived_ = now_->turn;
            exploring_.emplace(Errand::Aim::explore, *now_);
            descending_.emplace(Errand::Aim::descend, *now_);
            quarry_.reset();
        }
        const auto hurts = [](const Event& event) { return event.whom.you && event.deed != Deed::moved; };
        under_attack_ = std::ranges::any_of(update.events, hurts);
        threats_.clear();
        for (const Thing& thing : now_->things) {
            const bool awake = thing.vitals && thing.vitals->mood && thing.vitals->mood != Mood::asleep;
            if (awake && (away(thing.cell) <= 1 || (away(thing.cell) <= 5 && !has_given_up_on(thing.id)))) {
                threats_.push_back(&thing);
            }
        }
        if (!threats_.empty() || under_attack_ || now_->gloom > 40) {
            quarry_.reset();
        }
    }

    [[nodiscard]] int away(Cell cell) const { return distance(now_->you.cell, cell); }
    [[nodiscard]] int percent_health() const { return 100 * now_->vitals.health / now_->vitals.max_health; }
    [[nodiscard]] bool has_overstayed() const { return now_->turn - arrived_ > longest_stay; }
    [[nodiscard]] bool has_given_up_on(ThingId id) const {
        return effort_.contains(id) && effort_.at(id) > patience;
    }

    [[nodiscard]] const Belonging* find_item(auto wanted) const {
        const auto item = std::ranges::find_if(
            now_->pack, [&](const Belonging& each) { return wanted(catalog_[each.kind], each); });
        return item == now_->pack.end() ? nullptr : &*item;
    }

    [[nodiscard]] Choice use(auto wanted) const {
        const Belonging* item = find_item(wanted);
        return item != nullptr ? Choice{command::Use{item->id}} : std::nullopt;
    }

    /// What an errand says to do; if a creature is in its way, a blow at that.
    [[nodiscard]] Choice follow(Errand& errand) const {
        const Advice advice = errand.press_on(catalog_, *now_);
        if (const auto* stop = std::get_if<Stop>(&advice); stop != nullptr && stop->reason == Reason::in_the_way) {
            const auto blocker = std::ranges::find(now_->things, stop->about, &Thing::kind);
            return command_in(close_with(catalog_, *now_, blocker->cell));
        }
        return command_in(advice);
    }

    Choice choose_boon() {
        return now_->offer.empty() ? std::nullopt
                                   : Choice{command::Choose{random_.below(static_cast<int>(now_->offer.size()))}};
    }

    /// A dance of blow and dodge could go on for ever, so in the end it stands and fights.
    Choice dodge() {
        if (now_->turn - arrived_ > 2 * longest_stay) {
            return std::nullopt;
        }
        const Routes routes{catalog_, *now_};
        for (const Cell way : compass) {
            const Cell cell = now_->you.cell + way;
            if (routes.is_deadly(now_->you.cell) && routes.is_safe(cell) &&
                now_->blocker_at(cell, catalog_) == nullptr) {
                return command::Move{way};
            }
        }
        return std::nullopt;
    }

    Choice drink() {
        const auto heals = [](const Prototype& item, const Belonging&) {
            return effect_of<effect::Heal>(item, When::use) != nullptr;
        };
        return percent_health() < 35 && (under_attack_ || !threats_.empty() || !now_->you_are_lit()) ? use(heals)
                                                                                                     : std::nullopt;
    }

    Choice refuel() {
        const auto fits = [&](const Prototype& item, const Belonging&) {
            const auto* oil = effect_of<effect::Oil>(item, When::use);
            const int amount = oil != nullptr ? oil->amount.span().value_or(Span{}).min : 0;
            return amount > 0 && now_->lantern.fuel + amount <= now_->lantern.capacity;
        };
        return now_->lantern.held && (threats_.empty() || now_->lantern.fuel == 0) ? use(fits) : std::nullopt;
    }

    /// Open, except to creep up on a sleeper.
    Choice work_shutter() {
        const bool wanted = !quarry_ && now_->lantern.fuel > 0;
        return now_->lantern.held && wanted == (now_->lantern.shutter == Shutter::closed)
                   ? Choice{command::Shutter{}}
                   : std::nullopt;
    }

    Choice defend() {
        for (const Thing* threat : threats_) {
            if (threat->vitals && threat->vitals->yours.chance > 0 && is_in_reach(catalog_, *now_, threat->cell)) {
                return command::Attack{threat->cell};
            }
        }
        for (const Thing* threat : threats_) {
            if (!threat->vitals || threat->vitals->mood != Mood::hunting || threat->vitals->yours.chance == 0) {
                continue;
            }
            const int effort = ++effort_[threat->id];
            const std::vector<Cell> line = now_->flight_to(threat->cell, catalog_.rules().throw_range, catalog_);
            const Belonging* missile = find_item([&](const Prototype& item, const Belonging&) {
                const bool bursts = effect_of<effect::Damage>(item, When::land) != nullptr &&
                                    away(threat->cell) > 2 && threat->vitals->health > 8;
                return bursts || (item.find<Attack>() && item.find<Item>().value_or(Item{}).stacks);
            });
            if (missile != nullptr && !line.empty() && line.back() == threat->cell) {
                return command::Throw{missile->id, threat->cell};
            }
            // Let it come, and have the first blow; if it does not, go to it.
            return effort <= 4 ? command::Wait{} : command_in(close_with(catalog_, *now_, threat->cell));
        }
        return std::nullopt;
    }

    Choice stalk() {
        for (const Thing& thing : now_->things) {
            const bool asleep = thing.vitals && thing.vitals->mood == Mood::asleep;
            if (asleep && !quarry_ && threats_.empty() && !under_attack_ && now_->gloom == 0 &&
                away(thing.cell) <= 6 && !has_given_up_on(thing.id) && percent_health() > 50) {
                quarry_ = {thing.id, thing.cell};
                ++effort_[thing.id];
                return work_shutter();
            }
        }
        if (!quarry_) {
            return std::nullopt;
        }
        const Choice choice = ++effort_[quarry_->id] > patience
                                  ? std::nullopt
                                  : command_in(close_with(catalog_, *now_, quarry_->cell));
        if (!choice || std::holds_alternative<command::Attack>(*choice)) {
            effort_[quarry_->id] += choice ? 0 : patience;
            quarry_.reset();
        }
        return choice;
    }

    Choice equip() {
        const auto is_lens = [](const Prototype& item) {
            return item.find<Lens>() && !item.find<Lens>().value_or(Lens{}).beam;
        };
        const auto is_better = [&](const Prototype& gear, const Belonging& item) {
            const Slot slot = gear.find<Item>().value_or(Item{}).slot;
            const Belonging* worn = find_item([&](const Prototype& other, const Belonging& each) {
                return each.equipped && other.find<Item>().value_or(Item{}).slot == slot;
            });
            return !item.equipped &&
                   (slot == Slot::none
                        ? is_lens(gear) && now_->lantern.held && now_->lantern.lenses < now_->lantern.sockets
                        : worn == nullptr || worth(gear) > worth(catalog_[worn->kind]));
        };
        if (!threats_.empty() || under_attack_) {
            return std::nullopt;
        }
        const Belonging* spare = find_item([](const Prototype& gear, const Belonging& item) {
            return !item.equipped && (gear.find<Item>().value_or(Item{}).slot != Slot::none || gear.find<Lens>());
        });
        const Choice better = use(is_better);
        return better || spare == nullptr || now_->free_places > 1 ? better : command::Drop{spare->id};
    }

    Choice rest() {
        const bool can_afford = now_->lantern.fuel > 120 || now_->lantern.shutter == Shutter::closed;
        const bool calm = threats_.empty() && !under_attack_ && !has_overstayed();
        return calm && can_afford && now_->you_are_lit() && percent_health() < 70 ? Choice{command::Wait{}}
                                                                                  : std::nullopt;
    }

    Choice explore() {
        const bool leaving = (has_overstayed() || (now_->lantern.exists() && now_->lantern.fuel == 0)) &&
                             find_stairs(catalog_, *now_);
        return leaving || !exploring_ ? std::nullopt : follow(*exploring_);
    }

    Choice light_beacon() {
        constexpr int reserve = 60;
        for (const Thing& thing : now_->things) {
            const auto& beacon = catalog_[thing.kind].find<Beacon>();
            if (beacon && !thing.shining && now_->lantern.fuel >= beacon->cost + reserve && !has_overstayed()) {
                Errand errand{Errand::Aim::travel, *now_, thing.cell};
                return follow(errand);
            }
        }
        return std::nullopt;
    }

    Choice descend() { return descending_ ? follow(*descending_) : std::nullopt; }

    /// When all ways are barred, by fire as a rule, time or a step aside will open one.
    Command dither() {
        const Cell way = random_.pick(compass);
        return Routes{catalog_, *now_}.is_safe(now_->you.cell + way) ? Command{command::Move{way}}
                                                                     : command::Wait{};
    }

    Catalog catalog_;
    Random random_;
    const Perception* now_ = nullptr;
    std::vector<const Thing*> threats_;
    bool under_attack_ = false;
    int depth_ = 0;
    int arrived_ = 0;
    std::optional<Errand> exploring_;
    std::optional<Errand> descending_;
    std::optional<Quarry> quarry_;
    std::map<ThingId, int> effort_;
};

} // namespace

std::unique_ptr<Bot> careful_bot(const Catalog& catalog, std::uint64_t seed) {
    return std::make_unique<CarefulBot>(catalog, seed);
}

} // namespace game::assist

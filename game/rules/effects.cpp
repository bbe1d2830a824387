#include "game/rules/effects.hpp"

#include "ecs/system.hpp"
#include "game/model/distances.hpp"
#include "game/rules/fire.hpp"
#include "game/rules/fixtures.hpp"
#include "game/rules/guises.hpp"
#include "game/rules/lantern.hpp"
#include "game/rules/movement.hpp"
#include "game/rules/pack.hpp"
#include "game/rules/perceiving.hpp"
#include "game/rules/things.hpp"

namespace game::rules {
namespace {

/// One overload for each effect.
class Doing {
public:
    Doing(ecs::World& world, const Cue& cue, Target target, int& work)
        : world_{world}, cue_{cue}, target_{target.entity}, cell_{target.cell}, work_{work} {}

    void operator()(const effect::Damage& damage) const {
        if (is_present<Health>()) {
            const Cause cause{cue_.terrain ? Ref<Prototype>{} : ground().kind(cue_.thing), cue_.terrain};
            if (const int amount = roll(damage.amount); amount > 0) {
                world_.send(Harm{target_, amount, Deed::hurt, cue_.thing, cue_.cell, cue_.self, cause, damage.type,
                                 damage.quiet});
            }
        }
        react(world_, cell_, damage.type);
    }

    void operator()(const effect::Heal& heal) const {
        if (is_present<Health>() && world_.get<Health>(target_).left() > 0) {
            int& lost = world_.get<Health>(target_).lost;
            if (const int healed = std::min(lost, roll(heal.amount)); healed > 0) {
                lost -= healed;
                if (!heal.quiet) {
                    announce(Deed::healed, {}, healed);
                }
            }
        }
    }

    void operator()(const effect::Toughen& toughen) const {
        constexpr int toughest = 999'999;
        if (is_present<Health>() && world_.get<Health>(target_).left() > 0) {
            int& grown = world_.get<Health>(target_).grown;
            grown = std::min(grown + roll(toughen.amount), toughest);
        }
    }

    void operator()(const effect::Afflict& afflict) const {
        const auto is_warded = [&](const std::string& tag) { return Bodies::of(world_).is_warded(target_, tag); };
        if (!is_present<Actor>() ||
            std::ranges::any_of(world_.resource<Catalog>()[afflict.status].tags, is_warded)) {
            return;
        }
        const int turns = roll(afflict.turns);
        if (const ecs::Entity had = find_child(world_, target_, afflict.status)) {
            // One with no timer is there for good.
            if (auto* timer = world_.find<Timer>(had)) {
                timer->turns = std::max(timer->turns, turns);
            }
            return;
        }
        const ecs::Entity status = bestow(world_, target_, afflict.status);
        world_.add(status, Timer{turns});
        world_.send(Happening{
            .deed = Deed::afflicted, .who = target_, .from = cell_, .whom = status, .ground = cue_.terrain});
    }

    void operator()(const effect::Cure& cure) const {
        if (const ecs::Entity status = find_child(world_, target_, cure.status)) {
            announce(Deed::recovered, status);
            discard(world_, status);
        }
    }

    void operator()(const effect::Sway& sway) const {
        if (is_present<Monster>()) {
            put_in_mood(world_, target_, sway.mood, roll(sway.turns));
        }
    }

    void operator()(const effect::Tally& tally) const {
        if (!world_.alive(target_)) {
            return;
        }
        Counts counts = world_.has<Counts>(target_) ? world_.get<Counts>(target_) : Counts{};
        const Counter& counter = ground().catalog[tally.counter];
        const int value = tally.set ? roll(*tally.set) : counts.of(tally.counter) + roll(tally.add);
        counts.set(tally.counter, std::clamp(value, counter.min, counter.max));
        world_.add(target_, std::move(counts));
    }

    void operator()(const effect::Oil& oil) const {
        if (holds_lantern()) {
            pour_oil(world_, roll(oil.amount), oil.quiet);
        }
    }

    void operator()(const effect::Kindle& kindle) const {
        if (holds_lantern()) {
            kindle_lantern(world_, progress().lantern, kindle.lit);
        } else if (is_present<Lantern>()) {
            kindle_lantern(world_, target_, kindle.lit);
        } else if (is_present<Light>()) {
            bool& lit = world_.get<Light>(target_).lit;
            if (kindle.lit != lit) {
                lit = !lit;
                announce(lit ? Deed::kindled : Deed::snuffed);
            }
        }
    }

    void operator()(const effect::Spawn& made) const {
        const Catalog& catalog = ground().catalog;
        for (int left = ground().terrain(cell_).solid ? 0 : roll(made.count); left > 0; --left, ++work_) {
            const Ref<Prototype> kind =
                made.table ? draw_from(catalog.all<Lottery>(), made.table, random()) : made.entity;
            const ecs::Entity entity = kind ? spawn(world_, kind, cell_) : ecs::Entity{};
            if (entity && cue_.self) {
                world_.add(entity, Minion{cue_.self});
            }
            if (made.health && world_.has<Health>(entity)) {
                const int health = roll(*made.health);
                world_.get<Health>(entity).lost = std::max(0, world_.get<Health>(entity).max - health);
            }
            if (made.mood && world_.has<Monster>(entity)) {
                put_in_mood(world_, entity, *made.mood, catalog.rules().patience);
            }
        }
    }

    void operator()(const effect::Push& push) const {
        const Cell from = Facts::of(world_).target(target_ == cue_.self ? Aim::other : Aim::self, cue_).cell;
        if (is_movable(target_)) {
            const int cells = roll(push.distance);
            const Cell way = from != cell_ ? heading(from, cell_) : random().pick(compass);
            displace(world_, target_, ground().furthest_free(cell_, way * (cells < 0 ? -1 : 1), magnitude(cells)),
                     Deed::moved);
        }
    }

    void operator()(const effect::Teleport& teleport) const {
        if (!is_present<Actor>()) {
            return;
        }
        const Ground map = ground();
        Draw<Cell> refuge{random()};
        int searched = 0;
        const auto cost = [&](Cell cell) {
            return !map.terrain(cell).chasm && (map.is_free(cell) || map.find<Actor>(cell)) ? 1 : Distances::barred;
        };
        // What is drawn is the way there, so that with nowhere far enough to go, it stays.
        const auto consider = [&](Cell cell, int moves) {
            if (teleport.distance.contains(moves) && map.is_free(cell) && map.terrain(cell).is_firm()) {
                refuge.offer(cell - cell_, 1);
            }
            ++searched;
            return moves > teleport.distance.max;
        };
        const Distances ways{map.size(), {&cell_, 1}, cost, consider};
        constexpr int cells_to_an_effect = 16;
        work_ += searched / cells_to_an_effect;
        displace(world_, target_, cell_ + refuge.drawn(), Deed::blinked);
    }

    void operator()(const effect::Swap& /*swap*/) const {
        if (is_movable(target_) && is_movable(cue_.self)) {
            const Cell there = world_.get<Position>(cue_.self).cell;
            displace(world_, cue_.self, cell_, Deed::moved);
            displace(world_, target_, there, Deed::moved);
        }
    }

    void operator()(const effect::Become& become) const {
        if (!world_.has<Kind>(target_) ||
            (world_.has<Gone>(target_) && cue_.when != When::death && cue_.when != When::expire) ||
            target_ == progress().hero || target_ == progress().lantern) {
            return;
        }
        const bool carried = world_.has<Item>(target_) && ecs::Tree{world_}.parent(target_);
        const std::optional<Mood> mood = ecs::run(world_, Tempers::gather).mood(target_);
        if (carried) {
            use_up(world_, target_);
        } else {
            discard(world_, target_);
        }
        if (carried && ground().catalog[become.entity].find<Item>()) {
            grant(world_, become.entity);
            return;
        }
        const ecs::Entity heir = spawn(world_, become.entity, cell_);
        if (world_.has<Health>(heir) && world_.has<Health>(target_)) {
            const Health was = world_.get<Health>(target_);
            auto& health = world_.get<Health>(heir);
            health.lost = was.left() > 0 ? static_cast<int>(std::int64_t{health.max} * was.lost / was.whole()) : 0;
        }
        if (mood && world_.has<Monster>(heir)) {
            put_in_mood(world_, heir, *mood, ground().rules().patience);
        }
    }

    void operator()(const effect::Give& give) const { hand_over(world_, give.entity); }
    void operator()(const effect::Offer& /*offer*/) const { ecs::run(world_, offer_boons); }
    void operator()(const effect::Identify& /*identify*/) const { ecs::run(world_, identify_pack); }

    void operator()(const effect::Cover& cover) const {
        if (cover.from ? ground().level.terrain[cell_] == cover.from : ground().terrain(cell_).loose) {
            reshape(world_, cell_, cover.terrain);
        }
    }

    void operator()(const effect::Ignite& spark) const {
        if (!spark.needs_fuel || flammability(ground(), cell_) > 0) {
            ignite(world_, cell_);
        }
    }

    void operator()(const effect::Noise& noise) const {
        world_.send(Sound{cell_, roll(noise.loudness), cue_.self, true});
        work_ += ground().size().x;
    }
    void operator()(const effect::Reveal& /*reveal*/) const {
        ecs::run(world_, chart_level);
        work_ += 8 * ground().size().x;
    }
    void operator()(const effect::Say& say) const {
        world_.send(Happening{.deed = Deed::said,
                              .who = cue_.self,
                              .from = cell_,
                              .whom = cue_.other,
                              .amount = roll(say.amount),
                              .text = say.text});
    }
    void operator()(const effect::Play& play) const {
        world_.send(Happening{.deed = Deed::sounded, .who = {}, .from = cell_, .sound = play.sound});
    }

    void operator()(const effect::Vanish& /*vanish*/) const {
        if (world_.alive(target_)) {
            discard(world_, target_);
        }
    }

    void operator()(const effect::Win& win) const {
        if (progress().fate == Fate::playing) {
            progress().fate = Fate::won;
            progress().ending = win.text;
        }
    }

private:
    template <class Component>
    [[nodiscard]] bool is_present() const {
        return world_.has<Component>(target_) && world_.has<Position>(target_);
    }
    [[nodiscard]] bool holds_lantern() const {
        return target_ == progress().hero && held_lantern(world_) != nullptr;
    }
    [[nodiscard]] Progress& progress() const { return world_.resource<Progress>(); }
    [[nodiscard]] Ground ground() const { return Ground::of(world_); }
    [[nodiscard]] Random& random() const { return world_.resource<Random>(); }
    [[nodiscard]] int roll(const Formula& formula) const {
        return Facts::of(world_).value(formula, cue_, random());
    }

    [[nodiscard]] bool is_movable(ecs::Entity creature) const {
        return world_.has<Actor>(creature) && world_.has<Position>(creature) &&
               Bodies::of(world_).stats(creature).rooted <= 0;
    }

    void announce(Deed deed, ecs::Entity whom = {}, int amount = 0) const {
        world_.send(Happening{deed, target_, cell_, whom, cell_, amount});
    }

    ecs::World& world_;
    const Cue& cue_;
    ecs::Entity target_;
    Cell cell_;
    int& work_;
};

} // namespace

int carry_out(ecs::World& world, const Effect& effect, const Cue& cue, Target target) {
    int work = 1;
    std::visit(Doing{world, cue, target, work}, effect.what);
    return work;
}

} // namespace game::rules

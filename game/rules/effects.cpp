#include "game/rules/effects.hpp"

#include "game/rules/fire.hpp"
#include "game/rules/lantern.hpp"
#include "game/rules/shadowcast.hpp"
#include "game/rules/things.hpp"

namespace game::rules {
namespace {

/// One overload for each effect, done in one cell to whoever is meant there, if anyone.
class Doing {
public:
    Doing(ecs::World& world, const Cue& cue, ecs::Entity target, Cell cell)
        : world_{world}, cue_{cue}, target_{target}, cell_{cell} {}

    void operator()(const effect::Damage& damage) const {
        if (is_present<Health>()) {
            const Cause cause{cue_.terrain ? Ref<Prototype>{} : world_.get<Kind>(cue_.thing).prototype,
                              cue_.terrain};
            world_.send(Harm{target_, roll(damage.amount), Deed::hurt, cue_.thing, cue_.cell, cue_.self, cause,
                             damage.type});
        }
    }

    void operator()(const effect::Heal& heal) const {
        if (is_present<Health>() && world_.get<Health>(target_).left() > 0) {
            int& lost = world_.get<Health>(target_).lost;
            if (const int healed = std::min(lost, roll(heal.amount)); healed > 0) {
                lost -= healed;
                announce(Deed::healed, {}, healed);
            }
        }
    }

    void operator()(const effect::Toughen& toughen) const {
        constexpr int toughest = 1'000'000;
        if (is_present<Health>() && world_.get<Health>(target_).left() > 0) {
            int& max = world_.get<Health>(target_).max;
            max = std::min(max + toughen.amount, toughest);
        }
    }

    void operator()(const effect::Afflict& afflict) const {
        const auto is_warded = [&](const std::string& tag) { return Bodies::of(world_).is_warded(target_, tag); };
        if (!is_present<Actor>() ||
            std::ranges::any_of(world_.resource<Catalog>()[afflict.status].tags, is_warded)) {
            return;
        }
        if (const ecs::Entity had = find_child(world_, target_, afflict.status); world_.has<Timer>(had)) {
            world_.add(had, Timer{std::max(world_.get<Timer>(had).turns, afflict.turns)});
            return;
        }
        const ecs::Entity status = bestow(world_, target_, afflict.status);
        world_.add(status, Timer{afflict.turns});
        announce(Deed::afflicted, status);
    }

    void operator()(const effect::Cure& cure) const {
        if (const ecs::Entity status = find_child(world_, target_, cure.status)) {
            announce(Deed::recovered, status);
            discard(world_, status);
        }
    }

    void operator()(const effect::Scare& scare) const {
        if (is_present<Monster>()) {
            Moods::enter(world_, target_, Fleeing{world_.get<Position>(progress().hero).cell, scare.turns});
        }
    }

    void operator()(const effect::Oil& oil) const {
        Lantern* lantern = target_ == progress().hero ? held_lantern(world_) : nullptr;
        const int poured = lantern != nullptr
                               ? std::max(-lantern->fuel, std::min(oil.amount, lantern->capacity - lantern->fuel))
                               : 0;
        if (poured != 0) {
            announce(poured > 0 ? Deed::refuelled : Deed::drained, {}, magnitude(poured));
            if (const std::optional<Deed> news = spend_oil(*lantern, -poured, world_.resource<Catalog>().rules())) {
                announce(*news);
            }
        }
    }

    void operator()(const effect::Kindle& kindle) const {
        if (target_ == progress().hero && held_lantern(world_) != nullptr) {
            kindle_lantern(progress().lantern, kindle);
        } else if (is_present<Lantern>()) {
            kindle_lantern(target_, kindle);
        } else if (is_present<Light>()) {
            bool& lit = world_.get<Light>(target_).lit;
            if (kindle.lit != lit) {
                lit = !lit;
                announce(lit ? Deed::kindled : Deed::snuffed);
            }
        }
    }

    void operator()(const effect::Spawn& made) const {
        for (int n = 0; n < made.count && !ground().terrain(cell_).solid; ++n) {
            spawn(world_, made.entity, cell_);
        }
    }

    void operator()(const effect::Cover& cover) const {
        if (ground().terrain(cell_).loose &&
            !(ground().catalog[cover.terrain].solid && !ground().places.at(cell_).empty())) {
            world_.resource<Level>().terrain[cell_] = cover.terrain;
        }
    }

    void operator()(const effect::Ignite& spark) const {
        if (!spark.needs_fuel || flammability(ground(), cell_) > 0) {
            ignite(world_, cell_);
        }
    }

    void operator()(const effect::Noise& noise) const {
        world_.send(Sound{cell_, noise.loudness, cue_.self, true});
    }
    void operator()(const effect::Say& say) const {
        world_.send(Happening{.deed = Deed::said, .who = cue_.self, .from = cell_, .text = say.text});
    }

    void operator()(const effect::Vanish& /*vanish*/) const {
        if (is_present<Kind>()) {
            discard(world_, target_);
        }
    }

    void operator()(const effect::Win& /*win*/) const {
        if (progress().fate == Fate::playing) {
            progress().fate = Fate::won;
        }
    }

private:
    template <class Component>
    [[nodiscard]] bool is_present() const {
        return world_.has<Component>(target_) && world_.has<Position>(target_);
    }
    [[nodiscard]] Progress& progress() const { return world_.resource<Progress>(); }
    [[nodiscard]] Ground ground() const { return Ground::of(world_); }
    [[nodiscard]] int roll(Dice dice) const { return world_.resource<Random>().roll(dice); }

    void announce(Deed deed, ecs::Entity whom = {}, int amount = 0) const {
        world_.send(Happening{deed, target_, cell_, whom, cell_, amount});
    }

    void kindle_lantern(ecs::Entity entity, const effect::Kindle& kindle) const {
        auto& lantern = world_.get<Lantern>(entity);
        if (const bool lit = lantern.shutter != Shutter::closed; kindle.lit != lit && lantern.fuel > 0) {
            lantern.shutter = lit ? Shutter::closed : Shutter::open;
            world_.send(Happening{lit ? Deed::snuffed : Deed::kindled, entity, cell_});
        }
    }

    ecs::World& world_;
    const Cue& cue_;
    ecs::Entity target_;
    Cell cell_;
};

/// Returns how many cells it was done in.
int apply(ecs::World& world, const Effect& effect, const Cue& cue) {
    const Cell centre = effect.to == Aim::self ? cue.cell : cue.other_cell;
    if (effect.radius == 0) {
        std::visit(Doing{world, cue, effect.to == Aim::self ? cue.self : cue.other, centre}, effect.what);
        return 1;
    }
    // Smoke is no shelter from a blast, and glass is.
    const Ground ground = Ground::of(world);
    Grid<std::uint8_t> walls{ground.size()};
    for (const Cell cell : Area::around(centre, effect.radius)) {
        if (walls.contains(cell)) {
            walls[cell] = ground.terrain(cell).solid || ground.terrain(cell).opaque ? 1 : 0;
        }
    }
    const std::vector<Cell> cells = cells_in_line(walls, centre, effect.radius);
    for (const Cell cell : cells) {
        const ecs::Entity blocker = ground.blocker(cell);
        std::visit(Doing{world, cue, blocker ? blocker : ground.find<Light>(cell), cell}, effect.what);
    }
    return static_cast<int>(cells.size());
}

} // namespace

void perform(ecs::World& world, ecs::Reader<Performance> performances, Unrest& unrest) {
    for (const auto& [effects, cue] : performances) {
        for (const Effect& effect : effects) {
            if (unrest.effects_left <= 0) {
                break;
            }
            unrest.stirred = true;
            unrest.effects_left -= apply(world, effect, cue);
            if (const ecs::Entity hero = world.resource<Progress>().hero; unrest.effects_left <= 0) {
                world.send(Happening{Deed::cut_short, hero, world.get<Position>(hero).cell});
            }
        }
    }
}

} // namespace game::rules

#include "game/rules/conform.hpp"

#include "ecs/hierarchy.hpp"
#include "game/rules/state.hpp"

namespace game::rules {
namespace {

class Conformer {
public:
    Conformer(ecs::World& world, const Catalog& catalog, std::vector<Ref<Prototype>>& dropped)
        : world_{world}, catalog_{catalog}, dropped_{dropped}, progress_{world.resource<Progress>()},
          ground_{world.resource<Level>().terrain}, memory_{world.resource<Memory>()} {}

    bool conform() {
        constexpr int widest = 256;
        const ecs::Entity hero = progress_.hero;
        const auto* start = world_.find<const Position>(hero);
        if (start == nullptr || !ground_.contains(start->cell) || !world_.has<Kind>(hero) || tree_.parent(hero) ||
            std::max(ground_.size().x, ground_.size().y) > widest || memory_.terrain.size() != ground_.size()) {
            return false;
        }
        if (const Ref<Prototype> body = kind_of(hero); !body || !catalog_[body].find<Actor>()) {
            world_.add(hero, Kind{catalog_[catalog_.rules().first_class].body});
        }
        for (const ecs::Entity entity : world_.entities()) {
            if (world_.alive(entity) && !belongs(entity)) {
                drop(entity);
            }
        }
        std::ranges::for_each(world_.entities(), [&](ecs::Entity entity) { refresh(entity); });
        world_.add(hero, world_.has<Recovery>(hero) ? world_.get<Recovery>(hero) : Recovery{});
        mend_progress();
        mend_map();
        return true;
    }

private:
    [[nodiscard]] Ref<Prototype> kind_of(ecs::Entity entity) const {
        const auto* kind = world_.find<const Kind>(entity);
        return kind != nullptr ? kind->prototype : Ref<Prototype>{};
    }

    template <class Component>
    [[nodiscard]] bool is(ecs::Entity entity) const {
        return kind_of(entity) && catalog_[kind_of(entity)].template find<Component>();
    }

    /// On the map; or a lens in a lantern, an item in the pack, or a status or boon on a creature.
    [[nodiscard]] bool belongs(ecs::Entity entity) const {
        const ecs::Entity parent = tree_.parent(entity);
        const auto* position = world_.find<const Position>(entity);
        if (!kind_of(entity) || (position != nullptr) == static_cast<bool>(parent)) {
            return false;
        }
        if (position != nullptr) {
            return ground_.contains(position->cell);
        }
        return is<Lantern>(parent) ? is<Lens>(entity)
               : is<Item>(entity)  ? parent == progress_.hero
                                   : is<Actor>(parent) && (is<Status>(entity) || is<Boon>(entity));
    }

    void drop(ecs::Entity entity) {
        if (kind_of(entity)) {
            dropped_.push_back(kind_of(entity));
        }
        world_.destroy(entity);
    }

    template <class Component>
    void refresh(ecs::Entity entity, const std::optional<Component>& pattern) {
        if (!pattern) {
            // A status is given its timer by what inflicts it.
            if (!std::is_same_v<Component, Timer> || !is<Status>(entity)) {
                world_.remove<Component>(entity);
            }
        } else if (auto* own = world_.find<Component>(entity)) {
            ecs::each_member<Component>([&](const ecs::Field& field, auto member) {
                if (field.role == ecs::Field::Role::optional || field.role == ecs::Field::Role::required) {
                    own->*member = *pattern.*member;
                }
            });
        } else if (!std::is_same_v<Component, Timer> || (entity != progress_.hero && entity != progress_.lantern)) {
            world_.add(entity, *pattern);
        }
    }

    void refresh(ecs::Entity entity) {
        const Prototype& prototype = catalog_[kind_of(entity)];
        Components::each_type(
            [&]<class Component>(std::type_identity<Component>) { refresh(entity, prototype.find<Component>()); });
        world_.remove<ecs::Disabled>(entity);
        if (!world_.has<Known>(entity)) {
            world_.add(entity, Known{});
        }
        if (world_.has<Position>(entity)) {
            world_.remove<InEffect, Quick>(entity);
        }
        if (entity != progress_.hero) {
            world_.remove<Recovery>(entity);
        }
        // Whatever was alive stays so, however little health it now has.
        if (auto* health = world_.find<Health>(entity);
            health != nullptr && (entity != progress_.hero || progress_.fate == Fate::playing)) {
            health->lost = std::min(health->lost, health->whole() - 1);
        }
        if (auto* lantern = world_.find<Lantern>(entity)) {
            lantern->oil = std::min(lantern->oil, lantern->capacity);
            lantern->facing = std::ranges::count(compass, lantern->facing) > 0 ? lantern->facing : east;
        }
        refresh_counts(entity, prototype);
        refresh_mind(entity, prototype);
    }

    void refresh_counts(ecs::Entity entity, const Prototype& prototype) {
        Counts counts = world_.has<Counts>(entity) ? world_.get<Counts>(entity) : Counts{};
        std::erase_if(counts.all, [](const Count& count) { return !count.counter; });
        for (const auto& [counter, start] : prototype.counters) {
            if (std::ranges::count(counts.all, counter, &Count::counter) == 0) {
                counts.set(counter, start);
            }
        }
        for (Count& count : counts.all) {
            count.value = std::clamp(count.value, catalog_[count.counter].min, catalog_[count.counter].max);
        }
        if (counts.all.empty()) {
            world_.remove<Counts>(entity);
        } else {
            world_.add(entity, std::move(counts));
        }
    }

    /// Whether the monster is in this mood, with its mind on a cell of the map.
    template <class State>
    [[nodiscard]] bool is_in(ecs::Entity monster) const {
        return world_.has<State>(monster) && ground_.contains(world_.get<State>(monster).cell);
    }

    void refresh_mind(ecs::Entity entity, const Prototype& prototype) {
        if (!prototype.mind || entity == progress_.hero) {
            world_.remove<Monster, Poised, Asleep, Roaming, Searching, Hunting, Fleeing, Following>(entity);
            return;
        }
        Monster monster = world_.has<Monster>(entity) ? world_.get<Monster>(entity) : Monster{};
        monster.ready_at.resize(prototype.mind->urge_count());
        monster.home = ground_.contains(monster.home) ? monster.home : Cell{};
        std::erase_if(monster.route, [&](Cell cell) { return !ground_.contains(cell); });
        world_.add(entity, std::move(monster));

        const auto* roaming = world_.find<const Roaming>(entity);
        const std::array has{world_.has<Asleep>(entity),    roaming != nullptr,
                             world_.has<Searching>(entity), world_.has<Hunting>(entity),
                             world_.has<Fleeing>(entity),   world_.has<Following>(entity)};
        const bool sound = has.front() || has.back() || is_in<Searching>(entity) || is_in<Hunting>(entity) ||
                           is_in<Fleeing>(entity) ||
                           (roaming != nullptr && ground_.contains(roaming->goal.value_or(Cell{})));
        if (std::ranges::count(has, true) != 1 || !sound) {
            Moods::enter(world_, entity, Roaming{});
        }
        if (const auto* poised = world_.find<const Poised>(entity);
            poised != nullptr && (!ground_.contains(poised->target) || poised->target == poised->from ||
                                  poised->urge >= prototype.mind->urge_count())) {
            world_.remove<Poised>(entity);
        }
    }

    void mend_progress() {
        std::erase_if(progress_.offer, [&](Ref<Prototype> boon) { return !boon || !catalog_[boon].find<Boon>(); });
        if (!world_.has<Lantern>(progress_.lantern)) {
            progress_.lantern = {};
        } else if (tree_.parent(progress_.lantern)) {
            world_.add(progress_.lantern, InEffect{});
        }
    }

    void mend_map() {
        Ref<Terrain>& floor = world_.resource<Level>().floor;
        floor = floor ? floor : catalog_.rules().terrain.at(Constants::floor);
        for (const Cell cell : ground_.cells()) {
            ground_[cell] = ground_[cell] ? ground_[cell] : floor;
        }
        std::erase_if(memory_.things, [&](const Thing& thing) {
            return !thing.kind || !ground_.contains(thing.cell) || thing.vitals;
        });
        std::ranges::stable_sort(memory_.things, {}, &Thing::id);
        std::erase_if(memory_.unknown, [](const Disguise& disguise) { return !disguise.kind || !disguise.look; });
        std::erase_if(world_.resource<Level>().unvisited, [](const Chamber& chamber) { return !chamber.vault; });
        std::erase_if(memory_.heard, [&](Cell cell) { return !ground_.contains(cell); });
    }

    ecs::World& world_;
    const Catalog& catalog_;
    std::vector<Ref<Prototype>>& dropped_;
    Progress& progress_;
    Grid<Ref<Terrain>>& ground_;
    Memory& memory_;
    ecs::Tree tree_{world_};
};

} // namespace

bool conform(ecs::World& world, const Catalog& catalog, std::vector<Ref<Prototype>>& dropped) {
    bool whole = true;
    each_state_type([](auto /*component*/) {},
                    [&]<class Resource>(std::type_identity<Resource>) {
                        whole = whole && world.find_resource<Resource>() != nullptr;
                    });
    return whole && Conformer{world, catalog, dropped}.conform();
}

} // namespace game::rules

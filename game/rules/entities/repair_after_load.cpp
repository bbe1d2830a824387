#include "game/rules/entities/repair_after_load.hpp"

#include "ecs/hierarchy.hpp"
#include "game/rules/runtime_components.hpp"

#include <stdexcept>

namespace game::rules {
namespace {

/// Returns true for a component member that only the mod sets. Members that change during play are declared with
/// `initial` or `state`.
bool is_constant(const ecs::Field& field) {
    return field.role == ecs::Field::Role::optional || field.role == ecs::Field::Role::required;
}

/// Implements `repair_after_load`: checks the entities and resources of a loaded world against the current mods.
class LoadedWorldRepairer {
public:
    LoadedWorldRepairer(ecs::World& world, const Catalog& catalog, std::vector<Ref<Prototype>>& dropped)
        : world_{world}, catalog_{catalog}, dropped_{dropped}, run_{world.resource<RunState>()},
          terrain_{world.resource<LevelTerrain>().terrain}, memory_{world.resource<PlayerMemory>()} {}

    bool repair() {
        constexpr int max_side = 256;
        const ecs::Entity player = run_.player;
        const auto* player_position = world_.find<const Position>(player);
        if (player_position == nullptr || !terrain_.contains(player_position->cell) ||
            !world_.has<PrototypeRef>(player) || tree_.parent(player) ||
            std::max(terrain_.size().x, terrain_.size().y) > max_side ||
            memory_.terrain.size() != terrain_.size()) {
            return false;
        }
        if (const Ref<Prototype> body = kind_of(player); !body || !catalog_[body].find<Actor>()) {
            world_.add(player, PrototypeRef{catalog_[catalog_.rules().default_class].body});
        }
        for (const ecs::Entity entity : world_.entities()) {
            if (world_.alive(entity) && !has_valid_place(entity)) {
                drop(entity);
            }
        }
        std::ranges::for_each(world_.entities(), [&](ecs::Entity entity) { refresh(entity); });
        world_.add(player, world_.has<HealsInLight>(player) ? world_.get<HealsInLight>(player) : HealsInLight{});
        repair_run_state();
        repair_map();
        return true;
    }

private:
    [[nodiscard]] Ref<Prototype> kind_of(ecs::Entity entity) const {
        const auto* ref = world_.find<const PrototypeRef>(entity);
        return ref != nullptr ? ref->prototype : Ref<Prototype>{};
    }

    /// Returns true if the entity's current prototype has this component. The loaded entity may be out of date.
    template <class Component>
    [[nodiscard]] bool prototype_has(ecs::Entity entity) const {
        return kind_of(entity) && catalog_[kind_of(entity)].template find<Component>();
    }

    /// Returns true if the entity has a prototype and is in a valid place: on the map, a lens in a lantern, an item
    /// in the player's inventory, or a status or boon on a creature.
    [[nodiscard]] bool has_valid_place(ecs::Entity entity) const {
        const ecs::Entity parent = tree_.parent(entity);
        const auto* position = world_.find<const Position>(entity);
        if (!kind_of(entity) || (position != nullptr) == static_cast<bool>(parent)) {
            return false;
        }
        if (position != nullptr) {
            return terrain_.contains(position->cell);
        }
        return prototype_has<Lantern>(parent) ? prototype_has<Lens>(entity)
               : prototype_has<Item>(entity)
                   ? parent == run_.player
                   : prototype_has<Actor>(parent) &&
                         (prototype_has<StatusEffect>(entity) || prototype_has<Boon>(entity));
    }

    void drop(ecs::Entity entity) {
        if (kind_of(entity)) {
            dropped_.push_back(kind_of(entity));
        }
        world_.destroy(entity);
    }

    /// Makes one component of the entity match the prototype: adds it, removes it, or resets its constant members.
    template <class Component>
    void refresh(ecs::Entity entity, const std::optional<Component>& from_prototype) {
        if (!from_prototype) {
            // A status keeps its timer, because the timer comes from the effect that applied the status, and not
            // from the prototype.
            if (!std::is_same_v<Component, Timer> || !prototype_has<StatusEffect>(entity)) {
                world_.remove<Component>(entity);
            }
        } else if (auto* own = world_.find<Component>(entity)) {
            ecs::each_member<Component>([&](const ecs::Field& field, auto member) {
                if (is_constant(field)) {
                    own->*member = *from_prototype.*member;
                }
            });
        } else if (!std::is_same_v<Component, Timer> || (entity != run_.player && entity != run_.lantern)) {
            world_.add(entity, *from_prototype);
        }
    }

    void refresh(ecs::Entity entity) {
        const Prototype& prototype = catalog_[kind_of(entity)];
        ModComponents::each_type(
            [&]<class Component>(std::type_identity<Component>) { refresh(entity, prototype.find<Component>()); });
        world_.remove<ecs::Disabled>(entity);
        if (!world_.has<PlayerVisibleId>(entity)) {
            world_.add(entity, PlayerVisibleId{});
        }
        if (world_.has<Position>(entity)) {
            world_.remove<EquippedOrActive, QuickSlot>(entity);
        }
        if (entity != run_.player) {
            world_.remove<HealsInLight>(entity);
        }
        // An entity that was alive keeps at least 1 health, even if a mod has lowered its maximum health.
        if (auto* health = world_.find<Health>(entity);
            health != nullptr && (entity != run_.player || run_.status == RunStatus::playing)) {
            health->lost = std::min(health->lost, health->maximum() - 1);
        }
        if (auto* lantern = world_.find<Lantern>(entity)) {
            lantern->oil = std::min(lantern->oil, lantern->capacity);
            lantern->facing =
                std::ranges::count(compass_directions, lantern->facing) > 0 ? lantern->facing : compass::east;
        }
        refresh_counters(entity, prototype);
        refresh_ai(entity, prototype);
    }

    void refresh_counters(ecs::Entity entity, const Prototype& prototype) {
        ModCounterValues counters =
            world_.has<ModCounterValues>(entity) ? world_.get<ModCounterValues>(entity) : ModCounterValues{};
        std::erase_if(counters.values, [](const CounterValue& entry) { return !entry.counter; });
        for (const auto& [counter, initial_value] : prototype.counters) {
            if (std::ranges::count(counters.values, counter, &CounterValue::counter) == 0) {
                counters.set(counter, initial_value);
            }
        }
        for (CounterValue& entry : counters.values) {
            entry.value = std::clamp(entry.value, catalog_[entry.counter].min, catalog_[entry.counter].max);
        }
        if (counters.values.empty()) {
            world_.remove<ModCounterValues>(entity);
        } else {
            world_.add(entity, std::move(counters));
        }
    }

    /// Returns true if the monster has the mood component `Mood`, and the cell in that component is on the map.
    template <class Mood>
    [[nodiscard]] bool has_valid_mood(ecs::Entity monster) const {
        return world_.has<Mood>(monster) && terrain_.contains(world_.get<Mood>(monster).cell);
    }

    void refresh_ai(ecs::Entity entity, const Prototype& prototype) {
        if (!prototype.mind || entity == run_.player) {
            world_.remove<Monster, AttackWindUp, Asleep, Roaming, Searching, Hunting, Fleeing, FollowingPlayer>(
                entity);
            return;
        }
        Monster monster = world_.has<Monster>(entity) ? world_.get<Monster>(entity) : Monster{};
        monster.ready_at.resize(prototype.mind->rule_count());
        monster.home = terrain_.contains(monster.home) ? monster.home : Cell{};
        std::erase_if(monster.route, [&](Cell cell) { return !terrain_.contains(cell); });
        world_.add(entity, std::move(monster));

        const auto* roaming = world_.find<const Roaming>(entity);
        const std::array has_mood{world_.has<Asleep>(entity),    roaming != nullptr,
                                  world_.has<Searching>(entity), world_.has<Hunting>(entity),
                                  world_.has<Fleeing>(entity),   world_.has<FollowingPlayer>(entity)};
        const bool valid = has_mood.front() || has_mood.back() || has_valid_mood<Searching>(entity) ||
                           has_valid_mood<Hunting>(entity) || has_valid_mood<Fleeing>(entity) ||
                           (roaming != nullptr && terrain_.contains(roaming->goal.value_or(Cell{})));
        // A monster must have exactly one mood, with valid data. Otherwise it starts roaming.
        if (std::ranges::count(has_mood, true) != 1 || !valid) {
            MoodStates::enter(world_, entity, Roaming{});
        }
        if (const auto* wind_up = world_.find<const AttackWindUp>(entity);
            wind_up != nullptr && (!terrain_.contains(wind_up->target) || wind_up->target == wind_up->from ||
                                   wind_up->rule >= prototype.mind->rule_count())) {
            world_.remove<AttackWindUp>(entity);
        }
    }

    void repair_run_state() {
        std::erase_if(run_.offered_boons,
                      [&](Ref<Prototype> boon) { return !boon || !catalog_[boon].find<Boon>(); });
        if (!world_.has<Lantern>(run_.lantern)) {
            run_.lantern = {};
        } else if (tree_.parent(run_.lantern)) {
            world_.add(run_.lantern, EquippedOrActive{});
        }
    }

    void repair_map() {
        Ref<Terrain>& floor = world_.resource<LevelTerrain>().floor;
        floor = floor ? floor : catalog_.rules().terrain.at(GameRules::floor);
        for (const Cell cell : terrain_.cells()) {
            terrain_[cell] = terrain_[cell] ? terrain_[cell] : floor;
        }
        std::erase_if(memory_.entities, [&](const KnownEntity& known) {
            return !known.kind || !terrain_.contains(known.cell) || known.info;
        });
        std::ranges::stable_sort(memory_.entities, {}, &KnownEntity::id);
        std::erase_if(memory_.unidentified,
                      [](const UnidentifiedItemKind& entry) { return !entry.kind || !entry.look; });
        std::erase_if(world_.resource<LevelTerrain>().unvisited_vaults,
                      [](const PlacedVault& placed) { return !placed.vault; });
        std::erase_if(memory_.heard, [&](Cell cell) { return !terrain_.contains(cell); });
    }

    ecs::World& world_;
    const Catalog& catalog_;
    std::vector<Ref<Prototype>>& dropped_;
    RunState& run_;
    Grid<Ref<Terrain>>& terrain_;
    PlayerMemory& memory_;
    ecs::Tree tree_{world_};
};

} // namespace

bool repair_after_load(ecs::World& world, const Catalog& catalog, std::vector<Ref<Prototype>>& dropped) {
    bool complete = true;
    each_state_type([](auto /*component*/) {},
                    [&]<class Resource>(std::type_identity<Resource>) {
                        complete = complete && world.find_resource<Resource>() != nullptr;
                    });
    return complete && LoadedWorldRepairer{world, catalog, dropped}.repair();
}

void check_constant_fields(const ecs::World& world) {
    const auto& catalog = world.resource<Catalog>();
    ModComponents::each_type([&]<class Component>(std::type_identity<Component>) {
        if constexpr (!std::is_empty_v<Component>) {
            for (const auto [entity, ref, own] : world.view<const PrototypeRef, const Component>()) {
                const auto& original = catalog[ref.prototype].template find<Component>();
                ecs::each_member<Component>([&, &current = own](const ecs::Field& field, auto member) {
                    if (original && is_constant(field) && current.*member != *original.*member) {
                        throw std::logic_error{
                            std::string{Component::about.name} + "." + std::string{field.name} +
                            " changed during play, and loading would reset it: declare it with `initial`"};
                    }
                });
            }
        }
    });
}

} // namespace game::rules

#include "game/rules/entities/repair_after_load.hpp"

#include "ecs/hierarchy.hpp"
#include "game/rules/entities/repair_levels.hpp"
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
          terrain_{world.resource<LevelTerrain>().terrain} {}

    bool repair() {

        const ecs::Entity player = run_.player;
        const auto* player_position = world_.find<const Position>(player);
        if (player_position == nullptr || !terrain_.contains(player_position->cell) ||
            !world_.has<PrototypeRef>(player) || tree_.parent(player) || world_.has<OnKeptLevel>(player) ||
            world_.has<HeldForMenu>(player) || !repair_levels(world_, catalog_)) {
            return false;
        }
        if (const Ref<Prototype> body = kind_of(player);
            !body || !catalog_[body].find<Actor>() || catalog_[body].find<Large>()) {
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
        repair_menus();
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

    /// Returns true if the entity has a prototype and is in a valid place: on a map, on offer in a menu, a lens in
    /// a lantern, an item in a pack, or a status or boon on a creature or an item.
    [[nodiscard]] bool has_valid_place(ecs::Entity entity) const {
        const ecs::Entity parent = tree_.parent(entity);
        const auto* position = world_.find<const Position>(entity);
        const auto* kept = world_.find<const OnKeptLevel>(entity);
        const std::array places{static_cast<bool>(parent), position != nullptr, kept != nullptr,
                                world_.has<HeldForMenu>(entity)};
        if (!kind_of(entity) || std::ranges::count(places, true) != 1) {
            return false;
        }
        if (position != nullptr || kept != nullptr) {
            const CellRect area = CellRect::square(position != nullptr ? position->cell : kept->cell,
                                                   catalog_[kind_of(entity)].size());
            return level_area(entity).contains(area.corner) &&
                   level_area(entity).contains(area.corner + area.size - Cell{1, 1});
        }
        if (!parent) {
            return true;
        }
        if (!prototype_has<Item>(entity)) {
            return (prototype_has<Actor>(parent) || prototype_has<Item>(parent)) &&
                   catalog_[kind_of(entity)].is_intangible();
        }
        return !kind_of(parent)                 ? false
               : prototype_has<Lantern>(parent) ? prototype_has<Lens>(entity)
               : prototype_has<Ability>(entity)
                   ? parent == run_.player
                   : !prototype_has<Item>(tree_.parent(parent)) && !catalog_[kind_of(parent)].is_intangible();
    }

    /// Returns the level that the entity, or the one that holds it, is on if that level is a kept one.
    [[nodiscard]] const OnKeptLevel* kept_place_of(ecs::Entity entity) const {
        while (tree_.parent(entity)) {
            entity = tree_.parent(entity);
        }
        return world_.find<const OnKeptLevel>(entity);
    }

    /// Returns the cells of the entity's level. The result is empty if that level no longer exists.
    [[nodiscard]] CellRect level_area(ecs::Entity entity) const {
        const OnKeptLevel* kept = kept_place_of(entity);
        if (kept == nullptr) {
            return terrain_.cells();
        }
        const std::vector<KeptLevel>& levels = world_.resource<KeptLevels>().levels;
        const auto level = std::ranges::find(levels, kept->place, &KeptLevel::place);
        return level != levels.end() ? level->level.terrain.cells() : CellRect{};
    }

    /// True if a formula keeps this member of the entity's component up to date, or has rolled it.
    [[nodiscard]] bool has_formula(ecs::Entity entity, std::string_view component, const ecs::Field& field) const {
        return catalog_[kind_of(entity)].find_formula(component, field.name) != nullptr;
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
            // from the prototype. A creature keeps its timer while it has another form.
            if (!std::is_same_v<Component, Timer> ||
                !(prototype_has<StatusEffect>(entity) || world_.has<TemporaryForm>(entity))) {
                world_.remove<Component>(entity);
            }
        } else if (auto* own = world_.find<Component>(entity)) {
            ecs::each_member<Component>([&](const ecs::Field& field, auto member) {
                if (is_constant(field) && !has_formula(entity, Component::about.name, field)) {
                    own->*member = *from_prototype.*member;
                }
            });
        } else if (!std::is_same_v<Component, Timer> ||
                   (entity != run_.player && entity != run_.lantern && !world_.has<TemporaryForm>(entity))) {
            world_.add(entity, *from_prototype);
        }
    }

    void refresh(ecs::Entity entity) {
        const Prototype& prototype = catalog_[kind_of(entity)];
        ModComponents::each_type(
            [&]<class Component>(std::type_identity<Component>) { refresh(entity, prototype.find<Component>()); });
        if (kept_place_of(entity) == nullptr) {
            world_.remove<ecs::Disabled>(entity);
        } else if (!world_.has<ecs::Disabled>(entity)) {
            world_.add(entity, ecs::Disabled{});
        }
        if (!prototype.formulas.empty()) {
            world_.add(entity, HasFormulaFields{});
        }
        if (const auto* form = world_.find<const TemporaryForm>(entity);
            form != nullptr && (!form->original || !form->status)) {
            world_.remove<TemporaryForm>(entity);
        }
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
                counters.set(counter, initial_value.constant);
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
        return world_.has<Mood>(monster) && level_area(monster).contains(world_.get<Mood>(monster).cell);
    }

    void refresh_ai(ecs::Entity entity, const Prototype& prototype) {
        if (!prototype.mind || entity == run_.player) {
            world_.remove<Monster, AttackWindUp, Asleep, Roaming, Searching, Hunting, Fleeing, FollowingPlayer>(
                entity);
            return;
        }
        Monster monster = world_.has<Monster>(entity) ? world_.get<Monster>(entity) : Monster{};
        monster.ready_at.resize(prototype.mind->rule_count());
        const CellRect level = level_area(entity);
        monster.home = level.contains(monster.home) ? monster.home : Cell{};
        std::erase_if(monster.route, [&](Cell cell) { return !level.contains(cell); });
        world_.add(entity, std::move(monster));

        const auto* roaming = world_.find<const Roaming>(entity);
        const std::array has_mood{world_.has<Asleep>(entity),    roaming != nullptr,
                                  world_.has<Searching>(entity), world_.has<Hunting>(entity),
                                  world_.has<Fleeing>(entity),   world_.has<FollowingPlayer>(entity)};
        const bool valid = has_mood.front() || has_mood.back() || has_valid_mood<Searching>(entity) ||
                           has_valid_mood<Hunting>(entity) || has_valid_mood<Fleeing>(entity) ||
                           (roaming != nullptr && level.contains(roaming->goal.value_or(Cell{})));
        // A monster must have exactly one mood, with valid data. Otherwise it starts roaming.
        if (std::ranges::count(has_mood, true) != 1 || !valid) {
            MoodStates::enter(world_, entity, Roaming{});
        }
        if (const auto* wind_up = world_.find<const AttackWindUp>(entity);
            wind_up != nullptr && (!level.contains(wind_up->target) || wind_up->target == wind_up->from ||
                                   wind_up->rule >= prototype.mind->rule_count())) {
            world_.remove<AttackWindUp>(entity);
        }
    }

    void repair_run_state() {
        std::erase_if(run_.offered_boons,
                      [&](Ref<Prototype> boon) { return !boon || !catalog_[boon].find<Boon>(); });
        std::erase(run_.options, Ref<StartOption>{});
        const ecs::Entity holder = tree_.parent(run_.lantern);
        if (!world_.has<Lantern>(run_.lantern) ||
            (holder ? holder != run_.player : !world_.has<Position>(run_.lantern))) {
            run_.lantern = {};
        } else if (holder) {
            world_.add(run_.lantern, EquippedOrActive{});
        }
    }

    /// Closes the menus that no longer exist. If a line of the shown menu is no longer valid, the lines are listed
    /// again.
    void repair_menus() {
        auto& [queue, entries] = world_.resource<OpenMenus>();
        const auto is_valid = [&, &asked = queue](const MenuEntry& entry) {
            return entry.option < std::ssize(catalog_[asked.front().menu].options) &&
                   (!entry.entity || world_.alive(entry.entity));
        };
        if (queue.empty() || !queue.front().menu || !std::ranges::all_of(entries, is_valid)) {
            entries.clear();
        }
        std::erase_if(queue, [](const AskedMenu& asked) { return !asked.menu; });
    }

    ecs::World& world_;
    const Catalog& catalog_;
    std::vector<Ref<Prototype>>& dropped_;
    RunState& run_;
    Grid<Ref<Terrain>>& terrain_;

    ecs::Tree tree_{world_};
};

} // namespace

bool repair_after_load(ecs::World& world, const Catalog& catalog, std::vector<Ref<Prototype>>& dropped) {
    // A save in format 1 has neither of these two resources.
    if (world.find_resource<KeptLevels>() == nullptr) {
        world.add_resource(KeptLevels{});
    }
    if (world.find_resource<OpenMenus>() == nullptr) {
        world.add_resource(OpenMenus{});
    }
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
                ecs::each_member<Component>(
                    [&, &current = own, &prototype = catalog[ref.prototype]](const ecs::Field& field, auto member) {
                        if (original && is_constant(field) &&
                            prototype.find_formula(Component::about.name, field.name) == nullptr &&
                            current.*member != *original.*member) {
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

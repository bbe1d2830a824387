#include "game/rules/entities/creature_forms.hpp"

#include "ecs/system.hpp"
#include "game/rules/effects/formula_fields.hpp"
#include "game/rules/entities/entity_lifecycle.hpp"
#include "game/rules/entities/map_query.hpp"

namespace game::rules {

namespace {

/// Replaces the creature's components with those of another prototype. Its energy, its timer and the maximum health
/// that it has gained are kept.
void take_components(ecs::World& world, ecs::Entity creature, const Prototype& form) {
    const int energy = world.get<Actor>(creature).energy;
    const int max_bonus = world.get<Health>(creature).max_bonus;
    ModComponents::each_type([&]<class Component>(std::type_identity<Component>) {
        if constexpr (!std::is_same_v<Component, Timer>) {
            if (const auto& component = form.find<Component>()) {
                world.add(creature, *component);
            } else {
                world.remove<Component>(creature);
            }
        }
    });
    world.get<Actor>(creature).energy = energy;
    world.get<Health>(creature).max_bonus = max_bonus;
    world.add(creature, HasFormulaFields{});
    if (auto* monster = world.find<Monster>(creature)) {
        monster->ready_at.assign(form.mind->rule_count(), 0);
        world.remove<AttackWindUp>(creature);
    }
}

/// Takes the creature off the map, and returns the nearest cell where it fits in its new size. If there is none,
/// the creature stays where it is.
std::optional<Cell> lift_for_new_size(ecs::World& world, ecs::Entity creature, int size) {
    const Position old = world.get<Position>(creature);
    world.remove<Position>(creature);
    const std::optional<Cell> cell = ecs::fetch<MapQuery>(world).nearest_free(old.cell, true, size);
    if (!cell) {
        world.add(creature, old);
    }
    return cell;
}

} // namespace

void change_form(ecs::World& world, ecs::Entity creature, Ref<Prototype> kind, Ref<Prototype> while_status) {
    const Catalog& catalog = world.resource<Catalog>();
    const Prototype& form = catalog[kind];
    const Ref<Prototype> old_kind = world.get<PrototypeRef>(creature).prototype;
    if (!world.has<Actor>(creature) || !world.has<Position>(creature) ||
        world.get<Health>(creature).current() == 0 || !form.find<Actor>() ||
        (world.has<Monster>(creature) ? !form.mind : form.size() > 1) ||
        (while_status && !find_child(world, creature, while_status))) {
        return;
    }
    const bool changes_size = form.size() != catalog[old_kind].size();
    const std::optional<Cell> cell =
        changes_size ? lift_for_new_size(world, creature, form.size()) : world.get<Position>(creature).cell;
    if (!cell) {
        return;
    }
    if (const auto* earlier = world.find<const TemporaryForm>(creature); while_status) {
        world.add(creature, TemporaryForm{earlier != nullptr ? earlier->original : old_kind, while_status});
    } else {
        world.remove<TemporaryForm>(creature);
    }
    const Health old_health = world.get<Health>(creature);
    world.add(creature, PrototypeRef{kind});
    take_components(world, creature, form);
    if (changes_size) {
        world.add(creature, Position{*cell});
    }
    roll_starting_values(world, creature, *cell);
    keep_share_of_health(world.get<Health>(creature), old_health);
    world.send(WorldEvent{EventType::transformed, creature, *cell, creature});
}

void end_temporary_forms(ecs::World& world) {
    for (const auto [creature, form] : world.view<const TemporaryForm>()) {
        if (!find_child(world, creature, form.status)) {
            change_form(world, creature, form.original);
        }
    }
}

void keep_share_of_health(Health& health, Health old) {
    health.lost =
        old.current() > 0 ? static_cast<int>(std::int64_t{health.maximum()} * old.lost / old.maximum()) : 0;
}

} // namespace game::rules

#include "game/rules/effects/entity_effect_applier.hpp"

#include "game/rules/entities/creature_forms.hpp"
#include "game/rules/entities/entity_lifecycle.hpp"
#include "game/rules/entities/player_accessors.hpp"
#include "game/rules/items/holders.hpp"
#include "game/rules/items/identification.hpp"
#include "game/rules/items/inventory.hpp"
#include "game/rules/world/movement.hpp"

namespace game::rules {

void EntityEffectApplier::operator()(const effect::Spawn& spawning) const {
    for (int remaining = map_query().terrain(cell_).solid ? 0 : roll(spawning.count); remaining > 0;
         --remaining, ++cost_) {
        const Ref<Prototype> kind = pick_kind(spawning);
        const ecs::Entity entity = kind ? spawn(world_, kind, cell_, event_.self) : ecs::Entity{};
        pass_on_credit(entity);
        note_created(entity);
        if (spawning.health && world_.has<Health>(entity)) {
            const int health = roll(*spawning.health);
            world_.get<Health>(entity).lost = std::max(0, world_.get<Health>(entity).max - health);
        }
        if (spawning.mood && world_.has<Monster>(entity)) {
            set_mood(world_, entity, *spawning.mood, map_query().rules().patience);
        }
    }
}

void EntityEffectApplier::operator()(const effect::Transform& transform) const {
    // An entity that has just died or expired may still turn into another.
    const bool may_be_gone = event_.when == TriggerType::death || event_.when == TriggerType::expire;
    if (!map_query().kinds.contains(target_) || (world_.has<PendingDestroy>(target_) && !may_be_gone) ||
        target_ == run_state().lantern) {
        return;
    }
    const Ref<Prototype> kind = pick_kind(transform);
    if (!kind) {
        return;
    }
    if (transform.while_status || target_ == run_state().player) {
        change_form(world_, target_, kind, transform.while_status);
    } else if (const Prototype& prototype = map_query().catalog[kind];
               ecs::Tree{world_}.parent(target_) && (prototype.find<Item>() || prototype.is_intangible())) {
        replace_held_target(kind);
    } else if (!prototype.is_intangible() && (prototype.size() == 1 || world_.has<Large>(target_) ||
                                              map_query().nearest_free(cell_, true, prototype.size()))) {
        replace_target(kind);
    }
}

void EntityEffectApplier::replace_held_target(Ref<Prototype> kind) const {
    const ecs::Entity holder = ecs::Tree{world_}.parent(target_);
    const ecs::Entity bearer = context().creatures.bearer(target_);
    const bool was_equipped = world_.has<EquippedOrActive>(target_);
    discard(world_, split_off(world_, target_, 1));
    if (bearer == run_state().player && map_query().catalog[kind].find<Item>()) {
        const ecs::Entity item = make_entity(world_, kind, cell_);
        note_created(has_room_for(world_, item) ? grant_and_equip(world_, item)
                                                : hand_over(world_, item, bearer, {}));
    } else if (can_hold(world_, holder, kind)) {
        note_created(
            hand_over(world_, make_entity(world_, kind, cell_), holder, {.equip = was_equipped, .quiet = true}));
    }
}

void EntityEffectApplier::replace_target(Ref<Prototype> kind) const {
    const std::optional<MonsterMood> mood = context().moods.mood(target_);
    const auto* spawned_by = world_.find<const SpawnedBy>(target_);
    const ecs::Entity maker = spawned_by != nullptr ? spawned_by->spawner : ecs::Entity{};
    const Cell cell = context().creatures.find_cell(target_).value_or(cell_);
    discard(world_, ecs::Tree{world_}.parent(target_) ? split_off(world_, target_, 1) : target_);
    const ecs::Entity replacement = spawn(world_, kind, cell, maker);
    note_created(replacement);
    if (world_.has<Health>(replacement) && world_.has<Health>(target_)) {
        keep_share_of_health(world_.get<Health>(replacement), world_.get<Health>(target_));
    }
    if (mood && world_.has<Monster>(replacement)) {
        set_mood(world_, replacement, *mood, map_query().rules().patience);
        for (const ecs::Entity item : items_of(world_, target_)) {
            ecs::attach(world_, item, replacement);
        }
    }
}

void EntityEffectApplier::operator()(const effect::Give& give) const {
    for (const EffectTarget holder : context().select(give.into, event_, random())) {
        give_to(holder.entity, give);
    }
}

void EntityEffectApplier::give_to(ecs::Entity holder, const effect::Give& give) const {
    for (int remaining = roll(give.count); remaining > 0 && world_.size() < max_entities; --remaining, ++cost_) {
        if (const Ref<Prototype> kind = pick_kind(give); kind && can_receive(world_, holder, kind)) {
            const ecs::Entity gift = make_entity(world_, kind, cell_or_players(world_, holder));
            note_created(hand_over(world_, gift, holder,
                                   {.equip = give.equip,
                                    .quiet = holder != run_state().player &&
                                             (world_.has<Item>(gift) || event_.when == TriggerType::made)}));
        }
    }
}

void EntityEffectApplier::operator()(const effect::Relocate& move) const {
    const std::optional<EffectTarget> destination =
        target_is_in_play() ? select_one(move.into ? *move.into : *move.onto) : std::nullopt;
    if (!destination || (target_ == run_state().lantern && world_.get<Lantern>(target_).sealed)) {
        return;
    }
    const ecs::Entity holder = destination->entity;
    const ecs::Entity old_holder = ecs::Tree{world_}.parent(target_);
    if (move.into && holder == old_holder) {
        if (move.equip && world_.has<Item>(target_)) {
            equip(world_, target_);
        }
        return;
    }
    if (move.into && (holder == target_ || (world_.has<Item>(holder) && !items_of(world_, target_).empty()) ||
                      !can_receive(world_, holder, map_query().kind(target_)) ||
                      (target_ == run_state().lantern && holder != run_state().player))) {
        return;
    }
    if (move.onto &&
        (map_query().prototype(target_).is_intangible() || map_query().terrain(destination->cell).solid)) {
        return;
    }
    const int count = move.count ? take_from_count(*move.count) : context().stack_size(target_);
    if (count > 0 && move.into) {
        hand_over(world_, split_off(world_, target_, count), holder, {move.equip, move.quiet, cell_});
    } else if (count > 0) {
        move_target_onto(destination->cell, count, move.quiet);
    }
}

void EntityEffectApplier::move_target_onto(Cell cell, int count, bool quiet) const {
    const MapQuery map = map_query();
    if (!map.blocks_movement(target_)) {
        if (!quiet) {
            report_loss(count);
        }
        // An item that lay inside an obstacle could not be picked up.
        const ecs::Entity blocker = map.blocker_at(cell);
        const Cell landing = blocker && !map.has<Actor>(blocker) ? map.nearest_free(cell).value_or(cell) : cell;
        world_.add(split_off(world_, target_, count), Position{landing});
    } else if (const std::optional<Cell> free = map.nearest_free(cell, true, context().creatures.size_of(target_));
               free && world_.has<Position>(target_) &&
               distance(context().creatures.cell_toward(target_, cell), cell) > distance(*free, cell)) {
        force_move(world_, target_, *free, EventType::blinked);
    }
}

void EntityEffectApplier::operator()(const effect::Consume& consume) const {
    const bool is_consumable = target_is_in_play() && world_.has<Item>(target_) && !world_.has<Ability>(target_) &&
                               target_ != run_state().lantern;
    if (const int count = is_consumable ? take_from_count(consume.count) : 0; count > 0) {
        if (!consume.quiet) {
            report_loss(count);
        }
        discard(world_, split_off(world_, target_, count));
    }
}

void EntityEffectApplier::operator()(const effect::Identify& /*identifying*/) const {
    if (effect_.to.is_plain()) {
        identify_inventory(world_);
    } else if (target_is_in_play()) {
        identify(world_, target_);
    }
}

void EntityEffectApplier::operator()(const effect::RemoveEntity& /*removal*/) const {
    if (world_.alive(target_)) {
        discard(world_, target_);
    }
}

Ref<Prototype> EntityEffectApplier::pick_kind(const effect::EntityChoice& choice) const {
    if (choice.table) {
        return SpawnPicker{map_query().catalog, run_state().depth, random(), context().evaluator(event_)}
            .from_table(choice.table);
    }
    const ecs::Entity model =
        choice.like ? select_one(*choice.like).value_or(EffectTarget{}).entity : ecs::Entity{};
    return map_query().kinds.contains(model) ? map_query().kind(model) : choice.entity;
}

int EntityEffectApplier::take_from_count(const Formula& count) const {
    const int left = progress_.count_left ? *progress_.count_left : roll(count);
    const int taken = std::min(left, context().stack_size(target_));
    progress_.count_left = left - taken;
    return taken;
}

/// Tells the player that they have lost some of the target's stack, if it is theirs.
void EntityEffectApplier::report_loss(int count) const {
    if (context().creatures.bearer(target_) == run_state().player) {
        send_item_event(world_, EventType::lost, target_, count);
    }
}

void EntityEffectApplier::note_created(ecs::Entity entity) const {
    if (entity && std::ranges::count(progress_.created, entity) == 0) {
        progress_.created.push_back(entity);
    }
}

} // namespace game::rules

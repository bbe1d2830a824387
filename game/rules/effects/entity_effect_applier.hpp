#pragma once

#include "game/rules/effects/effect_applier_base.hpp"

namespace game::rules {

/// The handlers of the effects that create, change, move and remove entities (model/entity_effects.hpp).
class EntityEffectApplier : public EffectApplierBase {
public:
    using EffectApplierBase::EffectApplierBase;

    void operator()(const effect::Spawn& spawning) const;
    void operator()(const effect::Transform& transform) const;
    void operator()(const effect::Give& give) const;
    void operator()(const effect::Relocate& move) const;
    void operator()(const effect::Consume& consume) const;
    void operator()(const effect::Identify& identifying) const;
    void operator()(const effect::RemoveEntity& removal) const;

private:
    /// Returns the kind of entity to create, or an empty reference if the table or the selector gives none.
    [[nodiscard]] Ref<Prototype> pick_kind(const effect::EntityChoice& choice) const;

    /// Returns how many of the target's stack the effect may still take, and subtracts them from the effect's
    /// `count`.
    [[nodiscard]] int take_from_count(const Formula& count) const;

    void give_to(ecs::Entity holder, const effect::Give& give) const;
    void replace_target(Ref<Prototype> kind) const;
    void replace_held_target(Ref<Prototype> kind) const;
    void move_target_onto(Cell cell, int count, bool quiet) const;
    void report_loss(int count) const;
    void note_created(ecs::Entity entity) const;
};

} // namespace game::rules

#include "game/window/stage/boss_encounter.hpp"

namespace game::window {

void track_boss(ecs::Reader<Update> updates, const content::Localizer& localizer, BossEncounter& boss,
                ecs::Writer<BossMoment> moments) {
    using enum BossMoment::BossMomentType;
    const Catalog& catalog = localizer.catalog();
    for (const Update& update : updates) {
        if (has_arrival(update)) {
            boss = {};
        }
        for (const Event& event : update.events) {
            if (event.type == EventType::died && boss.kind && event.who.id == boss.id) {
                moments.send({fall, boss.kind, event.from});
                boss = {};
            } else if (event.type == EventType::hurt && boss.kind && event.whom.id == boss.id) {
                // The boss may leave the player's view in the same turn.
                boss.health = std::max(1, boss.health - event.amount);
            }
        }
        for (const KnownEntity& known : update.perception.entities) {
            const std::optional<BossPresentation>& presentation = catalog[known.kind].boss;
            if (!presentation || !known.info || (boss.kind && known.id != boss.id)) {
                continue;
            }
            const int phase =
                std::max(boss.phase, presentation->phase_at(known.info->health, known.info->max_health));
            if (!boss.kind || phase > boss.phase) {
                moments.send({boss.kind ? new_phase : entrance, known.kind, known.cell});
            }
            boss = {known.id,
                    known.kind,
                    localizer.entity_name(known.instance()),
                    known.info->health,
                    known.info->max_health,
                    phase};
        }
    }
}

} // namespace game::window

#include "game/forecast/imagined_world.hpp"

#include "ecs/hierarchy.hpp"
#include "ecs/system.hpp"
#include "game/rules/effects/formula_fields.hpp"
#include "game/rules/entities/creature_query.hpp"
#include "game/rules/entities/entity_lifecycle.hpp"
#include "game/rules/menus/menus.hpp"
#include "game/rules/rules_engine.hpp"

namespace game::forecast {
namespace {

using namespace rules;

/// Creates the entities and resources of a forecast's temporary world from what the player knows. They have the
/// same form as those of a loaded save.
class ImaginedWorldBuilder {
public:
    ImaginedWorldBuilder(ecs::World& world, const Catalog& catalog, const Perception& perception,
                         const ForecastOptions& options)
        : world_{world}, catalog_{catalog}, perception_{perception}, options_{options} {}

    void build() {
        world_.add_resource(catalog_);
        world_.add_resource(Random{});
        world_.add_resource(RunState{.turn = perception_.turn,
                                     .depth = perception_.depth,
                                     .kills = perception_.kills,
                                     .region = perception_.region,
                                     .options = perception_.options,
                                     .has_abilities = true});
        world_.add_resource(NeverAsks{});
        add_terrain();
        add_player();
        for (const KnownEntity& known : perception_.entities) {
            add_map_entity(known);
        }
        // The maximum health that the player sees already includes the stat `max_health`.
        for (auto [creature, health] : world_.view<Health>()) {
            health.max_from_stats = ecs::fetch<CreatureQuery>(world_).stats(creature).max_health;
            health.max_bonus -= health.max_from_stats;
        }
    }

private:
    void add_terrain() {
        PlayerMemory memory{
            Grid<Ref<Terrain>>{perception_.map.size()}, {}, {}, static_cast<int>(perception_.newest_id)};
        std::ranges::transform(perception_.map, memory.terrain.begin(), &KnownCell::terrain);
        memory.entities = perception_.entities;
        // Unexplored cells have no terrain here. The code that repairs a loaded save later turns them into floor.
        world_.add_resource(LevelTerrain{memory.terrain, perception_.floor});
        world_.add_resource(std::move(memory));
    }

    void add_player() {
        const ecs::Entity player = create(perception_.player.instance(), perception_.player.id);
        world_.resource<RunState>().player = player;
        world_.add(player, Position{perception_.player.cell});
        world_.get<Actor>(player).energy = Actor::action_cost;
        apply_info(player, perception_.info);
        for (const CarriedItem& carried : perception_.inventory) {
            const ecs::Entity item = create(carried.instance(), carried.id);
            if (carried.equipped) {
                world_.add(item, EquippedOrActive{});
            }
            ecs::attach(world_, item,
                        carried.equipped && world_.has<Lens>(item) ? world_.resource<RunState>().lantern : player);
        }
    }

    void add_map_entity(const KnownEntity& known) {
        const ecs::Entity entity = create(known.instance(), known.id);
        world_.add(entity, Position{known.area().corner});
        if (auto* light = world_.find<Light>(entity)) {
            light->lit = known.shining;
        }
        if (known.dropped_by_player) {
            world_.add(entity, DroppedByPlayer{});
        }
        if (world_.has<Timer>(entity)) {
            set_timer(entity, known.turns_left > 0 ? known.turns_left : world_.get<Timer>(entity).turns);
        }
        if (known.info) {
            apply_info(entity, *known.info);
        }
        if (world_.has<Monster>(entity)) {
            // Assume that a monster that is out of view is hunting, because it may have noticed the player since it
            // was last seen.
            set_mood(world_, entity,
                     known.info ? known.info->mood.value_or(MonsterMood::roaming) : MonsterMood::hunting,
                     catalog_.rules().patience);
            if (!options_.rooted_monsters_act || !catalog_[known.kind].is_rooted_creature() ||
                (known.info && !known.is_enemy())) {
                world_.add(entity, NeverTakesTurns{});
            }
        }
    }

    ecs::Entity create(const EntityInstance& instance, KnownEntityId id = KnownEntityId::none) {
        const ecs::Entity entity = create_entity(world_, instance.kind);
        world_.get<PlayerVisibleId>(entity).id = id;
        const std::vector<FieldFormula>& formulas = catalog_[instance.kind].formulas;
        for (std::size_t n = 0; n < std::min(formulas.size(), instance.results.size()); ++n) {
            write_formula_result(world_, entity, formulas[n], instance.results[n]);
        }
        if (auto* item = world_.find<Item>(entity)) {
            item->count = instance.count;
        }
        set_counters(entity, instance.counters);
        add_statuses(entity, instance.statuses);
        if (auto* lantern = world_.find<Lantern>(entity); lantern != nullptr && id == perception_.lantern.id) {
            lantern->oil = perception_.lantern.oil;
            lantern->shutter = perception_.lantern.shutter;
            world_.resource<RunState>().lantern = entity;
        }
        return entity;
    }

    void apply_info(ecs::Entity creature, const CreatureInfo& info) {
        if (auto* health = world_.find<Health>(creature)) {
            health->max_bonus = info.max_health - health->max;
            health->lost = info.max_health - info.health;
        }
        set_counters(creature, info.counters);
        add_statuses(creature, info.statuses_and_boons);
    }

    void add_statuses(ecs::Entity holder, const std::vector<StatusOrBoon>& statuses) {
        for (const StatusOrBoon& known : statuses) {
            const ecs::Entity status = create(known.instance());
            world_.add(status, EquippedOrActive{});
            if (known.turns > 0) {
                set_timer(status, known.turns);
            }
            ecs::attach(world_, status, holder);
        }
    }

    void set_counters(ecs::Entity entity, const std::vector<CounterValue>& known) {
        for (const auto [counter, value] : known) {
            if (!world_.has<ModCounterValues>(entity)) {
                world_.add(entity, ModCounterValues{});
            }
            world_.get<ModCounterValues>(entity).set(counter, value);
        }
    }

    void set_timer(ecs::Entity entity, int turns) {
        world_.add(entity, Timer{options_.expire_timers ? std::clamp(options_.waits - 1, 1, turns) : turns});
    }

    ecs::World& world_;
    const Catalog& catalog_;
    const Perception& perception_;
    const ForecastOptions& options_;
};

/// Adds a source of light or darkness that covers one cell.
void add_light_source(ecs::World& world, const Catalog& catalog, Cell cell, bool is_darkness) {
    // Every entity needs a prototype, so give this one any prototype that has no triggers, hazard or light of its
    // own.
    const auto& kinds = catalog.all<Prototype>().refs();
    const auto inert = std::ranges::find_if(kinds, [&](Ref<Prototype> kind) {
        return catalog[kind].on.empty() && !catalog[kind].hazard && !catalog[kind].find<Light>() &&
               catalog[kind].formulas.empty();
    });
    if (inert != kinds.end()) {
        world.create(PrototypeRef{*inert}, PlayerVisibleId{}, Position{cell},
                     Light{.radius = 0, .devours = is_darkness});
    }
}

/// The player may stand in the light or the darkness of something that they have not seen, or one step from such
/// darkness. This adds a source for each of those cells that the known sources do not explain.
void add_unseen_light_sources(ecs::World& world, const Catalog& catalog, const Perception& real,
                              const Perception& imagined) {
    if (real.is_player_lit() != imagined.is_player_lit()) {
        add_light_source(world, catalog, real.player.cell, !real.is_player_lit());
    }
    for (const Cell direction : compass_directions) {
        const Cell cell = real.player.cell + direction;
        if (const KnownCell seen = real.map.at(cell); seen.in_view && !seen.lit() && imagined.map.at(cell).lit()) {
            add_light_source(world, catalog, cell, true);
        }
    }
}

} // namespace

bool imagine_world(rules::RulesEngine& engine, const Catalog& catalog, const Perception& perception,
                   const ForecastOptions& options) {
    ImaginedWorldBuilder{engine.world(), catalog, perception, options}.build();
    if (std::vector<Ref<Prototype>> dropped; !engine.resume(catalog, dropped)) {
        return false;
    }
    add_unseen_light_sources(engine.world(), catalog, perception, engine.update().perception);
    return true;
}

} // namespace game::forecast

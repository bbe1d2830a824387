#include "game/rules/perception/perception_report.hpp"

#include "game/rules/items/inventory.hpp"
#include "game/rules/light/gloom.hpp"
#include "game/rules/menus/menus.hpp"
#include "game/rules/perception/player_observation.hpp"

namespace game::rules {
namespace {

LanternState lantern_state(const EntityDescriber& describer, ecs::Entity entity, const Lantern& lantern) {
    const CreatureQuery& creatures = describer.context.creatures;
    const Stats stats = creatures.stats(creatures.bearer(entity));
    int lenses = 0;
    for (const ecs::Entity child : creatures.tree.children(entity)) {
        lenses += describer.context.map.has<Lens>(child) ? 1 : 0;
    }
    return {.id = describer.id(entity),
            .held = creatures.in_effect(entity),
            .shutter = lantern.shutter,
            .oil = lantern.oil,
            .capacity = lantern.capacity,
            .sockets = lantern.sockets + stats.sockets,
            .lenses = lenses,
            .turns_left =
                100 * lantern.oil / lantern.burn_rate(std::max(lantern.shutter, Shutter::open), stats.thrift)};
}

CreatureInfo real_creature_info(const EntityDescriber& describer, ecs::Entity entity, Cell cell) {
    const FormulaContext& context = describer.context;
    const auto& ai = context.map.prototype(entity).mind;
    CreatureInfo info = describer.creature_info(entity);
    info.harmless =
        ai && context.is_true(ai->harmless, {TriggerType::turn, entity, entity, cell, context.run.player});
    return info;
}

Cell nearest_visible_cell(CellRect area, const FieldOfView& fov, Cell viewer) {
    std::optional<Cell> nearest;
    for (const Cell cell : area) {
        if (fov.cells.at(cell).contents_visible &&
            (!nearest || distance_squared(viewer, cell) < distance_squared(viewer, *nearest))) {
            nearest = cell;
        }
    }
    return nearest.value_or(area.corner);
}

int turns_to_next_stage(const FormulaContext& context) {
    const GameRules& rules = context.map.rules();
    const RisingDark& dark = context.lighting.dark;
    if (dark.sources.empty() || dark.stage == std::ssize(rules.dark_stages)) {
        return 0;
    }
    const ecs::Entity player = context.run.player;
    const int rate = gloom_per_turn(rules, context.lighting.is_lit(context.creatures.cell_of(player)),
                                    context.creatures.stat(player, &Stats::gloom));
    return rate > 0 ? (100 * rules.dark_stages[dark.stage].turns - context.run.gloom + rate - 1) / rate : 0;
}

/// Returns the information shown for a disguised monster: the full health of the prototype that it imitates.
CreatureInfo disguised_creature_info(const Health& health) {
    CreatureInfo info;
    info.health = info.max_health = health.max;
    return info;
}

} // namespace

void report_run_state(FormulaContext context, Update& update) {
    const RunState& run = context.run;
    const GameRules& rules = context.map.rules();
    Perception& perception = update.perception;
    perception.status = run.status;
    perception.cause = run.cause;
    perception.ending = run.ending;
    perception.turn = run.turn;
    perception.depth = run.depth;
    perception.floor = context.map.level.floor;
    perception.kills = run.kills;
    perception.practice_mode = run.practice_mode;
    perception.region = run.region;
    perception.options = run.options;
    perception.gloom = std::min(100, run.gloom / (rules.last_stage_turns() + rules.gloom_turns));
    perception.dark = context.lighting.dark;
    perception.dark_turns_left = turns_to_next_stage(context);
    // Use a temporary random generator, so that computing the score does not change the game state.
    Random temporary_random{run.seed};
    perception.score = context.evaluate(rules.score, context.player_trigger_event(), temporary_random) +
                       (run.status == RunStatus::won ? rules.victory_score : 0);
}

void report_map(const FieldOfView& fov, const PlayerMemory& memory, Update& update) {
    Perception& perception = update.perception;
    if (perception.map.size() != fov.cells.size()) {
        perception.map = Grid<KnownCell>{fov.cells.size()};
    }
    std::ranges::transform(memory.terrain, perception.map.begin(), [](Ref<Terrain> known) {
        return KnownCell{known, false, {}};
    });
    for (const Cell cell : fov.visible_cells) {
        perception.map[cell] = {memory.terrain[cell], true, fov.cells[cell].light};
    }
    perception.newest_id = KnownEntityId{memory.ids_assigned};
    perception.heard = memory.heard;
    std::erase_if(perception.heard, [&](Cell cell) { return fov.cells[cell].contents_visible; });
}

void report_player(EntityDescriber describer, ecs::View<const Lantern> lanterns, Update& update) {
    const FormulaContext& context = describer.context;
    const ecs::Entity player = context.run.player;
    Perception& perception = update.perception;
    perception.player = describer.known_entity(player, context.creatures.cell_of(player));
    perception.info = describer.creature_info(player);
    perception.attack = describer.combat.attack(player).value_or(Attack{.damage = {}, .reach = 0});
    perception.rayed = context.lighting.cells[perception.player.cell].rayed;
    perception.flying = context.creatures.flies(player);
    perception.free_slots = free_slots(context.map, context.creatures, context.run);
    perception.inventory.clear();
    for (const ecs::Entity carried : context.creatures.tree.descendants(player)) {
        if (describer.details.find<const Item>(carried) != nullptr && !context.creatures.is_stowed(carried)) {
            perception.inventory.push_back(describer.carried_item(carried));
        }
    }
    if (const auto* lantern = lanterns.find<const Lantern>(context.run.lantern)) {
        perception.lantern = lantern_state(describer, context.run.lantern, *lantern);
    }
}

void report_menu(EntityDescriber describer, const OpenMenus& menus, Update& update) {
    update.perception.menu.reset();
    if (!menus.is_showing()) {
        return;
    }
    const FormulaContext& context = describer.context;
    const auto describe = [&](ecs::Entity entity) {
        return context.map.kinds.contains(entity)
                   ? describer.instances.describe(entity, apparent_kind(context, describer.memory, entity))
                   : EntityInstance{};
    };
    const AskedMenu& asked = menus.queue.front();
    OfferedMenu menu{asked.menu, asked.source_kind ? describe(asked.source) : EntityInstance{}, asked.amount, {}};
    menu.asker.kind = asked.source_kind;
    for (const MenuEntry& entry : menus.entries) {
        if (entry.option == MenuEntry::leave) {
            menu.options.push_back({.leaves = true});
            continue;
        }
        const MenuOption& option = context.map.catalog[asked.menu].options[entry.option];
        const TriggerEvent scope = menu_scope(context, asked, entry.entity);
        const Bill bill = bill_for(context, option, scope);
        menu.options.push_back({option.text, describe(scope.chosen), bill.parts, can_pay(context, bill)});
    }
    update.perception.menu = std::move(menu);
}

void report_entities(EntityDescriber describer, Update& update) {
    const FormulaContext& context = describer.context;
    const FieldOfView& fov = describer.senses.fov;
    const ecs::Entity player = context.run.player;
    const Cell here = context.creatures.cell_of(player);
    std::vector<KnownEntity>& entities = update.perception.entities;
    entities = describer.memory.entities;
    for (const Cell cell : fov.visible_cells) {
        for (const ecs::Entity entity : context.map.spatial_index.at(cell)) {
            if (entity == player || !is_perceived(context, entity, fov.cells[cell], cell == here) ||
                (context.map.has<Large>(entity) &&
                 cell != nearest_visible_cell(context.creatures.area_of(entity), fov, here))) {
                continue;
            }
            const KnownEntity described = describer.known_entity(entity, cell);
            const auto remembered = std::ranges::equal_range(
                std::span{entities}.first(describer.memory.entities.size()), described.id, {}, &KnownEntity::id);
            KnownEntity& reported = !remembered.empty() ? remembered.front() : entities.emplace_back(described);
            reported.cell = described.cell;
            reported.corner_offset = described.corner_offset;
            reported.in_view = true;
            reported.turns_left = described.turns_left;
            reported.dangerous = context.is_hazard(entity, player);
            if (const auto& health = context.map.catalog[described.kind].find<Health>()) {
                reported.info = described.kind == context.map.kind(entity)
                                    ? real_creature_info(describer, entity, cell)
                                    : disguised_creature_info(*health);
            }
        }
    }
    update.perception.sort_entities();
}

void report_threats(ecs::View<ecs::With<AttackWindUp>, ecs::With<Position>> winding_up, EntityDescriber describer,
                    Update& update) {
    std::vector<Cell>& cells = update.perception.threatened;
    cells.clear();
    for (const auto [monster] : winding_up) {
        const bool attacker_visible =
            describer.senses.fov.cells[describer.context.creatures.cell_of(monster)].contents_visible;
        std::ranges::copy_if(describer.threatened_cells(monster), std::back_inserter(cells), [&](Cell cell) {
            return attacker_visible || describer.senses.fov.cells.at(cell).contents_visible;
        });
    }
    std::ranges::sort(cells);
    cells.erase(std::ranges::unique(cells).begin(), cells.end());
}

} // namespace game::rules

#include "game/rules/menus/menus.hpp"

#include "ecs/system.hpp"
#include "game/rules/effects/formula_fields.hpp"
#include "game/rules/entities/entity_lifecycle.hpp"
#include "game/rules/entities/player_accessors.hpp"
#include "game/rules/items/identification.hpp"

namespace game::rules {

namespace {

/// Lists the lines of one menu.
class MenuEntryLister {
public:
    MenuEntryLister(ecs::World& world, const AskedMenu& asked) : world_{world}, asked_{asked} {}

    std::vector<MenuEntry> list() {
        for (int index = 0; index < std::ssize(menu_.options); ++index) {
            const MenuOption& option = menu_.options[index];
            if (option.table) {
                draw_from_table(index, option);
            } else if (option.from) {
                for (const EffectTarget target : context_.select(*option.from, scope(asked_.chosen), random_)) {
                    if (context_.map.kinds.contains(target.entity)) {
                        try_add(index, option, target.entity);
                    }
                }
            } else {
                try_add(index, option, {});
            }
        }
        const auto is_affordable = [&](const MenuEntry& entry) {
            return can_pay(context_, bill_for(context_, menu_.options[entry.option], scope(entry.entity)));
        };
        if (menu_.leave || (!entries_.empty() && std::ranges::none_of(entries_, is_affordable))) {
            entries_.push_back({MenuEntry::leave});
        }
        return std::move(entries_);
    }

private:
    static constexpr std::size_t max_entries = 200;

    [[nodiscard]] TriggerEvent scope(ecs::Entity chosen) const { return menu_scope(context_, asked_, chosen); }

    bool try_add(int index, const MenuOption& option, ecs::Entity entity) {
        const bool is_offered =
            entries_.size() < max_entries && context_.is_true(option.condition, scope(entity), random_);
        if (is_offered) {
            entries_.push_back({index, entity});
        }
        return is_offered;
    }

    /// Each entity is really created, so that the menu's formulas can read it, and so that the player is shown the
    /// very item that they would get.
    void draw_from_table(int index, const MenuOption& option) {
        const ecs::Entity player = context_.run.player;
        std::vector<Ref<Prototype>> drawn;
        const auto is_eligible = [&](Ref<Prototype> kind) {
            return std::ranges::count(drawn, kind) == 0 &&
                   !(context_.map.catalog[kind].is_intangible() && find_child(world_, player, kind));
        };
        const FormulaEvaluator evaluator = context_.evaluator(scope({}));
        const SpawnPicker picker{context_.map.catalog, context_.run.depth, random_, evaluator};
        int wanted = picker.evaluate(option.count);
        for (std::size_t tries = 0; wanted > 0 && tries < max_entries && entries_.size() < max_entries; ++tries) {
            const Ref<Prototype> kind = picker.from_table(option.table, is_eligible);
            if (!kind) {
                continue;
            }
            drawn.push_back(kind);
            const ecs::Entity entity = create_entity(world_, kind);
            world_.add(entity, HeldForMenu{});
            roll_starting_values(world_, entity, player_cell(world_));
            if (try_add(index, option, entity)) {
                --wanted;
                // A creature is only a sample for `spawn` or `become`, and is never in play itself.
                if (!context_.map.blocks_movement(entity)) {
                    world_.send(TriggerEvent{TriggerType::made, entity, entity, player_cell(world_)});
                }
            } else {
                world_.destroy(entity);
            }
        }
    }

    ecs::World& world_;
    const AskedMenu& asked_;
    FormulaContext context_ = ecs::fetch<FormulaContext>(world_);
    const Menu& menu_ = context_.map.catalog[asked_.menu];
    Random seeded_random_{context_.run.seed, static_cast<std::uint64_t>(context_.run.depth), 1};
    Random& random_ = menu_.seeded ? seeded_random_ : world_.resource<Random>();
    std::vector<MenuEntry> entries_;
};

/// Destroys the entities that were held for a menu, and that no waiting menu refers to.
void destroy_unneeded_entities(ecs::World& world) {
    for (const auto [entity] : world.view<ecs::With<HeldForMenu>>()) {
        const auto refers_to_it = [held = entity](const AskedMenu& asked) {
            return asked.chosen == held || asked.is_about(held);
        };
        if (std::ranges::none_of(world.resource<OpenMenus>().queue, refers_to_it)) {
            world.destroy(entity);
        }
    }
}

} // namespace

TriggerEvent menu_scope(const FormulaContext& context, const AskedMenu& asked, ecs::Entity chosen) {
    const auto if_in_play = [&](ecs::Entity entity) {
        return context.map.kinds.contains(entity) ? entity : ecs::Entity{};
    };
    const auto if_on_map = [&](Cell cell) {
        return context.map.level.terrain.contains(cell) ? cell : context.creatures.cell_of(context.run.player);
    };
    return {.when = TriggerType::use,
            .source = if_in_play(asked.source),
            .self = if_in_play(asked.self),
            .cell = context.creatures.find_cell(asked.self).value_or(if_on_map(asked.cell)),
            .other = if_in_play(asked.other),
            .other_cell = if_on_map(asked.other_cell),
            .amount = asked.amount,
            .chosen = if_in_play(chosen ? chosen : asked.chosen)};
}

void ask_menu(ecs::World& world, Ref<Menu> menu, const TriggerEvent& scope) {
    constexpr std::size_t max_waiting = 100;
    const auto context = ecs::fetch<FormulaContext>(world);
    if (std::vector<AskedMenu>& queue = world.resource<OpenMenus>().queue;
        menu && queue.size() < max_waiting && world.find_resource<NeverAsks>() == nullptr) {
        queue.push_back({menu, scope.source, scope.self, scope.cell, scope.other, scope.other_cell, scope.chosen,
                         scope.amount,
                         context.map.kinds.contains(scope.source) && scope.source != context.run.player
                             ? apparent_kind(context, world.resource<PlayerMemory>(), scope.source)
                             : Ref<Prototype>{}});
    }
}

void offer_boons(ecs::World& world) {
    constexpr int max_choices = 9;
    const auto context = ecs::fetch<FormulaContext>(world);
    TriggerEvent scope = context.player_trigger_event();
    scope.amount = std::clamp(context.map.rules().boon_choices +
                                  context.creatures.stat(context.run.player, &Stats::boon_choices),
                              0, max_choices);
    ask_menu(world, context.map.catalog.all<Menu>().find_first_defined(boon_menu_name), scope);
}

bool show_next_menu(ecs::World& world) {
    auto& menus = world.resource<OpenMenus>();
    if (world.resource<RunState>().status != RunStatus::playing) {
        menus = {};
    }
    if (menus.is_showing()) {
        return false;
    }
    destroy_unneeded_entities(world);
    while (!menus.queue.empty() && (menus.entries = MenuEntryLister{world, menus.queue.front()}.list()).empty()) {
        menus.queue.erase(menus.queue.begin());
    }
    return menus.is_showing();
}

CommandResult choose_option(ecs::World& world, int index) {
    auto& menus = world.resource<OpenMenus>();
    if (index < 0 || index >= std::ssize(menus.entries)) {
        return refuse(CommandRefusalReason::no_such_boon);
    }
    if (const MenuEntry entry = menus.entries[index]; entry.option != MenuEntry::leave) {
        const auto context = ecs::fetch<FormulaContext>(world);
        const MenuOption& option = context.map.catalog[menus.queue.front().menu].options[entry.option];
        const TriggerEvent scope = menu_scope(context, menus.queue.front(), entry.entity);
        const Bill bill = bill_for(context, option, scope);
        if (!can_pay(context, bill)) {
            return refuse(CommandRefusalReason::cannot_pay);
        }
        if (option.text) {
            world.send(WorldEvent{.type = EventType::chose,
                                  .who = player_of(world),
                                  .from = player_cell(world),
                                  .whom = scope.chosen,
                                  .amount = scope.amount,
                                  .text = option.text});
        }
        pay(world, bill);
        world.send(PendingEffects{option.effects, scope});
    }
    menus.queue.erase(menus.queue.begin());
    menus.entries.clear();
    return takes_no_time;
}

void migrate_boon_offer(ecs::World& world) {
    const std::vector<Ref<Prototype>> boons = std::exchange(world.resource<RunState>().offered_boons, {});
    auto& menus = world.resource<OpenMenus>();
    if (boons.empty() || !menus.queue.empty()) {
        return;
    }
    offer_boons(world);
    if (menus.queue.empty() || world.resource<Catalog>()[menus.queue.front().menu].options.empty()) {
        return;
    }
    for (const Ref<Prototype> boon : boons) {
        menus.entries.push_back({0, create_entity(world, boon)});
        world.add(menus.entries.back().entity, HeldForMenu{});
    }
}

} // namespace game::rules

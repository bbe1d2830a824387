#pragma once

#include "game/content/behaviour_walker.hpp"

#include <set>

namespace game::content {

struct TriggerAndOwner {
    const Trigger* trigger = nullptr;
    const Prototype* owner = nullptr;
};

/// How the loaded mods use counters, types of damage, options and menus. A warning about one line often depends on
/// what all the other lines do.
struct ModVocabularyUse {
    explicit ModVocabularyUse(const LoadedContent& content);

    /// The counters that some creature's definition lists.
    std::set<Ref<CounterDefinition>> on_creatures;
    /// The counters that can ever be other than zero: some entity lists them, or an effect or a price changes them.
    std::set<Ref<CounterDefinition>> changed;
    /// The counters that some formula or price reads.
    std::set<Ref<CounterDefinition>> read;
    /// Every type of damage in use, and every tag of a status.
    std::set<std::string_view> damage_types;
    std::set<std::string_view> status_tags;
    std::set<Ref<StartOption>> tested_options;
    /// The menus that `pick` uses, and those in which `amount` can be other than zero.
    std::set<Ref<Menu>> picked_menus;
    std::set<Ref<Menu>> menus_with_amount;
    /// The menus that have an effect that puts items into `self`.
    std::set<Ref<Menu>> menus_that_fill_self;
    /// The entities whose `use` triggers depend on `other`.
    std::set<const Prototype*> aiming;
    /// The monsters that are spawned as allies, or that make themselves allies.
    std::set<const Prototype*> made_allies;

    /// Returns the trigger that leads to a menu, directly or through other menus. Returns nulls unless there is
    /// exactly one.
    [[nodiscard]] TriggerAndOwner only_asker_of(Ref<Menu> menu) const;

private:
    void add_behaviour(const Catalog& catalog, const BehaviourInMod& behaviour);

    std::multimap<Ref<Menu>, std::variant<TriggerAndOwner, Ref<Menu>>> askers_;
};

} // namespace game::content

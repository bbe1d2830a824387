#include "game/messages/property_text.hpp"

#include "game/messages/behaviour_text.hpp"

#include <fmt/format.h>

namespace game::messages {

namespace {

/// Collects the sentences for the components of one entity.
class PropertyLister {
public:
    PropertyLister(const Localizer& localizer, const Prototype& prototype, bool has_results)
        : localizer_{localizer}, prototype_{prototype}, has_results_{has_results} {}

    std::vector<std::string> list() {
        if (const auto& attack = prototype_.find<Attack>()) {
            add_attack(*attack);
        }
        if (const auto& actor = prototype_.find<Actor>();
            actor && (actor->speed != Actor::action_cost || formula_for<Actor>("speed"))) {
            add("actor_speed", *actor);
        }
        if (const auto& large = prototype_.find<Large>()) {
            add("large", *large);
        }
        // Stats and wards do nothing on an item that cannot be worn.
        const bool affects_creature = prototype_.can_be_active_on_creature() || !prototype_.find<Item>();
        if (const auto& stats = prototype_.find<Stats>(); stats && affects_creature) {
            add_stats(*stats);
        }
        if (const auto& item = prototype_.find<Item>()) {
            add_item(*item);
        }
        if (const auto& ward = prototype_.find<Immunities>(); ward && affects_creature) {
            phrases_.push_back(localizer_("ward", {{"against", localizer_.tag_names(ward->against)}}));
        }
        if (const auto& light = prototype_.find<Light>(); light && !prototype_.find<Lantern>()) {
            add(light->devours ? "light_devours" : light->rays ? "light_rays" : "light_radius", *light);
        }
        for (const EntityTagFilter& tag :
             prototype_.mind ? prototype_.mind->hates : std::vector<EntityTagFilter>{}) {
            phrases_.push_back(localizer_("mind_hates", {{"sort", localizer_.tag_name(tag.word)}}));
        }
        if (const auto& beacon = prototype_.find<Beacon>()) {
            phrases_.push_back(localizer_("beacon_cost", {{"cost", beacon->oil}}));
        }
        return std::move(phrases_);
    }

private:
    /// Describes the formula of a field, if the field has one and its result is not known.
    template <class Component>
    [[nodiscard]] std::optional<std::string> formula_for(std::string_view field) const {
        const FieldFormula* formula =
            has_results_ ? nullptr : prototype_.find_formula(Component::about.name, field);
        return formula != nullptr ? std::optional{wording_.amount(formula->formula)} : std::nullopt;
    }

    template <class Component>
    void add(std::string_view key, const Component& component) {
        std::vector<PlaceholderValue> values = placeholder_values_of(localizer_, component, wording_);
        for (PlaceholderValue& each : values) {
            each.value = formula_for<Component>(each.name).value_or(each.value);
        }
        phrases_.push_back(localizer_(key, values));
    }

    void add_attack(const Attack& attack) {
        for (const auto& [key, applies] : {std::pair{"attack_damage", !prototype_.find<Actor>()},
                                           {"attack_reach", attack.reach > 1},
                                           {"attack_sweep", attack.sweep},
                                           {"attack_shove", attack.shove > 0},
                                           {"attack_lunge", attack.lunge},
                                           {"attack_pierce", attack.pierce},
                                           {"attack_beam", attack.beam},
                                           {"attack_oil", attack.oil > 0},
                                           {"attack_type", !attack.type.empty()},
                                           {"attack_windup", attack.windup && prototype_.mind}}) {
            if (applies) {
                add(key, attack);
            }
        }
    }

    void add_stats(const Stats& stats) {
        ecs::each_field(stats, [&](const ecs::Field& field, int amount) {
            if (prevents_healing(field.name, amount)) {
                phrases_.push_back(localizer_("stat_no_healing"));
            } else if (const std::optional<std::string> formula = formula_for<Stats>(field.name);
                       formula || amount != 0) {
                const std::string_view key = !is_numeric_stat(localizer_, field.name)
                                                 ? (formula ? "property_at_times" : "property_flag")
                                             : formula    ? "property_formula"
                                             : amount > 0 ? "property_more"
                                                          : "property_less";
                phrases_.push_back(
                    localizer_(key, {{"name", stat_name(localizer_, field.name)},
                                     {"amount", formula.value_or(stat_value_text(
                                                    localizer_, field.name, std::to_string(std::abs(amount))))}}));
            }
        });
    }

    void add_item(const Item& item) {
        if (item.range > 0) {
            add("item_range", item);
        }
        if (item.instant) {
            add("item_instant", item);
        }
        if (prototype_.has_trigger(TriggerType::land) || (prototype_.find<Attack>() && item.stacks)) {
            phrases_.push_back(localizer_("item_thrown", {{"range", localizer_.catalog().rules().throw_range}}));
        }
    }

    const Localizer& localizer_;
    const Prototype& prototype_;
    bool has_results_;
    FormulaWording wording_{localizer_, {}, prototype_.find<Item>() || prototype_.find<Boon>()};
    std::vector<std::string> phrases_;
};

} // namespace

std::vector<std::string> property_texts(const Localizer& localizer, const Prototype& prototype, bool has_results) {
    return PropertyLister{localizer, prototype, has_results}.list();
}

std::string weapon_text(const Localizer& localizer, const Prototype& prototype, bool has_results) {
    return prototype.find<Attack>() && !prototype.find<Actor>()
               ? property_texts(localizer, prototype, has_results).front()
               : "";
}

// The name and the unit of a stat both come from its line of text, such as "speed {amount}%".

std::string stat_name(const Localizer& localizer, std::string_view stat) {
    std::string name = localizer(fmt::format("stat_{}", stat), {{"amount", ""}});
    return name.erase(name.find_last_not_of(" %") + 1);
}

bool is_numeric_stat(const Localizer& localizer, std::string_view stat) {
    return localizer.has_placeholder(fmt::format("stat_{}", stat), "amount");
}

std::string stat_value_text(const Localizer& localizer, std::string_view stat, const std::string& amount) {
    return !is_numeric_stat(localizer, stat)                        ? ""
           : localizer(fmt::format("stat_{}", stat)).ends_with('%') ? amount + "%"
                                                                    : amount;
}

bool prevents_healing(std::string_view stat, int amount) {
    return stat == "healing" && amount <= -1000;
}

std::vector<std::string> equipment_differences(const Localizer& localizer, const Prototype& worn,
                                               const Prototype& next) {
    std::vector<std::string> changes;
    const auto add_change = [&](const std::string& key, int change) {
        if (change != 0) {
            changes.push_back(localizer(key, {{"amount", fmt::format("{:+}", change)}}));
        }
    };
    if (const auto &old = worn.find<Attack>(), &replacement = next.find<Attack>(); old && replacement) {
        add_change("compared_least", replacement->damage.range().min - old->damage.range().min);
        add_change("compared_most", replacement->damage.range().max - old->damage.range().max);
        add_change("stat_accuracy", replacement->accuracy - old->accuracy);
        add_change("stat_reach", replacement->reach - old->reach);
    }
    const Stats old = worn.find<Stats>().value_or(Stats{});
    const Stats replacement = next.find<Stats>().value_or(Stats{});
    ecs::each_member<Stats>([&](const ecs::Field& field, auto stat) {
        add_change(fmt::format("stat_{}", field.name), replacement.*stat - old.*stat);
    });
    return changes;
}

} // namespace game::messages

#include "game/content/definition_inheritance.hpp"

#include "game/content/mod_limits.hpp"
#include "game/content/table_merge.hpp"
#include "game/model/catalog.hpp"

#include <fmt/format.h>

namespace game::content {
namespace {

using DefinitionStatus = ContentDefinition::DefinitionMergeStatus;

/// Converts a struct's default values to TOML, so that patch operators such as `add` can modify them. Only numbers,
/// formulas, ranges and lists are included, because those operators apply to no other defaults.
template <class T>
std::optional<TomlValue> defaults_as_toml(const T& defaults) {
    if constexpr (std::is_same_v<T, int>) {
        return TomlValue{std::int64_t{defaults}, {}};
    } else if constexpr (std::is_same_v<T, Formula>) {
        return defaults.text.empty() ? defaults_as_toml(defaults.constant) : TomlValue{defaults.text, {}};
    } else if constexpr (std::is_same_v<T, IntRange>) {
        return TomlValue{TomlValue::TomlList{{std::int64_t{defaults.min}, {}}, {std::int64_t{defaults.max}, {}}},
                         {}};
    } else if constexpr (requires { defaults.has_value(); }) {
        return defaults_as_toml(typename T::value_type{});
    } else if constexpr (requires { T{}.emplace_back(); }) {
        return TomlValue{TomlValue::TomlList{}, {}};
    } else if constexpr (ecs::Described<T>) {
        TomlValue::TomlTable entries;
        ecs::each_field(defaults, [&](const ecs::Field& field, const auto& member) {
            if (const std::optional<TomlValue> value = defaults_as_toml(member);
                value && field.role != ecs::Field::Role::required && field.role != ecs::Field::Role::state) {
                entries.push_back({std::string{field.name}, {}, *value});
            }
        });
        std::ranges::sort(entries, {}, &TomlValue::TomlTableEntry::key);
        return entries.empty() ? std::nullopt : std::optional{TomlValue{std::move(entries), {}}};
    } else {
        return std::nullopt;
    }
}

/// Returns the value of `key` in the last patch that sets it, or else in the original definition. Returns null if
/// the key is never set.
const TomlValue* last_value_for_key(const ContentDefinition& definition, std::string_view key) {
    const TomlValue* found = nullptr;
    for (const TomlValue& layer : definition.layers) {
        found = layer.find(key) != nullptr ? layer.find(key) : found;
    }
    return found;
}

bool is_flag_set(const ContentDefinition& definition, std::string_view key, ModLoadProblems& problems) {
    const TomlValue* flag = last_value_for_key(definition, key);
    if (flag != nullptr && flag->as<bool>() == nullptr) {
        problems.add_error(flag->origin, fmt::format("'{}' must be true or false, not {}", key, flag->type_name()));
        return false;
    }
    return flag != nullptr && *flag->as<bool>();
}

TomlValue without_meta_keys(const TomlValue& layer) {
    const auto is_meta_key = [](const TomlValue::TomlTableEntry& entry) {
        return std::ranges::count(ContentDefinition::meta_keys, entry.key) > 0;
    };
    TomlValue::TomlTable entries;
    entries.reserve(layer.entries().size());
    std::ranges::remove_copy_if(layer.entries(), std::back_inserter(entries), is_meta_key);
    return {std::move(entries), layer.origin};
}

/// A summary describes the data that its author saw. So it goes out of date if a child or another mod changes that
/// data and writes no new summary. A translation does not count as a new summary.
ContentDefinition::TextState text_state_of(const ContentDefinition& definition, const ContentDefinition* parent) {
    using enum ContentDefinition::TextState;
    ContentDefinition::TextState state = parent != nullptr ? parent->text_state : current;
    bool has_own_summary = false;
    for (const TomlValue& layer : definition.layers) {
        const bool is_own = layer.origin.source->mod == &definition.mod();
        if (!is_own && !layer.origin.source->mod->language.empty()) {
            continue;
        }
        if (layer.find("summary") != nullptr) {
            state = current;
            has_own_summary = true;
        } else if (!is_own || (parent != nullptr && !has_own_summary)) {
            const bool changes_behaviour = layer.find("on") != nullptr || layer.find("mind") != nullptr;
            state = std::max(state, changes_behaviour                               ? behaviour_changed
                                    : is_own && &parent->mod() == &definition.mod() ? current
                                                                                    : numbers_changed);
        }
    }
    return state;
}

/// Resolves `extends` for all definitions of one kind. Each parent is resolved before its children.
class InheritanceResolver {
public:
    /// `cost` counts the values that merging has copied or compared so far. All kinds of definition share this
    /// counter, so that one limit covers the total work.
    InheritanceResolver(DefinitionIndex& definitions, std::string_view kind, TomlValue defaults,
                        ModLoadProblems& problems, std::size_t& cost)
        : definitions_{definitions}, all_{definitions.of_kind(kind)}, defaults_{std::move(defaults)},
          problems_{problems}, cost_{cost}, visited_(all_.size()), depths_(all_.size()) {}

    /// For each definition, follows `extends` up to a root or an already resolved ancestor, then resolves that
    /// chain from parent to child. Finally assigns catalog indexes.
    void resolve_all() {
        std::vector<ContentDefinition*> chain;
        for (ContentDefinition& start : all_) {
            ContentDefinition* current = &start;
            for (; current != nullptr && !visited_[index_of(*current)]; current = parent_of(*current)) {
                visited_[index_of(*current)] = true;
                chain.push_back(current);
            }
            for (; !chain.empty(); current = chain.back(), chain.pop_back()) {
                inherit_from(*chain.back(), current);
            }
        }
        int number = 0;
        for (ContentDefinition& definition : all_) {
            definition.catalog_index = definition.status == DefinitionStatus::concrete ? number++ : -1;
        }
    }

private:
    [[nodiscard]] std::size_t index_of(const ContentDefinition& definition) const {
        return static_cast<std::size_t>(&definition - all_.data());
    }

    /// Returns the definition that `child` extends, or null if it has no `extends` key. An unknown or circular
    /// parent is reported, marks `child` as incomplete, and also gives null.
    ContentDefinition* parent_of(ContentDefinition& child) {
        const TomlValue* name = last_value_for_key(child, "extends");
        if (name == nullptr) {
            return nullptr;
        }
        if (name->as<std::string>() == nullptr) {
            problems_.add_error(name->origin,
                                fmt::format("'extends' must be an id in quotes, not {}", name->type_name()));
        } else if (const ContentDefinition* parent =
                       definitions_.resolve(child.kind, name->text(), name->origin, problems_)) {
            if (const std::size_t parent_index = index_of(*parent);
                !visited_[parent_index] || depths_[parent_index] > 0) {
                return &all_[parent_index];
            }
            problems_.add_error(name->origin,
                                fmt::format("{} '{}' ends up extending itself{}", child.kind, short_name(child.id),
                                            parent == &child ? "; give another mod's by its full id" : ""));
        }
        child.incomplete = true;
        return nullptr;
    }

    void inherit_from(ContentDefinition& child, const ContentDefinition* parent) {
        const std::size_t depth = parent != nullptr ? depths_[index_of(*parent)] + 1 : 1;
        depths_[index_of(child)] = depth;
        if (depth == limits::extends_depth + 1) {
            problems_.add_error(child.origin,
                                fmt::format("a line of 'extends' is at most {} long", limits::extends_depth));
        }
        const bool too_deep = depth > limits::extends_depth;
        child.incomplete = child.incomplete || too_deep;
        merge_layers(child, too_deep ? nullptr : parent);
    }

    void merge_layers(ContentDefinition& child, const ContentDefinition* parent) {
        child.status = is_flag_set(child, "remove", problems_)     ? DefinitionStatus::removed
                       : is_flag_set(child, "abstract", problems_) ? DefinitionStatus::abstract
                                                                   : DefinitionStatus::concrete;
        child.incomplete = child.incomplete || (parent != nullptr && parent->incomplete);
        child.text_state = text_state_of(child, parent);
        child.value = parent != nullptr ? parent->value : TomlValue{TomlValue::TomlTable{}, child.origin};
        ModLoadProblems ignored_problems;
        for (const TomlValue& layer : child.layers) {
            child.incomplete = child.incomplete || !layer.origin.source->unparsed_text.empty();
            if (cost_ > limits::total_values) {
                child.incomplete = true;
                child.value = {TomlValue::TomlTable{}, child.origin};
                return;
            }
            child.value = merge_values(&child.value, without_meta_keys(layer), &defaults_,
                                       child.incomplete ? ignored_problems : problems_, cost_)
                              .value_or(child.value);
            if (cost_ > limits::total_values) {
                problems_.add_error(
                    layer.origin,
                    fmt::format("all definitions together, with what they inherit, have at most {} values",
                                limits::total_values));
            }
        }
    }

    const DefinitionIndex& definitions_;
    std::span<ContentDefinition> all_;
    TomlValue defaults_;
    ModLoadProblems& problems_;
    std::size_t& cost_;
    std::vector<bool> visited_;
    /// The length of each definition's inheritance chain, including the definition itself. Zero until the
    /// definition is resolved.
    std::vector<std::size_t> depths_;
};

} // namespace

void resolve_inheritance(DefinitionIndex& definitions, ModLoadProblems& problems) {
    std::size_t cost = 0;
    Catalog::each_kind([&]<class T>(std::type_identity<T>) {
        InheritanceResolver{definitions, T::about.name, defaults_as_toml(T{}).value_or(TomlValue{}), problems, cost}
            .resolve_all();
    });
}

} // namespace game::content

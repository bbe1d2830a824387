#include "ecs/detail/system_access.hpp"

#include <algorithm>

namespace ecs::detail {

void SystemAccess::begin_parameter() {
    parameters_.emplace_back().in_turn_id = in_turn_id_;
}

void SystemAccess::begin_in_turn() {
    in_turn_id_ = parameters_.size() + 1;
}

void SystemAccess::end_in_turn() {
    in_turn_id_ = 0;
}

void SystemAccess::add_access(AccessedDataKind kind, const TypeInfo& type, AccessMode mode) {
    if (mode != AccessMode::none) {
        entries_.push_back({kind, &type, mode, parameters_.size() - 1});
    }
}

void SystemAccess::add_filter(const TypeInfo& type, ComponentRequirement presence) {
    if (presence != ComponentRequirement::optional) {
        (presence == ComponentRequirement::required ? parameters_.back().with : parameters_.back().without)
            .push_back(&type);
    }
}

bool SystemAccess::DataAccessEntry::conflicts_with(const DataAccessEntry& other) const {
    return kind == other.kind && *type == *other.type &&
           (mode == AccessMode::write || other.mode == AccessMode::write);
}

bool SystemAccess::SystemParamRequirements::is_disjoint_from(const SystemParamRequirements& other) const {
    return (in_turn_id != 0 && in_turn_id == other.in_turn_id) ||
           std::ranges::find_first_of(with, other.without) != with.end() ||
           std::ranges::find_first_of(without, other.with) != without.end();
}

void SystemAccess::check_parameters(std::string_view system) const {
    if (exclusive_ && (uses_commands_ || std::ranges::any_of(entries_, [](const DataAccessEntry& entry) {
                           return entry.kind == AccessedDataKind::component;
                       }))) {
        throw_error({"system ", system, " takes the World, so it cannot also take a query or Commands"});
    }
    for (const DataAccessEntry& a : entries_) {
        for (const DataAccessEntry& b : entries_) {
            if (a.parameter < b.parameter && a.conflicts_with(b) &&
                !parameters_[a.parameter].is_disjoint_from(parameters_[b.parameter])) {
                throw_error({"system ", system, " has two parameters that reach ", a.type->name,
                             " and one writes it: keep queries apart with Without, or put them in ecs::InTurn"});
            }
        }
    }
}

bool SystemAccess::conflicts_with(const SystemAccess& other) const {
    const auto conflict = [](const DataAccessEntry& a, const DataAccessEntry& b) { return a.conflicts_with(b); };
    return exclusive_ || other.exclusive_ ||
           std::ranges::find_first_of(entries_, other.entries_, conflict) != entries_.end();
}

void SystemAccess::merge(const SystemAccess& other) {
    entries_.insert(entries_.end(), other.entries_.begin(), other.entries_.end());
    uses_commands_ = uses_commands_ || other.uses_commands_;
    exclusive_ = exclusive_ || other.exclusive_;
}

} // namespace ecs::detail

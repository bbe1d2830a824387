#include "ecs/detail/access.hpp"

#include <algorithm>

namespace ecs::detail {

void Access::begin_parameter() {
    parameters_.emplace_back().turns = turns_;
}

void Access::begin_turns() {
    turns_ = parameters_.size() + 1;
}

void Access::end_turns() {
    turns_ = 0;
}

void Access::claim(Realm realm, const Type& type, Use use) {
    if (use != Use::none) {
        claims_.push_back({realm, &type, use, parameters_.size() - 1});
    }
}

void Access::narrow(const Type& type, Need need) {
    if (need != Need::either) {
        (need == Need::present ? parameters_.back().with : parameters_.back().without).push_back(&type);
    }
}

bool Access::Claim::clashes_with(const Claim& other) const {
    return realm == other.realm && type == other.type && (use == Use::write || other.use == Use::write);
}

bool Access::Parameter::never_meets(const Parameter& other) const {
    return (turns != 0 && turns == other.turns) || std::ranges::find_first_of(with, other.without) != with.end() ||
           std::ranges::find_first_of(without, other.with) != without.end();
}

void Access::check(std::string_view system) const {
    if (exclusive_ && (defers_ || std::ranges::any_of(claims_, [](const Claim& claim) {
                           return claim.realm == Realm::component;
                       }))) {
        refuse({"system ", system, " takes the World, so it cannot also take a query or Commands"});
    }
    for (const Claim& a : claims_) {
        for (const Claim& b : claims_) {
            if (a.parameter < b.parameter && a.clashes_with(b) &&
                !parameters_[a.parameter].never_meets(parameters_[b.parameter])) {
                refuse({"system ", system, " has two parameters that reach ", a.type->name,
                        " and one writes it: keep queries apart with Without, or put them in ecs::InTurn"});
            }
        }
    }
}

bool Access::conflicts_with(const Access& other) const {
    const auto clash = [](const Claim& a, const Claim& b) { return a.clashes_with(b); };
    return exclusive_ || other.exclusive_ ||
           std::ranges::find_first_of(claims_, other.claims_, clash) != claims_.end();
}

void Access::merge(const Access& other) {
    claims_.insert(claims_.end(), other.claims_.begin(), other.claims_.end());
    defers_ = defers_ || other.defers_;
    exclusive_ = exclusive_ || other.exclusive_;
}

} // namespace ecs::detail

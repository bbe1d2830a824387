#pragma once

#include "ecs/detail/pool.hpp"

namespace ecs::detail {

/// Keeps the members of a group together as components come and go. They are the front of each
/// pool that it owns, in the same order; a group that owns none lists them in a set of its own.
///
///     Position   [ a b c | d e | f g ]
///     Velocity   [ a b c | d e | h ]
///     Sprite     [ a b c | i j ]
///                  inner ^     ^ outer
class Grouping {
public:
    /// `required` includes `owned`.
    struct Rule {
        std::vector<AnyPool*> owned;
        std::vector<AnyPool*> required;
        std::vector<AnyPool*> excluded;
    };

    /// Gathers the members that exist, and has its pools report from then on.
    explicit Grouping(Rule rule);

    [[nodiscard]] bool follows(const Rule& rule) const;
    /// Refuses a rule that owns one of this group's pools without nesting in it or around it.
    void check_beside(const Rule& rule) const;

    [[nodiscard]] const SparseSet& set() const { return rule_.owned.empty() ? members_ : rule_.owned[0]->set(); }
    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] bool owns(const AnyPool& pool) const;
    [[nodiscard]] bool excludes(const AnyPool& pool) const;
    /// Greater for a group than for any that it nests in.
    [[nodiscard]] std::size_t strictness() const;

    /// Takes the entity in if it qualifies and is not yet a member.
    void admit(std::uint32_t index);
    /// Puts the entity out if it is a member.
    void expel(std::uint32_t index);

private:
    void move_to_edge(std::uint32_t index);

    Rule rule_;
    SparseSet members_;
    std::size_t size_ = 0;
};

} // namespace ecs::detail

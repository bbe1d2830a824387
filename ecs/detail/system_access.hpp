#pragma once

#include "ecs/detail/query_term_traits.hpp"

namespace ecs::detail {

/// Records which components, resources and events a system reads and writes. Used to reject conflicting parameters,
/// and to decide which systems can run in parallel.
class SystemAccess {
public:
    enum class AccessedDataKind { component, resource, event };

    /// Starts recording which data the system's next parameter reads and writes. Two accesses by the same parameter
    /// never count as a conflict.
    void begin_parameter();
    /// Starts recording an `InTurn` parameter, which holds several queries that a system uses one at a time. The
    /// queries recorded until `end_in_turn` may access the same component, even if one of them writes it.
    void begin_in_turn();
    void end_in_turn();

    /// Records that the current parameter reads or writes `type`.
    void add_access(AccessedDataKind kind, const TypeInfo& type, AccessMode mode);
    /// Records that the current query requires or excludes a component. Two queries cannot match the same entity if
    /// one requires a component that the other excludes.
    void add_filter(const TypeInfo& type, ComponentRequirement presence);
    void set_uses_commands() { uses_commands_ = true; }
    void set_exclusive() { exclusive_ = true; }

    [[nodiscard]] bool uses_commands() const { return uses_commands_; }
    [[nodiscard]] bool exclusive() const { return exclusive_; }

    /// Throws `Error` if two parameters can access the same data and one of them writes it. Also throws if the
    /// system takes `World&` together with `Commands` or a query that accesses components.
    void check_parameters(std::string_view system) const;
    /// True if the two systems cannot run in parallel.
    [[nodiscard]] bool conflicts_with(const SystemAccess& other) const;
    /// Adds the reads and writes of a function that runs together with this system: its run condition, or a system
    /// joined to it with `pipe`. That function runs before or after this system and never at the same time, so the
    /// two are not checked for conflicts.
    void merge(const SystemAccess& other);

private:
    struct DataAccessEntry {
        AccessedDataKind kind;
        const TypeInfo* type;
        AccessMode mode;
        std::size_t parameter;

        [[nodiscard]] bool conflicts_with(const DataAccessEntry& other) const;
    };
    struct SystemParamRequirements {
        /// Identifies the `InTurn` (a set of queries that a system uses one at a time) that contains this
        /// parameter, or 0 if there is none.
        std::size_t in_turn_id = 0;
        std::vector<const TypeInfo*> with;
        std::vector<const TypeInfo*> without;

        [[nodiscard]] bool is_disjoint_from(const SystemParamRequirements& other) const;
    };

    std::vector<DataAccessEntry> entries_;
    std::vector<SystemParamRequirements> parameters_;
    std::size_t in_turn_id_ = 0;
    bool uses_commands_ = false;
    bool exclusive_ = false;
};

} // namespace ecs::detail

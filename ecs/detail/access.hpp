#pragma once

#include "ecs/detail/term.hpp"

namespace ecs::detail {

/// What a system's parameters read and write.
class Access {
public:
    enum class Realm { component, resource, event };

    /// Starts the claims of one more parameter. A parameter never conflicts with itself.
    void begin_parameter();
    /// Until `end_turns`, parameters are used one at a time, so they may overlap.
    void begin_turns();
    void end_turns();

    void claim(Realm realm, const Type& type, Use use);
    /// The current query holds only entities with, or without, this component.
    void narrow(const Type& type, Need need);
    void claim_commands() { defers_ = true; }
    void claim_world() { exclusive_ = true; }

    [[nodiscard]] bool defers() const { return defers_; }
    [[nodiscard]] bool exclusive() const { return exclusive_; }

    /// Refuses two parameters that could hand out the same data, one of them to write.
    void check(std::string_view system) const;
    [[nodiscard]] bool conflicts_with(const Access& other) const;
    /// Adds the claims of something that runs just before or after, never at the same time.
    void merge(const Access& other);

private:
    struct Claim {
        Realm realm;
        const Type* type;
        Use use;
        std::size_t parameter;

        [[nodiscard]] bool clashes_with(const Claim& other) const;
    };
    struct Parameter {
        std::size_t turns = 0;
        std::vector<const Type*> with;
        std::vector<const Type*> without;

        [[nodiscard]] bool never_meets(const Parameter& other) const;
    };

    std::vector<Claim> claims_;
    std::vector<Parameter> parameters_;
    std::size_t turns_ = 0;
    bool defers_ = false;
    bool exclusive_ = false;
};

} // namespace ecs::detail

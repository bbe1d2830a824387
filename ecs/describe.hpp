#pragma once

// A struct lists its fields once, and whatever needs to treat it generically (a loader, a save, a
// schema, the inspector) walks that list.
//
//     struct Health {
//         int max = 1;
//         int lost = 0;
//
//         static constexpr ecs::About about{"health", "How much harm it can take."};
//         static void fields(auto& list) {
//             list.field(&Health::max, "max", "Health when whole.", {1, 9999});
//             list.state(&Health::lost, "lost", "Wounds not yet healed.");
//         }
//     };

#include <cstdint>
#include <limits>
#include <string_view>
#include <type_traits>

namespace ecs {

struct About {
    std::string_view name;
    std::string_view meaning;
};

/// Both ends are included.
struct Range {
    std::int64_t min = std::numeric_limits<std::int64_t>::min();
    std::int64_t max = std::numeric_limits<std::int64_t>::max();
};

struct Field {
    enum class Role {
        /// Data may set it.
        optional,
        /// Data must set it.
        required,
        /// Data may set what it starts as, and the running program changes it.
        initial,
        /// Only the running program sets it.
        state
    };

    std::string_view name;
    std::string_view meaning;
    Range range;
    Role role;
};

namespace detail {

template <class Visit>
struct FieldList {
    Visit& visit;

    template <class Member>
    void field(Member member, std::string_view name, std::string_view meaning, Range range = {}) {
        visit(Field{name, meaning, range, Field::Role::optional}, member);
    }
    template <class Member>
    void required(Member member, std::string_view name, std::string_view meaning, Range range = {}) {
        visit(Field{name, meaning, range, Field::Role::required}, member);
    }
    template <class Member>
    void initial(Member member, std::string_view name, std::string_view meaning, Range range = {}) {
        visit(Field{name, meaning, range, Field::Role::initial}, member);
    }
    template <class Member>
    void state(Member member, std::string_view name, std::string_view meaning, Range range = {}) {
        visit(Field{name, meaning, range, Field::Role::state}, member);
    }
};

} // namespace detail

template <class T>
concept Described = std::is_same_v<decltype(T::about), const About>;

/// Calls `visit(const Field&, pointer_to_member)` for each field, in the order listed. A tag needs no list.
template <Described T, class Visit>
void each_member([[maybe_unused]] Visit visit) {
    if constexpr (!std::is_empty_v<T>) {
        detail::FieldList<Visit> list{visit};
        T::fields(list);
    }
}

/// Calls `visit(const Field&, value&)` for each field of one object.
template <Described T, class Visit>
void each_field(T& object, Visit visit) {
    each_member<T>([&](const Field& field, auto member) { visit(field, object.*member); });
}

} // namespace ecs

#pragma once

// Reflection for structs. A struct lists its fields once, and all generic code (a data loader, the serializer, a
// schema generator, the inspector) iterates over that list.
//
//     struct Health {
//         int max = 1;
//         int lost = 0;
//
//         static constexpr ecs::About about{"health", "How much damage the entity can take."};
//         static void fields(auto& list) {
//             list.field(&Health::max, "max", "Health when unhurt.", {1, 9999});
//             list.state(&Health::lost, "lost", "Damage not yet healed.");
//         }
//     };
//
//     ecs::each_field(health, [](const ecs::Field& field, int& value) { std::cout << field.name << value; });
//
// Declare each field with `list.field`, `list.required`, `list.initial` or `list.state`. They differ only in the
// `Field::Role` that they give the field.

#include "ecs/traits.hpp"

#include <cstdint>
#include <limits>
#include <string_view>
#include <type_traits>

namespace ecs {

/// A struct's name, as used in data files and snapshots, and a description for people to read.
struct About {
    std::string_view name;
    std::string_view description;
};

/// The allowed values of an integer field. Both `min` and `max` are allowed.
struct Range {
    std::int64_t min = std::numeric_limits<std::int64_t>::min();
    std::int64_t max = std::numeric_limits<std::int64_t>::max();
};

/// Metadata for one field of a struct: its stored name, description, allowed range and role.
struct Field {
    /// Says whether a field is set by data files, by the running program, or by both.
    enum class Role {
        /// A data file may set the field. Declared with `list.field`.
        optional,
        /// A data file must set the field.
        required,
        /// A data file may set the field's starting value, and the running program changes it.
        initial,
        /// Only the running program sets the field.
        state
    };

    std::string_view name;
    std::string_view description;
    Range range;
    Role role;
};

namespace detail {

/// The type of the `list` argument of `fields`, the function in which a struct declares its fields for reflection.
/// Each call that declares a field passes that field on to a visitor callback.
template <class Visit>
struct FieldList {
    Visit& visit;

    template <class Member>
    void field(Member member, std::string_view name, std::string_view description, Range range = {}) {
        visit(Field{name, description, range, Field::Role::optional}, member);
    }
    template <class Member>
    void required(Member member, std::string_view name, std::string_view description, Range range = {}) {
        visit(Field{name, description, range, Field::Role::required}, member);
    }
    template <class Member>
    void initial(Member member, std::string_view name, std::string_view description, Range range = {}) {
        visit(Field{name, description, range, Field::Role::initial}, member);
    }
    template <class Member>
    void state(Member member, std::string_view name, std::string_view description, Range range = {}) {
        visit(Field{name, description, range, Field::Role::state}, member);
    }
};

} // namespace detail

/// True for a struct that supports reflection: it has a `static constexpr ecs::About about` member.
template <class T>
concept Described = std::is_same_v<decltype(detail::TraitsOf<T>::about), const About>;

/// The name and description of a type that supports reflection.
template <Described T>
inline constexpr const About& about_of = detail::TraitsOf<T>::about;

/// Calls `visit(const Field&, pointer_to_member)` for each field of `T`, in the order listed. An empty struct does
/// not need a `fields` function.
template <Described T, class Visit>
void each_member([[maybe_unused]] Visit visit) {
    if constexpr (!std::is_empty_v<T>) {
        detail::FieldList<Visit> list{visit};
        detail::TraitsOf<T>::fields(list);
    }
}

/// Calls `visit(const Field&, value&)` for each field of `object`, in the order listed.
template <Described T, class Visit>
void each_field(T& object, Visit visit) {
    each_member<T>([&](const Field& field, auto member) { visit(field, object.*member); });
}

} // namespace ecs

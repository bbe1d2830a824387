#pragma once

#include "ecs/describe.hpp"
#include "ecs/hierarchy.hpp"

#include <string>

namespace ecs {
namespace detail {

std::string to_text(Entity entity);
std::string to_text(double number);

/// Formats a value for debug output. Returns "?" for an unsupported type.
template <class T>
std::string to_text(const T& value) {
    if constexpr (Described<T>) {
        std::string text;
        each_field(value, [&](const Field& field, const auto& member) {
            text.append(text.empty() ? "" : ", ").append(field.name).append(": ").append(to_text(member));
        });
        return "{" + text + "}";
    } else if constexpr (std::is_same_v<T, bool>) {
        return value ? "true" : "false";
    } else if constexpr (std::is_floating_point_v<T>) {
        return to_text(static_cast<double>(value));
    } else if constexpr (std::is_integral_v<T>) {
        return std::to_string(value);
    } else if constexpr (std::is_enum_v<T>) {
        return std::to_string(static_cast<std::underlying_type_t<T>>(value));
    } else if constexpr (std::is_convertible_v<T, std::string_view>) {
        return std::string{"\""}.append(value).append("\"");
    } else if constexpr (requires { value.has_value(); }) {
        return value ? to_text(*value) : "none";
    } else if constexpr (requires { value.begin(); }) {
        std::string text;
        for (const auto& element : value) {
            text.append(text.empty() ? "" : ", ").append(to_text(element));
        }
        return "[" + text + "]";
    } else {
        return "?";
    }
}

} // namespace detail

/// Prints a world as text, for debugging. Every component is listed by its type name. Field values are printed only
/// for the types that were passed to `show`.
///
///     std::cout << ecs::Dump{}.show<Health, Position>().text(world);
class Dump {
public:
    /// Turns on printing of field values for these component types. Returns `*this`, for chaining.
    template <Described... Cs>
    Dump& show() {
        (printers_.push_back({&detail::type_of<Cs>, print<Cs>}), ...);
        return *this;
    }

    /// Returns one line of text for each of the entity's components, sorted by name. A dead entity has no lines.
    [[nodiscard]] std::vector<std::string> components(const World& world, Entity entity) const;
    /// Returns the text for every entity and its components, with children indented under their parents.
    [[nodiscard]] std::string text(const World& world) const;

private:
    struct ComponentPrinter {
        const detail::TypeInfo* type;
        std::string (*print)(const World&, Entity);
    };

    template <class C>
    static std::string print(const World& world, Entity entity) {
        return detail::to_text(world.get<C>(entity));
    }

    std::vector<ComponentPrinter> printers_;
};

} // namespace ecs

#pragma once

#include "ecs/describe.hpp"
#include "ecs/hierarchy.hpp"

#include <string>

namespace ecs {
namespace detail {

std::string to_text(Entity entity);
std::string to_text(double number);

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

/// Puts a world into words. It names every component, and shows the fields of the described types
/// that it has been told of.
class Dump {
public:
    template <Described... Cs>
    Dump& show() {
        (printers_.push_back({&detail::type_of<Cs>, print<Cs>}), ...);
        return *this;
    }

    /// One line for each component of the entity.
    [[nodiscard]] std::vector<std::string> components(const World& world, Entity entity) const;
    /// Every entity and its components, with children indented under their parents.
    [[nodiscard]] std::string text(const World& world) const;

private:
    struct Printer {
        const detail::Type* type;
        std::string (*print)(const World&, Entity);
    };

    template <class C>
    static std::string print(const World& world, Entity entity) {
        return detail::to_text(world.get<C>(entity));
    }

    std::vector<Printer> printers_;
};

} // namespace ecs

#pragma once

#include "ecs/ecs.hpp"

#include <gmock/gmock.h>

#include <functional>
#include <set>

using ecs::Entity;
using ecs::View;
using ecs::World;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

/// A test component. Each `N` gives a distinct component type.
template <int N>
struct Number {
    int value = 0;
};
using ComponentA = Number<0>;
using ComponentB = Number<1>;
using ComponentC = Number<2>;

struct Tag {};

struct TrackedTestComponent {
    static constexpr bool tracked = true;
    int value = 0;
};

struct StableAddressTestComponent {
    static constexpr bool stable = true;
    int value = 0;
};

template <class Query>
std::vector<Entity> entities_of(const Query& query) {
    std::vector<Entity> entities;
    for (const auto row : query) {
        entities.push_back(std::get<0>(row));
    }
    return entities;
}

template <class T>
std::vector<int> values_of(const World& world) {
    std::vector<int> values;
    world.view<const T>().each([&](Entity, const T& component) { values.push_back(component.value); });
    return values;
}

inline std::vector<Entity> to_vector(ecs::Tree::DescendantRange range) {
    std::vector<Entity> entities;
    for (const Entity entity : range) {
        entities.push_back(entity);
    }
    return entities;
}

/// Returns the message of the `ecs::Error` that `call` throws, or an empty string if it does not throw.
inline std::string error_message_of(const std::function<void()>& call) {
    try {
        call();
    } catch (const ecs::Error& error) {
        return error.what();
    }
    return {};
}

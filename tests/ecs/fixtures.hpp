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

/// As many different components as a test needs.
template <int N>
struct Number {
    int value = 0;
};
using A = Number<0>;
using B = Number<1>;
using C = Number<2>;

struct Tag {};

struct Watched {
    static constexpr bool tracked = true;
    int value = 0;
};

struct Anchored {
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

inline std::vector<Entity> listed(ecs::Tree::Range range) {
    std::vector<Entity> entities;
    for (const Entity entity : range) {
        entities.push_back(entity);
    }
    return entities;
}

/// The message of the `ecs::Error` that the call throws, or nothing.
inline std::string refusal_of(const std::function<void()>& call) {
    try {
        call();
    } catch (const ecs::Error& error) {
        return error.what();
    }
    return {};
}

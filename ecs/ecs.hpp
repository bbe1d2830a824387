#pragma once

// A sparse-set entity component system (ECS).
//
// An entity is an id. A component is a struct that belongs to an entity. The `World` stores all components of one
// type in one pool. A `View` iterates over the entities that have a given set of components. A system is a function
// whose parameters (views, resources, events, `Commands`) come from the world. A `Dispatcher` runs a list of
// systems, and `Scenes` chooses which dispatcher runs.
//
// A "structural change" is anything that creates or destroys an entity, adds or removes a component, reorders a
// pool or changes the hierarchy. Most systems cannot make one directly, so they record it in `Commands`.
//
// Read the files in this order. Each builds on the files listed before it:
//
//     detail/entity_table     which entities are alive, and which pools each is in
//     detail/sparse_set       a set of entity indices, stored without gaps
//     detail/component_pool   a sparse set, plus one component for each entity in it
//     detail/query_loop       the search for the entities that several pools have in common
//     view                    that search, with types
//     world                   the owner of all pools, resources and event queues
//     hierarchy, dirty        parents and children, and dirty flags that propagate to children
//     commands, system        deferred changes, and functions as systems (see parameters.hpp)
//     dispatcher              runs systems in order, on one thread or several
//     scenes, states          state machines: for the whole program, and for one entity
//
// The other headers add sorting (sort, tidy), copying (clone), reflection (describe), debug printing (dump) and
// serialization (snapshot, pack). Include the serialization headers yourself if you need them. Nothing in
// `ecs::detail` is public, and neither is any function that takes or returns one of its types.

#include "ecs/clone.hpp"
#include "ecs/describe.hpp"
#include "ecs/dump.hpp"
#include "ecs/scenes.hpp"
#include "ecs/sort.hpp"
#include "ecs/states.hpp"
#include "ecs/tidy.hpp"

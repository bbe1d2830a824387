#pragma once

// A sparse-set entity component system. Each layer builds on those above it:
//
//     detail/ids          which entities are alive, and which pools each is in
//     detail/sparse_set   a set of entities with no gaps
//     detail/pool         a sparse set with components beside it
//     view                the entities that some pools have in common, and groups of them
//     world               pools, resources and events under one roof
//     hierarchy, dirty    parents and children, and what has changed among them
//     commands, system    functions whose parameters the world supplies (see parameters.hpp)
//     dispatcher          systems in order, on one thread or several
//     scenes, states      state machines: of dispatchers, and of components
//
// Beside them: sort, describe, dump, and snapshot, which is not included here. Nothing in `ecs::detail` is public,
// and neither is anything that takes or gives one of its types.

#include "ecs/describe.hpp"
#include "ecs/dump.hpp"
#include "ecs/scenes.hpp"
#include "ecs/sort.hpp"
#include "ecs/states.hpp"

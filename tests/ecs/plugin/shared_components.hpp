#pragma once

#include "ecs/ecs.hpp"

struct SharedHealth {
    int value = 0;
};

struct SharedScore {
    int value = 0;
};

namespace { // NOLINT(cert-dcl59-cpp, google-build-namespaces): the host and the plugin must each get their own type
struct PrivateToModule {};
} // namespace

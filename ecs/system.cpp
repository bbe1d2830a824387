#include "ecs/system.hpp"

namespace ecs::detail {

OneShot::OneShot(World& world, const Access& access) : exclusive_{access.exclusive()} {
    context_.world = &world;
    context_.name = "run once";
    if (context_.registry().core.frozen) {
        refuse({"only a system that takes the World can run another"});
    }
}

void OneShot::start() {
    Core& core = context_.registry().core;
    context_.ticks = core.live_ticks();
    if (!exclusive_) {
        freeze_.emplace(core);
    }
}

void OneShot::finish() {
    freeze_.reset();
    Lane* const lane = &context_.lane;
    context_.registry().core.ids.settle({&lane, 1});
    context_.commands.apply(*context_.world);
}

} // namespace ecs::detail

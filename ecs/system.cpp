#include "ecs/system.hpp"

namespace ecs::detail {

OneShotSystemRun::OneShotSystemRun(World& world, const SystemAccess& access) : exclusive_{access.exclusive()} {
    context_.world = &world;
    context_.name = "run once";
    if (context_.registry().state.structure_locked) {
        throw_error({"only a system that takes the World can run another"});
    }
}

void OneShotSystemRun::start() {
    SharedWorldState& state = context_.registry().state;
    no_previous_run_.emplace(state.exclusive_last_run, std::nullopt);
    if (!exclusive_) {
        lock_.emplace(state.structure_locked, true);
    }
}

void OneShotSystemRun::finish() {
    lock_.reset();
    IdReservation* const reservation = &context_.reservation;
    context_.registry().state.entity_table.commit_reservations({&reservation, 1});
    context_.commands.apply(*context_.world);
}

} // namespace ecs::detail

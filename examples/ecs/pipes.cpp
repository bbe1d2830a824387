// One system passes its result to another, which may stop the dispatcher.

#include <ecs/ecs.hpp>

namespace {

struct Player {};

bool has_player(ecs::View<Player> players) {
    return !players.empty();
}

ecs::Outcome require(bool is_true) {
    return is_true ? ecs::Outcome{} : ecs::Failure{"the level has no player"};
}

} // namespace

int main() {
    ecs::World world;
    const ecs::Outcome outcome = ecs::Dispatcher{}.add("check", ecs::pipe(has_player, require)).run(world);
    return outcome && outcome->system == "check" ? 0 : 1;
}

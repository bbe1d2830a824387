// A system records structural changes, and the dispatcher applies them.

#include <ecs/ecs.hpp>

namespace {

struct Bomb {
    int value = 0;
};
struct Fire {
    int value = 0;
};

void explode(ecs::View<const Bomb> bombs, ecs::Commands commands) {
    for (auto [entity, bomb] : bombs) {
        commands.create(Fire{bomb.value});
        commands.destroy(entity);
    }
}

} // namespace

int main() {
    ecs::World world;
    world.create(Bomb{3});
    ecs::Dispatcher{}.add<explode>().run(world);
    return world.view<Bomb>().empty() && world.view<Fire>().count() == 1 ? 0 : 1;
}

// A view is a standard range, and an entity can be a key of a hashed container.

#include <ecs/ecs.hpp>

#include <algorithm>
#include <unordered_set>

namespace {

struct Health {
    int value = 0;
};

} // namespace

int main() {
    ecs::World world;
    world.create(Health{5});
    const ecs::Entity dying = world.create(Health{0});

    const auto is_dead = [](const auto& row) { return std::get<1>(row).value == 0; };
    std::unordered_set<ecs::Entity> dead;
    dead.insert(std::get<0>(*std::ranges::find_if(world.view<const Health>(), is_dead)));
    return dead.contains(dying) ? 0 : 1;
}

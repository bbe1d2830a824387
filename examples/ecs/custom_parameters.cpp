// A type with `gather` is a system parameter that is built from others.

#include <ecs/ecs.hpp>

namespace {

struct Gold {
    int value = 0;
};

struct Treasury {
    ecs::View<const Gold> purses;

    static Treasury gather(ecs::View<const Gold> purses) { return {purses}; }
    [[nodiscard]] int total() const {
        int sum = 0;
        purses.each([&](const Gold& gold) { sum += gold.value; });
        return sum;
    }
};

/// A `Local` keeps its value between the runs of a system in a dispatcher.
int income(Treasury treasury, ecs::Local<int> before) {
    const int now = treasury.total();
    return now - std::exchange(*before, now);
}

} // namespace

int main() {
    ecs::World world;
    world.create(Gold{3});
    world.create(Gold{4});
    return ecs::run(world, income) == 7 ? 0 : 1;
}

// A component is constructed in place, even if it cannot be moved.

#include <ecs/ecs.hpp>

#include <atomic>

namespace {

struct Counter {
    explicit Counter(int start) : hits{start} {}
    std::atomic<int> hits;
};

} // namespace

int main() {
    ecs::World world;
    Counter& counter = world.emplace<Counter>(world.create(), 41);
    return ++counter.hits == 42 ? 0 : 1;
}

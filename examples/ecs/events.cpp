// Each reader sees each event once, even if it runs before the writer.

#include <ecs/ecs.hpp>

namespace {

struct Hit {
    int value = 0;
};
struct Score {
    int value = 0;
};

void count_hits(ecs::Reader<Hit> hits, Score& score) {
    for (const Hit hit : hits) {
        score.value += hit.value;
    }
}

void strike(ecs::Writer<Hit> hits) {
    hits.send({5});
}

} // namespace

int main() {
    ecs::World world;
    world.add_resource(Score{});
    ecs::Dispatcher frame = ecs::Dispatcher{}.add<count_hits, strike>();
    for (int n = 0; n < 3; ++n) {
        frame.run(world);
        world.end_frame();
    }
    return world.resource<Score>().value == 10 ? 0 : 1;
}

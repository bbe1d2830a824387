// A type from another library gets change detection and reflection.

#include <ecs/ecs.hpp>

namespace other_library {
struct Point {
    int x = 0;
};
} // namespace other_library

template <>
struct ecs::Traits<other_library::Point> {
    static constexpr bool tracked = true;
    static constexpr ecs::About about{"point", "A place on a line."};
    static void fields(auto& list) { list.state(&other_library::Point::x, "x", "Rightwards."); }
};

int main() {
    using other_library::Point;
    ecs::World world;
    world.create(Point{7});
    const bool is_printed = ecs::Dump{}.show<Point>().text(world).find("x: 7") != std::string::npos;
    return is_printed && world.view<ecs::Changed<Point>>().count() == 1 ? 0 : 1;
}

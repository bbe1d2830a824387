#include "game/window/ui/layout.hpp"

namespace game::window {
namespace {

using render::Vec2;
using Boxes = ecs::View<const Box, Extent, render::Offset>;

/// Turns (x, y) into (along the flow, across it), and back.
Vec2 by_flow(Vec2 vector, Flow flow) {
    return flow == Flow::row ? vector : Vec2{vector.y, vector.x};
}

/// What the children need, along the flow and across it.
Vec2 contents_of(ecs::Entity widget, const Boxes& widgets, const ecs::Tree& tree) {
    const Box& box = widgets.get<const Box>(widget);
    Vec2 contents{tree.child_count(widget) > 0 ? -box.gap : 0, 0};
    for (const ecs::Entity child : tree.children(widget)) {
        const Vec2 size = by_flow(widgets.get<const Extent>(child).size, box.flow);
        contents = {contents.x + box.gap + size.x, std::max(contents.y, size.y)};
    }
    return contents;
}

void measure(ecs::Entity widget, const Boxes& widgets, const ecs::Tree& tree) {
    const Box& box = widgets.get<const Box>(widget);
    const Vec2 size = by_flow(contents_of(widget, widgets, tree), box.flow) + box.padding * 2;
    widgets.get<Extent>(widget).size = {std::max(size.x, box.least.x), std::max(size.y, box.least.y)};
}

void arrange(ecs::Entity widget, const Boxes& widgets, const ecs::Tree& tree) {
    const Box& box = widgets.get<const Box>(widget);
    const Vec2 room = by_flow(widgets.get<const Extent>(widget).size - box.padding * 2, box.flow);
    const float spare = room.x - contents_of(widget, widgets, tree).x;
    float growers = 0;
    for (const ecs::Entity child : tree.children(widget)) {
        growers += widgets.get<const Box>(child).grows ? 1.0F : 0.0F;
    }
    float along = 0;
    for (const ecs::Entity child : tree.children(widget)) {
        Vec2 size = by_flow(widgets.get<const Extent>(child).size, box.flow);
        size = {size.x + (widgets.get<const Box>(child).grows ? std::floor(spare / growers) : 0),
                box.align ? size.y : room.y};
        widgets.get<Extent>(child).size = by_flow(size, box.flow);
        widgets.get<render::Offset>(child).by =
            (box.padding + by_flow({along, (room.y - size.y) * box.align.value_or(0)}, box.flow)).rounded();
        along += size.x + box.gap;
    }
}

Vec2 corner_of(const Pinned& pinned, Vec2 size, Vec2 screen) {
    const auto place = [](float at, float pivot, float length, float room) {
        return std::max(0.0F, std::min(at - pivot * length, room - length));
    };
    return Vec2{place(pinned.at.x, pinned.pivot.x, size.x, screen.x),
                place(pinned.at.y, pinned.pivot.y, size.y, screen.y)}
        .rounded();
}

} // namespace

void lay_out(ecs::View<const Pinned, ecs::Changed<Pinned>> panels,
             ecs::View<const Box, Extent, render::Offset> widgets,
             ecs::View<render::Sprite, ecs::With<Filled>> fills, ecs::Tree tree, const render::Camera& camera,
             ecs::Commands commands) {
    for (const auto [root, pinned] : panels) {
        std::vector<ecs::Entity> parents_first{root};
        for (const ecs::Entity widget : tree.descendants(root)) {
            parents_first.push_back(widget);
        }
        std::for_each(parents_first.rbegin(), parents_first.rend(),
                      [&](ecs::Entity widget) { measure(widget, widgets, tree); });
        widgets.get<render::Offset>(root).by =
            corner_of(pinned, widgets.get<const Extent>(root).size, camera.screen);
        for (const ecs::Entity widget : parents_first) {
            arrange(widget, widgets, tree);
            if (auto* fill = fills.find<render::Sprite>(widget)) {
                fill->rect = {{}, widgets.get<const Extent>(widget).size};
            }
            // Within a tier, equal depths are painted in the order in which they were given.
            commands.add(widget, render::Order{render::Layer::ui, static_cast<float>(pinned.tier)});
        }
    }
}

} // namespace game::window

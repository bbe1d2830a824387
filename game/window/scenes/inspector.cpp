// A look behind the stage: its tree of entities, the components of one, and what a frame costs.

#include "game/window/scenes/inspector.hpp"

#include "ecs/dump.hpp"
#include "game/window/scenes/scenes.hpp"
#include "game/window/stage/effects.hpp"
#include "game/window/stage/figures.hpp"

#include <fmt/format.h>

#include <set>

namespace game::window {
namespace {

using content::Tone;

constexpr Style small{.size = type::tiny};
constexpr Style caption_style{.size = type::small, .tone = Tone::notable};

struct Inspection {
    struct Row {
        ecs::Entity entity;
        std::string text;
    };

    std::set<ecs::Entity> unfolded;
    int selected = 0;
    std::vector<Row> rows;
    std::vector<std::string> components;
    std::size_t entities = 0;
};

void stop_profiling(ecs::World& world) {
    world.remove_resource<Profile>();
}

void wipe_inspector(Widgets ui) {
    ui.clear(Tier::inspector);
}

void ask_redraw(ecs::Writer<Redraw> redraw) {
    redraw.send({});
}

void browse(ecs::Reader<Pressed> keys, Inspection& inspection, Director& director, ecs::Writer<Redraw> redraw) {
    constexpr int page = 20;
    for (const auto [action, held] : keys) {
        const int last = static_cast<int>(inspection.rows.size()) - 1;
        const Cell way = direction_of(action).value_or(Cell{});
        inspection.selected = std::max(0, std::min(inspection.selected + way.y * (way.x != 0 ? page : 1), last));
        if (way == east && last >= 0) {
            inspection.unfolded.insert(inspection.rows[inspection.selected].entity);
        } else if (way == west && last >= 0) {
            inspection.unfolded.erase(inspection.rows[inspection.selected].entity);
        } else if (action == Action::inspector && !held) {
            director.pop();
        }
        redraw.send({});
    }
}

/// Figures come first, since the tiles are so many. The inspector's own widgets, and the HUD that is
/// drawn again with them, would never hold still and come last.
void survey_stage(const ecs::World& world, Inspection& inspection) {
    static const ecs::Dump dump =
        ecs::Dump{}.show<Figure, Lit, Animated, Fading, Box, render::Offset, render::Position, render::Order>();
    const ecs::Tree tree{world};
    std::vector<std::pair<ecs::Entity, std::size_t>> waiting;
    for (const ecs::Entity entity : world.entities()) {
        if (!tree.parent(entity) && !world.has<Fading>(entity)) {
            waiting.emplace_back(entity, 0);
        }
    }
    std::ranges::stable_sort(waiting, {}, [&](const auto& root) {
        return world.has<Figure>(root.first) ? 0 : world.has<Pinned>(root.first) ? 2 : 1;
    });
    std::ranges::reverse(waiting);

    inspection.rows.clear();
    while (!waiting.empty()) {
        const auto [entity, depth] = waiting.back();
        waiting.pop_back();
        const bool unfolded = inspection.unfolded.contains(entity);
        const std::string_view what = world.has<Figure>(entity)           ? "Figure"
                                      : world.has<Box>(entity)            ? "Box"
                                      : world.has<render::Sprite>(entity) ? "Sprite"
                                                                          : "Scenery";
        const std::string children = tree.child_count(entity) > 0
                                         ? fmt::format(" {} {}", unfolded ? "▾" : "▸", tree.child_count(entity))
                                         : "";
        inspection.rows.push_back({entity, fmt::format("{}{}v{} {}{}", std::string(4 * depth, ' '), entity.index,
                                                       entity.generation, what, children)});
        for (ecs::Entity child = unfolded ? tree.last_child(entity) : ecs::Entity{}; child;
             child = tree.previous_sibling(child)) {
            waiting.emplace_back(child, depth + 1);
        }
    }
    inspection.selected = std::min(inspection.selected, static_cast<int>(inspection.rows.size()) - 1);
    inspection.components =
        dump.components(world, inspection.rows.at(static_cast<std::size_t>(inspection.selected)).entity);
    inspection.entities = world.size();
}

void draw_costs(const Widgets& ui, ecs::Entity column, const Profile& profile, std::size_t lines) {
    constexpr std::array<std::string_view, render::layer_count> layers{
        "background", "map", "on_map", "actors", "above_actors", "effects", "ui"};
    const auto cost = [&](std::string_view name, double seconds) {
        const ecs::Entity row = ui.box(column, {.flow = Flow::row, .gap = 10});
        ui.text(row, name, small);
        ui.spring(row);
        ui.text(row, fmt::format("{:.0f} µs", seconds * 1e6), small);
    };
    ui.text(column, ui.words("inspector_layers", {{"calls", profile.painting.draw_calls}}), caption_style);
    for (std::size_t n = 0; n < layers.size(); ++n) {
        cost(fmt::format("{} ({})", layers.at(n), profile.painting.layers.at(n).painted),
             profile.painting.layers.at(n).seconds);
    }
    ui.text(column, ui.words("inspector_systems"), caption_style);
    std::vector<ecs::Dispatcher::Timing> slowest = profile.systems;
    std::ranges::stable_sort(slowest, std::greater{}, &ecs::Dispatcher::Timing::seconds);
    slowest.resize(std::min(slowest.size(), lines - layers.size() - 1));
    for (const auto& [system, seconds] : slowest) {
        cost(system, seconds);
    }
}

void draw_inspector(const Inspection& inspection, const Profile& profile, Widgets ui) {
    const int lines = std::max(12, static_cast<int>(ui.screen().y - 70) / 16);
    ui.clear(Tier::inspector);
    const ecs::Entity panel = ui.panel(Tier::inspector, {1, 0}, {.flow = Flow::row, .gap = 16, .padding = {12, 8}});
    ui.fill(panel, color_of(ui.hues.panel).faded(0.94F));
    ui.commands.add(panel, Solid{});

    const ecs::Entity tree = ui.box(panel, {.least = {190, 0}});
    ui.text(tree, ui.words("inspector_entities", {{"count", static_cast<int>(inspection.entities)}}),
            caption_style);
    const int first = inspection.selected / lines * lines;
    for (int n = first; n < std::min(first + lines, static_cast<int>(inspection.rows.size())); ++n) {
        ui.text(ui.box(tree, {}, color_of(ui.hues.highlight).faded(n == inspection.selected ? 1 : 0)),
                inspection.rows[n].text, small);
    }

    const ecs::Entity components = ui.box(panel, {.gap = 4, .least = {280, 0}});
    ui.text(components, ui.words("inspector_components"), caption_style);
    for (const std::string& line : inspection.components) {
        ui.text(components, line, {.size = type::tiny, .width = 280});
    }
    ui.spring(components);
    ui.text(components, ui.words("inspector_keys"), {.size = type::tiny, .tone = Tone::faint, .width = 280});
    draw_costs(ui, ui.box(panel, {.least = {210, 0}}), profile, static_cast<std::size_t>(lines));
}

} // namespace

ecs::Scene inspector_scene() {
    return {.enter = ecs::Dispatcher{}.add<turn_page, provide<Inspection>, provide<Profile>>(),
            .update = ecs::Dispatcher{}
                          .add_fixed("refresh", 0.5, ecs::Dispatcher{}.add<ask_redraw>(), 1)
                          .add<browse, back_out>()
                          .add<survey_stage, draw_inspector>()
                          .only_if(is_stale),
            .exit = ecs::Dispatcher{}.add<turn_page, wipe_inspector, stop_profiling>()};
}

} // namespace game::window

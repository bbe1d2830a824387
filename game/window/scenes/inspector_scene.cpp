// The debug inspector, which shows the stage's entity tree, the selected entity's components, and frame timings.

#include "game/window/scenes/inspector_scene.hpp"

#include "ecs/dump.hpp"
#include "game/window/scenes/scene_common.hpp"
#include "game/window/stage/entity_sprites.hpp"
#include "game/window/stage/glyph_labels.hpp"
#include "game/window/stage/terrain_tiles.hpp"
#include "game/window/stage/visual_effects.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

namespace game::window {
namespace {

using content::MessageTone;

constexpr TextStyle inspector_text_style{.size = font_size::tiny};
constexpr TextStyle inspector_caption_style{.size = font_size::small, .tone = MessageTone::notable};

struct InspectorState {
    struct EntityTreeRow {
        ecs::Entity entity;
        std::string text;
    };

    std::set<ecs::Entity> expanded;
    int selected = 0;
    /// The entity to select when the rows are next collected.
    ecs::Entity to_select;
    std::vector<EntityTreeRow> rows;
    std::vector<std::string> components;
    std::size_t entity_count = 0;
};

void stop_profiling(ecs::World& world) {
    world.remove_resource<FrameProfile>();
}

void clear_inspector(WidgetBuilder ui) {
    ui.clear_layer(UiLayer::inspector);
}

void request_widget_rebuild(ecs::Writer<WidgetRebuildRequest> rebuild) {
    rebuild.send({});
}

/// Selects the sprite of the topmost entity in the inspected cell, or else the cell's terrain tile.
void select_inspected_cell(const InspectedCell& inspected, const Perception& perception, const Catalog& catalog,
                           const TileEntitiesByCell& tiles, ecs::View<const EntitySprite> sprites,
                           InspectorState& inspector) {
    const Cell cell = inspected.cell.value_or(perception.player.cell);
    const KnownEntity* topmost = topmost_entities(perception, catalog).at(cell);
    inspector.to_select = tiles.cells.at(cell).entity;
    for (const auto [entity, sprite] : sprites) {
        inspector.to_select = topmost != nullptr && sprite.id == topmost->id ? entity : inspector.to_select;
    }
}

/// Lists what a mod author looks for first: the id of the entity's definition, its tags and its counters.
std::vector<std::string> definition_lines(const Catalog& catalog, const Perception& perception, KnownEntityId id) {
    const bool is_player = id == perception.player.id;
    const KnownEntity* known = is_player ? &perception.player : perception.find(id);
    if (known == nullptr) {
        return {};
    }
    std::vector<std::string> lines{
        fmt::format("{} [{}]", catalog.id(known->kind), fmt::join(catalog[known->kind].tags, ", "))};
    for (const auto& [counter, value] : is_player ? perception.info.counters : known->counters) {
        lines.push_back(fmt::format("{} = {}", catalog.id(counter), value));
    }
    return lines;
}

void navigate_entity_tree(ecs::Reader<ActionPressed> keys, InspectorState& inspector, SceneDirector& director,
                          ecs::Writer<WidgetRebuildRequest> rebuild) {
    constexpr int page_length = 20;
    for (const auto [action, is_repeat] : keys) {
        const int last = static_cast<int>(inspector.rows.size()) - 1;
        const Cell direction = direction_of(action).value_or(Cell{});
        inspector.selected =
            std::max(0, std::min(inspector.selected + direction.y * (direction.x != 0 ? page_length : 1), last));
        if (direction == compass::east && last >= 0) {
            inspector.expanded.insert(inspector.rows[inspector.selected].entity);
        } else if (direction == compass::west && last >= 0) {
            inspector.expanded.erase(inspector.rows[inspector.selected].entity);
        } else if (action == InputAction::inspector && !is_repeat) {
            director.pop();
        }
        rebuild.send({});
    }
}

/// Builds the rows of the inspector's entity tree. Creature and item sprites come first, because they would be hard
/// to find among the many terrain tiles. UI panels come last, because they are rebuilt on every refresh and their
/// ids keep changing.
void collect_entity_rows(const ecs::World& world, InspectorState& inspector) {
    static const ecs::Dump dump = ecs::Dump{}
                                      .show<EntitySprite, TintedByLight, LoopingSprite, FadeOut, LayoutBox,
                                            render::Offset, render::Position, render::Order>();
    const ecs::Tree tree{world};
    std::vector<std::pair<ecs::Entity, std::size_t>> pending;
    for (const ecs::Entity entity : world.entities()) {
        if (!tree.parent(entity) && !world.has<FadeOut>(entity)) {
            pending.emplace_back(entity, 0);
        }
    }
    std::ranges::stable_sort(pending, {}, [&](const auto& root) {
        return world.has<EntitySprite>(root.first) ? 0 : world.has<PanelRoot>(root.first) ? 2 : 1;
    });
    std::ranges::reverse(pending);

    inspector.rows.clear();
    while (!pending.empty()) {
        const auto [entity, depth] = pending.back();
        pending.pop_back();
        const bool is_expanded = inspector.expanded.contains(entity);
        const std::string_view type_name = world.has<EntitySprite>(entity)     ? "EntitySprite"
                                           : world.has<LayoutBox>(entity)      ? "LayoutBox"
                                           : world.has<render::Sprite>(entity) ? "Sprite"
                                                                               : "Scenery";
        const std::string children = tree.child_count(entity) > 0
                                         ? fmt::format(" {} {}", is_expanded ? "▾" : "▸", tree.child_count(entity))
                                         : "";
        inspector.rows.push_back({entity, fmt::format("{}{}v{} {}{}", std::string(4 * depth, ' '), entity.index,
                                                      entity.generation, type_name, children)});
        for (ecs::Entity child = is_expanded ? tree.last_child(entity) : ecs::Entity{}; child;
             child = tree.previous_sibling(child)) {
            pending.emplace_back(child, depth + 1);
        }
    }
    // The world is empty for one frame after the assets are reloaded.
    if (inspector.rows.empty()) {
        return;
    }
    const auto wanted = std::ranges::find(inspector.rows, std::exchange(inspector.to_select, {}),
                                          &InspectorState::EntityTreeRow::entity);
    inspector.selected = wanted != inspector.rows.end()
                             ? static_cast<int>(wanted - inspector.rows.begin())
                             : std::min(inspector.selected, static_cast<int>(inspector.rows.size()) - 1);
    const ecs::Entity selected = inspector.rows.at(static_cast<std::size_t>(inspector.selected)).entity;
    inspector.components = world.has<EntitySprite>(selected)
                               ? definition_lines(world.resource<Catalog>(), world.resource<Perception>(),
                                                  world.get<EntitySprite>(selected).id)
                               : std::vector<std::string>{};
    std::ranges::move(dump.components(world, selected), std::back_inserter(inspector.components));
    inspector.entity_count = world.size();
}

void draw_frame_timings(const WidgetBuilder& ui, ecs::Entity column, const FrameProfile& profile,
                        std::size_t max_lines) {
    constexpr std::array<std::string_view, render::layer_count> layers{
        "background", "map", "on_map", "actors", "above_actors", "effects", "ui"};
    const auto add_timing_row = [&](std::string_view name, double seconds) {
        const ecs::Entity row = ui.add_box(column, {.flow = LayoutDirection::row, .gap = 10});
        ui.add_text(row, name, inspector_text_style);
        ui.add_spacer(row);
        ui.add_text(row, fmt::format("{:.0f} µs", seconds * 1e6), inspector_text_style);
    };
    ui.add_text(column, ui.localizer("inspector_layers", {{"calls", profile.painting.draw_calls}}),
                inspector_caption_style);
    for (std::size_t n = 0; n < layers.size(); ++n) {
        add_timing_row(fmt::format("{} ({})", layers.at(n), profile.painting.layers.at(n).painted),
                       profile.painting.layers.at(n).seconds);
    }
    ui.add_text(column, ui.localizer("inspector_systems"), inspector_caption_style);
    std::vector<ecs::Dispatcher::Timing> slowest = profile.systems;
    std::ranges::stable_sort(slowest, std::greater{}, &ecs::Dispatcher::Timing::seconds);
    slowest.resize(std::min(slowest.size(), max_lines - layers.size() - 1));
    for (const auto& [system, seconds] : slowest) {
        add_timing_row(system, seconds);
    }
}

void draw_inspector(const InspectorState& inspector, const FrameProfile& profile, WidgetBuilder ui) {
    const int max_lines = std::max(12, static_cast<int>(ui.screen_size().y - 70) / 16);
    ui.clear_layer(UiLayer::inspector);
    const ecs::Entity panel =
        ui.create_panel(UiLayer::inspector, {1, 0}, {.flow = LayoutDirection::row, .gap = 16, .padding = {12, 8}});
    ui.set_background(panel, color_of(ui.colors.panel).with_opacity(0.94F));
    ui.commands.add(panel, BlocksClicks{});

    const ecs::Entity tree = ui.add_box(panel, {.min_size = {190, 0}});
    ui.add_text(tree, ui.localizer("inspector_entities", {{"count", static_cast<int>(inspector.entity_count)}}),
                inspector_caption_style);
    const int first = inspector.selected / max_lines * max_lines;
    for (int n = first; n < std::min(first + max_lines, static_cast<int>(inspector.rows.size())); ++n) {
        ui.add_text(
            ui.add_box(tree, {}, color_of(ui.colors.highlight).with_opacity(n == inspector.selected ? 1 : 0)),
            inspector.rows[n].text, inspector_text_style);
    }

    const ecs::Entity components = ui.add_box(panel, {.gap = 4, .min_size = {280, 0}});
    ui.add_text(components, ui.localizer("inspector_components"), inspector_caption_style);
    for (const std::string& line : inspector.components) {
        ui.add_text(components, line, {.size = font_size::tiny, .wrap_width = 280});
    }
    ui.add_spacer(components);
    ui.add_text(components, ui.localizer("inspector_keys"),
                {.size = font_size::tiny, .tone = MessageTone::faint, .wrap_width = 280});
    draw_frame_timings(ui, ui.add_box(panel, {.min_size = {210, 0}}), profile, static_cast<std::size_t>(max_lines));
}

} // namespace

ecs::Scene inspector_scene() {
    return {.enter = ecs::Dispatcher{}
                         .add<reset_scene_ui, reset_resource<InspectorState>, reset_resource<FrameProfile>,
                              select_inspected_cell>(),
            .update = ecs::Dispatcher{}
                          .add_fixed("refresh", 0.5, ecs::Dispatcher{}.add<request_widget_rebuild>(), 1)
                          .add<navigate_entity_tree, close_on_back>()
                          .add<collect_entity_rows, draw_inspector>()
                          .only_if(needs_widget_rebuild),
            .exit = ecs::Dispatcher{}.add<reset_scene_ui, clear_inspector, stop_profiling>()};
}

} // namespace game::window

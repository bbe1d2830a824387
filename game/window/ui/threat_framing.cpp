#include "game/window/ui/threat_framing.hpp"

namespace game::window {
namespace {

using render::Rect;
using render::Vec2;

/// Returns the parts of the map that should be uncovered, each with its importance. Empty if nothing but the hero
/// matters.
std::vector<ScreenObstacle> subjects_to_frame(const ScreenMap& screen_map, const ShownHint& hint) {
    constexpr std::size_t max_subjects = 64;
    const Perception& perception = screen_map.perception;
    std::vector<ScreenObstacle> subjects;
    for (const KnownEntity& entity : perception.entities) {
        if (const bool is_boss = screen_map.catalog[entity.kind].boss.has_value();
            entity.is_enemy() && (is_boss || entity.is(MonsterMood::hunting))) {
            subjects.push_back({screen_map.rect_of(entity).grown(4), is_boss ? 300.0F : 100.0F});
        }
    }
    if (hint.subject && perception.turn < hint.until_turn) {
        subjects.push_back({screen_map.rect_of(*hint.subject), 60});
    }
    for (const Cell cell : perception.threatened) {
        subjects.push_back({screen_map.rect_of(cell), 2});
    }
    subjects.resize(std::min(subjects.size(), max_subjects));
    return subjects;
}

/// Returns the name of the arrow that points most nearly along a line.
std::string_view arrow_toward(Vec2 line) {
    return std::abs(line.x) > std::abs(line.y) ? (line.x > 0 ? "menu_more" : "menu_less")
           : line.y > 0                        ? "menu_next"
                                               : "menu_previous";
}

} // namespace

bool needs_framing(ecs::View<ecs::Changed<CoversMap>> new_hud_parts, const CameraControl& camera_control,
                   ecs::Local<Vec2> last_shift) {
    const Vec2 shift = camera_control.pan + camera_control.focus_override.value_or(Vec2{});
    return std::exchange(*last_shift, shift) != shift || !new_hud_parts.empty();
}

void choose_framing(ScreenMap screen_map, const StageDisplayMode& mode, const ShownHint& hint,
                    ecs::Writer<FramingChosen> chosen) {
    const CameraControl& control = screen_map.camera_control;
    if (mode == StageDisplayMode::backdrop || control.focus_override || control.pan != Vec2{}) {
        return;
    }
    std::vector<ScreenObstacle> subjects = subjects_to_frame(screen_map, hint);
    // While there are threats, the camera moves only if that uncovers something, so that the map holds still in a
    // fight.
    const Vec2 resting_offset = subjects.empty() ? Vec2{} : control.framing_offset;
    const Cell hero = screen_map.perception.player.cell;
    subjects.push_back({screen_map.rect_of(screen_map.perception.player), 100'000});
    subjects.push_back({screen_map.rect_of(CellRect::around(hero, 1)), 10'000});
    subjects.push_back({screen_map.rect_of(CellRect::around(hero, 2)), 30});

    const std::vector<ScreenObstacle> hud = screen_map.hud_obstacles();
    const render::Camera& camera = screen_map.camera;
    const auto cost_of = [&](Vec2 offset) {
        const Vec2 shift = (control.framing_offset - offset) * static_cast<float>(camera.zoom);
        float cost = std::hypot(offset.x - resting_offset.x, offset.y - resting_offset.y) / (4 * tile_size);
        for (const auto& [rect, weight] : subjects) {
            cost += is_uncovered({rect.corner + shift, rect.size}, camera.screen, hud) ? 0 : weight;
        }
        return cost;
    };
    std::pair best{cost_of(resting_offset), resting_offset};
    const Cell reach = best.first > 0 ? cell_at(camera.view().size * 0.5F) : Cell{};
    for (const Cell cell : CellRect{Cell{} - reach, reach + reach + Cell{1, 1}}) {
        if (const float cost = cost_of(to_vec2(cell) * tile_size); cost < best.first) {
            best = {cost, to_vec2(cell) * tile_size};
        }
    }
    chosen.send({best.second});
}

void apply_framing(ecs::Reader<FramingChosen> chosen, CameraControl& camera_control) {
    for (const auto [offset] : chosen) {
        camera_control.framing_offset = offset;
    }
}

void draw_edge_markers(ScreenMap screen_map, const StageDisplayMode& mode, WidgetBuilder ui) {
    const Vec2 marker_size = ui.sized_for_fingers({.min_size = {58, 40}}).min_size;
    constexpr int max_markers = 12;
    ui.clear_layer(UiLayer::edge_markers);
    if (mode == StageDisplayMode::backdrop || screen_map.perception.status != RunStatus::playing) {
        return;
    }
    const std::vector<ScreenObstacle> hud = screen_map.hud_obstacles();
    std::vector<ScreenObstacle> obstacles = screen_map.obstacles();
    for (ScreenObstacle& obstacle : obstacles) {
        obstacle.weight = std::max(obstacle.weight, 10.0F);
    }
    int count = 0;
    for (const KnownEntity& enemy : screen_map.perception.entities) {
        const Rect rect = screen_map.rect_of(enemy);
        if (!enemy.is_enemy() ||
            is_uncovered(rect.grown(-2 * static_cast<float>(ui.camera.zoom)), ui.camera.screen, hud) ||
            ++count > max_markers) {
            continue;
        }
        const Vec2 size = marker_size * ui.scale();
        const Vec2 preferred = rect.corner + (rect.size - size) * 0.5F;
        const Vec2 corner = find_free_position({preferred, size}, ui.camera.screen, obstacles);
        obstacles.push_back({{corner, size}, 10});
        const ecs::Entity root = ui.create_panel({UiLayer::edge_markers, {}, corner}, {});
        const ecs::Entity marker = ui.add_framed_box(
            root, WidgetFrameStyle::slot,
            {.flow = LayoutDirection::row, .padding = {3, 3}, .min_size = marker_size, .align = 0.5F});
        ui.commands.add(marker, BlocksClicks{}, PointsAtCell{enemy.cell});
        ui.add_portrait(marker, enemy.kind, 2, {34, 32});
        ui.add_text(
            marker, ui.localizer(arrow_toward(preferred - corner)),
            {.tone = enemy.is(MonsterMood::hunting) ? content::MessageTone::bad : content::MessageTone::faint});
    }
}

} // namespace game::window

// The replay viewer, which uses the same stage and HUD as a normal run. The controls only set the target frame, and
// `show_target_frame` then displays that frame.

#include "game/window/scenes/scene_common.hpp"

namespace game::window {
namespace {

using ReplayFrameList = std::vector<Replay::ReplayFramePosition>;

/// A tag for the replay's progress bar, which the player can click to seek.
struct ReplayTimeline {};

constexpr double replay_frames_per_second = 4;
constexpr int max_replay_speed = 64;

void reset_playback(ReplayPlayback& playback) {
    playback = {};
}

/// Returns the replay frame at which a dungeon level starts. Direction 1 finds the start of the next level.
/// Direction -1 finds the start of the current level, or of the previous level if `from` is already a start.
std::ptrdiff_t start_of_depth(const ReplayFrameList& frames, std::ptrdiff_t from, int direction) {
    std::ptrdiff_t index = from + direction;
    while (index > 0 && index < std::ssize(frames) && frames[index].depth == frames[index - 1].depth) {
        index += direction;
    }
    return index;
}

void handle_replay_keys(ecs::Reader<ActionPressed> keys, const CurrentReplay& watched, ReplayPlayback& playback,
                        SceneDirector& director, ecs::Writer<WidgetRebuildRequest> rebuild) {
    for (const auto [action, is_repeat] : keys) {
        switch (watched.replay ? action : InputAction::back) {
        case InputAction::wait:
        case InputAction::confirm: playback.playing = is_repeat ? playback.playing : !playback.playing; break;
        case InputAction::west:
        case InputAction::east:
            playback.target_frame += action == InputAction::west ? -1 : 1;
            playback.playing = false;
            break;
        case InputAction::north: playback.speed = std::min(playback.speed * 2, max_replay_speed); break;
        case InputAction::south: playback.speed = std::max(playback.speed / 2, 1); break;
        case InputAction::north_east:
        case InputAction::south_east:
            playback.target_frame = start_of_depth(watched.replay->frame_positions(), playback.shown_frame,
                                                   action == InputAction::north_east ? -1 : 1);
            break;
        case InputAction::north_west: playback.target_frame = 0; break;
        case InputAction::south_west: playback.target_frame = std::ssize(watched.replay->frame_positions()); break;
        case InputAction::map: director.push(SceneId::replay_seek); break;
        case InputAction::back: director.swap(SceneId::title); break;
        default: break;
        }
        rebuild.send({});
    }
}

void click_timeline(ecs::Reader<LeftClicked> clicks, PointerHitTest hit_test,
                    ecs::View<ecs::With<ReplayTimeline>> timelines, const CurrentReplay& watched,
                    ReplayPlayback& playback) {
    const bool clicked = clicks.skip();
    timelines.each([&](ecs::Entity timeline) {
        if (clicked && watched.replay && hit_test.is_over(timeline)) {
            playback.target_frame = std::lround(hit_test.relative_position_in(timeline).x *
                                                static_cast<float>(watched.replay->frame_positions().size()));
        }
    });
}

void advance_playback(const ecs::Time& time, ReplayPlayback& playback) {
    playback.partial_frame =
        playback.playing ? playback.partial_frame + time.delta * replay_frames_per_second * playback.speed : 0;
    for (; playback.partial_frame >= 1; playback.partial_frame -= 1) {
        ++playback.target_frame;
    }
}

/// Shows the replay's target frame. A short step forward is animated. For any other jump, the stage is rebuilt and
/// the log is refilled with the messages from just before the target frame.
void show_target_frame(CurrentReplay& watched, ReplayPlayback& playback, MessageLog& log,
                       ecs::Writer<Update> updates, ecs::Writer<WidgetRebuildRequest> rebuild) {
    constexpr std::ptrdiff_t max_animated_frames = 30;
    if (!watched.replay) {
        return;
    }
    const std::ptrdiff_t last = std::ssize(watched.replay->frame_positions()) - 1;
    if (playback.target_frame > last && std::exchange(playback.playing, false)) {
        rebuild.send({});
    }
    playback.target_frame = std::clamp<std::ptrdiff_t>(playback.target_frame, 0, last);
    if (playback.target_frame == playback.shown_frame) {
        return;
    }
    const bool jumps = playback.target_frame < playback.shown_frame ||
                       playback.target_frame > playback.shown_frame + max_animated_frames;
    if (jumps) {
        log.entries.clear();
    }
    Update update;
    for (std::ptrdiff_t index = jumps ? std::max<std::ptrdiff_t>(playback.target_frame - max_animated_frames, 0)
                                      : playback.shown_frame + 1;
         index <= playback.target_frame; ++index) {
        Replay::DecodedReplayFrame frame = watched.replay->decode_frame(static_cast<std::size_t>(index));
        log.mark_all_old();
        log.add_all(std::move(frame.lines));
        std::ranges::copy_if(frame.update.events, std::back_inserter(update.events), [&](const Event& event) {
            return index == playback.target_frame || event.type == EventType::arrived;
        });
        update.perception = std::move(frame.update.perception);
    }
    playback.shown_frame = playback.target_frame;
    updates.send(jumps ? make_arrival_update(std::move(update.perception)) : std::move(update));
}

void draw_replay_controls(const CurrentReplay& watched, const ReplayPlayback& playback, WidgetBuilder ui) {
    ui.clear_layer(UiLayer::dialog);
    if (!watched.replay) {
        return;
    }
    const ReplayFrameList& frames = watched.replay->frame_positions();
    const Replay::ReplayFramePosition& frame = frames[playback.shown_frame];
    const ecs::Entity panel = ui.add_framed_box(ui.create_panel(UiLayer::dialog, {1, 1}, {}),
                                                WidgetFrameStyle::panel, {.gap = 4, .padding = {8, 8}});
    ui.commands.add(panel, BlocksClicks{});
    ui.commands.add(
        ui.add_progress_bar(
            panel,
            ui.has_touch_layout() ? render::Vec2{ui.is_portrait() ? ui.screen_size().x : 330, min_touch_target}
                                  : render::Vec2{replay_controls_size.x - 16, 24},
            static_cast<float>(playback.shown_frame + 1) / static_cast<float>(frames.size()), ui.colors.oil,
            ui.localizer("viewer_place", {{"turn", frame.turn},
                                          {"turns", frames.back().turn},
                                          {"depth", frame.depth},
                                          {"speed", playback.speed}})),
        ReplayTimeline{});
    const auto add_button_row = [&](std::initializer_list<InputAction> actions) {
        const ecs::Entity buttons = ui.add_box(panel, {.flow = LayoutDirection::row, .gap = 3});
        for (const InputAction action : actions) {
            ui.add_key_button(buttons, action,
                              ui.localizer(action != InputAction::confirm ? content::text_key_for("viewer", action)
                                           : playback.playing             ? "viewer_pause"
                                                                          : "viewer_play"));
        }
    };
    add_button_row(
        {InputAction::west, InputAction::confirm, InputAction::east, InputAction::south, InputAction::north});
    add_button_row({InputAction::north_east, InputAction::south_east, InputAction::map, InputAction::back});
}

} // namespace

ecs::Scene replay_viewer_scene() {
    return {.enter = ecs::Dispatcher{}.add<reset_scene_ui, reset_playback>(),
            .update = ecs::Dispatcher{}
                          .add<zoom_by_wheel, pan_by_mouse, handle_replay_keys, click_timeline, advance_playback,
                               show_target_frame>()
                          .add<draw_replay_controls>()
                          .only_if(needs_widget_rebuild),
            .exit = ecs::Dispatcher{}.add<reset_scene_ui>()};
}

} // namespace game::window

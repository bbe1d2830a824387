// A replay, on the stage and under the HUD that a run has. Its controls only say which frame is wanted.

#include "game/window/scenes/scenes.hpp"

namespace game::window {
namespace {

using Marks = std::vector<Replay::Mark>;

/// The bar that a click seeks on.
struct Timeline {};

constexpr double frames_a_second = 4;
constexpr int fastest = 64;

void wind_back(Viewing& viewing) {
    viewing = {};
}

/// The first frame of the next depth; or of this one, or if it is at that, of the one before.
std::ptrdiff_t start_of_depth(const Marks& marks, std::ptrdiff_t from, int way) {
    std::ptrdiff_t place = from + way;
    while (place > 0 && place < std::ssize(marks) && marks[place].depth == marks[place - 1].depth) {
        place += way;
    }
    return place;
}

void take_controls(ecs::Reader<Pressed> keys, const Session& session, Viewing& viewing, Director& director,
                   ecs::Writer<Redraw> redraw) {
    for (const auto [action, held] : keys) {
        switch (session.replay ? action : Action::back) {
        case Action::wait:
        case Action::confirm: viewing.playing = held ? viewing.playing : !viewing.playing; break;
        case Action::left:
        case Action::right:
            viewing.wanted += action == Action::left ? -1 : 1;
            viewing.playing = false;
            break;
        case Action::up: viewing.speed = std::min(viewing.speed * 2, fastest); break;
        case Action::down: viewing.speed = std::max(viewing.speed / 2, 1); break;
        case Action::up_right:
        case Action::down_right:
            viewing.wanted =
                start_of_depth(session.replay->marks(), viewing.shown, action == Action::up_right ? -1 : 1);
            break;
        case Action::up_left: viewing.wanted = 0; break;
        case Action::down_left: viewing.wanted = std::ssize(session.replay->marks()); break;
        case Action::map: director.push(SceneId::seek); break;
        case Action::back: director.swap(SceneId::title); break;
        default: break;
        }
        redraw.send({});
    }
}

void click_timeline(ecs::Reader<Clicked> clicks, Pointing pointing, ecs::View<ecs::With<Timeline>> timelines,
                    const Session& session, Viewing& viewing) {
    const bool clicked = clicks.skip();
    timelines.each([&](ecs::Entity timeline) {
        if (clicked && session.replay && pointing.is_over(timeline)) {
            viewing.wanted =
                std::lround(pointing.place_on(timeline).x * static_cast<float>(session.replay->marks().size()));
        }
    });
}

void roll_on(const ecs::Time& time, Viewing& viewing) {
    viewing.owed = viewing.playing ? viewing.owed + time.delta * frames_a_second * viewing.speed : 0;
    for (; viewing.owed >= 1; viewing.owed -= 1) {
        ++viewing.wanted;
    }
}

/// A few frames forward are acted out. For any other move the stage is set afresh, with the lines that led there.
void show_wanted(Session& session, Viewing& viewing, Log& log, ecs::Writer<Update> updates,
                 ecs::Writer<Redraw> redraw) {
    constexpr std::ptrdiff_t few = 30;
    if (!session.replay) {
        return;
    }
    const std::ptrdiff_t last = std::ssize(session.replay->marks()) - 1;
    if (viewing.wanted > last && std::exchange(viewing.playing, false)) {
        redraw.send({});
    }
    viewing.wanted = std::clamp<std::ptrdiff_t>(viewing.wanted, 0, last);
    if (viewing.wanted == viewing.shown) {
        return;
    }
    const bool leaps = viewing.wanted < viewing.shown || viewing.wanted > viewing.shown + few;
    if (leaps) {
        log.entries.clear();
    }
    Update update;
    for (std::ptrdiff_t place = leaps ? std::max<std::ptrdiff_t>(viewing.wanted - few, 0) : viewing.shown + 1;
         place <= viewing.wanted; ++place) {
        Replay::Sight sight = session.replay->at(static_cast<std::size_t>(place));
        log.age();
        log.add_all(std::move(sight.lines));
        std::ranges::copy_if(sight.update.events, std::back_inserter(update.events), [&](const Event& event) {
            return place == viewing.wanted || event.deed == Deed::arrived;
        });
        update.perception = std::move(sight.update.perception);
    }
    viewing.shown = viewing.wanted;
    updates.send(leaps ? arrival_at(std::move(update.perception)) : std::move(update));
}

void draw_controls(const Session& session, const Viewing& viewing, Widgets ui) {
    ui.clear(Tier::dialog);
    if (!session.replay) {
        return;
    }
    const Marks& marks = session.replay->marks();
    const Replay::Mark& mark = marks[viewing.shown];
    const ecs::Entity panel =
        ui.framed(ui.panel(Tier::dialog, {1, 1}, {}), Frame::panel, {.gap = 4, .padding = {8, 8}});
    ui.commands.add(panel, Solid{});
    ui.commands.add(ui.bar(panel, {viewer_room.x - 16, 24},
                           static_cast<float>(viewing.shown + 1) / static_cast<float>(marks.size()), ui.hues.oil,
                           ui.words("viewer_place", {{"turn", mark.turn},
                                                     {"turns", marks.back().turn},
                                                     {"depth", mark.depth},
                                                     {"speed", viewing.speed}})),
                    Timeline{});
    const auto row = [&](std::initializer_list<Action> actions) {
        const ecs::Entity buttons = ui.box(panel, {.flow = Flow::row, .gap = 3});
        for (const Action action : actions) {
            ui.key_button(buttons, action,
                          ui.words(action != Action::confirm ? content::key_for("viewer", action)
                                   : viewing.playing         ? "viewer_pause"
                                                             : "viewer_play"));
        }
    };
    row({Action::left, Action::confirm, Action::right, Action::down, Action::up});
    row({Action::up_right, Action::down_right, Action::map, Action::back});
}

} // namespace

ecs::Scene viewer_scene() {
    return {.enter = ecs::Dispatcher{}.add<turn_page, wind_back>(),
            .update = ecs::Dispatcher{}
                          .add<zoom_by_wheel, take_controls, click_timeline, roll_on, show_wanted>()
                          .add<draw_controls>()
                          .only_if(is_stale),
            .exit = ecs::Dispatcher{}.add<turn_page>()};
}

} // namespace game::window

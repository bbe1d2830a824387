// Targeting: a cursor for a throw or an aimed item, or, with nothing in hand, for looking around.

#include "game/assist/landmarks.hpp"
#include "game/window/scenes/scenes.hpp"
#include "game/window/stage/framing.hpp"

namespace game::window {
namespace {

/// The foe after the one at `from`; or, when only looking, the landmark.
Cell next_target(const Perception& now, const Aiming& aiming, const Catalog& catalog, Cell from) {
    std::vector<assist::Landmark> targets = assist::landmarks(catalog, now);
    std::erase_if(targets, [&](const assist::Landmark& each) {
        return aiming.purpose != Aiming::Purpose::look && (each.thing == nullptr || !each.thing->is_foe());
    });
    return assist::after(targets, from);
}

std::optional<Command> command_at(Cell cell, const Aiming& aiming) {
    switch (aiming.purpose) {
    case Aiming::Purpose::hurl: return command::Throw{aiming.item, cell};
    case Aiming::Purpose::use: return command::Use{aiming.item, cell};
    case Aiming::Purpose::strike: return command::Attack{cell};
    default: return std::nullopt;
    }
}

Cursor aim_at(Cell cell, const Perception& now, const Aiming& aiming, const Catalog& catalog) {
    return {cell, assist::forecast(command_at(cell, aiming).value_or(command::Wait{}), catalog, now)};
}

void take_aim(const Perception& now, const Aiming& aiming, const Catalog& catalog, Cursor& cursor) {
    cursor = aim_at(now.things.empty() || !now.things.front().is_foe() ? now.you.cell : now.things.front().cell,
                    now, aiming, catalog);
}

void move_aim(ecs::Reader<Pressed> keys, ecs::Reader<PointerMoved> moves, ecs::Reader<Clicked> clicks,
              Pointing pointing, const render::Camera& camera, const Perception& now, const Aiming& aiming,
              const Catalog& catalog, Framing& framing, Cursor& cursor) {
    Cell cell = cursor.cell.value_or(now.you.cell);
    const bool clicked = clicks.skip();
    if (const std::optional<render::Vec2> at = moves.skip() || clicked ? pointing.on_map() : std::nullopt) {
        cell = cell_at(camera.to_world(*at));
    }
    for (const auto [action, held] : keys) {
        cell = action == Action::fight ? next_target(now, aiming, catalog, cell)
                                       : cell + direction_of(action).value_or(Cell{});
        // The camera follows a cursor that would leave the screen.
        const render::Rect view = camera.view();
        if (!render::Rect{view.corner + view.size * 0.1F, view.size * 0.8F}.contains(middle_of(cell))) {
            framing.subject = middle_of(cell);
        }
    }
    if (cell != cursor.cell && now.map.contains(cell)) {
        cursor = aim_at(cell, now, aiming, catalog);
    }
}

void let_fly(ecs::Reader<Pressed> keys, ecs::Reader<Clicked> clicks, Pointing pointing, const Perception& now,
             const Aiming& aiming, const Cursor& cursor, const content::Words& words, Session& session,
             Question& question, Director& director, ecs::Writer<Command> commands) {
    bool chosen = clicks.skip() && pointing.on_map();
    for (const auto [action, held] : keys) {
        chosen = chosen ||
                 (!held && (action == Action::confirm ||
                            ((action == Action::hurl || action == Action::strike || quick_slot_of(action) > 0) &&
                             aiming.purpose != Aiming::Purpose::look)));
    }
    if (!chosen || !cursor.cell) {
        return;
    }
    director.pop();
    if (const std::optional<Command> command = command_at(*cursor.cell, aiming)) {
        send_or_ask(*command, words, now, question, director, commands);
    } else {
        session.errand.emplace(assist::Errand::Aim::travel, now, *cursor.cell);
    }
}

void give_advice(const content::Words& words, const Keymap& keymap, const Perception& now, const Aiming& aiming,
                 Tip& tip) {
    const Belonging* missile = now.find_in_pack(aiming.item);
    constexpr std::array lines{"aim_look", "aim_throw", "aim_use", "aim_strike"};
    tip.line = words(
        lines.at(static_cast<std::size_t>(aiming.purpose)),
        {{"name", missile != nullptr ? words.name(missile->kind) : ""}, {"next", keymap.key_for(Action::fight)}});
}

void release_camera(Framing& framing) {
    framing.subject.reset();
}

} // namespace

void wield(ThingId item, assist::Handling handling, Aiming& aiming, Director& director,
           const ecs::Writer<Command>& commands) {
    if (handling == assist::Handling::use) {
        commands.send(command::Use{item});
    } else {
        aiming = {handling == assist::Handling::aim ? Aiming::Purpose::use : Aiming::Purpose::hurl, item};
        director.push(SceneId::aim);
    }
}

ecs::Scene aim_scene() {
    return {.enter = ecs::Dispatcher{}.add<turn_page, take_aim>(),
            .update =
                ecs::Dispatcher{}.add<zoom_by_wheel, move_aim, let_fly, back_out>().add<give_advice>().only_if(
                    is_stale),
            .exit = ecs::Dispatcher{}.add<turn_page, release_camera>()};
}

} // namespace game::window

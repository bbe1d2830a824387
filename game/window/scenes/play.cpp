// From a key or a click to a Command. Errands and questions live here, before the rules.

#include "game/prose/narrator.hpp"
#include "game/window/scenes/scenes.hpp"

namespace game::window {
namespace {

using assist::Advice;
using assist::Errand;

/// What `Get` would pick up or work.
const Prototype* usable_underfoot(const Catalog& catalog, const Perception& now) {
    const Prototype* usable = nullptr;
    for (const Thing& thing : now.things) {
        const Prototype& kind = catalog[thing.kind];
        if (thing.cell == now.you.cell && (kind.find<Item>() || (kind.is_fixture() && usable == nullptr))) {
            usable = &kind;
        }
    }
    return usable;
}

/// What there is to do where the player stands, other than wait.
std::optional<Command> command_in_place(const Catalog& catalog, const Perception& now) {
    if (usable_underfoot(catalog, now) != nullptr) {
        return command::Get{};
    }
    return catalog[now.map[now.you.cell].terrain].stairs ? std::optional<Command>{command::Descend{}}
                                                         : std::nullopt;
}

/// What a key asks for that is done at once.
std::optional<Advice> advice_for(Action action, const Catalog& catalog, const Perception& now) {
    if (const std::optional<Cell> way = direction_of(action)) {
        return command::Move{*way};
    }
    switch (action) {
    case Action::wait: return command::Wait{};
    case Action::get: return command::Get{};
    case Action::confirm: return command_in_place(catalog, now);
    case Action::shutter: return command::Shutter{};
    case Action::flare: return command::Flare{};
    case Action::set_down: return command::Drop{now.lantern.id};
    case Action::fight: return assist::fight(catalog, now);
    default: return std::nullopt;
    }
}

void take_keys(ecs::Reader<Pressed> keys, const Catalog& catalog, const Perception& now, Session& session, Log& log,
               ecs::Writer<Advice> advice) {
    for (const auto [action, held] : keys) {
        const bool repeats = !session.alarmed && !session.errand && action != Action::shutter &&
                             action != Action::flare && action != Action::confirm;
        if (now.fate != Fate::playing || (held && !repeats)) {
            continue;
        }
        session.alarmed = false;
        session.errand.reset();
        log.age();
        if (const std::optional<Advice> asked = advice_for(action, catalog, now)) {
            advice.send(*asked);
        } else if (action == Action::explore || action == Action::descend || action == Action::rest) {
            session.errand.emplace(action == Action::explore ? Errand::Aim::explore
                                   : action == Action::rest  ? Errand::Aim::rest
                                                             : Errand::Aim::descend,
                                   now);
        }
    }
}

void open_screens(ecs::Reader<Pressed> keys, const Perception& now, const Catalog& catalog, Aiming& aiming,
                  Director& director, ecs::Writer<Command> commands) {
    for (const auto [action, held] : keys) {
        if (held || now.fate != Fate::playing) {
            continue;
        }
        aiming = {action == Action::hurl     ? Aiming::Purpose::hurl
                  : action == Action::strike ? Aiming::Purpose::strike
                                             : Aiming::Purpose::look};
        if (const auto item = std::ranges::find(now.pack, quick_slot_of(action), &Belonging::quick);
            quick_slot_of(action) > 0 && item != now.pack.end()) {
            wield(item->id, assist::quick_handling_of(catalog, catalog[item->kind]), aiming, director, commands);
        }
        switch (action) {
        case Action::pack:
        case Action::drop:
        case Action::burn:
        case Action::hurl: director.push(SceneId::pack); break;
        case Action::strike:
        case Action::look: director.push(SceneId::aim); break;
        case Action::map: director.push(SceneId::chart); break;
        case Action::log: director.push(SceneId::log); break;
        case Action::codex: director.push(SceneId::codex); break;
        case Action::more: director.push(SceneId::more); break;
        case Action::options: director.push(SceneId::options); break;
        case Action::help: director.push(SceneId::help); break;
        case Action::back: director.push(SceneId::pause); break;
        case Action::inspector: director.push(SceneId::inspector); break;
        case Action::console:
            if (now.rehearsal) {
                director.push(SceneId::console);
            }
            break;
        default: break;
        }
    }
}

/// The cursor follows the pointer, and shows the way that a click would take.
void hover(ecs::Reader<Redraw> redraws, Pointing pointing, const render::Camera& camera, const Catalog& catalog,
           const Perception& now, const Session& session, Cursor& cursor) {
    const std::optional<render::Vec2> at =
        session.errand || now.fate != Fate::playing ? std::nullopt : pointing.on_map();
    const std::optional<Cell> cell = at ? std::optional{cell_at(camera.to_world(*at))} : std::nullopt;
    if (const bool stale = redraws.skip(); stale || cell != cursor.cell) {
        const bool known = cell && now.map.at(*cell).terrain;
        const Thing* blocker = known ? now.blocker_at(*cell, catalog) : nullptr;
        cursor = {cell, blocker != nullptr && blocker->is_foe() && assist::is_in_reach(catalog, now, *cell)
                            ? assist::forecast(command::Attack{*cell}, catalog, now)
                            : assist::Forecast{
                                  known ? assist::Routes{catalog, now}.to(*cell).value_or(std::vector<Cell>{})
                                        : std::vector<Cell>{}}};
    }
}

void take_clicks(ecs::Reader<Clicked> clicks, Pointing pointing, const render::Camera& camera,
                 const Catalog& catalog, const Perception& now, Session& session, Log& log,
                 ecs::Writer<Advice> advice) {
    const std::optional<render::Vec2> at = clicks.skip() ? pointing.on_map() : std::nullopt;
    if (!at || now.fate != Fate::playing) {
        return;
    }
    const Cell cell = cell_at(camera.to_world(*at));
    const Thing* blocker = now.blocker_at(cell, catalog);
    session.errand.reset();
    log.age();
    if (cell == now.you.cell) {
        advice.send(command_in_place(catalog, now).value_or(command::Wait{}));
    } else if (blocker != nullptr && blocker->vitals && !blocker->is(Mood::following)) {
        advice.send(assist::close_with(catalog, now, cell));
    } else if (distance(cell, now.you.cell) == 1 && !assist::Routes{catalog, now}.is_safe(cell)) {
        advice.send(command::Move{cell - now.you.cell});
    } else {
        session.errand.emplace(Errand::Aim::travel, now, cell);
    }
}

void run_errand(const Catalog& catalog, Session& session, ecs::Writer<Advice> advice) {
    if (session.errand && session.run) {
        advice.send(session.errand->next(catalog, session.run->run().update()));
    }
}

void heed_advice(ecs::Reader<Advice> advice, const content::Words& words, const Perception& now, Session& session,
                 Log& log, Question& question, Director& director, ecs::Writer<Command> commands,
                 ecs::Writer<Redraw> redraw) {
    for (const Advice& next : advice) {
        if (const auto* stop = std::get_if<assist::Stop>(&next)) {
            session.errand.reset();
            session.alarmed = true;
            if (const std::string text = prose::stop_text(words, name_of(stop->reason), stop->about);
                !text.empty()) {
                log.add({text, content::Tone::faint});
            }
            redraw.send({});
        } else if (now.fate == Fate::playing &&
                   !send_or_ask(std::get<Command>(next), words, now, question, director, commands)) {
            session.errand.reset();
        }
    }
}

/// The end waits a moment, so that the last blow is seen.
void follow_the_run(const content::Words& words, const Perception& now, const ecs::Time& time,
                    ecs::Local<double> since_the_end, Session& session, Director& director) {
    constexpr double pause = 0.9;
    *since_the_end = now.fate == Fate::playing ? 0 : *since_the_end + time.delta;
    if (*since_the_end > pause) {
        *since_the_end = 0;
        director.swap(prose::ending(words, now).empty() ? SceneId::end : SceneId::ending);
    } else if (!now.offer.empty() && now.fate == Fate::playing) {
        session.errand.reset();
        director.push(SceneId::boons);
    }
}

std::string tip_for(const content::Words& words, const Keymap& keymap, const Perception& now) {
    const Catalog& catalog = words.catalog();
    // On a controller, one button does whatever there is to do underfoot.
    const auto key = [&](Action action) {
        return content::Filler{name_of(action),
                               keymap.key_for(keymap.key_for(action).empty() ? Action::confirm : action)};
    };
    if (const Prototype* kind = usable_underfoot(catalog, now)) {
        return words(kind->is_fixture() ? "hud_on_fixture" : "hud_on_item",
                     {key(Action::get), {"name", kind->name}});
    }
    if (const Ref<Terrain> ground = now.map.at(now.you.cell).terrain; ground && catalog[ground].stairs) {
        return words("hud_on_stairs", {key(Action::descend)});
    }
    if (now.rehearsal) {
        return words("hud_rehearsal");
    }
    constexpr int turns_of_welcome = 8;
    return now.turn >= turns_of_welcome ? ""
                                        : words(keymap.device == Device::pad ? "hud_welcome_pad" : "hud_welcome");
}

void give_tip(const content::Words& words, const Keymap& keymap, const Perception& now, const Session& session,
              Tip& tip) {
    tip.line = now.fate != Fate::playing            ? ""
               : now.turn < session.hint.until_turn ? session.hint.text
                                                    : tip_for(words, keymap, now);
}

} // namespace

ecs::Scene play_scene() {
    constexpr double errand_pace = 0.04;
    return {.enter = ecs::Dispatcher{}.add<turn_page>(),
            .update =
                ecs::Dispatcher{}
                    .add_fixed("errand", errand_pace, ecs::Dispatcher{}.add<run_errand>(), 1)
                    .add<follow_the_run, zoom_by_wheel, take_keys, open_screens, take_clicks, heed_advice, hover>()
                    .add<give_tip>()
                    .only_if(is_stale),
            .exit = ecs::Dispatcher{}.add<turn_page>()};
}

} // namespace game::window

#include "game/window/scenes/scenes.hpp"

namespace game::window {
namespace {

using content::Tone;

/// What can be done with an item, each by the action that stands for it; `confirm` is its own use.
std::vector<Action> deeds_for(const content::Words& words, const Belonging& item, const Aiming& aiming) {
    std::vector<Action> deeds{Action::hurl};
    if (aiming.purpose != Aiming::Purpose::hurl && !prose::verb_for(words, item).empty()) {
        deeds.insert(deeds.begin(), Action::confirm);
    }
    if (words.catalog()[item.kind].may_answer(When::stoke)) {
        deeds.push_back(Action::burn);
    }
    deeds.push_back(Action::drop);
    return deeds;
}

void draw_list(const Widgets& ui, ecs::Entity parent, const Perception& now) {
    const float height = std::clamp((ui.screen().y - 190) / static_cast<float>(now.pack.size() + 1), 22.0F, 38.0F);
    const ecs::Entity list = ui.box(parent, {.least = {300, 0}});
    int number = 0;
    for (const Belonging& item : now.pack) {
        const ecs::Entity row =
            ui.row(list, {number++, true}, {.flow = Flow::row, .gap = 8, .padding = {8, 0}, .align = 0.5F});
        ui.portrait(row, item.kind, height >= 28 ? 2 : 1, {32, height});
        ui.text(row, content::capitalised(prose::label_of(ui.words, item)), {.width = 190});
        ui.spring(row);
        if (item.quick > 0) {
            ui.text(row, ui.keymap.key_for(action_for_slot(item.quick)),
                    {.size = type::tiny, .tone = Tone::notable});
        }
        if (item.equipped) {
            ui.text(row, ui.words("pack_in_use"), {.size = type::tiny, .tone = Tone::good});
        }
    }
}

void draw_details(const Widgets& ui, ecs::Entity parent, const Perception& now, const Belonging& item,
                  const Aiming& aiming, Menu& menu) {
    constexpr float width = 390;
    const ecs::Entity details = ui.box(parent, {.gap = 10, .least = {width, 280}});
    ui.portrait(details, item.kind, ui.screen().y >= 700 ? 4 : 2, {width, ui.screen().y >= 700 ? 68.0F : 34.0F});
    ui.explanation(details, prose::explain(ui.words, now, item.kind), width);
    ui.spring(details);
    std::vector<VerbLabel> verbs;
    for (const Action deed : deeds_for(ui.words, item, aiming)) {
        verbs.push_back(deed == Action::confirm ? VerbLabel{prose::verb_for(ui.words, item)}
                                                : VerbLabel{ui.words(content::key_for("verb", deed)), deed});
    }
    draw_verbs(ui, details, verbs, menu);
    const ecs::Entity slots = ui.box(details, {.flow = Flow::row, .gap = 6, .align = 0.5F});
    ui.text(slots, ui.words("pack_assign"), {.size = type::small, .tone = Tone::faint});
    for (int slot = 1; slot <= command::Assign::slots; ++slot) {
        const ecs::Entity button = ui.control(slots, Shortcut{action_for_slot(slot)}, {.padding = {12, 4}},
                                              slot == item.quick ? Frame::focus : Frame::slot);
        ui.text(button, ui.keymap.key_for(action_for_slot(slot)), {.size = type::small, .tone = Tone::notable});
    }
}

void draw_pack(const Perception& now, const Aiming& aiming, Menu& menu, Widgets ui) {
    menu.length = static_cast<int>(now.pack.size());
    const ecs::Entity page =
        ui.dialog(ui.words(aiming.purpose == Aiming::Purpose::hurl ? "pack_throw_title" : "pack_title"));
    const ecs::Entity columns = ui.box(page, {.flow = Flow::row, .gap = 16});
    draw_list(ui, columns, now);
    ui.box(columns, {.least = {2, 0}}, color_of(ui.hues.border));
    if (menu.focus < std::ssize(now.pack)) {
        draw_details(ui, columns, now, now.pack[menu.focus], aiming, menu);
    }

    const ecs::Entity footer = ui.box(page, {.flow = Flow::row, .gap = 24});
    ui.text(footer, ui.words("pack_room", {{"places", now.free_places}}),
            {.size = type::small, .tone = Tone::faint});
    if (now.lantern.sockets > 0) {
        ui.text(footer, ui.words("pack_sockets", {{"used", now.lantern.lenses}, {"sockets", now.lantern.sockets}}),
                {.size = type::small, .tone = Tone::faint});
    }
    std::vector<std::string> boons;
    for (const Trait& trait : now.vitals.traits) {
        if (trait.turns == 0) {
            boons.push_back(ui.words.name(trait.kind));
        }
    }
    if (!boons.empty()) {
        ui.text(footer, ui.words("pack_boons", {{"boons", ui.words.join(boons)}}),
                {.size = type::small, .tone = Tone::notable, .width = 440});
    }
}

/// When throwing, the first thing that is made for it has the focus.
void focus_on_missile(const Perception& now, const Aiming& aiming, const Catalog& catalog, Menu& menu) {
    const auto missile = std::ranges::find_if(now.pack, [&](const Belonging& item) {
        return !item.equipped && catalog[item.kind].find<Item>().value_or(Item{}).slot == Slot::none &&
               (catalog[item.kind].find<Attack>() || catalog[item.kind].answers(When::land));
    });
    menu.focus = aiming.purpose == Aiming::Purpose::hurl && missile != now.pack.end()
                     ? static_cast<int>(missile - now.pack.begin())
                     : 0;
}

void handle_item(ecs::Reader<Chosen> choices, ecs::Reader<Pressed> keys, const Perception& now,
                 const content::Words& words, const Menu& menu, Aiming& aiming, Director& director,
                 ecs::Writer<Command> commands) {
    constexpr std::array deeds{Action::hurl, Action::drop, Action::burn, Action::pack};
    const Belonging* item = menu.focus < std::ssize(now.pack) ? &now.pack[menu.focus] : nullptr;
    std::optional<Action> asked;
    for (const Chosen chosen : choices) {
        const std::vector<Action> offered =
            item != nullptr ? deeds_for(words, *item, aiming) : std::vector{Action::pack};
        asked = offered[std::min(static_cast<std::size_t>(chosen.verb), offered.size() - 1)];
    }
    for (const auto [action, held] : keys) {
        asked = !held && std::ranges::count(deeds, action) > 0 ? action : asked;
        if (item != nullptr && quick_slot_of(action) > 0) {
            commands.send(command::Assign{item->id, quick_slot_of(action)});
        }
    }
    if (asked) {
        director.pop();
    }
    switch (item != nullptr ? asked.value_or(Action::pack) : Action::pack) {
    case Action::confirm:
        wield(item->id, assist::handling_of(words.catalog()[item->kind]), aiming, director, commands);
        break;
    case Action::drop: commands.send(command::Drop{item->id}); break;
    case Action::burn: commands.send(command::Burn{item->id}); break;
    case Action::hurl: wield(item->id, assist::Handling::hurl, aiming, director, commands); break;
    default: break;
    }
}

} // namespace

ecs::Scene pack_scene() {
    ecs::Scene scene = menu_scene<draw_pack, handle_item, back_out>();
    scene.enter.add<focus_on_missile>();
    return scene;
}

} // namespace game::window

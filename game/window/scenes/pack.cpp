#include "game/window/scenes/scenes.hpp"

namespace game::window {
namespace {

using content::Tone;

void draw_list(const Widgets& ui, ecs::Entity parent, const Perception& now) {
    const float height = std::min(36.0F, (ui.screen().y - 190) / static_cast<float>(now.pack.size() + 1));
    const ecs::Entity list = ui.box(parent, {.least = {280, 0}});
    int number = 0;
    for (const Belonging& item : now.pack) {
        const ecs::Entity row =
            ui.button(list, {number++, true}, {.flow = Flow::row, .gap = 10, .padding = {8, 0}, .align = 0.5F});
        ui.portrait(row, item.kind, height >= 28 ? 2 : 1, {32, height});
        ui.text(row, content::capitalised(content::label_of(ui.words, item)), {.width = 170});
        ui.box(row, {.grows = true});
        if (item.quick > 0) {
            ui.text(row, ui.keymap.key_for(action_for_slot(item.quick)), {.size = 12, .tone = Tone::notable});
        }
        if (item.equipped) {
            ui.text(row, ui.words("pack_in_use"), {.size = 12, .tone = Tone::good});
        }
    }
}

void draw_details(const Widgets& ui, ecs::Entity parent, const Perception& now, const Belonging& item,
                  bool throwing) {
    constexpr float width = 390;
    const ecs::Entity details = ui.box(parent, {.gap = 10, .least = {width, 280}});
    ui.portrait(details, item.kind, ui.screen().y >= 700 ? 4 : 2, {width, ui.screen().y >= 700 ? 68.0F : 34.0F});
    ui.explanation(details, content::explain(ui.words, now, item.kind), width);
    ui.box(details, {.grows = true});
    const ecs::Entity actions = ui.box(details, {.flow = Flow::row, .gap = 6});
    if (const std::string verb = content::verb_for(ui.words, item); !verb.empty() && !throwing) {
        ui.key_button(actions, Action::confirm, verb);
    }
    ui.key_button(actions, throwing ? Action::confirm : Action::hurl, ui.words("verb_throw"));
    if (ui.words.catalog()[item.kind].may_answer(When::stoke)) {
        ui.key_button(actions, Action::burn, ui.words("verb_burn"));
    }
    ui.key_button(actions, Action::drop, ui.words("verb_drop"));
    ui.key_button(actions, Action::back, ui.words("menu_back"));
    const ecs::Entity slots = ui.box(details, {.flow = Flow::row, .gap = 6, .align = 0.5F});
    ui.text(slots, ui.words("pack_assign"), {.size = 13, .tone = Tone::faint});
    for (int slot = 1; slot <= command::Assign::slots; ++slot) {
        ui.text(ui.shortcut(slots, action_for_slot(slot), {.padding = {12, 2}}),
                ui.keymap.key_for(action_for_slot(slot)),
                {.size = 13, .tone = slot == item.quick ? Tone::good : Tone::notable});
    }
}

void draw_pack(const Perception& now, const Aiming& aiming, const Menu& menu, Widgets ui) {
    const ecs::Entity page =
        ui.dialog(ui.words(aiming.purpose == Aiming::Purpose::hurl ? "pack_throw_title" : "pack_title"));
    const ecs::Entity columns = ui.box(page, {.flow = Flow::row, .gap = 16});
    draw_list(ui, columns, now);
    ui.box(columns, {.least = {2, 0}}, color_of(ui.theme().highlight));
    if (menu.focus < std::ssize(now.pack)) {
        draw_details(ui, columns, now, now.pack[menu.focus], aiming.purpose == Aiming::Purpose::hurl);
    }

    const ecs::Entity footer = ui.box(page, {.flow = Flow::row, .gap = 24});
    ui.text(footer, ui.words("pack_room", {{"places", now.free_places}}), {.size = 13, .tone = Tone::faint});
    if (now.lantern.sockets > 0) {
        ui.text(footer, ui.words("pack_sockets", {{"used", now.lantern.lenses}, {"sockets", now.lantern.sockets}}),
                {.size = 13, .tone = Tone::faint});
    }
    std::vector<std::string> boons;
    for (const Trait& trait : now.vitals.traits) {
        if (trait.turns == 0) {
            boons.push_back(ui.words.name(trait.kind));
        }
    }
    if (!boons.empty()) {
        ui.text(footer, ui.words("pack_boons", {{"boons", ui.words.join(boons)}}),
                {.size = 13, .tone = Tone::notable, .width = 440});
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
                 const Catalog& catalog, const Menu& menu, Aiming& aiming, Director& director,
                 ecs::Writer<Command> commands) {
    constexpr std::array deeds{Action::hurl, Action::drop, Action::burn, Action::pack};
    const Belonging* item = menu.focus < std::ssize(now.pack) ? &now.pack[menu.focus] : nullptr;
    std::optional<Action> asked =
        choices.skip() ? std::optional{aiming.purpose == Aiming::Purpose::hurl ? Action::hurl : Action::confirm}
                       : std::nullopt;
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
        wield(item->id, assist::handling_of(catalog[item->kind]), aiming, director, commands);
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

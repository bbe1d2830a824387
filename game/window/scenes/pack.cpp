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
        if (item.equipped) {
            ui.text(row, ui.words("pack_in_use"), {.size = 12, .tone = Tone::good});
        }
    }
}

void draw_details(const Widgets& ui, ecs::Entity parent, const Belonging& item, bool throwing) {
    constexpr float width = 350;
    const ecs::Entity details = ui.box(parent, {.gap = 10, .least = {width, 280}});
    ui.portrait(details, item.kind, 5, {width, 84});
    ui.explanation(details, content::explain(ui.words, item.kind), width);
    ui.box(details, {.grows = true});
    const ecs::Entity actions = ui.box(details, {.flow = Flow::row, .gap = 6});
    if (const std::string verb = content::verb_for(ui.words, item); !verb.empty() && !throwing) {
        ui.key_button(actions, Action::confirm, verb);
    }
    ui.key_button(actions, throwing ? Action::confirm : Action::hurl, ui.words("verb_throw"));
    ui.key_button(actions, Action::drop, ui.words("verb_drop"));
    ui.key_button(actions, Action::back, ui.words("menu_back"));
}

void draw_pack(const Perception& now, const Aiming& aiming, const Menu& menu, Widgets ui) {
    const ecs::Entity page = ui.dialog(ui.words(aiming.pack_is_for_throwing ? "pack_throw_title" : "pack_title"));
    const ecs::Entity columns = ui.box(page, {.flow = Flow::row, .gap = 16});
    draw_list(ui, columns, now);
    ui.box(columns, {.least = {2, 0}}, color_of(ui.theme().highlight));
    if (menu.focus < std::ssize(now.pack)) {
        draw_details(ui, columns, now.pack[menu.focus], aiming.pack_is_for_throwing);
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
                {.size = 13, .tone = Tone::notable, .width = 380});
    }
}

/// When throwing, the first thing that is made for it has the focus.
void focus_on_missile(const Perception& now, const Aiming& aiming, const Catalog& catalog, Menu& menu) {
    const auto missile = std::ranges::find_if(now.pack, [&](const Belonging& item) {
        return !item.equipped && catalog[item.kind].find<Item>().value_or(Item{}).slot == Slot::none &&
               (catalog[item.kind].find<Attack>() || catalog[item.kind].answers(When::land));
    });
    menu.focus =
        aiming.pack_is_for_throwing && missile != now.pack.end() ? static_cast<int>(missile - now.pack.begin()) : 0;
}

void handle_item(ecs::Reader<Chosen> choices, ecs::Reader<Pressed> keys, const Perception& now,
                 const content::Words& words, const Menu& menu, Aiming& aiming, Director& director,
                 ecs::Writer<Command> commands) {
    std::optional<Action> asked = choices.skip() ? std::optional{Action::confirm} : std::nullopt;
    for (const auto [action, held] : keys) {
        asked =
            !held && (action == Action::hurl || action == Action::drop || action == Action::pack) ? action : asked;
    }
    if (!asked) {
        return;
    }
    director.pop();
    if (asked == Action::pack || menu.focus >= std::ssize(now.pack)) {
        return;
    }
    const Belonging& item = now.pack[menu.focus];
    const bool thrown =
        asked == Action::hurl || aiming.pack_is_for_throwing || content::verb_for(words, item).empty();
    if (asked == Action::drop) {
        commands.send(command::Drop{item.id});
    } else if (thrown || words.catalog()[item.kind].find<Item>().value_or(Item{}).range > 0) {
        aiming.missile = item.id;
        aiming.is_for_use = !thrown;
        director.push(SceneId::aim);
    } else {
        commands.send(command::Use{item.id});
    }
}

} // namespace

ecs::Scene pack_scene() {
    ecs::Scene scene = menu_scene<draw_pack, handle_item, back_out>();
    scene.enter.add<focus_on_missile>();
    return scene;
}

} // namespace game::window

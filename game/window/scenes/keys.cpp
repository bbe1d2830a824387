// Rebinding: the list of actions, and the dialog that waits for a key or a controller's button.

#include "game/window/scenes/scenes.hpp"

namespace game::window {
namespace {

using content::Tone;

enum class Rebind { add, clear, reset, reset_all };

struct Binding {
    Action action = Action::up;
    /// What was pressed, if another action has it.
    std::optional<Offered> contested{};
};

/// With no key for one of these, the menus could not be worked, to put that right.
bool is_vital(Device device, Action action) {
    return action == Action::confirm || action == Action::back ||
           (device == Device::keyboard &&
            (action == Action::up || action == Action::down || action == Action::left || action == Action::right));
}

Bindings& chosen_on(Device device, Settings& settings) {
    return device == Device::pad ? settings.pad : settings.keyboard;
}

std::string meaning_of(const content::Words& words, Action action) {
    return words(content::key_for("action", action));
}

std::string labels_of(const Widgets& ui, Device device, Action action) {
    std::vector<std::string> labels;
    std::ranges::transform(ui.keymap.bound_to(device, action), std::back_inserter(labels),
                           [&](const std::string& name) { return ui.keymap.label(name); });
    return ui.words.join(labels);
}

std::vector<content::Line> conflicts_of(const Widgets& ui, Action action) {
    std::vector<content::Line> lines;
    for (const Device device : {Device::keyboard, Device::pad}) {
        for (const std::string& name : ui.keymap.bound_to(device, action)) {
            for (const Action other : ui.keymap.users_of(device, name)) {
                if (other != action) {
                    lines.push_back({ui.words("keys_conflict", {{"key", ui.keymap.label(name)},
                                                                {"action", meaning_of(ui.words, other)}}),
                                     Tone::bad});
                }
            }
        }
    }
    return lines;
}

void draw_keys(Menu& menu, Widgets ui) {
    Listing listing{ui.words("keys_title")};
    for (std::size_t number = 0; number < names(Action{}).size(); ++number) {
        const auto action = static_cast<Action>(number);
        const std::string key = ui.keymap.key_for(action);
        listing.rows.push_back({meaning_of(ui.words, action),
                                !conflicts_of(ui, action).empty() ? content::Line{ui.words("keys_clash"), Tone::bad}
                                : key.empty() ? content::Line{ui.words("text_no_ways"), Tone::faint}
                                              : content::Line{key, Tone::notable}});
    }
    const auto action = static_cast<Action>(menu.focus);
    listing.details = {meaning_of(ui.words, action), conflicts_of(ui, action)};
    for (const auto& [device, line] : {std::pair{Device::keyboard, "keys_keyboard"}, {Device::pad, "keys_pad"}}) {
        const std::string labels =
            device == Device::pad && direction_of(action) ? ui.words("help_stick") : labels_of(ui, device, action);
        listing.details.lines.push_back(
            {ui.words(line, {{"list", labels.empty() ? ui.words("text_no_ways") : labels}})});
    }
    listing.details.lines.push_back({ui.words("keys_advice"), Tone::faint});
    for (const std::string_view verb : {"keys_add", "keys_clear", "keys_reset", "keys_reset_all"}) {
        listing.verbs.push_back({ui.words(verb)});
    }
    draw_listing(ui, listing, menu);
}

/// It takes its usual keys back from whatever was given them. A vital action that is left with none is reset in
/// turn.
void reset_keys(Action action, Device device, const Keys& keys, Bindings& chosen) {
    const Bindings& usual = device == Device::pad ? keys.pad : keys.keyboard;
    chosen.erase(action);
    for (const std::string& name : usual.contains(action) ? usual.at(action) : std::vector<std::string>{}) {
        std::ranges::for_each(chosen, [&](auto& entry) { std::erase(entry.second, name); });
    }
    const auto stranded = std::ranges::find_if(
        chosen, [&](const auto& entry) { return entry.second.empty() && is_vital(device, entry.first); });
    if (stranded != chosen.end()) {
        reset_keys(stranded->first, device, keys, chosen);
    }
}

void rebind(ecs::Reader<Chosen> choices, const content::Words& words, const Keymap& keymap, Binding& binding,
            Settings& settings, Question& question, Director& director) {
    for (const auto [number, verb] : choices) {
        binding = {static_cast<Action>(number)};
        Bindings& chosen = chosen_on(keymap.device, settings);
        switch (static_cast<Rebind>(verb)) {
        case Rebind::add: director.push(SceneId::binding); break;
        case Rebind::clear:
            if (is_vital(keymap.device, binding.action)) {
                question = {words("keys_vital", {{"action", meaning_of(words, binding.action)}})};
                director.push(SceneId::question);
            } else {
                chosen[binding.action] = {};
            }
            break;
        case Rebind::reset: reset_keys(binding.action, keymap.device, words.catalog().keys(), chosen); break;
        case Rebind::reset_all: chosen.clear(); break;
        }
    }
}

/// The action that would lose a key, if it is not this one.
std::optional<Action> rival_for(const Offered& key, Action action, const Keymap& keymap) {
    const std::optional<Action> user = keymap.action_for(key.device, key.name);
    return user == action ? std::nullopt : user;
}

/// Not every keyboard has a numpad, so its keys are no spares.
bool can_take(const Offered& key, Action rival, const Keymap& keymap) {
    const auto is_spare = [&](const std::string& name) { return name != key.name && !name.starts_with("Keypad"); };
    return !is_vital(key.device, rival) || std::ranges::any_of(keymap.bound_to(key.device, rival), is_spare);
}

/// It becomes the action's first, and so the one that is shown.
void give_key(const Offered& key, Action action, const Keymap& keymap, Settings& settings) {
    constexpr std::size_t most = 4;
    Bindings& chosen = chosen_on(key.device, settings);
    chosen.try_emplace(action, keymap.bound_to(key.device, action));
    for (auto& [other, names] : chosen) {
        std::erase(names, key.name);
    }
    chosen[action].insert(chosen[action].begin(), key.name);
    chosen[action].resize(std::min(chosen[action].size(), most));
}

void draw_binding(const Binding& binding, Widgets ui) {
    const ecs::Entity page = ui.dialog(meaning_of(ui.words, binding.action));
    const std::optional<Action> rival =
        binding.contested ? rival_for(*binding.contested, binding.action, ui.keymap) : std::nullopt;
    if (!binding.contested || !rival) {
        ui.text(page, ui.words("keys_press"), {.size = type::large, .width = 420});
        ui.menu(page, {"menu_back"}, 200);
        return;
    }
    const bool free = can_take(*binding.contested, *rival, ui.keymap);
    const std::vector<content::Filler> fillers{{"key", ui.keymap.label(binding.contested->name)},
                                               {"action", meaning_of(ui.words, *rival)}};
    ui.text(page, ui.words("keys_conflict", fillers), {.size = type::large, .tone = Tone::bad, .width = 420});
    ui.text(page, ui.words(free ? "keys_take" : "keys_vital", fillers), {.width = 420});
    if (free) {
        ui.menu(page, {"menu_yes", "menu_no"}, 200);
    } else {
        ui.menu(page, {"menu_back"}, 200);
    }
}

void take_binding(ecs::Reader<Offered> offers, ecs::Reader<Chosen> choices, const Keymap& keymap, Binding& binding,
                  Typing& typing, Settings& settings, Director& director, ecs::Writer<Redraw> redraw) {
    for (const auto [number, verb] : choices) {
        const std::optional<Action> rival =
            binding.contested ? rival_for(*binding.contested, binding.action, keymap) : std::nullopt;
        if (number == 0 && binding.contested && rival && can_take(*binding.contested, *rival, keymap)) {
            give_key(*binding.contested, binding.action, keymap, settings);
        }
        director.pop();
    }
    for (const Offered& key : offers) {
        if (rival_for(key, binding.action, keymap)) {
            binding.contested = key;
            typing = {};
            redraw.send({});
        } else {
            give_key(key, binding.action, keymap, settings);
            director.pop();
        }
    }
}

} // namespace

ecs::Scene keys_scene() {
    ecs::Scene scene = menu_scene<draw_keys, rebind, back_out>();
    scene.enter.add<provide<Binding>>();
    return scene;
}

ecs::Scene binding_scene() {
    ecs::Scene scene = menu_scene<draw_binding, take_binding, back_out>();
    scene.enter.add<listen_for<Typing::Wants::binding>>();
    scene.exit.add<listen_for<Typing::Wants::actions>>();
    return scene;
}

} // namespace game::window

// The two scenes for changing key bindings: the list of actions, and the dialog that waits for a key or a gamepad
// button.

#include "game/window/scenes/scene_common.hpp"

namespace game::window {
namespace {

using content::MessageTone;

enum class RebindOperation { add, clear, reset, reset_all };

/// A resource with the action whose keys the player is changing.
struct PendingKeyBinding {
    InputAction action = InputAction::north;
    /// The key that the player pressed, if that key is already bound to another action.
    std::optional<KeyBindingChosen> conflicting_key{};
};

/// Returns true if the action must always have a key. Without these actions, the player could not use the menus to
/// repair the bindings.
bool is_required_action(InputDevice device, InputAction action) {
    return action == InputAction::confirm || action == InputAction::back ||
           (device == InputDevice::keyboard && (action == InputAction::north || action == InputAction::south ||
                                                action == InputAction::west || action == InputAction::east));
}

KeyBindings& custom_bindings_for(InputDevice device, Settings& settings) {
    return device == InputDevice::pad ? settings.pad : settings.keyboard;
}

std::string action_description(const content::Localizer& localizer, InputAction action) {
    return localizer(content::text_key_for("action", action));
}

std::string bound_key_labels(const WidgetBuilder& ui, InputDevice device, InputAction action) {
    std::vector<std::string> labels;
    std::ranges::transform(ui.keymap.keys_bound_to(device, action), std::back_inserter(labels),
                           [&](const std::string& name) { return ui.keymap.key_label(name); });
    return ui.localizer.join(labels);
}

std::vector<content::MessageLine> describe_key_conflicts(const WidgetBuilder& ui, InputAction action) {
    std::vector<content::MessageLine> lines;
    for (const InputDevice device : {InputDevice::keyboard, InputDevice::pad}) {
        for (const std::string& name : ui.keymap.keys_bound_to(device, action)) {
            for (const InputAction other : ui.keymap.actions_bound_to(device, name)) {
                if (other != action) {
                    lines.push_back(
                        {ui.localizer("keys_conflict", {{"key", ui.keymap.key_label(name)},
                                                        {"action", action_description(ui.localizer, other)}}),
                         MessageTone::bad});
                }
            }
        }
    }
    return lines;
}

void draw_key_bindings(MenuFocusState& menu, WidgetBuilder ui) {
    ListDialog list_dialog{ui.localizer("keys_title")};
    for (std::size_t index = 0; index < names(InputAction{}).size(); ++index) {
        const auto action = static_cast<InputAction>(index);
        const std::vector<std::string>& keys = ui.keymap.keys_bound_to(ui.keymap.bindable_device(), action);
        const std::string key = keys.empty() ? "" : ui.keymap.key_label(keys.front());
        list_dialog.rows.push_back({action_description(ui.localizer, action),
                                    !describe_key_conflicts(ui, action).empty()
                                        ? content::MessageLine{ui.localizer("keys_clash"), MessageTone::bad}
                                    : key.empty()
                                        ? content::MessageLine{ui.localizer("text_no_ways"), MessageTone::faint}
                                        : content::MessageLine{key, MessageTone::notable}});
    }
    const auto action = static_cast<InputAction>(menu.focus);
    list_dialog.details = {action_description(ui.localizer, action), describe_key_conflicts(ui, action)};
    for (const auto& [device, text_key] :
         {std::pair{InputDevice::keyboard, "keys_keyboard"}, {InputDevice::pad, "keys_pad"}}) {
        const std::string labels = device == InputDevice::pad && direction_of(action)
                                       ? ui.localizer("help_stick")
                                       : bound_key_labels(ui, device, action);
        list_dialog.details.lines.push_back(
            {ui.localizer(text_key, {{"list", labels.empty() ? ui.localizer("text_no_ways") : labels}})});
    }
    list_dialog.details.lines.push_back({ui.localizer("keys_advice"), MessageTone::faint});
    for (const std::string_view label_key : {"keys_add", "keys_clear", "keys_reset", "keys_reset_all"}) {
        list_dialog.row_actions.push_back({ui.localizer(label_key)});
    }
    draw_list_dialog(ui, list_dialog, menu);
}

/// Restores an action's default keys, and removes those keys from any other action. If that leaves a required
/// action with no key, the required action is reset too.
void reset_keys(InputAction action, InputDevice device, const DefaultKeys& default_keys,
                KeyBindings& custom_bindings) {
    const KeyBindings& defaults = device == InputDevice::pad ? default_keys.pad : default_keys.keyboard;
    custom_bindings.erase(action);
    for (const std::string& name : defaults.contains(action) ? defaults.at(action) : std::vector<std::string>{}) {
        std::ranges::for_each(custom_bindings, [&](auto& entry) { std::erase(entry.second, name); });
    }
    const auto unbound = std::ranges::find_if(custom_bindings, [&](const auto& entry) {
        return entry.second.empty() && is_required_action(device, entry.first);
    });
    if (unbound != custom_bindings.end()) {
        reset_keys(unbound->first, device, default_keys, custom_bindings);
    }
}

void handle_rebind_choice(ecs::Reader<MenuChoice> choices, const content::Localizer& localizer,
                          const Keymap& keymap, PendingKeyBinding& pending, Settings& settings,
                          QuestionDialog& question, SceneDirector& director) {
    for (const auto [index, row_action] : choices) {
        pending = {static_cast<InputAction>(index)};
        KeyBindings& custom_bindings = custom_bindings_for(keymap.bindable_device(), settings);
        switch (static_cast<RebindOperation>(row_action)) {
        case RebindOperation::add: director.push(SceneId::key_capture); break;
        case RebindOperation::clear:
            if (is_required_action(keymap.bindable_device(), pending.action)) {
                question = {localizer("keys_vital", {{"action", action_description(localizer, pending.action)}})};
                director.push(SceneId::question);
            } else {
                custom_bindings[pending.action] = {};
            }
            break;
        case RebindOperation::reset:
            reset_keys(pending.action, keymap.bindable_device(), localizer.catalog().default_keys(),
                       custom_bindings);
            break;
        case RebindOperation::reset_all: custom_bindings.clear(); break;
        }
    }
}

/// Returns the other action that the key is already bound to, if there is one.
std::optional<InputAction> find_conflicting_action(const KeyBindingChosen& key, InputAction action,
                                                   const Keymap& keymap) {
    const std::optional<InputAction> bound_action = keymap.action_for(key.device, key.name);
    return bound_action == action ? std::nullopt : bound_action;
}

/// Returns false if reassigning the key would leave a required action with no other key. Numpad keys do not count
/// as other keys, because not every keyboard has a numpad.
bool can_reassign_key(const KeyBindingChosen& key, InputAction conflicting_action, const Keymap& keymap) {
    const auto is_alternative = [&](const std::string& name) {
        return name != key.name && !name.starts_with("Keypad");
    };
    return !is_required_action(key.device, conflicting_action) ||
           std::ranges::any_of(keymap.keys_bound_to(key.device, conflicting_action), is_alternative);
}

/// Binds a key to an action. The new key becomes the action's first key, which is the one that the UI shows.
void bind_key(const KeyBindingChosen& key, InputAction action, const Keymap& keymap, Settings& settings) {
    constexpr std::size_t max_keys = 4;
    KeyBindings& custom_bindings = custom_bindings_for(key.device, settings);
    custom_bindings.try_emplace(action, keymap.keys_bound_to(key.device, action));
    for (auto& [other, names] : custom_bindings) {
        std::erase(names, key.name);
    }
    custom_bindings[action].insert(custom_bindings[action].begin(), key.name);
    custom_bindings[action].resize(std::min(custom_bindings[action].size(), max_keys));
}

void draw_key_capture(const PendingKeyBinding& pending, WidgetBuilder ui) {
    const ecs::Entity dialog = ui.create_dialog(action_description(ui.localizer, pending.action));
    const std::optional<InputAction> conflicting_action =
        pending.conflicting_key ? find_conflicting_action(*pending.conflicting_key, pending.action, ui.keymap)
                                : std::nullopt;
    if (!pending.conflicting_key || !conflicting_action) {
        ui.add_text(dialog, ui.localizer("keys_press"), {.size = font_size::large, .wrap_width = 420});
        ui.add_menu(dialog, {"menu_back"}, 200);
        return;
    }
    const bool reassignable = can_reassign_key(*pending.conflicting_key, *conflicting_action, ui.keymap);
    const std::vector<content::PlaceholderValue> placeholders{
        {"key", ui.keymap.key_label(pending.conflicting_key->name)},
        {"action", action_description(ui.localizer, *conflicting_action)}};
    ui.add_text(dialog, ui.localizer("keys_conflict", placeholders),
                {.size = font_size::large, .tone = MessageTone::bad, .wrap_width = 420});
    ui.add_text(dialog, ui.localizer(reassignable ? "keys_take" : "keys_vital", placeholders), {.wrap_width = 420});
    if (reassignable) {
        ui.add_menu(dialog, {"menu_yes", "menu_no"}, 200);
    } else {
        ui.add_menu(dialog, {"menu_back"}, 200);
    }
}

void handle_captured_key(ecs::Reader<KeyBindingChosen> captured_keys, ecs::Reader<MenuChoice> choices,
                         const Keymap& keymap, PendingKeyBinding& pending, KeyboardInputState& text_input,
                         Settings& settings, SceneDirector& director, ecs::Writer<WidgetRebuildRequest> rebuild) {
    for (const auto [index, row_action] : choices) {
        const std::optional<InputAction> conflicting_action =
            pending.conflicting_key ? find_conflicting_action(*pending.conflicting_key, pending.action, keymap)
                                    : std::nullopt;
        if (index == 0 && pending.conflicting_key && conflicting_action &&
            can_reassign_key(*pending.conflicting_key, *conflicting_action, keymap)) {
            bind_key(*pending.conflicting_key, pending.action, keymap, settings);
        }
        director.pop();
    }
    for (const KeyBindingChosen& key : captured_keys) {
        if (find_conflicting_action(key, pending.action, keymap)) {
            pending.conflicting_key = key;
            text_input = {};
            rebuild.send({});
        } else {
            bind_key(key, pending.action, keymap, settings);
            director.pop();
        }
    }
}

} // namespace

ecs::Scene key_bindings_scene() {
    ecs::Scene scene = menu_scene<draw_key_bindings, handle_rebind_choice, close_on_back>();
    scene.enter.add<reset_resource<PendingKeyBinding>>();
    return scene;
}

ecs::Scene key_capture_scene() {
    ecs::Scene scene = menu_scene<draw_key_capture, handle_captured_key, close_on_back>();
    scene.enter.add<set_input_mode<KeyboardInputState::KeyboardInputMode::binding>>();
    scene.exit.add<set_input_mode<KeyboardInputState::KeyboardInputMode::actions>>();
    return scene;
}

} // namespace game::window

// The story pages that are shown after a win. Each shows a text, such as `ending_1`, below the sprite of the same
// name.

#include "game/messages/event_messages.hpp"
#include "game/window/scenes/scene_common.hpp"

namespace game::window {
namespace {

struct EpilogueProgress {
    int page = 0;
};

void draw_epilogue(const Perception& perception, const EpilogueProgress& progress, WidgetBuilder ui) {
    const std::vector<content::MessageLine> pages = messages::victory_lines(ui.localizer, perception);
    ui.clear_layer(UiLayer::dialog);
    const ecs::Entity root = ui.create_panel({UiLayer::dialog}, {.gap = 18, .padding = {16, 12}, .align = 0.5F});
    ui.commands.add(root, DialogPanel{}, BlocksClicks{});
    ui.add_box(root, {.overlay_rect = render::Rect{{0, -0.1F}, {1, 1.1F}}}, color_of(ui.colors.darkness));
    ui.add_spacer(root);
    ui.add_image(root,
                 ui.sprite_atlas.find_sprite(messages::ending_page_name(ui.localizer.catalog(), perception,
                                                                        static_cast<std::size_t>(progress.page))),
                 ui.has_touch_layout()       ? 2
                 : ui.screen_size().y >= 700 ? 4
                                             : 3);
    ui.add_text(ui.add_scrolling_box(root, {.min_size = {0, 96}}),
                progress.page < std::ssize(pages) ? pages[progress.page].text : "",
                {.size = font_size::large, .wrap_width = 680});
    ui.add_menu(root, {"menu_continue"}, 200);
    ui.add_spacer(root);
}

void advance_epilogue(ecs::Reader<MenuChoice> choices, ecs::Reader<ActionPressed> keys,
                      const content::Localizer& localizer, const Perception& perception, EpilogueProgress& progress,
                      SceneTransitions& transitions, SceneDirector& director,
                      ecs::Writer<WidgetRebuildRequest> rebuild) {
    const bool skipped = was_pressed(keys, InputAction::back);
    if (!choices.skip() && !skipped) {
        return;
    }
    if (skipped || ++progress.page >= std::ssize(messages::victory_lines(localizer, perception))) {
        director.swap(SceneId::game_over);
    }
    transitions.dialog_slide = 1;
    rebuild.send({});
}

} // namespace

ecs::Scene epilogue_scene() {
    ecs::Scene scene = menu_scene<draw_epilogue, advance_epilogue>();
    scene.enter.add<reset_resource<EpilogueProgress>>();
    return scene;
}

} // namespace game::window

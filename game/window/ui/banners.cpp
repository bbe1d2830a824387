#include "game/window/ui/banners.hpp"

#include "game/window/stage/visual_effects.hpp"

namespace game::window {

void announce_boss(ecs::Reader<BossMoment> moments, const content::Localizer& localizer, PendingBanner& banner) {
    for (const auto [type, kind, cell] : moments) {
        const BossPresentation boss = localizer.catalog()[kind].boss.value_or(BossPresentation{});
        const std::string name = content::capitalized(localizer.participant_name({.kind = kind}));
        const auto text_of = [&](Ref<TextTemplate> text) {
            return text ? localizer.sentence(text, {{"who", name}}) : "";
        };
        if (type == BossMoment::BossMomentType::entrance) {
            banner = {name, text_of(boss.title)};
        } else if (type == BossMoment::BossMomentType::fall) {
            banner = {localizer("hud_boss_falls", {{"who", name}}), text_of(boss.fall)};
        }
    }
}

void show_banner(PendingBanner& banner, ScreenMap screen_map, ecs::View<ecs::With<BannerLabel>> old_labels,
                 WidgetBuilder ui) {
    const int title_size = ui.has_touch_layout() ? 28 : 38;
    if (banner.title.empty()) {
        return;
    }
    old_labels.each([&](ecs::Entity label) { ui.commands.destroy(label); });
    const render::Vec2 screen = ui.camera.screen;
    const render::TextLayout title =
        ui.fonts.set(banner.title, static_cast<int>(FontRole::heading), ui.to_pixels(title_size), screen.x);
    const render::TextLayout subtitle = ui.fonts.set(banner.subtitle, static_cast<int>(FontRole::body),
                                                     ui.to_pixels(font_size::large), screen.x * 0.8F);
    const render::Vec2 size{std::max(title.size.x, subtitle.size.x), title.size.y + subtitle.size.y};
    std::vector<ScreenObstacle> obstacles = screen_map.obstacles();
    for (ScreenObstacle& obstacle : obstacles) {
        obstacle.weight = std::max(obstacle.weight, 1.0F);
    }
    const render::Vec2 corner =
        find_free_position({{(screen.x - size.x) / 2, screen.y * 0.18F}, size}, screen, obstacles);
    const auto add_label = [&](const render::TextLayout& text, Rgb color, float top) {
        ui.commands.create(
            BannerLabel{}, DestroyOnLevelChange{}, render_order_of(UiLayer::transition),
            render::Position{corner + render::Vec2{size.x / 2, top}},
            render::Label{text, color_of(color).with_opacity(0), {0, 0, 0, 0}, {0.5F, 0}, ui.outline_width()},
            FadeOut{.seconds = banner.subtitle.empty() ? 2.4F : 3.6F, .fades_in = true});
    };
    add_label(title, ui.colors.accent, 0);
    add_label(subtitle, ui.colors.ink, title.size.y);
    banner = {};
}

} // namespace game::window

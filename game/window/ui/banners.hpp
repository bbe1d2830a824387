#pragma once

#include "game/window/stage/boss_encounter.hpp"
#include "game/window/ui/screen_map.hpp"
#include "game/window/ui/widget_builder.hpp"

namespace game::window {

/// A resource with a banner that waits to be shown: large words that fade in and out over the map. It waits until
/// the camera has framed the threats, so that it can keep clear of them.
struct PendingBanner {
    std::string title;
    std::string subtitle{};
};

/// A tag for the labels of a banner.
struct BannerLabel {};

/// Requests a banner for the entrance and the fall of a boss.
void announce_boss(ecs::Reader<BossMoment> moments, const content::Localizer& localizer, PendingBanner& banner);

void show_banner(PendingBanner& banner, ScreenMap screen_map, ecs::View<ecs::With<BannerLabel>> old_labels,
                 WidgetBuilder ui);

} // namespace game::window

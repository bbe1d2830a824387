#include "render/draw_list.hpp"

#include "render/detail/light_texture.hpp"

#include <chrono>

namespace render {

void DrawList::visit_layer(const Picture& picture, Layer layer, Rect view, auto on_sprite) {
    const auto start = std::chrono::steady_clock::now();
    LayerStats& stats = stats_[static_cast<std::size_t>(layer)] = {};
    picture.layers.each(layer, view, [&](ecs::Entity entity) {
        const std::size_t first_item = ui_items_.size();
        if (const auto* found = picture.sprites.find<const Sprite>(entity)) {
            Sprite sprite = *found;
            sprite.rect.corner =
                sprite.rect.corner + picture.sprites.get<const Position>(entity).at.rounded() - view.corner;
            if (sprite.rect.overlaps({{}, view.size})) {
                sprite.rect = layer == Layer::ui ? sprite.rect : to_texels(sprite.rect);
                on_sprite(sprite);
                ++stats.painted;
            }
        }
        if (const auto* label = picture.labels.find<const Label>(entity)) {
            const Vec2 at = picture.labels.get<const Position>(entity).at;
            layer == Layer::ui ? add_label(*label, at, ui_items_)
                               : add_label(*label, camera_.to_screen(at), world_labels_);
            ++stats.painted;
        }
        if (const auto* clip = layer == Layer::ui ? picture.clips.find<const Clip>(entity) : nullptr) {
            for (ScreenItem& item : std::span{ui_items_}.subspan(first_item)) {
                item.clip = clip->rect;
            }
        }
    });
    stats.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

void DrawList::extract(const Picture& picture, Color void_color) {
    camera_ = picture.camera;
    void_color_ = void_color;
    fonts_ = picture.fonts.files();
    // The canvas is aligned to whole pixels of the art. The fractional part of the camera's position is applied
    // later, when the canvas is scaled up to the screen.
    view_ = {camera_.view().corner.floored(), camera_.view().size.floored() + Vec2{2, 2}};
    // The ground is cached in a texture that covers more than the view. The covered area moves in steps of 32 world
    // pixels, so most camera movements do not need a redraw.
    constexpr float step = 32;
    ground_view_ = {(view_.corner * (1 / step)).floored() * step, view_.size + Vec2{step, step}};

    ground_sprites_.clear();
    world_sprites_.clear();
    world_labels_.clear();
    ui_items_.clear();
    for (const Layer layer : {Layer::background, Layer::map, Layer::on_map}) {
        visit_layer(picture, layer, ground_view_, [&](const Sprite& sprite) { ground_sprites_.push_back(sprite); });
    }
    for (const Layer layer : {Layer::actors, Layer::above_actors, Layer::effects}) {
        visit_layer(picture, layer, view_, [&](const Sprite& sprite) { world_sprites_.push_back(sprite); });
    }
    visit_layer(picture, Layer::ui, {{}, camera_.screen},
                [&](const Sprite& sprite) { ui_items_.push_back({sprite}); });
    light_view_.reset();
    if (picture.light != nullptr) {
        extract_light(*picture.light);
    }
}

void DrawList::extract_light(const LightMap& light) {
    const auto cell_size = static_cast<float>(light.cell_size());
    const Vec2 first_cell = (view_.corner * (1 / cell_size)).floored();
    const Vec2 cell_count = (view_.size * (1 / cell_size)).floored() + Vec2{2, 2};
    const int width = static_cast<int>(cell_count.x) * detail::texels_per_cell;
    const int height = static_cast<int>(cell_count.y) * detail::texels_per_cell;
    if (width != light_image_.width() || height != light_image_.height()) {
        light_image_ = Image{width, height};
    }
    detail::rasterize_light_map(light, static_cast<int>(first_cell.x), static_cast<int>(first_cell.y),
                                light_image_);
    light_view_ = {first_cell * cell_size, cell_count * cell_size};
}

void DrawList::add_label(const Label& label, Vec2 at, std::vector<ScreenItem>& items) const {
    const Vec2 corner = at - label.text.size * label.pivot;
    if (!Rect{corner, label.text.size}.overlaps({{}, camera_.screen})) {
        return;
    }
    const auto add_text = [&](Vec2 shift, Color color) {
        for (const auto& [id, pen] : label.text.glyphs) {
            items.push_back({{{}, {corner.rounded() + shift + pen, {}}, color}, id});
        }
    };
    if (label.shadow.a > 0 && label.outline > 0) {
        for (const Vec2 side :
             {Vec2{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {0.7F, 0.7F}, {0.7F, -0.7F}, {-0.7F, 0.7F}, {-0.7F, -0.7F}}) {
            add_text((side * static_cast<float>(label.outline)).rounded(), label.shadow);
        }
    } else if (label.shadow.a > 0) {
        add_text({1, 1}, label.shadow);
    }
    add_text({}, label.color);
}

} // namespace render

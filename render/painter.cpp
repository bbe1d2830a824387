#include "render/painter.hpp"

#include "render/detail/light_texture.hpp"

#include <SDL.h>

#include <chrono>

namespace render {
namespace {

void draw_texture(SDL_Renderer* renderer, SDL_Texture* texture, SDL_BlendMode blend, Rect to) {
    const SDL_FRect target{to.corner.x, to.corner.y, to.size.x, to.size.y};
    SDL_SetTextureBlendMode(texture, blend);
    SDL_RenderCopyF(renderer, texture, nullptr, &target);
}

} // namespace

SDL_Texture* Painter::ResizableTexture::ensure_size(const Screen& screen, Vec2 new_size, int access) {
    if (!texture || size != new_size) {
        size = new_size;
        const Uint32 format = access == SDL_TEXTUREACCESS_TARGET ? SDL_PIXELFORMAT_RGB888 : SDL_PIXELFORMAT_RGBA32;
        texture = detail::wrap_or_throw(SDL_CreateTexture(screen.renderer(), format, access,
                                                          static_cast<int>(size.x), static_cast<int>(size.y)),
                                        "a texture");
        SDL_SetTextureScaleMode(texture.get(),
                                access == SDL_TEXTUREACCESS_TARGET ? SDL_ScaleModeNearest : SDL_ScaleModeLinear);
    }
    return texture.get();
}

Painter::Painter(const Screen& screen, Atlas& atlas)
    : screen_{&screen}, atlas_{&atlas.texture()}, batch_{screen, *atlas_}, glyph_cache_{*atlas_} {}

void Painter::visit_layer(const Picture& picture, Layer layer, Rect view, auto on_sprite) {
    const auto start = std::chrono::steady_clock::now();
    FramePaintStats::LayerStats& report = report_.layers[static_cast<std::size_t>(layer)];
    picture.layers.each(layer, view, [&](ecs::Entity entity) {
        if (const auto* found = picture.sprites.find<const Sprite>(entity)) {
            Sprite sprite = *found;
            sprite.rect.corner =
                sprite.rect.corner + picture.sprites.get<const Position>(entity).at.rounded() - view.corner;
            if (sprite.rect.overlaps({{}, view.size})) {
                sprite.rect = layer == Layer::ui ? sprite.rect : to_texels(sprite.rect);
                on_sprite(sprite);
                ++report.painted;
            }
        }
        if (const auto* label = picture.labels.find<const Label>(entity)) {
            ++report.painted;
            if (layer == Layer::ui) {
                paint_label(picture, *label, picture.labels.get<const Position>(entity).at);
            } else {
                world_labels_.push_back(entity);
            }
        }
    });
    report.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

void Painter::paint(const Picture& picture, Color void_color) {
    SDL_Renderer* renderer = screen_->renderer();
    const Camera& camera = picture.camera;
    report_ = {};
    detail_ = static_cast<float>(camera.detail);
    world_labels_.clear();
    glyph_cache_.begin_frame();

    // The canvas (the low-resolution texture on which the world is drawn) is aligned to whole pixels of the art.
    // The fractional part of the camera's position is applied later, when the canvas is scaled up to the screen.
    const Rect view{camera.view().corner.floored(), camera.view().size.floored() + Vec2{2, 2}};
    paint_ground(picture, view);
    SDL_Texture* canvas = canvas_.ensure_size(*screen_, view.size * detail_, SDL_TEXTUREACCESS_TARGET);
    SDL_SetRenderTarget(renderer, canvas);
    paint_world(picture, view, void_color);
    SDL_SetRenderTarget(renderer, nullptr);
    draw_texture(renderer, canvas, SDL_BLENDMODE_NONE,
                 {camera.to_screen(view.corner).rounded(), view.size * static_cast<float>(camera.zoom)});
    ++report_.draw_calls;

    for (const ecs::Entity entity : world_labels_) {
        paint_label(picture, picture.labels.get<const Label>(entity),
                    camera.to_screen(picture.labels.get<const Position>(entity).at));
    }
    visit_layer(picture, Layer::ui, {{}, camera.screen}, [&](const Sprite& sprite) { batch_.add(sprite); });
    batch_.flush();
    report_.draw_calls += batch_.take_draw_call_count();
}

void Painter::forget_textures() {
    atlas_->forget_texture();
    ground_ = {};
    canvas_ = {};
    light_ = {};
}

void Painter::paint_ground(const Picture& picture, Rect view) {
    // The ground layers are cached in a texture that covers more than the visible area. The covered area moves in
    // steps of 32 world pixels, so most camera movements do not need a redraw.
    constexpr float step = 32;
    ground_view_ = {(view.corner * (1 / step)).floored() * step, view.size + Vec2{step, step}};
    current_ground_sprites_.clear();
    for (const Layer layer : {Layer::background, Layer::map, Layer::on_map}) {
        visit_layer(picture, layer, ground_view_,
                    [&](const Sprite& sprite) { current_ground_sprites_.push_back(sprite); });
    }
    if (ground_.texture && ground_.size == ground_view_.size * detail_ &&
        current_ground_sprites_ == cached_ground_sprites_) {
        return;
    }
    cached_ground_sprites_ = current_ground_sprites_;
    SDL_Renderer* renderer = screen_->renderer();
    SDL_SetRenderTarget(renderer,
                        ground_.ensure_size(*screen_, ground_view_.size * detail_, SDL_TEXTUREACCESS_TARGET));
    SDL_SetRenderDrawColor(renderer, 0, 0, 0, 255);
    SDL_RenderClear(renderer);
    std::ranges::for_each(cached_ground_sprites_, [&](const Sprite& sprite) { batch_.add(sprite); });
    batch_.flush();
}

void Painter::paint_world(const Picture& picture, Rect view, Color void_color) {
    SDL_Renderer* renderer = screen_->renderer();
    draw_texture(renderer, ground_.texture.get(), SDL_BLENDMODE_NONE,
                 to_texels({ground_view_.corner - view.corner, ground_view_.size}));
    ++report_.draw_calls;
    if (picture.light != nullptr) {
        paint_light(*picture.light, view);
    }
    SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_ADD);
    SDL_SetRenderDrawColor(renderer, void_color.r, void_color.g, void_color.b, 255);
    SDL_RenderFillRect(renderer, nullptr);
    ++report_.draw_calls;
    for (const Layer layer : {Layer::actors, Layer::above_actors, Layer::effects}) {
        visit_layer(picture, layer, view, [&](const Sprite& sprite) { batch_.add(sprite); });
    }
    batch_.flush();
}

void Painter::paint_light(const LightMap& light, Rect view) {
    const auto cell_size = static_cast<float>(light.cell_size());
    const Vec2 first_cell = (view.corner * (1 / cell_size)).floored();
    const Vec2 cell_count = (view.size * (1 / cell_size)).floored() + Vec2{2, 2};
    const Vec2 texture_size = cell_count * detail::texels_per_cell;
    if (texture_size != light_.size) {
        light_image_ = Image{static_cast<int>(texture_size.x), static_cast<int>(texture_size.y)};
    }
    detail::rasterize_light_map(light, static_cast<int>(first_cell.x), static_cast<int>(first_cell.y),
                                light_image_);

    SDL_Texture* texture = light_.ensure_size(*screen_, texture_size, SDL_TEXTUREACCESS_STREAMING);
    SDL_UpdateTexture(texture, nullptr, &light_image_.at(0, 0), light_image_.pitch());
    const auto draw_light = [&](SDL_BlendMode blend) {
        draw_texture(screen_->renderer(), texture, blend,
                     to_texels({first_cell * cell_size - view.corner, cell_count * cell_size}));
        ++report_.draw_calls;
    };
    // The lit colour is ground * light + light * glow, where glow is the light texture's alpha. A custom blend mode
    // does this in one pass. The software renderer has no custom blend modes, so it needs two passes.
    const SDL_BlendMode multiply_and_add =
        SDL_ComposeCustomBlendMode(SDL_BLENDFACTOR_SRC_ALPHA, SDL_BLENDFACTOR_SRC_COLOR, SDL_BLENDOPERATION_ADD,
                                   SDL_BLENDFACTOR_ZERO, SDL_BLENDFACTOR_ONE, SDL_BLENDOPERATION_ADD);
    if (!screen_->is_software() && SDL_SetTextureBlendMode(texture, multiply_and_add) == 0) {
        draw_light(multiply_and_add);
    } else {
        draw_light(SDL_BLENDMODE_MOD);
        draw_light(SDL_BLENDMODE_ADD);
    }
}

void Painter::paint_label(const Picture& picture, const Label& label, Vec2 at) {
    const Vec2 corner = at - label.text.size * label.pivot;
    if (!Rect{corner, label.text.size}.overlaps({{}, picture.camera.screen})) {
        return;
    }
    if (label.shadow.a > 0 && label.outline > 0) {
        for (const Vec2 side :
             {Vec2{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {0.7F, 0.7F}, {0.7F, -0.7F}, {-0.7F, 0.7F}, {-0.7F, -0.7F}}) {
            glyph_cache_.draw(label.text, corner.rounded() + (side * static_cast<float>(label.outline)).rounded(),
                              label.shadow, picture.fonts, batch_);
        }
    } else if (label.shadow.a > 0) {
        glyph_cache_.draw(label.text, corner.rounded() + Vec2{1, 1}, label.shadow, picture.fonts, batch_);
    }
    glyph_cache_.draw(label.text, corner.rounded(), label.color, picture.fonts, batch_);
}

} // namespace render

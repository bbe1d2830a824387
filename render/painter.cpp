#include "render/painter.hpp"

#include <SDL.h>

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

void Painter::paint(const Picture& picture, Color void_color) {
    own_list_.extract(picture, void_color);
    paint(own_list_);
}

void Painter::paint(const DrawList& list) {
    SDL_Renderer* renderer = screen_->renderer();
    report_ = {list.stats_};
    glyph_cache_.begin_frame();

    paint_ground(list);
    SDL_Texture* canvas = canvas_.ensure_size(*screen_, list.to_texels(list.view_).size, SDL_TEXTUREACCESS_TARGET);
    SDL_SetRenderTarget(renderer, canvas);
    paint_world(list);
    SDL_SetRenderTarget(renderer, nullptr);
    draw_texture(renderer, canvas, SDL_BLENDMODE_NONE,
                 {list.camera_.to_screen(list.view_.corner).rounded(),
                  list.view_.size * static_cast<float>(list.camera_.zoom)});
    ++report_.draw_calls;

    paint_items(list.world_labels_, list, {});
    paint_ui(list);
    report_.draw_calls += batch_.take_draw_call_count();
}

void Painter::forget_textures() {
    atlas_->forget_texture();
    ground_ = {};
    canvas_ = {};
    light_ = {};
    ui_ = {};
}

void Painter::paint_ground(const DrawList& list) {
    const Vec2 size = list.to_texels(list.ground_view_).size;
    if (ground_.texture && ground_.size == size && list.ground_sprites_ == cached_ground_sprites_) {
        return;
    }
    cached_ground_sprites_ = list.ground_sprites_;
    SDL_Renderer* renderer = screen_->renderer();
    SDL_SetRenderTarget(renderer, ground_.ensure_size(*screen_, size, SDL_TEXTUREACCESS_TARGET));
    SDL_SetRenderDrawColor(renderer, 0, 0, 0, 255);
    SDL_RenderClear(renderer);
    std::ranges::for_each(cached_ground_sprites_, [&](const Sprite& sprite) { batch_.add(sprite); });
    batch_.flush();
}

void Painter::paint_world(const DrawList& list) {
    SDL_Renderer* renderer = screen_->renderer();
    draw_texture(renderer, ground_.texture.get(), SDL_BLENDMODE_NONE,
                 list.to_texels({list.ground_view_.corner - list.view_.corner, list.ground_view_.size}));
    ++report_.draw_calls;
    if (list.light_view_) {
        paint_light(list, *list.light_view_);
    }
    SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_ADD);
    SDL_SetRenderDrawColor(renderer, list.void_color_.r, list.void_color_.g, list.void_color_.b, 255);
    SDL_RenderFillRect(renderer, nullptr);
    ++report_.draw_calls;
    std::ranges::for_each(list.world_sprites_, [&](const Sprite& sprite) { batch_.add(sprite); });
    batch_.flush();
}

void Painter::paint_light(const DrawList& list, Rect light_view) {
    const Image& image = list.light_image_;
    SDL_Texture* texture =
        light_.ensure_size(*screen_, {static_cast<float>(image.width()), static_cast<float>(image.height())},
                           SDL_TEXTUREACCESS_STREAMING);
    SDL_UpdateTexture(texture, nullptr, &image.at(0, 0), image.pitch());
    const auto draw_light = [&](SDL_BlendMode blend) {
        draw_texture(screen_->renderer(), texture, blend,
                     list.to_texels({light_view.corner - list.view_.corner, light_view.size}));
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

void Painter::paint_ui(const DrawList& list) {
    constexpr float min_panel_area = 64 * 64;
    SDL_Renderer* renderer = screen_->renderer();
    if (list.ui_items_ != last_ui_items_ || ui_.size != screen_->size()) {
        cached_panels_.clear();
    }
    if (list.ui_items_ != last_ui_items_) {
        last_ui_items_ = list.ui_items_;
    } else if (cached_panels_.empty()) {
        for (const auto& [sprite, glyph] : list.ui_items_) {
            const auto [corner, size] = sprite.rect;
            if (sprite == Sprite{atlas_->white(), {corner.rounded(), size.rounded()}, sprite.tint} &&
                sprite.tint.a == 255 && size.x > 0 && size.x * size.y >= min_panel_area &&
                Rect{{}, screen_->size()}.encloses(sprite.rect)) {
                cached_panels_.push_back(sprite.rect);
            }
        }
        if (!cached_panels_.empty()) {
            SDL_SetRenderTarget(renderer, ui_.ensure_size(*screen_, screen_->size(), SDL_TEXTUREACCESS_TARGET));
            SDL_SetTextureBlendMode(ui_.texture.get(), SDL_BLENDMODE_NONE);
            paint_items(list.ui_items_, list, {});
            SDL_SetRenderTarget(renderer, nullptr);
        }
    }
    // Inside an opaque panel, the picture does not depend on the world behind it. One copy without blending then
    // replaces the panel and the hundreds of glyphs on it.
    paint_items(list.ui_items_, list, cached_panels_);
    for (const auto [corner, size] : cached_panels_) {
        const SDL_Rect area{static_cast<int>(corner.x), static_cast<int>(corner.y), static_cast<int>(size.x),
                            static_cast<int>(size.y)};
        SDL_RenderCopy(renderer, ui_.texture.get(), &area, &area);
        ++report_.draw_calls;
    }
}

void Painter::paint_items(std::span<const DrawList::ScreenItem> items, const DrawList& list,
                          std::span<const Rect> skipped) {
    for (const auto& [item, glyph] : items) {
        const Sprite sprite =
            glyph ? glyph_cache_.sprite_of(*glyph, item.rect.corner, item.tint, list.fonts_, batch_) : item;
        if (std::ranges::none_of(skipped, [&](const Rect& rect) { return rect.encloses(sprite.rect); })) {
            batch_.add(sprite);
        }
    }
    batch_.flush();
}

} // namespace render

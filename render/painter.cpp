#include "render/painter.hpp"

#include <SDL.h>

namespace render {
namespace {

void draw_texture(SDL_Renderer* renderer, SDL_Texture* texture, SDL_BlendMode blend, Rect to) {
    const SDL_FRect target{to.corner.x, to.corner.y, to.size.x, to.size.y};
    SDL_SetTextureBlendMode(texture, blend);
    SDL_RenderCopyF(renderer, texture, nullptr, &target);
}

SDL_Rect to_sdl_rect(const Rect& rect) {
    return {static_cast<int>(rect.corner.x), static_cast<int>(rect.corner.y), static_cast<int>(rect.size.x),
            static_cast<int>(rect.size.y)};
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

    paint_items(list.world_labels_, list);
    paint_items(list.ui_items_, list);
    report_.draw_calls += batch_.take_draw_call_count();
}

void Painter::forget_textures() {
    atlas_->forget_texture();
    ground_ = {};
    canvas_ = {};
    light_ = {};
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

void Painter::paint_items(std::span<const DrawList::ScreenItem> items, const DrawList& list) {
    std::optional<Rect> current_clip;
    const auto clip_to = [&](const std::optional<Rect>& clip) {
        batch_.flush();
        const SDL_Rect area = to_sdl_rect(clip.value_or(Rect{}));
        SDL_RenderSetClipRect(screen_->renderer(), clip ? &area : nullptr);
        current_clip = clip;
    };
    for (const auto& [item, glyph, clip] : items) {
        if (clip != current_clip) {
            clip_to(clip);
        }
        batch_.add(glyph ? glyph_cache_.sprite_of(*glyph, item.rect.corner, item.tint, list.fonts_, batch_) : item);
    }
    clip_to(std::nullopt);
}

} // namespace render

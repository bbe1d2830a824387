#include "render/detail/sprite_batch.hpp"

#include <SDL.h>

#include <array>
#include <utility>

namespace render::detail {

namespace {

SDL_BlendMode blend_mode(bool glows) {
    return glows ? SDL_BLENDMODE_ADD : SDL_BLENDMODE_BLEND;
}

} // namespace

void SpriteBatch::add(const Sprite& sprite, Vec2 origin) {
    const auto& [region, rect, tint, mirrored, glows, nine_slice_scale] = sprite;
    const Rect to{origin + rect.corner, rect.size};
    if (tint.a == 0 || region.width == 0 || to.size.x <= 0 || to.size.y <= 0) {
        return;
    }
    if (nine_slice_scale > 0) {
        add_nine_slice(sprite, origin);
        return;
    }
    if (screen_->is_software()) {
        draw_immediately(sprite, to);
        return;
    }
    if (glows != additive_) {
        flush();
        additive_ = glows;
    }
    const Vec2 texel_size{1 / atlas_->size().x, 1 / atlas_->size().y};
    Vec2 uv_start = Vec2{static_cast<float>(region.x), static_cast<float>(region.y)} * texel_size;
    Vec2 uv_end = uv_start + region.size() * texel_size;
    if (mirrored) {
        std::swap(uv_start.x, uv_end.x);
    }
    const auto base = static_cast<int>(vertices_.size());
    const Vec2 bottom_right = to.bottom_right();
    vertices_.push_back({to.corner, tint, uv_start});
    vertices_.push_back({{bottom_right.x, to.corner.y}, tint, {uv_end.x, uv_start.y}});
    vertices_.push_back({bottom_right, tint, uv_end});
    vertices_.push_back({{to.corner.x, bottom_right.y}, tint, {uv_start.x, uv_end.y}});
    for (const int corner : {0, 1, 2, 0, 2, 3}) {
        indices_.push_back(base + corner);
    }
}

void SpriteBatch::add_nine_slice(const Sprite& frame, Vec2 origin) {
    const AtlasRegion slice_size{0, 0, frame.region.width / 3, frame.region.height / 3};
    const Vec2 size = frame.rect.size;
    const Vec2 scaled_slice = slice_size.size() * frame.nine_slice_scale;
    const Vec2 corner = Vec2{std::min(scaled_slice.x, size.x / 2), std::min(scaled_slice.y, size.y / 2)}.floored();
    const std::array<Vec2, 4> grid_lines{Vec2{}, corner, size - corner, size};
    for (const int slice : {0, 1, 2, 3, 5, 6, 7, 8}) {
        const int column = slice % 3;
        const int row = slice / 3;
        const Vec2 first{grid_lines[column].x, grid_lines[row].y};
        add({{frame.region.x + column * slice_size.width, frame.region.y + row * slice_size.height,
              slice_size.width, slice_size.height},
             {first, Vec2{grid_lines[column + 1].x, grid_lines[row + 1].y} - first},
             frame.tint},
            origin + frame.rect.corner);
    }
}

void SpriteBatch::flush() {
    if (vertices_.empty()) {
        return;
    }
    static_assert(sizeof(Color) == sizeof(SDL_Color));
    const SpriteVertex& first = vertices_.front();
    SDL_Texture* texture = atlas_->sdl_texture(*screen_);
    SDL_SetTextureBlendMode(texture, blend_mode(additive_));
    SDL_RenderGeometryRaw(screen_->renderer(), texture, &first.position.x, sizeof(SpriteVertex),
                          reinterpret_cast<const SDL_Color*>(&first.color), sizeof(SpriteVertex), &first.uv.x,
                          sizeof(SpriteVertex), static_cast<int>(vertices_.size()), indices_.data(),
                          static_cast<int>(indices_.size()), sizeof(int));
    ++draw_calls_;
    vertices_.clear();
    indices_.clear();
}

int SpriteBatch::take_draw_call_count() {
    return std::exchange(draw_calls_, 0);
}

void SpriteBatch::draw_immediately(const Sprite& sprite, Rect to) {
    const auto& [region, rect, tint, mirrored, glows, nine_slice_scale] = sprite;
    SDL_Renderer* renderer = screen_->renderer();
    const SDL_FRect target{to.corner.x, to.corner.y, to.size.x, to.size.y};
    ++draw_calls_;
    if (region == atlas_->white()) {
        SDL_SetRenderDrawBlendMode(renderer, tint.a == 255 && !glows ? SDL_BLENDMODE_NONE : blend_mode(glows));
        SDL_SetRenderDrawColor(renderer, tint.r, tint.g, tint.b, tint.a);
        SDL_RenderFillRectF(renderer, &target);
        return;
    }
    SDL_Texture* texture = atlas_->sdl_texture(*screen_);
    const SDL_Rect source{region.x, region.y, region.width, region.height};
    SDL_SetTextureBlendMode(texture, blend_mode(glows));
    SDL_SetTextureColorMod(texture, tint.r, tint.g, tint.b);
    SDL_SetTextureAlphaMod(texture, tint.a);
    SDL_RenderCopyExF(renderer, texture, &source, &target, 0, nullptr,
                      mirrored ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE);
}

} // namespace render::detail

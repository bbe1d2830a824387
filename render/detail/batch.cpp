#include "render/detail/batch.hpp"

#include <SDL.h>

#include <utility>

namespace render::detail {

void Batch::add(Region region, Rect to, Color tint, bool mirrored) {
    if (tint.a == 0 || region.width == 0 || to.size.x <= 0 || to.size.y <= 0) {
        return;
    }
    if (screen_->is_software()) {
        copy(region, to, tint, mirrored);
        return;
    }
    const float texel = 1 / static_cast<float>(atlas_->image().width());
    Vec2 first = Vec2{static_cast<float>(region.x), static_cast<float>(region.y)} * texel;
    Vec2 last = first + region.size() * texel;
    if (mirrored) {
        std::swap(first.x, last.x);
    }
    const auto base = static_cast<int>(vertices_.size());
    const Vec2 far = to.far_corner();
    vertices_.push_back({to.corner, tint, first});
    vertices_.push_back({{far.x, to.corner.y}, tint, {last.x, first.y}});
    vertices_.push_back({far, tint, last});
    vertices_.push_back({{to.corner.x, far.y}, tint, {first.x, last.y}});
    for (const int corner : {0, 1, 2, 0, 2, 3}) {
        indices_.push_back(base + corner);
    }
}

void Batch::flush() {
    if (vertices_.empty()) {
        return;
    }
    static_assert(sizeof(Color) == sizeof(SDL_Color));
    const Vertex& first = vertices_.front();
    SDL_RenderGeometryRaw(screen_->renderer(), atlas_->texture(*screen_), &first.at.x, sizeof(Vertex),
                          reinterpret_cast<const SDL_Color*>(&first.color), sizeof(Vertex), &first.texel.x,
                          sizeof(Vertex), static_cast<int>(vertices_.size()), indices_.data(),
                          static_cast<int>(indices_.size()), sizeof(int));
    ++calls_;
    vertices_.clear();
    indices_.clear();
}

int Batch::take_calls() {
    return std::exchange(calls_, 0);
}

void Batch::copy(Region region, Rect to, Color tint, bool mirrored) {
    SDL_Renderer* renderer = screen_->renderer();
    const SDL_FRect target{to.corner.x, to.corner.y, to.size.x, to.size.y};
    ++calls_;
    if (region == atlas_->white()) {
        SDL_SetRenderDrawBlendMode(renderer, tint.a == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
        SDL_SetRenderDrawColor(renderer, tint.r, tint.g, tint.b, tint.a);
        SDL_RenderFillRectF(renderer, &target);
        return;
    }
    SDL_Texture* texture = atlas_->texture(*screen_);
    const SDL_Rect source{region.x, region.y, region.width, region.height};
    SDL_SetTextureColorMod(texture, tint.r, tint.g, tint.b);
    SDL_SetTextureAlphaMod(texture, tint.a);
    SDL_RenderCopyExF(renderer, texture, &source, &target, 0, nullptr,
                      mirrored ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE);
}

} // namespace render::detail

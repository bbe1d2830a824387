#include "render/detail/batch.hpp"

#include <SDL.h>

#include <array>
#include <utility>

namespace render::detail {

namespace {

SDL_BlendMode blend_of(bool glows) {
    return glows ? SDL_BLENDMODE_ADD : SDL_BLENDMODE_BLEND;
}

} // namespace

void Batch::add(const Sprite& sprite, Vec2 origin) {
    const auto& [region, rect, tint, mirrored, glows, frame_zoom] = sprite;
    const Rect to{origin + rect.corner, rect.size};
    if (tint.a == 0 || region.width == 0 || to.size.x <= 0 || to.size.y <= 0) {
        return;
    }
    if (frame_zoom > 0) {
        add_frame(sprite, origin);
        return;
    }
    if (screen_->is_software()) {
        copy(sprite, to);
        return;
    }
    if (glows != glowing_) {
        flush();
        glowing_ = glows;
    }
    const Vec2 texel{1 / sheet_->size().x, 1 / sheet_->size().y};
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

void Batch::add_frame(const Sprite& frame, Vec2 origin) {
    const Region third{0, 0, frame.region.width / 3, frame.region.height / 3};
    const Vec2 size = frame.rect.size;
    const Vec2 wanted = third.size() * frame.frame_zoom;
    const Vec2 corner = Vec2{std::min(wanted.x, size.x / 2), std::min(wanted.y, size.y / 2)}.floored();
    const std::array<Vec2, 4> cuts{Vec2{}, corner, size - corner, size};
    for (const int slice : {0, 1, 2, 3, 5, 6, 7, 8}) {
        const int column = slice % 3;
        const int row = slice / 3;
        const Vec2 first{cuts[column].x, cuts[row].y};
        add({{frame.region.x + column * third.width, frame.region.y + row * third.height, third.width,
              third.height},
             {first, Vec2{cuts[column + 1].x, cuts[row + 1].y} - first},
             frame.tint},
            origin + frame.rect.corner);
    }
}

void Batch::flush() {
    if (vertices_.empty()) {
        return;
    }
    static_assert(sizeof(Color) == sizeof(SDL_Color));
    const Vertex& first = vertices_.front();
    SDL_Texture* texture = sheet_->texture(*screen_);
    SDL_SetTextureBlendMode(texture, blend_of(glowing_));
    SDL_RenderGeometryRaw(screen_->renderer(), texture, &first.at.x, sizeof(Vertex),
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

void Batch::copy(const Sprite& sprite, Rect to) {
    const auto& [region, rect, tint, mirrored, glows, frame_zoom] = sprite;
    SDL_Renderer* renderer = screen_->renderer();
    const SDL_FRect target{to.corner.x, to.corner.y, to.size.x, to.size.y};
    ++calls_;
    if (region == sheet_->white()) {
        SDL_SetRenderDrawBlendMode(renderer, tint.a == 255 && !glows ? SDL_BLENDMODE_NONE : blend_of(glows));
        SDL_SetRenderDrawColor(renderer, tint.r, tint.g, tint.b, tint.a);
        SDL_RenderFillRectF(renderer, &target);
        return;
    }
    SDL_Texture* texture = sheet_->texture(*screen_);
    const SDL_Rect source{region.x, region.y, region.width, region.height};
    SDL_SetTextureBlendMode(texture, blend_of(glows));
    SDL_SetTextureColorMod(texture, tint.r, tint.g, tint.b);
    SDL_SetTextureAlphaMod(texture, tint.a);
    SDL_RenderCopyExF(renderer, texture, &source, &target, 0, nullptr,
                      mirrored ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE);
}

} // namespace render::detail

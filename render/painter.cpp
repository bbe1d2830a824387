#include "render/painter.hpp"

#include "render/detail/light_texels.hpp"

#include <SDL.h>

#include <chrono>

namespace render {
namespace {

void copy(SDL_Renderer* renderer, SDL_Texture* texture, SDL_BlendMode blend, Rect to) {
    const SDL_FRect target{to.corner.x, to.corner.y, to.size.x, to.size.y};
    SDL_SetTextureBlendMode(texture, blend);
    SDL_RenderCopyF(renderer, texture, nullptr, &target);
}

} // namespace

SDL_Texture* Painter::Surface::fit(const Screen& screen, Vec2 wanted, int access) {
    if (!texture || size != wanted) {
        size = wanted;
        const Uint32 format = access == SDL_TEXTUREACCESS_TARGET ? SDL_PIXELFORMAT_RGB888 : SDL_PIXELFORMAT_RGBA32;
        texture = detail::own(SDL_CreateTexture(screen.renderer(), format, access, static_cast<int>(size.x),
                                                static_cast<int>(size.y)),
                              "a texture");
        SDL_SetTextureScaleMode(texture.get(),
                                access == SDL_TEXTUREACCESS_TARGET ? SDL_ScaleModeNearest : SDL_ScaleModeLinear);
    }
    return texture.get();
}

Painter::Painter(const Screen& screen, Atlas& atlas)
    : screen_{&screen}, sheet_{&atlas.sheet()}, batch_{screen, *sheet_}, glyphs_{*sheet_} {}

void Painter::gather(const Picture& picture, Layer layer, Rect view, auto take) {
    const auto start = std::chrono::steady_clock::now();
    Report::PerLayer& report = report_.layers[static_cast<std::size_t>(layer)];
    picture.layers.each(layer, view, [&](ecs::Entity entity) {
        if (const auto* found = picture.sprites.find<const Sprite>(entity)) {
            Sprite sprite = *found;
            sprite.rect.corner =
                sprite.rect.corner + picture.sprites.get<const Position>(entity).at.rounded() - view.corner;
            if (sprite.rect.overlaps({{}, view.size})) {
                take(sprite);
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
    world_labels_.clear();
    glyphs_.begin_frame();

    // The canvas lies on whole world pixels, and the camera's fraction of one is made up by the stretch.
    const Rect view{camera.view().corner.floored(), camera.view().size.floored() + Vec2{2, 2}};
    paint_ground(picture, view);
    SDL_Texture* canvas = canvas_.fit(*screen_, view.size, SDL_TEXTUREACCESS_TARGET);
    SDL_SetRenderTarget(renderer, canvas);
    paint_world(picture, view, void_color);
    SDL_SetRenderTarget(renderer, nullptr);
    copy(renderer, canvas, SDL_BLENDMODE_NONE,
         {camera.to_screen(view.corner).rounded(), view.size * static_cast<float>(camera.zoom)});
    ++report_.draw_calls;

    for (const ecs::Entity entity : world_labels_) {
        paint_label(picture, picture.labels.get<const Label>(entity),
                    camera.to_screen(picture.labels.get<const Position>(entity).at));
    }
    gather(picture, Layer::ui, {{}, camera.screen}, [&](const Sprite& sprite) { batch_.add(sprite); });
    batch_.flush();
    report_.draw_calls += batch_.take_calls();
}

void Painter::forget_textures() {
    sheet_->forget_texture();
    ground_ = {};
    canvas_ = {};
    light_ = {};
}

void Painter::paint_ground(const Picture& picture, Rect view) {
    // It is larger than the view, and moves in steps, so that most moves of the camera do not touch it.
    constexpr float step = 32;
    ground_view_ = {(view.corner * (1 / step)).floored() * step, view.size + Vec2{step, step}};
    for_ground_.clear();
    for (const Layer layer : {Layer::background, Layer::map, Layer::on_map}) {
        gather(picture, layer, ground_view_, [&](const Sprite& sprite) { for_ground_.push_back(sprite); });
    }
    if (ground_.texture && ground_.size == ground_view_.size && for_ground_ == on_ground_) {
        return;
    }
    on_ground_ = for_ground_;
    SDL_Renderer* renderer = screen_->renderer();
    SDL_SetRenderTarget(renderer, ground_.fit(*screen_, ground_view_.size, SDL_TEXTUREACCESS_TARGET));
    SDL_SetRenderDrawColor(renderer, 0, 0, 0, 255);
    SDL_RenderClear(renderer);
    std::ranges::for_each(on_ground_, [&](const Sprite& sprite) { batch_.add(sprite); });
    batch_.flush();
}

void Painter::paint_world(const Picture& picture, Rect view, Color void_color) {
    SDL_Renderer* renderer = screen_->renderer();
    copy(renderer, ground_.texture.get(), SDL_BLENDMODE_NONE,
         {ground_view_.corner - view.corner, ground_view_.size});
    ++report_.draw_calls;
    if (picture.light != nullptr) {
        paint_light(*picture.light, view);
    }
    SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_ADD);
    SDL_SetRenderDrawColor(renderer, void_color.r, void_color.g, void_color.b, 255);
    SDL_RenderFillRect(renderer, nullptr);
    ++report_.draw_calls;
    for (const Layer layer : {Layer::actors, Layer::above_actors, Layer::effects}) {
        gather(picture, layer, view, [&](const Sprite& sprite) { batch_.add(sprite); });
    }
    batch_.flush();
}

void Painter::paint_light(const LightMap& light, Rect view) {
    const auto cell = static_cast<float>(light.cell_size());
    const Vec2 first = (view.corner * (1 / cell)).floored();
    const Vec2 cells = (view.size * (1 / cell)).floored() + Vec2{2, 2};
    const Vec2 texels = cells * detail::texels_per_cell;
    if (texels != light_.size) {
        light_texels_ = Image{static_cast<int>(texels.x), static_cast<int>(texels.y)};
    }
    detail::rasterise(light, static_cast<int>(first.x), static_cast<int>(first.y), light_texels_);

    SDL_Texture* texture = light_.fit(*screen_, texels, SDL_TEXTUREACCESS_STREAMING);
    SDL_UpdateTexture(texture, nullptr, &light_texels_.at(0, 0), light_texels_.pitch());
    const auto pass = [&](SDL_BlendMode blend) {
        copy(screen_->renderer(), texture, blend, {first * cell - view.corner, cells * cell});
        ++report_.draw_calls;
    };
    // The ground times the light, plus the light times its glow. The software renderer cannot do both at once.
    const SDL_BlendMode both =
        SDL_ComposeCustomBlendMode(SDL_BLENDFACTOR_SRC_ALPHA, SDL_BLENDFACTOR_SRC_COLOR, SDL_BLENDOPERATION_ADD,
                                   SDL_BLENDFACTOR_ZERO, SDL_BLENDFACTOR_ONE, SDL_BLENDOPERATION_ADD);
    if (!screen_->is_software() && SDL_SetTextureBlendMode(texture, both) == 0) {
        pass(both);
    } else {
        pass(SDL_BLENDMODE_MOD);
        pass(SDL_BLENDMODE_ADD);
    }
}

void Painter::paint_label(const Picture& picture, const Label& label, Vec2 at) {
    const Vec2 corner = at - label.text.size * label.pivot;
    if (!Rect{corner, label.text.size}.overlaps({{}, picture.camera.screen})) {
        return;
    }
    if (label.shadow.a > 0) {
        glyphs_.draw(label.text, corner.rounded() + Vec2{1, 1}, label.shadow, picture.fonts, batch_);
    }
    glyphs_.draw(label.text, corner.rounded(), label.color, picture.fonts, batch_);
}

} // namespace render

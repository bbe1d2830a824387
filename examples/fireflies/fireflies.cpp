// Fireflies: a whole game on `ecs` and `render` alone. Catch them with the arrows before your light runs out.
//
//     fireflies [FONT.ttf]         plays
//     fireflies FONT.ttf OUT.png   plays itself with no display, and saves its last frame

#include <SDL.h>
#include <ecs/ecs.hpp>
#include <render/render.hpp>

#include <iostream>
#include <random>

namespace {

using render::Layer;
using render::Position;
using render::Vec2;

constexpr int cell = 16;
constexpr int cells = 24;
constexpr int swarm = 12;

enum class Screen { menu, play };
using Director = ecs::Director<Screen>;

// Components.
struct Walker {
    Vec2 velocity;
};
struct Player {};
struct Firefly {};
struct Glow {
    float radius;
};
struct Caption {};
/// It belongs to one round.
struct Round {};

// Resources.
struct Controls {
    Vec2 way;
};
struct Score {
    int caught = 0;
    float light = 0;
};

// Events.
struct Began {};
struct Caught {
    ecs::Entity firefly;
};

float length(Vec2 way) {
    return std::hypot(way.x, way.y);
}

/// The components of a block of colour that stands on its position.
auto block(const render::Atlas& atlas, Vec2 at, Vec2 size, render::Color color, Layer layer = Layer::actors) {
    return std::tuple{render::Offset{at}, Position{at}, render::Order{layer, at.y},
                      render::Sprite{atlas.white(), {{-size.x / 2, -size.y}, size}, color}};
}

void sow(const render::Atlas& atlas, std::mt19937& random, Score& score, ecs::View<ecs::With<Round>> old,
         ecs::Commands commands) {
    const auto anywhere = [&] {
        std::uniform_real_distribution<float> along{cell, (cells - 1) * cell};
        return Vec2{along(random), along(random)};
    };
    old.each([&](ecs::Entity entity) { commands.destroy(entity); });
    constexpr float side = cells * cell;
    commands.create(Round{}, block(atlas, {side / 2, side}, {side, side}, {70, 130, 70}, Layer::map));
    for (int n = 0; n < 60; ++n) {
        commands.create(Round{}, block(atlas, anywhere(), {3, 18}, {24, 60, 36}));
    }
    for (int n = 0; n < swarm; ++n) {
        commands.create(Round{}, Firefly{}, Walker{}, Glow{24}, block(atlas, anywhere(), {2, 2}, {220, 255, 120}));
    }
    commands.create(Round{}, Player{}, Walker{}, Glow{}, block(atlas, anywhere(), {6, 12}, {240, 200, 160}));
    score = {0, 80};
}

void steer(const Controls& controls, ecs::View<Walker, ecs::With<Player>> players) {
    std::get<Walker&>(players.single()).velocity = controls.way * 70;
}

void flit(ecs::View<Walker, ecs::With<Firefly>> fireflies, std::mt19937& random, const ecs::Time& time) {
    std::normal_distribution<float> gust{0, 300 * static_cast<float>(time.delta)};
    for (auto [entity, walker] : fireflies) {
        walker.velocity = walker.velocity * 0.98F + Vec2{gust(random), gust(random)};
    }
}

/// Whoever is lower on the screen is painted later, so the player walks behind reeds and in front of them.
void walk(ecs::View<const Walker, render::Offset, render::Order> walkers, const ecs::Time& time) {
    for (auto [entity, walker, offset, order] : walkers) {
        const Vec2 to = offset.by + walker.velocity * static_cast<float>(time.delta);
        offset.by = {std::clamp<float>(to.x, 0, cells * cell), std::clamp<float>(to.y, 0, cells * cell)};
        order.depth = offset.by.y;
    }
}

void touch(ecs::View<const Position, ecs::With<Player>> players,
           ecs::View<const Position, ecs::With<Firefly>> fireflies, ecs::Writer<Caught> caught) {
    const Vec2 here = std::get<const Position&>(players.single()).at;
    for (const auto [firefly, position] : fireflies) {
        if (length(position.at - here) < 9) {
            caught.send({firefly});
        }
    }
}

/// One that is caught becomes the player's child, and so is carried along.
void keep(ecs::Reader<Caught> caught, ecs::View<ecs::With<Player>> players, Score& score, ecs::Commands commands) {
    for (const auto [firefly] : caught) {
        const auto angle = static_cast<float>(++score.caught);
        score.light += 12;
        commands.remove<Firefly, Walker, Glow>(firefly);
        commands.add(firefly, render::Offset{Vec2{std::cos(angle), std::sin(angle) - 1} * 8});
        commands.attach(firefly, std::get<ecs::Entity>(players.single()));
    }
}

void burn(ecs::View<Glow, const Position, ecs::With<Player>> players, const ecs::Time& time, Score& score,
          render::Camera& camera, Director& director) {
    auto [player, glow, position] = players.single();
    glow.radius = score.light -= 4 * static_cast<float>(time.delta);
    camera.centre = position.at;
    if (score.light <= 0 || score.caught == swarm) {
        director.swap(Screen::menu);
    }
}

void shine(ecs::View<const Glow, const Position> glows, render::LightMap& light) {
    for (int n = 0; n < cells * cells; ++n) {
        const int row = n / cells;
        const Vec2 middle = Vec2{static_cast<float>(n % cells) + 0.5F, static_cast<float>(row) + 0.5F} * cell;
        float sum = 0;
        for (const auto [entity, glow, position] : glows) {
            sum += std::max(0.0F, 1 - length(position.at - middle) / std::max(glow.radius, 1.0F));
        }
        light.at(n % cells, row) = {{sum, sum * 0.9F, sum * 0.6F}, render::LightMap::Kind::open};
    }
}

template <bool Playing>
void tell(const Score& score, render::Fonts& fonts, ecs::View<render::Label, ecs::With<Caption>> captions) {
    const std::string tally = std::to_string(score.caught) + " of " + std::to_string(swarm) + " caught.";
    std::get<render::Label&>(captions.single()).text = fonts.set(Playing ? tally : tally + " Space begins.", 0, 24);
}

void await_start(ecs::Reader<Began> began, Director& director) {
    if (began.skip()) {
        director.swap(Screen::play);
    }
}

void read_keys(ecs::World& world) {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        if (event.type == SDL_QUIT) {
            world.resource<Director>().quit();
        } else if (event.type == SDL_KEYDOWN && event.key.keysym.scancode == SDL_SCANCODE_SPACE) {
            world.send(Began{});
        }
    }
    const auto axis = [keys = SDL_GetKeyboardState(nullptr)](int less, int more) {
        return static_cast<float>(keys[more] - keys[less]);
    };
    world.resource<Controls>().way = {axis(SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT),
                                      axis(SDL_SCANCODE_UP, SDL_SCANCODE_DOWN)};
}

void play_itself(ecs::View<const Position, ecs::With<Firefly>> fireflies, const render::Camera& camera,
                 Controls& controls, ecs::Writer<Began> began) {
    began.send({});
    for (const auto [firefly, position] : fireflies) {
        controls.way = (position.at - camera.centre) * (1 / std::max(length(position.at - camera.centre), 1.0F));
    }
}

} // namespace

int main(int argc, char** argv) try {
    const bool alone = argc > 2;
    const render::Screen screen =
        alone ? render::Screen::memory(640, 480) : render::Screen::window("Fireflies", 960, 720);
    ecs::World world;
    render::Painter painter{screen, world.add_resource(render::Atlas{{}})};
    world.add_resource(render::Fonts{})
        .add_face({argc > 1 ? argv[1] : "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf"});
    world.add_resource(render::Layers{});
    world.add_resource(render::Camera{});
    world.add_resource(render::LightMap{cells, cells, cell});
    world.add_resource(std::mt19937{alone ? 1 : std::random_device{}()});
    world.add_resource(Controls{});
    world.add_resource(Score{});
    world.create(Caption{}, Position{{16, 12}}, render::Label{}, render::Order{Layer::ui});

    ecs::Scenes scenes{world, Screen::menu};
    scenes.define(Screen::menu,
                  {.enter = ecs::Dispatcher{}.add<tell<false>>(), .update = ecs::Dispatcher{}.add<await_start>()});
    scenes.define(Screen::play,
                  {.enter = ecs::Dispatcher{}.add<sow>(),
                   .update = ecs::Dispatcher{}.add<steer, flit, walk, touch, keep, burn, tell<true>>()});
    ecs::Dispatcher input = alone ? ecs::Dispatcher{}.add<play_itself>() : ecs::Dispatcher{}.add<read_keys>();
    ecs::Dispatcher picture = ecs::Dispatcher{}.add<render::follow_parents, shine, render::keep_order>().add(
        "paint", [&](const render::Picture& all) {
            painter.paint(all, {4, 6, 14});
        });

    for (Uint64 last = SDL_GetTicks64(), frame = 0; scenes.running() && (!alone || frame < 100); ++frame) {
        SDL_Delay(alone ? 0 : 4);
        const Uint64 before = std::exchange(last, SDL_GetTicks64());
        world.add_resource(ecs::Time{alone ? 0.1 : std::min(static_cast<double>(last - before) / 1000, 0.1)});
        world.resource<render::Camera>().screen = screen.size();
        input.run(world);
        scenes.update();
        picture.run(world);
        world.end_frame();
        screen.present();
    }
    if (alone) {
        screen.capture().save_png(argv[2]);
        std::cout << world.resource<Score>().caught << " caught\n";
    }
} catch (const std::exception& error) {
    std::cerr << "fireflies: " << error.what() << '\n';
    return 1;
}

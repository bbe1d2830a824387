// Fireflies: a complete game that uses only the `ecs` and `render` libraries. Move with the arrow keys, and catch
// all the fireflies before your light runs out.
//
//     fireflies [FONT.ttf]         opens a window and lets you play
//     fireflies FONT.ttf OUT.png   plays automatically with no display, and saves the last frame

#include <SDL.h>
#include <ecs/ecs.hpp>
#include <render/render.hpp>

#include <iostream>
#include <random>

namespace {

using render::Layer;
using render::Position;
using render::Vec2;

constexpr int cell_size = 16;
constexpr int cells_per_side = 24;
constexpr int firefly_count = 12;

enum class Scene { menu, play };
using Director = ecs::Director<Scene>;

// Components.
struct Movement {
    Vec2 velocity;
};
struct Player {};
struct Firefly {};
struct Glow {
    float radius;
};
struct Caption {};
/// Marks the entities of the current round. They are destroyed when the next round starts.
struct InRound {};

// Resources.
struct Controls {
    Vec2 direction;
};
struct Score {
    int caught = 0;
    float light_radius = 0;
};

// Events.
struct StartPressed {};
struct FireflyCaught {
    ecs::Entity firefly;
};

float length(Vec2 vector) {
    return std::hypot(vector.x, vector.y);
}

/// Returns the components for a solid-colour rectangle whose bottom centre is at the position `at`.
auto make_rectangle(const render::Atlas& atlas, Vec2 at, Vec2 size, render::Color color,
                    Layer layer = Layer::actors) {
    return std::tuple{render::Offset{at}, Position{at}, render::Order{layer, at.y},
                      render::Sprite{atlas.white(), {{-size.x / 2, -size.y}, size}, color}};
}

/// Destroys the previous round's entities, creates the ground, reeds, fireflies and player, and resets the score.
void start_round(const render::Atlas& atlas, std::mt19937& random, Score& score,
                 ecs::View<ecs::With<InRound>> previous_round, ecs::Commands commands) {
    const auto random_position = [&] {
        std::uniform_real_distribution<float> coordinate{cell_size, (cells_per_side - 1) * cell_size};
        return Vec2{coordinate(random), coordinate(random)};
    };
    previous_round.each([&](ecs::Entity entity) { commands.destroy(entity); });
    constexpr float side = cells_per_side * cell_size;
    commands.create(InRound{}, make_rectangle(atlas, {side / 2, side}, {side, side}, {70, 130, 70}, Layer::map));
    for (int n = 0; n < 60; ++n) {
        commands.create(InRound{}, make_rectangle(atlas, random_position(), {3, 18}, {24, 60, 36}));
    }
    for (int n = 0; n < firefly_count; ++n) {
        commands.create(InRound{}, Firefly{}, Movement{}, Glow{24},
                        make_rectangle(atlas, random_position(), {2, 2}, {220, 255, 120}));
    }
    commands.create(InRound{}, Player{}, Movement{}, Glow{},
                    make_rectangle(atlas, random_position(), {6, 12}, {240, 200, 160}));
    score = {0, 80};
}

void steer_player(const Controls& controls, ecs::View<Movement, ecs::With<Player>> players) {
    std::get<Movement&>(players.single()).velocity = controls.direction * 70;
}

void steer_fireflies(ecs::View<Movement, ecs::With<Firefly>> fireflies, std::mt19937& random,
                     const ecs::Time& time) {
    std::normal_distribution<float> random_push{0, 300 * static_cast<float>(time.delta)};
    for (auto [entity, movement] : fireflies) {
        movement.velocity = movement.velocity * 0.98F + Vec2{random_push(random), random_push(random)};
    }
}

/// Moves each entity by its velocity and sets its draw depth to its y coordinate. Entities lower on the screen are
/// drawn later, so the player can walk both behind and in front of the reeds.
void move_entities(ecs::View<const Movement, render::Offset, render::Order> movers, const ecs::Time& time) {
    for (auto [entity, movement, offset, order] : movers) {
        const Vec2 to = offset.by + movement.velocity * static_cast<float>(time.delta);
        offset.by = {std::clamp<float>(to.x, 0, cells_per_side * cell_size),
                     std::clamp<float>(to.y, 0, cells_per_side * cell_size)};
        order.depth = offset.by.y;
    }
}

void detect_catches(ecs::View<const Position, ecs::With<Player>> players,
                    ecs::View<const Position, ecs::With<Firefly>> fireflies, ecs::Writer<FireflyCaught> caught) {
    const Vec2 player_position = std::get<const Position&>(players.single()).at;
    for (const auto [firefly, position] : fireflies) {
        if (length(position.at - player_position) < 9) {
            caught.send({firefly});
        }
    }
}

/// Scores each caught firefly and attaches it to the player as a child entity, so that it moves with the player.
void collect_fireflies(ecs::Reader<FireflyCaught> caught, ecs::View<ecs::With<Player>> players, Score& score,
                       ecs::Commands commands) {
    for (const auto [firefly] : caught) {
        const auto angle = static_cast<float>(++score.caught);
        score.light_radius += 12;
        commands.remove<Firefly, Movement, Glow>(firefly);
        commands.add(firefly, render::Offset{Vec2{std::cos(angle), std::sin(angle) - 1} * 8});
        commands.attach(firefly, std::get<ecs::Entity>(players.single()));
    }
}

/// Shrinks the player's light and centres the camera on the player. Ends the round when the light runs out or all
/// fireflies are caught.
void update_player_light(ecs::View<Glow, const Position, ecs::With<Player>> players, const ecs::Time& time,
                         Score& score, render::Camera& camera, Director& director) {
    auto [player, glow, position] = players.single();
    glow.radius = score.light_radius -= 4 * static_cast<float>(time.delta);
    camera.centre = position.at;
    if (score.light_radius <= 0 || score.caught == firefly_count) {
        director.swap(Scene::menu);
    }
}

void update_light_map(ecs::View<const Glow, const Position> glows, render::LightMap& light) {
    for (int n = 0; n < cells_per_side * cells_per_side; ++n) {
        const int row = n / cells_per_side;
        const Vec2 cell_centre =
            Vec2{static_cast<float>(n % cells_per_side) + 0.5F, static_cast<float>(row) + 0.5F} * cell_size;
        float sum = 0;
        for (const auto [entity, glow, position] : glows) {
            sum += std::max(0.0F, 1 - length(position.at - cell_centre) / std::max(glow.radius, 1.0F));
        }
        light.at(n % cells_per_side, row) = {{sum, sum * 0.9F, sum * 0.6F}, render::LightMap::Kind::open};
    }
}

template <bool Playing>
void update_caption(const Score& score, render::Fonts& fonts,
                    ecs::View<render::Label, ecs::With<Caption>> captions) {
    const std::string score_text =
        std::to_string(score.caught) + " of " + std::to_string(firefly_count) + " caught.";
    std::get<render::Label&>(captions.single()).text =
        fonts.set(Playing ? score_text : score_text + " Space begins.", 0, 24);
}

void wait_for_start(ecs::Reader<StartPressed> start_pressed, Director& director) {
    if (start_pressed.skip()) {
        director.swap(Scene::play);
    }
}

void read_keys(ecs::World& world) {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        if (event.type == SDL_QUIT) {
            world.resource<Director>().quit();
        } else if (event.type == SDL_KEYDOWN && event.key.keysym.scancode == SDL_SCANCODE_SPACE) {
            world.send(StartPressed{});
        }
    }
    const auto axis = [keys = SDL_GetKeyboardState(nullptr)](int negative_key, int positive_key) {
        return static_cast<float>(keys[positive_key] - keys[negative_key]);
    };
    world.resource<Controls>().direction = {axis(SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT),
                                            axis(SDL_SCANCODE_UP, SDL_SCANCODE_DOWN)};
}

/// Replaces keyboard input when there is no display: starts the round and steers the player towards a firefly.
void autoplay(ecs::View<const Position, ecs::With<Firefly>> fireflies, const render::Camera& camera,
              Controls& controls, ecs::Writer<StartPressed> start_pressed) {
    start_pressed.send({});
    for (const auto [firefly, position] : fireflies) {
        controls.direction =
            (position.at - camera.centre) * (1 / std::max(length(position.at - camera.centre), 1.0F));
    }
}

} // namespace

int main(int argc, char** argv) try {
    const bool headless = argc > 2;
    const render::Screen screen =
        headless ? render::Screen::memory(640, 480) : render::Screen::window("Fireflies", 960, 720);
    ecs::World world;
    render::Painter painter{screen, world.add_resource(render::Atlas{{}})};
    world.add_resource(render::Fonts{})
        .add_face({argc > 1 ? argv[1] : "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf"});
    world.add_resource(render::Layers{});
    world.add_resource(render::Camera{});
    world.add_resource(render::LightMap{cells_per_side, cells_per_side, cell_size});
    world.add_resource(std::mt19937{headless ? 1 : std::random_device{}()});
    world.add_resource(Controls{});
    world.add_resource(Score{});
    world.create(Caption{}, Position{{16, 12}}, render::Label{}, render::Order{Layer::ui});

    ecs::Scenes scenes{world, Scene::menu};
    scenes.define(Scene::menu, {.enter = ecs::Dispatcher{}.add<update_caption<false>>(),
                                .update = ecs::Dispatcher{}.add<wait_for_start>()});
    scenes.define(Scene::play,
                  {.enter = ecs::Dispatcher{}.add<start_round>(),
                   .update = ecs::Dispatcher{}
                                 .add<steer_player, steer_fireflies, move_entities, detect_catches,
                                      collect_fireflies, update_player_light, update_caption<true>>()});
    ecs::Dispatcher input = headless ? ecs::Dispatcher{}.add<autoplay>() : ecs::Dispatcher{}.add<read_keys>();
    ecs::Dispatcher draw =
        ecs::Dispatcher{}.add<render::follow_parents, update_light_map, render::keep_order>().add(
            "paint", [&](const render::Picture& picture) {
                painter.paint(picture, {4, 6, 14});
            });

    for (Uint64 ticks = SDL_GetTicks64(), frame = 0; scenes.running() && (!headless || frame < 100); ++frame) {
        SDL_Delay(headless ? 0 : 4);
        const Uint64 previous_ticks = std::exchange(ticks, SDL_GetTicks64());
        world.add_resource(
            ecs::Time{headless ? 0.1 : std::min(static_cast<double>(ticks - previous_ticks) / 1000, 0.1)});
        world.resource<render::Camera>().screen = screen.size();
        input.run(world);
        scenes.update();
        draw.run(world);
        world.end_frame();
        screen.present();
    }
    if (headless) {
        screen.capture().save_png(argv[2]);
        std::cout << world.resource<Score>().caught << " caught\n";
    }
} catch (const std::exception& error) {
    std::cerr << "fireflies: " << error.what() << '\n';
    return 1;
}

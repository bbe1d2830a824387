// gallery SOURCE PICTURES FRAMES: takes the docs' pictures, the desktop's icon, and the frames of the README's
// animation. A bot plays, the fullest moment of each subject is kept, and the game's own window is opened on that
// and given keys.

#include "game/bots/bot.hpp"
#include "game/window/app.hpp"

#include <SDL.h>
#include <fmt/format.h>

#include <set>
#include <sstream>

namespace {

using namespace game;
using Contents = AutosavedRun::SharedContent;

struct Pose {
    int score = -1;
    std::uint64_t seed = 0;
    std::vector<Command> commands{};
    std::string level{};
};

/// How much there is to see near the player.
int score_of(const Perception& now, const Catalog& catalog) {
    const CellRect screen{now.player.cell - Cell{9, 5}, {19, 11}};
    std::set<Ref<Terrain>> grounds;
    std::set<Ref<Prototype>> kinds;
    int score = 0;
    for (const Cell cell : screen) {
        if (const KnownCell spot = now.map.at(cell); spot.terrain) {
            score += !spot.lit() || catalog[spot.terrain].chasm ? 1 : 2;
            score += spot.lit() && grounds.insert(spot.terrain).second ? 12 : 0;
        }
    }
    for (const KnownEntity& thing : now.entities) {
        if (thing.in_view && screen.contains(thing.cell) && kinds.insert(thing.kind).second) {
            score += thing.is_monster() ? 40 : thing.shining ? 25 : 5;
        }
    }
    return now.offered_boons.empty() && now.lantern.shutter != Shutter::closed && now.status == RunStatus::playing
               ? score
               : -1;
}

/// By the name of each region, and "boss".
std::map<std::string, Pose> find_poses(const Catalog& catalog) {
    constexpr std::uint64_t seeds = 12;
    constexpr std::size_t longest_run = 10'000;
    std::map<std::string, Pose> best;
    for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
        Run run{catalog, {.seed = seed}};
        const auto bot = bots::make_careful_bot(catalog, seed);
        for (std::vector<Command> commands;
             run.perception().status == RunStatus::playing && commands.size() < longest_run;) {
            const Perception& now = run.submit(commands.emplace_back(bot->decide(run.update()))).perception;
            const bool has_boss = std::ranges::any_of(now.entities, [&](const KnownEntity& thing) {
                return thing.in_view && catalog[thing.kind].is("boss") &&
                       distance(thing.cell, now.player.cell) <= 4;
            });
            Pose& pose =
                best[has_boss ? "boss" : std::string{short_name(catalog.id(catalog.region_at(now.depth)))}];
            if (const int score = score_of(now, catalog) + (has_boss && !now.threatened.empty() ? 150 : 0);
                score > pose.score) {
                pose = {score, seed, commands};
            }
        }
    }
    return best;
}

class Sitting {
public:
    Sitting(const Contents& content, const Pose& pose) : app_{screen_, launch_at(content, pose)} {
        app_.advance_until_idle();
    }

    void press(SDL_Scancode place) {
        SDL_Event event{};
        event.type = SDL_KEYDOWN;
        event.key.keysym.scancode = place;
        app_.handle_event(event);
    }
    void save(const std::filesystem::path& file, double after) {
        for (int part = 0; part < 4; ++part) {
            app_.advance(after / 4);
        }
        app_.paint();
        screen_.capture().save_png(file);
    }

private:
    static window::LaunchOptions launch_at(const Contents& content, const Pose& pose) {
        window::LaunchOptions launch{.setup = PlayerSetup{content}, .font_folders = {"/usr/share/fonts"}};
        if (pose.seed != 0) {
            AutosavedRun& expedition = launch.resumed_run.emplace(
                content, NewRunOptions{pose.seed, "", pose.level}.to_start_options(content->catalog), std::nullopt);
            std::ranges::for_each(pose.commands, [&](const Command& command) { expedition.submit(command); });
        }
        return launch;
    }

    render::Screen screen_ = render::Screen::memory(1280, 720);
    window::App app_;
};

void save_icon(const Catalog& catalog, const std::filesystem::path& file) {
    constexpr int zoom = 4;
    const render::Image small =
        window::sprite_image(catalog, catalog[catalog.all<SpriteArt>().find("title_icon")], 0);
    render::Image icon{small.width() * zoom, small.height() * zoom};
    for (const Cell pixel : CellRect{{}, {icon.width(), icon.height()}}) {
        icon.at(pixel.x, pixel.y) = small.at(pixel.x / zoom, pixel.y / zoom);
    }
    icon.save_png(file);
}

/// A walk in the dark, an ambush, and the lantern thrown into oil.
void film(const std::filesystem::path& root, const std::filesystem::path& folder) {
    constexpr double frame = 0.08;
    const auto content = std::make_shared<const content::LoadedContent>(
        content::load_content({{root / "assets"}, {root / "tests/gallery/ambush.toml"}}));
    Sitting sitting{content, {.seed = 1, .level = "ambush"}};
    // Each is a key, and how many frames follow it.
    std::istringstream script{"F5 6 Right 2 Right 4 S 6 Right 2 Right 2 Right 2 Right 6 Right 10 S 6 Right 6 T 0 "
                              "Up 0 Up 0 Return 0 Left 0 Return 6 . 4 . 4 . 4 . 4 . 4 . 4 . 14"};
    int number = 0;
    int frames = 0;
    for (std::string key; script >> key >> frames;) {
        sitting.press(SDL_GetScancodeFromName(key.c_str()));
        for (int n = 0; n < frames; ++n) {
            sitting.save(folder / fmt::format("{:03}.png", number++), frame);
        }
    }
}

} // namespace

int main(int argc, char** argv) {
    if (argc != 4) {
        fmt::print(stderr, "usage: gallery SOURCE PICTURES FRAMES\n");
        return 2;
    }
    const std::filesystem::path root = argv[1];
    const std::filesystem::path pictures = argv[2];
    const auto load = [&](const char* language) {
        return std::make_shared<const content::LoadedContent>(
            content::load_content({{root / "assets"}, {}, language}));
    };
    const Contents english = load("");
    const std::map<std::string, Pose> poses = find_poses(english->catalog);
    const auto shoot = [&](const std::string& name, const Contents& content, const Pose& pose,
                           std::initializer_list<SDL_Scancode> keys = {}) {
        Sitting sitting{content, pose};
        std::ranges::for_each(keys, [&](SDL_Scancode key) { sitting.press(key); });
        sitting.save(pictures / (name + ".png"), 1);
    };
    for (const auto& [name, pose] : poses) {
        shoot(name, english, pose);
    }
    shoot("title", english, {});
    shoot("pack", english, poses.at("glassworks"), {SDL_SCANCODE_I, SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN});
    shoot("glyphs", english, poses.at("garden"), {SDL_SCANCODE_Z});
    shoot("japanese", load("ja"), poses.at("cellars"), {SDL_SCANCODE_V});

    save_icon(english->catalog, pictures / "icon.png");

    film(root, argv[3]);
}

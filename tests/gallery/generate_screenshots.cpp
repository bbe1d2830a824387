// Usage: gallery SOURCE PICTURES FRAMES
// Generates the screenshots for the docs, the desktop icon, and the frames of the README's animation. A bot plays
// several runs, and the turn with the most to see is chosen for each screenshot. The game's real user interface is
// then opened at that turn, receives key presses, and is captured.

#include "game/bots/bot.hpp"
#include "game/window/app.hpp"

#include <SDL.h>
#include <fmt/format.h>

#include <set>
#include <sstream>

namespace {

using namespace game;
using SharedContent = AutosavedRun::SharedContent;

/// The seed and commands that reproduce the game state for one screenshot. Seed 0 means the title screen.
struct ScreenshotSetup {
    int score = -1;
    std::uint64_t seed = 0;
    std::vector<Command> commands{};
    std::string level{};
};

/// Scores how much there is to see near the player. Returns -1 if the state is not suitable for a screenshot.
int score_scene(const Perception& perception, const Catalog& catalog) {
    const CellRect screen{perception.player.cell - Cell{9, 5}, {19, 11}};
    std::set<Ref<Terrain>> terrains;
    std::set<Ref<Prototype>> kinds;
    int score = 0;
    for (const Cell cell : screen) {
        if (const KnownCell known_cell = perception.map.at(cell); known_cell.terrain) {
            score += !known_cell.lit() || catalog[known_cell.terrain].chasm ? 1 : 2;
            score += known_cell.lit() && terrains.insert(known_cell.terrain).second ? 12 : 0;
        }
    }
    for (const KnownEntity& entity : perception.entities) {
        if (entity.in_view && screen.contains(entity.cell) && kinds.insert(entity.kind).second) {
            score += entity.is_monster() ? 40 : entity.shining ? 25 : 5;
        }
    }
    return !perception.menu && perception.lantern.shutter != Shutter::closed &&
                   perception.status == RunStatus::playing
               ? score
               : -1;
}

/// Returns the best game state to show for each region, keyed by region name, and for each boss, keyed by "boss_"
/// and its name.
std::map<std::string, ScreenshotSetup> find_best_setups(const Catalog& catalog) {
    constexpr std::uint64_t seeds = 24;
    constexpr std::size_t max_commands = 10'000;
    std::map<std::string, ScreenshotSetup> best;
    for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
        Run run{catalog, {.seed = seed}};
        const auto bot = bots::make_careful_bot(catalog, seed);
        for (std::vector<Command> commands;
             run.perception().status == RunStatus::playing && commands.size() < max_commands;) {
            const Perception& perception = run.submit(commands.emplace_back(bot->decide(run.update()))).perception;
            const auto boss = std::ranges::find_if(perception.entities, [&](const KnownEntity& entity) {
                return entity.in_view && catalog[entity.kind].is("boss") &&
                       distance(entity.cell, perception.player.cell) <= 4;
            });
            const bool has_boss = boss != perception.entities.end();
            ScreenshotSetup& setup = best[has_boss ? "boss_" + catalog[boss->kind].key
                                                   : std::string{short_name(catalog.id(perception.region))}];
            if (const int score =
                    score_scene(perception, catalog) + (has_boss && !perception.threatened.empty() ? 150 : 0);
                score > setup.score) {
                setup = {score, seed, commands};
            }
        }
    }
    return best;
}

/// The game's user interface, drawn into memory so that it can be saved as PNG files.
class OffscreenGame {
public:
    /// If a phone's size is given, the game is laid out for touch.
    OffscreenGame(const SharedContent& content, const ScreenshotSetup& setup, std::optional<Cell> phone = {})
        : screen_{phone ? render::Screen::memory(phone->x, phone->y) : render::Screen::memory(1280, 720)},
          app_{screen_, make_launch_options(content, setup, phone.has_value())} {
        app_.advance_until_idle();
    }

    void press(SDL_Scancode scancode) {
        SDL_Event event{};
        event.type = SDL_KEYDOWN;
        event.key.keysym.scancode = scancode;
        app_.handle_event(event);
    }
    void save_screenshot(const std::filesystem::path& file, double seconds_later) {
        for (int part = 0; part < 4; ++part) {
            app_.advance(seconds_later / 4);
        }
        app_.paint();
        screen_.capture().save_png(file);
    }

private:
    static window::LaunchOptions make_launch_options(const SharedContent& content, const ScreenshotSetup& setup,
                                                     bool is_touch) {
        window::LaunchOptions launch{.setup = SettingsAndContent{content}, .starts_with_touch = is_touch};
        if (setup.seed != 0) {
            AutosavedRun& run = launch.resumed_run.emplace(
                content, NewRunOptions{setup.seed, "", setup.level}.to_start_options(content->catalog),
                std::nullopt);
            std::ranges::for_each(setup.commands, [&](const Command& command) { run.submit(command); });
            // The badges of the whole run would otherwise fill the log at once.
            run.drain_notices();
        }
        return launch;
    }

    render::Screen screen_;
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

/// Saves the frames of the README's animation: the player walks in the dark, ambushes a monster, and throws the
/// lantern into oil.
void record_animation(const std::filesystem::path& root, const std::filesystem::path& folder) {
    constexpr double frame_seconds = 0.08;
    const auto content = std::make_shared<const content::LoadedContent>(
        content::load_content({{root / "assets"}, {root / "tests/gallery/animation_level.toml"}}));
    OffscreenGame session{content, {.seed = 1, .level = "ambush"}};
    // The script is a list of pairs: a key to press, and the number of frames to record after it.
    std::istringstream script{"F5 6 Right 2 Right 4 S 6 Right 2 Right 2 Right 2 Right 6 Right 10 S 6 Right 6 T 0 "
                              "Up 0 Up 0 Return 0 Left 0 Return 6 . 4 . 4 . 4 . 4 . 4 . 4 . 14"};
    int number = 0;
    int frames = 0;
    for (std::string key; script >> key >> frames;) {
        session.press(SDL_GetScancodeFromName(key.c_str()));
        for (int n = 0; n < frames; ++n) {
            session.save_screenshot(folder / fmt::format("{:03}.png", number++), frame_seconds);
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
    const SharedContent english = load("");
    const std::map<std::string, ScreenshotSetup> setups = find_best_setups(english->catalog);
    const auto take_screenshot = [&](const std::string& name, const SharedContent& content,
                                     const ScreenshotSetup& setup, std::initializer_list<SDL_Scancode> keys = {}) {
        OffscreenGame session{content, setup};
        std::ranges::for_each(keys, [&](SDL_Scancode key) { session.press(key); });
        session.save_screenshot(pictures / (name + ".png"), 1);
    };
    for (const auto& [name, setup] : setups) {
        take_screenshot(name, english, setup);
    }
    take_screenshot("title", english, {});
    take_screenshot("pack", english, setups.at("glassworks"),
                    {SDL_SCANCODE_I, SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN});
    take_screenshot("glyphs", english, setups.at("garden"), {SDL_SCANCODE_Z});
    take_screenshot("japanese", load("ja"), setups.at("cellars"), {SDL_SCANCODE_V});
    OffscreenGame{english, setups.at("garden"), Cell{390, 844}}.save_screenshot(pictures / "phone_upright.png", 1);
    OffscreenGame{english, setups.at("boss_glazier"), Cell{844, 390}}.save_screenshot(pictures / "phone_side.png",
                                                                                      1);

    save_icon(english->catalog, pictures / "icon.png");

    record_animation(root, argv[3]);
}

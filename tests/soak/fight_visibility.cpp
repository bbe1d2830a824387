// Usage: fight_visibility POSITIONS [FOLDER]
// Checks that threats can be seen. A bot plays, and positions from its fights are shown in the real window at two
// sizes, 0.4 seconds after the move. A sprite is painted once in black and once in a pure colour, and a pixel of it
// "shows" if it differs by at least half between the two pictures. With FOLDER, some pictures are saved there.

#include "game/bots/bot.hpp"
#include "game/messages/event_messages.hpp"
#include "game/window/app.hpp"
#include "game/window/stage/creature_indicators.hpp"
#include "game/window/stage/entity_sprites.hpp"

#include <fmt/format.h>

namespace {

using namespace game;
using namespace game::window;

/// Something that must be seen, and the stage entities that draw it.
struct Subject {
    Ref<SpriteArt> art;
    std::vector<ecs::Entity> sprites;
};

struct Tally {
    int all = 0;
    int hidden = 0;

    bool add(bool is_seen) {
        ++all;
        hidden += is_seen ? 0 : 1;
        return is_seen;
    }
};

class WindowProbe {
public:
    WindowProbe(const AutosavedRun::SharedContent& content, int width, int height)
        : screen_{render::Screen::memory(width, height)},
          app_{screen_, {.setup = SettingsAndContent{content}, .skip_title = true}}, catalog_{content->catalog} {}

    /// Shows the update that came before a position until all is still, and then the position itself.
    void show(const Update& before, const Update& now, const MessageLog& log) {
        world().send(make_arrival_update(before.perception));
        world().add_resource(log);
        for (const double seconds : {0.0, 0.0, 5.0, 5.0}) {
            app_.advance(seconds);
        }
        world().send(now);
        for (const double seconds : {0.0, 0.0, 0.1, 0.1, 0.1, 0.1}) {
            app_.advance(seconds);
        }
    }

    render::Image capture() {
        app_.paint();
        return screen_.capture();
    }

    /// Measures the position that is shown. Returns false if something is hidden that must not be.
    bool measure() {
        const Perception& perception = world().resource<Perception>();
        bool passes = true;
        for (const KnownEntity& foe : perception.entities) {
            if (foe.is_hunting_enemy()) {
                const bool has_marker = has_edge_marker(foe.cell);
                marked_foes_ += has_marker ? 1 : 0;
                const double share = has_marker ? 1 : shares_showing({subject_for(foe)}).front();
                if (!foes_.add(share >= min_share)) {
                    passes = false;
                    fmt::print("turn {}: {:.0f}% of {} shows\n", perception.turn, 100 * share,
                               catalog_.id(foe.kind));
                }
            }
        }
        std::vector<Subject> marks;
        std::vector<Cell> cells;
        const SpriteAtlas& atlas = world().resource<SpriteAtlas>();
        for (const auto [marker, sprite, position] :
             world().view<const render::Sprite, const render::Position, ecs::With<DangerMarker>>()) {
            for (const Ref<SpriteArt> art :
                 {atlas.find_sprite("mark_danger_border"), atlas.find_sprite("mark_danger_underfoot"),
                  atlas.find_sprite("mark_trap")}) {
                if (const Cell cell = cell_at(position.at - render::Vec2{0, 1});
                    sprite.region == atlas.frame(art) && perception.map[cell].in_view &&
                    std::ranges::count(cells, cell) == 0) {
                    marks.push_back({art, {marker}});
                    cells.push_back(cell);
                }
            }
        }
        for (std::size_t n = 0;
             const double share : marks.empty() ? std::vector<double>{} : shares_showing(marks)) {
            const Cell offset = cells[n] - perception.player.cell;
            if (distance(offset, {}) > 1 && marks[n].art == atlas.find_sprite("mark_trap") &&
                is_out_of_frame(cells[n])) {
                ++traps_out_of_frame_;
            } else if (!(distance(offset, {}) <= 1 ? near_marks_ : far_marks_).add(share >= min_share)) {
                passes = false;
                fmt::print("turn {}: {:.0f}% of {} shows, at {},{} from the hero\n", perception.turn, 100 * share,
                           catalog_.id(marks[n].art), offset.x, offset.y);
            }
            ++n;
        }
        return passes;
    }

    void print_report() const {
        fmt::print(
            "{}x{}: {} hunting foes, {} with an edge marker, {} hidden. Marked cells and traps: {} within a "
            "step, {} hidden; {} further away, {} hidden; and {} distant traps off the screen or under the HUD.\n",
            screen_.size().x, screen_.size().y, foes_.all, marked_foes_, foes_.hidden, near_marks_.all,
            near_marks_.hidden, far_marks_.all, far_marks_.hidden, traps_out_of_frame_);
    }

private:
    static constexpr double min_share = 2.0 / 3;

    /// `App` gives only a constant world, but this check must recolour sprites.
    ecs::World& world() {
        return const_cast<ecs::World&>(app_.world());
    } // NOLINT(cppcoreguidelines-pro-type-const-cast)

    /// The camera frames foes and marked cells. It does not frame every trap that the hero can see.
    bool is_out_of_frame(Cell cell) {
        bool is_out = false;
        ecs::run(world(), [&](const ScreenMap& map) {
            const render::Rect shown{map.camera.to_screen(to_vec2(cell) * tile_size), map.rect_of(cell).size};
            is_out = !is_uncovered(shown, map.camera.screen, map.hud_obstacles());
        });
        return is_out;
    }

    bool has_edge_marker(Cell cell) {
        bool found = false;
        for (const auto [widget, pointer] : world().view<const PointsAtCell, ecs::With<BlocksClicks>>()) {
            found = found || pointer.cell == cell;
        }
        return found;
    }

    Subject subject_for(const KnownEntity& foe) {
        Subject subject;
        for (const auto [entity, shown, looping] : world().view<const EntitySprite, const LoopingSprite>()) {
            if (shown.id == foe.id) {
                subject = {looping.art, {entity}};
                for (const ecs::Entity child : ecs::Tree{world()}.children(entity)) {
                    if (world().has<LoopingSprite>(child)) {
                        subject.sprites.push_back(child);
                    }
                }
            }
        }
        return subject;
    }

    render::Image paint_in(const std::vector<Subject>& subjects, std::uint8_t red) {
        std::vector<std::pair<ecs::Entity, render::Sprite>> originals;
        for (const Subject& subject : subjects) {
            for (const ecs::Entity entity : subject.sprites) {
                auto& sprite = world().get<render::Sprite>(entity);
                originals.emplace_back(entity, sprite);
                sprite.region = world().resource<SpriteAtlas>().silhouette(subject.art);
                sprite.tint = {red, 0, 0, sprite.tint.a};
            }
        }
        render::Image image = capture();
        for (const auto& [entity, sprite] : originals) {
            world().get<render::Sprite>(entity) = sprite;
        }
        return image;
    }

    /// The subjects must not overlap each other.
    std::vector<double> shares_showing(const std::vector<Subject>& subjects) {
        const render::Image dark = paint_in(subjects, 0);
        const render::Image bright = paint_in(subjects, 255);
        const render::Camera& camera = world().resource<render::Camera>();
        std::vector<double> shares;
        for (const Subject& subject : subjects) {
            const render::Rect rect = world().get<const render::Sprite>(subject.sprites.at(0)).rect;
            const render::Vec2 corner =
                camera
                    .to_screen(world().get<const render::Position>(subject.sprites.at(0)).at.rounded() +
                               rect.corner)
                    .rounded();
            const render::Vec2 size = rect.size * static_cast<float>(camera.zoom);
            double showing = 0;
            for (const Cell pixel : CellRect{{static_cast<int>(corner.x), static_cast<int>(corner.y)},
                                             {static_cast<int>(size.x), static_cast<int>(size.y)}}) {
                const bool is_on_screen = CellRect{{}, {dark.width(), dark.height()}}.contains(pixel);
                showing +=
                    is_on_screen && bright.at(pixel.x, pixel.y).r - dark.at(pixel.x, pixel.y).r >= 128 ? 1 : 0;
            }
            shares.push_back(showing / (opaque_share(subject.art) * size.x * size.y));
        }
        return shares;
    }

    [[nodiscard]] double opaque_share(Ref<SpriteArt> art) const {
        const render::Image image = sprite_image(catalog_, catalog_[art], 0);
        double opaque = 0;
        for (const Cell pixel : CellRect{{}, {image.width(), image.height()}}) {
            opaque += image.at(pixel.x, pixel.y).a > 0 ? 1 : 0;
        }
        return opaque / (image.width() * image.height());
    }

    render::Screen screen_;
    App app_;
    Catalog catalog_;
    Tally foes_;
    Tally near_marks_;
    Tally far_marks_;
    int marked_foes_ = 0;
    int traps_out_of_frame_ = 0;
};

bool is_fight(const Update& update) {
    return update.perception.status == RunStatus::playing && !update.perception.menu && !has_arrival(update) &&
           std::ranges::any_of(update.perception.entities, &KnownEntity::is_hunting_enemy);
}

} // namespace

int main(int argc, char** argv) try {
    constexpr int fights_between_positions = 13;
    const std::vector<std::string> arguments{argv + 1, argv + argc};
    const int wanted = std::stoi(arguments.at(0));
    const auto content =
        std::make_shared<const content::LoadedContent>(content::load_content({{UNDERGLEAM_SOURCE "/assets", {}}}));
    const content::Localizer localizer{content->catalog};
    std::array probes{WindowProbe{content, 1280, 720}, WindowProbe{content, 800, 600}};
    int positions = 0;
    int failures = 0;
    for (int seed = 1, fights = 0; positions < wanted; ++seed) {
        const std::vector<Ref<PlayerClass>>& classes = content->catalog.all<PlayerClass>().refs();
        Run run{content->catalog,
                {.seed = static_cast<std::uint64_t>(seed), .player_class = classes[seed % std::ssize(classes)]}};
        const auto bot = bots::make_careful_bot(content->catalog, static_cast<std::uint64_t>(seed));
        MessageLog log;
        while (run.perception().status == RunStatus::playing && positions < wanted) {
            const Update before = run.update();
            const Update& now = run.submit(bot->decide(before));
            log.add_all(messages::log_lines_for_update(localizer, now));
            if (!is_fight(now) || ++fights % fights_between_positions != 0) {
                continue;
            }
            ++positions;
            for (std::size_t index = 0; index < probes.size(); ++index) {
                WindowProbe& probe = probes.at(index);
                probe.show(before, now, log);
                const bool passes = probe.measure();
                failures += passes ? 0 : 1;
                if (arguments.size() > 1 && (!passes || (positions + 33 * static_cast<int>(index)) % 66 == 0)) {
                    probe.capture().save_png(fmt::format("{}/{}_{:04}_{}.png", arguments[1],
                                                         passes ? "sample" : "failed", positions, index));
                }
            }
        }
    }
    std::ranges::for_each(probes, &WindowProbe::print_report);
    return failures == 0 ? 0 : 1;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}

// Tests that threats are on the screen and uncovered, and that tooltips are short. `./run test window` measures the
// same in the pixels of 2,000 fights.

#include "tests/game/window/window_driver.hpp"

namespace game::test {
namespace {

using namespace window;
using render::Rect;
using render::Vec2;

/// Returns a lit hall with the player in the middle, and with the given characters at offsets from the player.
std::string hall_with(const std::vector<std::pair<Cell, char>>& things) {
    constexpr int side = 31;
    std::string drawing;
    for (const Cell cell : CellRect::around({}, side / 2)) {
        const auto thing = std::ranges::find(things, cell, &std::pair<Cell, char>::first);
        drawing += cell == Cell{} ? '@' : thing != things.end() ? thing->second : '.';
        drawing += cell.x == side / 2 && cell.y < side / 2 ? "/" : "";
    }
    return drawing;
}

constexpr std::string_view watcher_toml = R"([entity.watcher]
name = "watcher"
glyph = "w"
sprite = "rat"
actor = {}
health = { max = 9 }
light = { radius = 1 }
mind = { instincts = [{ act = "hold" }] }
on = [{ when = "turn", do = [{ effect = "mood", mood = "hunting" }] }]

[entity.tyrant]
extends = "watcher"
name = "tyrant"
glyph = "T"
health = { max = 3 }
boss = { title = "Lord of the hall", fall = "The hall is still.", phases = 3 }
)";

TestArena hall_arena(const std::vector<std::pair<Cell, char>>& things) {
    static const Catalog catalog = modded_catalog(watcher_toml);
    return TestArena{hall_with(things), catalog};
}

Rect rect_of(const WindowDriver& driver, ecs::Entity widget) {
    return {driver.app.world().get<const render::Position>(widget).at,
            driver.app.world().get<const WidgetPixelSize>(widget).size};
}

bool is_in_the_open(const WindowDriver& driver, Cell cell) {
    const Vec2 at = driver.screen_position_of(cell);
    bool is_open = Rect{{}, driver.screen.size()}.contains(at);
    driver.app.world().view<ecs::With<CoversMap>>().each(
        [&](ecs::Entity widget) { is_open = is_open && !rect_of(driver, widget).contains(at); });
    for (const auto [root, panel] : driver.app.world().view<const PanelRoot>()) {
        is_open = is_open && !((panel.layer == UiLayer::tooltip || panel.layer == UiLayer::dialog) &&
                               rect_of(driver, root).contains(at));
    }
    return is_open;
}

void wait_a_turn(WindowDriver& driver) {
    driver.press(SDL_SCANCODE_SPACE);
    driver.app.advance_until_idle();
}

void send_mouse(WindowDriver& driver, Uint32 type, Vec2 at) {
    SDL_Event event{};
    event.type = type;
    event.button.button = type == SDL_MOUSEMOTION ? 0 : SDL_BUTTON_LEFT;
    event.button.x = static_cast<int>(at.x);
    event.button.y = static_cast<int>(at.y);
    driver.app.handle_event(event);
    driver.app.advance(0);
}

TEST(Threats, AreFramedIfTheyCanBe) {
    WindowDriver driver{hall_arena({{{0, 9}, 'w'}})};
    wait_a_turn(driver);
    EXPECT_TRUE(is_in_the_open(driver, driver.perception().entities.at(0).cell));
    EXPECT_TRUE(is_in_the_open(driver, driver.perception().player.cell));
    EXPECT_FALSE(driver.shows_layer(UiLayer::edge_markers));
}

TEST(Threats, AreMarkedAtTheEdgeAndShownByAClick) {
    WindowDriver driver{hall_arena({{{0, 12}, 'w'}, {{0, -12}, 'w'}})};
    wait_a_turn(driver);
    const auto markers = driver.app.world().view<const PointsAtCell, ecs::With<BlocksClicks>>();
    ASSERT_EQ(markers.count(), 1U);
    const auto [marker, pointer] = *markers.begin();
    const Cell hidden = pointer.cell;
    EXPECT_FALSE(is_in_the_open(driver, hidden));
    driver.click(rect_of(driver, marker).corner + Vec2{9, 9});
    driver.app.advance_until_idle();
    EXPECT_TRUE(is_in_the_open(driver, hidden));
    EXPECT_EQ(driver.perception().turn, 1);
}

TEST(Dragging, PansTheMapAndTakesNoTurn) {
    WindowDriver driver{hall_arena({})};
    driver.app.advance_until_idle();
    const Cell hero = driver.perception().player.cell;
    const Vec2 before = driver.screen_position_of(hero);
    send_mouse(driver, SDL_MOUSEBUTTONDOWN, {440, 300});
    send_mouse(driver, SDL_MOUSEMOTION, {540, 300});
    send_mouse(driver, SDL_MOUSEBUTTONUP, {540, 300});
    driver.app.advance_until_idle();
    EXPECT_NEAR(driver.screen_position_of(hero).x, before.x + 100, 1);
    EXPECT_EQ(driver.perception().turn, 0);
    wait_a_turn(driver);
    EXPECT_NEAR(driver.screen_position_of(hero).x, before.x, 1);
}

TEST(LastSeenMarks, ShowASleeperAfterTheShutterCloses) {
    WindowDriver driver{TestArena{"@...z"}};
    const auto marks = [&] { return driver.app.world().view<ecs::With<LastSeenMarker>>().count(); };
    EXPECT_EQ(marks(), 0U);
    driver.press(SDL_SCANCODE_S);
    EXPECT_GT(marks(), 0U);
    send_mouse(driver, SDL_MOUSEMOTION, driver.screen_position_of(Cell{4, 0}));
    EXPECT_THAT(driver.text(), HasSubstr("Last seen: sleeper"));
    driver.press(SDL_SCANCODE_S);
    EXPECT_EQ(marks(), 0U);
}

TEST(Tooltips, CoverNeitherTheHeroNorTheirSubject) {
    for (const Cell offset : {Cell{1, 0}, {-3, 2}, {0, -4}, {9, 1}, {-9, 0}}) {
        WindowDriver driver{hall_arena({{offset, 'w'}})};
        driver.press(SDL_SCANCODE_V);
        driver.app.advance_until_idle();
        ASSERT_TRUE(driver.shows_layer(UiLayer::tooltip));
        EXPECT_TRUE(is_in_the_open(driver, driver.perception().player.cell));
        EXPECT_TRUE(is_in_the_open(driver, driver.perception().player.cell + offset));
    }
}

TEST(Tooltips, HoldTheWholeSummaryOfEachThingInEightLines) {
    const WindowDriver driver{TestArena{"@."}};
    // The builder is only used to measure text, which changes nothing that the game can see.
    auto& world = const_cast<ecs::World&>(driver.app.world()); // NOLINT(cppcoreguidelines-pro-type-const-cast)
    ecs::run(world, [](WidgetBuilder ui) {
        const Catalog& catalog = ui.localizer.catalog();
        for (const Ref<Prototype> kind : catalog.all<Prototype>().refs()) {
            KnownEntity entity{.kind = kind, .cell = {}};
            if (catalog[kind].mind) {
                entity.info.emplace().mood = MonsterMood::roaming;
                entity.info->player_odds = entity.info->monster_odds = {100, 10, 20};
            }
            messages::EntityDescription description = messages::describe_known_entity(ui.localizer, {}, entity);
            description.notes.clear();
            description.details.clear();
            const std::vector<DescriptionPage> pages = split_into_pages(ui, {&description, 1}, tooltip_size);
            EXPECT_TRUE(pages.size() == 1 && pages.front().lines < 8) << catalog.id(kind);
        }
    });
}

TEST(Pack, KeepsItsRowsStillAsTheSelectionMoves) {
    WindowDriver driver{TestArena{"@."}};
    driver.press(SDL_SCANCODE_I);
    driver.app.advance_until_idle();
    const Vec2 title = driver.screen_position_of("Pack");
    const Vec2 row = driver.screen_position_of("Dart ×3");
    for (std::size_t step = 0; step < driver.perception().inventory.size(); ++step) {
        driver.press(SDL_SCANCODE_V, SDL_SCANCODE_DOWN);
        EXPECT_TRUE(driver.screen_position_of("Pack") == title && driver.screen_position_of("Dart ×3") == row)
            << step;
    }
}

TEST(Bosses, HaveAnEntranceABarAndAFall) {
    WindowDriver driver{hall_arena({{{1, 0}, 'T'}})};
    const auto has_banner = [&] {
        driver.app.advance(0);
        return !driver.app.world().view<ecs::With<BannerLabel>>().empty();
    };
    EXPECT_TRUE(has_banner());
    EXPECT_THAT(driver.text(), HasSubstr("Phase 1 of 3"));
    driver.app.advance_until_idle();
    EXPECT_FALSE(has_banner());
    for (int blow = 0; blow < 9 && driver.get<BossEncounter>().kind; ++blow) {
        driver.press(SDL_SCANCODE_RIGHT);
    }
    EXPECT_TRUE(has_banner());
    EXPECT_THAT(driver.text(), Not(HasSubstr("Phase")));
}

TEST(Bosses, BeginEachPhaseAtItsShareOfHealth) {
    const BossPresentation boss{.title = {}, .fall = {}, .phases = 3, .music = {}};
    for (const auto& [health, phase] : {std::pair{87, 1}, {59, 1}, {58, 2}, {30, 2}, {29, 3}, {0, 3}}) {
        EXPECT_EQ(boss.phase_at(health, 87), phase) << health;
    }
}

TEST(Beacons, AreSeenToLightBeforeTheirMenuOpens) {
    WindowDriver driver{TestArena{"@Y."}};
    driver.press(SDL_SCANCODE_RIGHT);
    driver.choose_menu_item(0, SceneId::play);
    ASSERT_TRUE(driver.perception().menu);
    driver.app.advance_until_idle();
    EXPECT_EQ(driver.app.scene(), SceneId::offered_menu);
}

} // namespace
} // namespace game::test

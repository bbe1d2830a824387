// Tests for what mods add to the window: menus, options, tile sizes and dropped files.

#include "game/platform/zip_archive.hpp"
#include "game/window/stage/entity_sprites.hpp"
#include "tests/game/window/window_driver.hpp"

namespace game::test {
namespace {

using ModdedWindow = TempDataFolderTest;

void drop_file(WindowDriver& driver, const std::string& file) {
    SDL_Event event{};
    event.type = SDL_DROPFILE;
    event.drop.file = SDL_strdup(file.c_str());
    driver.app.handle_event(event);
}

TEST_F(ModdedWindow, InstallsADroppedZipAndKeepsTheOldOne) {
    const TempFolder downloads;
    const auto zip_with = [&](const std::string& lines) {
        return downloads.write("Wells (1).zip", make_zip({{"wells/mod.toml", "[mod]\nid = 'wells'\n" + lines}}));
    };
    WindowDriver driver{launch_options()};
    drop_file(driver, zip_with("[patch.entity.rat]\nhelth = 1"));
    EXPECT_THAT(driver.text(), HasSubstr("was not installed"));
    EXPECT_FALSE(std::filesystem::exists(temp_folder.path() + "/mods/wells.zip"));

    const std::string first = read_text(zip_with("version = '1'"));
    drop_file(driver, zip_with("version = '1'"));
    drop_file(driver, zip_with("[patch.text]\nmenu_quit = 'Climb out'"));
    EXPECT_THAT(driver.text(), testing::AllOf(HasSubstr("'wells' is installed"), HasSubstr("Climb out")));
    EXPECT_THAT(saved_settings_text(), HasSubstr("wells"));
    EXPECT_EQ(read_text(temp_folder.path() + "/mods/wells.zip.old").size(), first.size());
}

TEST_F(ModdedWindow, StartsARunWithTheOptionsOfTheClassScreen) {
    WindowDriver driver{launch_options({"cookbook"})};
    driver.choose_menu_item(0, SceneId::class_selection);
    driver.choose_menu_item(driver.get<window::MenuFocusState>().row_count - 1, SceneId::class_selection);
    EXPECT_THAT(driver.text(), HasSubstr("Options: Glass cannon"));
    driver.choose_menu_item(2, SceneId::play);
    EXPECT_EQ(driver.perception().info.max_health, 15);
}

TEST(OfferedMenus, OpenByAClickOnAPersonAndPageThroughTheirOptions) {
    const TestArena arena{"@..P", R"([entity.pedlar]
extends = "monster"
name = "pedlar"
glyph = "P"
mind = { harmless = true, habits = [{ act = "hold" }] }
on = [{ when = "talk", do = [{ effect = "ask", menu = "wares" }] }]
[menu.wares]
text = "See for yourself."
options = [{ text = "The moon", price = { oil = 9999 } }, { table = "any_boon", count = 12, do = [{ effect = "move", to = "chosen", into = "player" }] }]
)"};
    WindowDriver driver{arena};
    const auto talk = [&] {
        driver.click(arena.nearest_entity("pedlar").cell);
        for (int frame = 0; frame < 10; ++frame) {
            driver.app.advance(0.05);
        }
    };
    talk();
    driver.choose_menu_item(0, SceneId::offered_menu);
    EXPECT_THAT(driver.text(), testing::AllOf(HasSubstr("needs 9999 oil"), HasSubstr("1 of 14")));
    driver.press(SDL_SCANCODE_ESCAPE);
    EXPECT_EQ(driver.app.scene(), SceneId::play);
    talk();
    driver.choose_menu_item(10, SceneId::play);
    EXPECT_EQ(driver.perception().info.statuses_and_boons.size(), 1U);
}

TEST(Inspector, OpensOnTheThingUnderThePointer) {
    const TestArena arena{"@..r"};
    WindowDriver driver{arena};
    SDL_Event motion{};
    motion.type = SDL_MOUSEMOTION;
    motion.motion.x = static_cast<int>(driver.screen_position_of(arena.nearest_entity("rat").cell).x);
    motion.motion.y = static_cast<int>(driver.screen_position_of(arena.nearest_entity("rat").cell).y);
    driver.app.handle_event(motion);
    driver.app.advance(0.01);
    driver.press(SDL_SCANCODE_F12);
    EXPECT_THAT(driver.text(), HasSubstr("base:rat [beast]"));
}

TEST_F(ModdedWindow, DrawsASpriteOfAnyTileSizeOverOneCell) {
    const WindowDriver driver{launch_options({"cookbook"})};
    const auto& atlas = driver.get<window::SpriteAtlas>();
    const render::Sprite sprite = window::standing_sprite(atlas, atlas.find_sprite("tiled_wall_face"));
    EXPECT_EQ(sprite.region.size(), (render::Vec2{32, 32}));
    EXPECT_EQ(sprite.rect.size, (render::Vec2{16, 16}));
    const Catalog& catalog = driver.get<Catalog>();
    EXPECT_EQ(catalog[atlas.find_sprite("tiled_wall_face")].frame_area(0).corner, (Cell{32, 32}));
}

} // namespace
} // namespace game::test

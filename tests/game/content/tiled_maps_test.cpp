// Tests for levels that come from maps of the editor Tiled.

#include "tests/support/test_arena.hpp"

namespace game::test {
namespace {

/// Loads a level of 3 by 1 tiles, with these layers.
content::LoadedContent load_tiled(const std::string& layers) {
    const TempFolder folder;
    folder.write("mod.toml", "[mod]\nid = 'm'\n[level.crypt]\ntiled = 'maps/crypt.tmj'");
    folder.write("tiles.tsj",
                 R"({"tiles": [{"id": 0, "type": "."}, {"id": 1, "class": "water"}, {"id": 2, "type": "wter"}]})");
    folder.write(
        "maps/crypt.tmj",
        R"({"width": 3, "height": 1, "tilewidth": 32, "tileheight": 32, "tilesets": [{"firstgid": 1, "source": "../tiles.tsj"}], "layers": [)" +
            layers + "]}");
    return load_with_mods({folder.path()});
}

TEST(TiledMaps, GiveTerrainAndEntitiesByClass) {
    // The second tile is flipped, which sets the highest bit of its number.
    const content::LoadedContent content = load_tiled(R"({"data": [1, 2147483650, 0]},
{"objects": [{"x": 5, "y": 5, "name": "@"}, {"x": 32, "y": 0, "width": 32, "height": 32, "type": "eel"}]})");
    ASSERT_EQ(content.problems.format_report(), "");
    const Catalog& catalog = content.catalog;
    const HandMadeLevel& level = catalog[catalog.all<HandMadeLevel>().find("crypt")];
    EXPECT_EQ((level.map[{0, 0}]), U'@');
    EXPECT_EQ(catalog.id(level.legend.at(level.map[{1, 0}])), "base:eel");
    EXPECT_EQ(catalog.id(catalog.terrain_for_glyph(level, level.map[{1, 0}])), "base:water");
    EXPECT_EQ((level.map[{2, 0}]), U'#');
}

TEST(TiledMaps, ReportTheCauseAtTheLineThatNamesThem) {
    for (const auto& [layers, cause] :
         {std::pair{R"({"name": "ground", "data": [1, 3, 1]})",
                    "'wter', which is no terrain, entity, table or map character, at [1, 0]"},
          {R"({"data": "AAAA"})", "Tile Layer Format to CSV"},
          {R"({"data": [1]})", "is not a Tiled map"},
          {R"({"objects": [{"x": 500, "y": 0, "type": "rat"}]})", "outside the map"},
          {"{", "is not a Tiled map"}}) {
        EXPECT_THAT(load_tiled(layers).problems.format_report(),
                    testing::AllOf(HasSubstr("mod.toml:4:"), HasSubstr(cause)));
    }
}

} // namespace
} // namespace game::test

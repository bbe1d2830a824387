// Tests that each mistake in a mod file produces a helpful error message at the right line and column.

#include "game/content/mod_limits.hpp"
#include "game/content/unicode.hpp"
#include "game/profile/settings.hpp"
#include "tests/support/test_arena.hpp"

#include <fmt/format.h>

namespace game::test {
namespace {

/// Invalid TOML for a mod, and part of the error message that it must produce. A `§` in the TOML marks the position
/// that the error must point to.
struct ModErrorCase {
    std::string text;
    std::string expected_message;
};

/// Returns test cases that are valid TOML but invalid definitions. All cases go into one mod, so each definition
/// needs a unique name.
std::vector<ModErrorCase> semantic_error_cases() {
    const std::string extends_rat = "\nextends = 'rat'\n";
    const auto with_effect = [&](const std::string& name, const std::string& effect) {
        return "[entity." + name + "]" + extends_rat + "on = [{ when = 'hit', do = [" + effect + "] }]";
    };
    const auto with_condition = [&](const std::string& name, const std::string& formula) {
        return "[entity." + name + "]" + extends_rat + "on = [{ when = 'hit', if = " + formula + ", do = [] }]";
    };
    return {
        {"[entity.a1]" + extends_rat + "§helth = { max = 3 }", "unknown key 'helth'; did you mean 'health'?"},
        {"[entity.a2]" + extends_rat + "§Name = 'x'", "unknown key 'Name'; capitals matter, so write 'name'"},
        {"[entity.a3]" + extends_rat + "health = { §hp = 3 }", "unknown key 'hp'; 'health' has max"},
        {"[entity.a4]\n§extend = 'rat'", "unknown key 'extend'; did you mean 'extends'?"},
        {"§[entity.a5]\nglyph = 'x'", "'a5' needs the key 'name'"},
        {"[§entitty.a6]", "there is no kind of definition called 'entitty'; did you mean 'entity'?"},
        {"[entity.§BigRat]", "'BigRat' cannot be a name"},
        {"[entity.b1]" + extends_rat + "health = §9", "'health' must be a table, as in { max = … }, not a number"},
        {"[entity.b0]" + extends_rat + "§damage = '1d6'", "it goes inside another, as in attack = { damage = … }"},
        {"§[entity.hound]\nglyph = 'x'", "to change 'base:hound', write [patch.entity.hound]"},
        {"[§monster.b00]\nname = 'x'\n[[entity.b00.on]]\nwhen = 'turn'\ndo = []", "they are entity, terrain"},
        {"[entity.b01]" + extends_rat + "on = [{ when = 'turn', do = [{ effect = 'vanish', to = §'other' }] }]",
         "this trigger has no other"},
        {with_effect("b02", "{ effect = 'say', text = §'hiss' }"), "so start the line itself with a capital"},
        {"[entity.b2]" + extends_rat + "health.max = '§nine'", "'nine'"},
        {"[entity.b3]" + extends_rat + "health.max = §1.5", "'max' must be a whole number, not a fraction"},
        {"[entity.b4]" + extends_rat + "light.lit = §'yes'", "'lit' must be true or false"},
        {"[entity.b5]" + extends_rat + "tags = §'beast'", "'tags' must be a list"},
        {"[entity.b6]" + extends_rat + "color = §'green'", "'color' must be a colour"},
        {"[entity.b7]" + extends_rat + "glyph = §'ab'", "'glyph' must be one character"},
        {"[entity.b8]" + extends_rat + "attack.damage = '§2x4'", "or up to 100 dice such as 2d4"},
        {"[entity.b9]" + extends_rat + "§[entity.b9.on]\nwhen = 'hit'", "its heading needs [[ ]]"},
        {"[entity.c1]" + extends_rat + "light.radius = §99", "'radius' must be from 0 to 32, not 99"},
        {"[entity.c2]" + extends_rat + "spawn.depths = §[4, 2]", "'depths' must have its lesser number first"},
        {"[entity.c3]" + extends_rat + "health.max.add = §-50", "'max' must be from 1 to 99999, not -44"},
        {"[entity.c4]" + extends_rat + "on = [{ when = §'deth', do = [] }]",
         "'when' cannot be 'deth'; did you mean 'death'?"},
        {"[entity.d1]\nextends = §'rta'", "there is no entity 'rta'; did you mean 'rat'?"},
        {"[entity.d2]\nextends = §'water'",
         "there is no entity 'water'; that is the name of [sprite.water] and [terrain.water]"},
        {"[entity.d3]\nextends = §'d3'", "entity 'd3' ends up extending itself"},
        {"[entity.d4]\nextends = 'd5'\n[entity.d5]\nextends = §'d4'", "entity 'd5' ends up extending itself"},
        {"[entity.d6]\nextends = §['rat']", "'extends' must be an id in quotes, not a list"},
        {"[patch.entity.'base:moth']\nglyph = 'a'\n[patch.entity.moth]\nglyph = §'b'",
         "this mod already patches 'moth.glyph' at"},
        {"[patch.entity.§nobody]", "there is no entity 'nobody'"},
        {"[patch.entity.smoke]\nremove = §true", "entity 'smoke' cannot be removed while"},
        {"[entity.d7]" + extends_rat + "sprite = §'rats'", "there is no sprite 'rats'; did you mean 'rat'?"},
        {"[entity.e1]" + extends_rat + "name.add = §1",
         "'add' is for a number, a span, dice or a formula, and this is a string"},
        {"[entity.e2]" + extends_rat + "tags.append = §'x'", "'append' takes a list"},
        {"[entity.e3]" + extends_rat + "health.max.append = §[1]", "'append' is for a list, and this is a number"},
        {"[entity.e4]" + extends_rat + "tags = §{ apend = ['x'] }", "did you mean 'append'?"},
        {"[entity.e5]\nname = 'x'\nhealth = { max = 1 }\nglyph.scale = §2",
         "there is nothing here for 'scale' to work on"},
        {"[entity.f1]\nname = 'x'\nmind = §{}", "an entity with 'mind' also needs 'actor'"},
        {"[entity.f2]" + extends_rat + "item = §{}", "an item cannot also be an 'actor'"},
        {"[patch.entity.lantern]\nitem.stacks = §true", "a lantern cannot be one that 'stacks'"},
        {with_effect("g1", "{ effect = §'damge', amount = 1 }"),
         "'effect' cannot be 'damge'; did you mean 'damage'?"},
        {with_effect("g2", "§{ effect = 'heal' }"), "'heal' needs the key 'amount'"},
        {with_effect("g3", "{ effect = 'status', status = §'rat', turns = 1 }"),
         "this must be an entity with 'status'"},
        {with_effect("g4", "{ effect = 'spawn', entity = §'monster' }"), "entity 'monster' is abstract"},
        {with_effect("g5", "§{ effect = 'spawn' }"), "'spawn' needs either 'entity' or 'table'"},
        {with_effect("g6", "{ effect = 'vanish', shape = §'ring' }"), "a 'shape' needs a 'radius'"},
        {with_effect("g7", "{ effect = 'heal', amount = §'1d4 - 9' }"), "'amount' must be from 0 to 9999, not -8"},
        {with_condition("h1", "'1 < §helth'"),
         "'helth' is not a counter, or anything else that a formula knows; did you mean 'health'?"},
        {with_condition("h2", "'health §= 3'"), "to compare, write =="},
        {with_condition("h3", "'lit §&& aware'"), "write 'and'"},
        {with_condition("h4", "'(1 + 2§'"), "a ')' is missing here"},
        {with_condition("h5", "'health * 1§.5'"), "a formula has only whole numbers"},
        {with_condition("h6", "'other.is(§beest)'"),
         "no entity has the tag or name 'beest'; did you mean 'beast'?"},
        {with_condition("h7", "'§victim.health'"), "before a dot comes one of self, other, this, player"},
        {with_condition("h8", "§{ chance = 5 }"), "or a formula in quotes"},
        {"[counter.§health]", "a counter cannot be called 'health'"},
        {"[level.i1]\nmap = '''\n#@#\n§##\n'''", "this row has 2 characters, and the first has 3"},
        {"[level.i2]\nmap = '''\n    #@§Q\n'''", "'Q' is not in the legend"},
        {"[level.i8]\nmap = §'''#@Q'''", "'Q' is not in the legend"},
        {"[level.i9]\nmap = §\"#@#\\n#Q#\"", "'Q' is not in the legend"},
        {"[level.i3]\nmap = §'#.#'", "this map needs one '@' for the player, and has 0"},
        {"[level.i4]\nmap = §'@" + std::string(300, '#') + "'", "a drawing is at most 256 by 256"},
        {"[vault.i5]\nmap = §\"###\\n#.#\\n###\"", "a vault needs a way in"},
        {"[table.i6]\ntables = { §i6 = 1 }", "table 'i6' ends up drawing on itself"},
        {"[terrain.i7]\nname = 'x'\nflammable = §5", "needs 'burns_to'"},
        {"[sprite.j1]\nframes = ['''\nk§?\n''']", "'?' is not in the palette"},
        {"[sprite.j2]\nframes = ['kk', §'k']", "this frame is not the size of the first"},
        {"[sprite.j3]\nfile = §'bats.png'", "the mod's folder has no file 'bats.png'; did you mean 'bat.png'?"},
        {"[sprite.j4]\nfile = §'bat.png'", "'bat.png' is not a PNG file"},
        {"[sprite.j5]\nfile = §'../bat.png'", "a mod reads nothing outside its folder"},
        {"[sprite.j9]\nfile = §'stuffed.png'", "the PNG file 'stuffed.png' is damaged"},
        {"[entity.big]" + extends_rat + "large = {}\n[level.tight]\nlegend = { G = 'big' }\nmap = §'@G#'",
         "'big' does not fit here"},
        {"[sprite.j10]\nfile = §'apple.png'", "the PNG file 'apple.png' is damaged"},
        {"[sprite.j6]\nfile = §'vast.png'", "an image is at most 4096 by 4096 pixels, and this is 9000 by 9000"},
        {"[sound.j7]\nfile = §'bat.png'", "'bat.png' is not a WAV or Ogg Vorbis file"},
        {"[patch.text.hud_oil]\ntext = 'Oil: §{oyl}'", "'hud_oil' has no placeholder 'oyl'; did you mean 'oil'?"},
        {"[patch.text.hud_depth]\ntext = 'Depth §{depth'", "this '{' has no partner"},
        {"[patch.text.hud_more]\ntext = '§{count|a|b|c}'", "a word in English has 2 forms, and this has 3"},
        {"[patch.keys.main.keyboard]\nfight = [§'x']", "the key 'x' is given to both"},
        {"[keys.k0]\nkeyboard.fight = [§'Tabb']", "no key is called 'Tabb'; did you mean 'Tab'?"},
        {"[scenario.k1]\nmap = '@'\nsteps = [{ at = §[1], says = 'x' }]", "'at' is a cell"},
        {"[entity.k2]" + extends_rat + "description = §'" + std::string(5000, 'a') + "'",
         "a text is at most 4000 bytes long"},
        {"[entity.k3]" + extends_rat + "§" + std::string(300, 'k') + " = 1", "a key is at most 200 bytes long"}};
}

/// Returns test cases with TOML syntax errors. The toml++ parser stops at the first such error, so the mod loader
/// must recover from each one to report the next.
std::vector<ModErrorCase> syntax_error_cases() {
    auto in_new_entity = [n = 0](const std::string& text) mutable {
        return fmt::format("[entity.s{}]\nextends = 'rat'\n{}", ++n, text);
    };
    return {
        {in_new_entity("name = §“rat”"), "curly quotes"},
        {in_new_entity("health.max = 1§,5"), "a number cannot have a comma in it"},
        {in_new_entity("name =§\u00A0'x'"), "no-break"},
        {in_new_entity("name = §glow worm"), "text, ids, dice and formulas go in quotes"},
        {in_new_entity("color = §#ff0000"), "a colour goes in quotes"},
        {in_new_entity("light.lit = §True"), "true and false are written in lower case"},
        {in_new_entity("name§: 'x'"), "a key is followed by =, not by a colon"},
        {in_new_entity("§// a note"), "a comment starts with #"},
        {in_new_entity("§```"), "Markdown's fence"},
        {in_new_entity("light = { radius = 1,§\n  lit = true,\n  lures = true\n}"),
         "must close on the line where it opens"},
        {in_new_entity("light = { radius = 1, §}"), "cannot end with a comma"},
        {in_new_entity("tags = [\n  'a'\n  §'b',\n]"), "a comma or a closing bracket is missing"},
        {in_new_entity("§tags = ['a',\nname = 'x'"), "a list or string that starts here is not closed"},
        {in_new_entity("name = \"x§"), "a string is not closed"},
        {in_new_entity("name = \"art\\§q\""), "a backslash in double quotes"},
        {in_new_entity("extends = §'rat'"), "this key is already set"},
        {"[entity.twice]\nextends = 'rat'\n§[entity.twice]\nname = 'x'", "this is already defined in this file"},
        {"[level.open]\n§map = '''\n#@#\n[sprite.swallowed]\nframes = ['''\nkk\n''']",
         "a list or string that starts here is not closed"},
        {"[patch.entity.base§:rat]", "a full id goes in quotes"}};
}

/// Writes all the error cases into one mod and loads it once. Expects each error at its marked line and column, and
/// no other errors or warnings.
void expect_reported(const std::vector<ModErrorCase>& cases, const TempFolder& temp_folder,
                     const std::string& name) {
    const std::string marker = "§";
    std::string text = "[mod]\nid = 'm'\n";
    std::map<std::pair<int, int>, std::string> expected;
    for (const auto& [toml, expected_message] : cases) {
        text += toml + "\n";
        const std::size_t at = text.find(marker);
        const std::string_view before = std::string_view{text}.substr(0, at);
        expected[{std::ranges::count(before, '\n') + 1,
                  content::decode_utf8(before.substr(before.rfind('\n') + 1)).size() + 1}] = expected_message;
        text.erase(at, marker.size());
    }
    temp_folder.write(name + "/mod.toml", text);
    std::set<std::pair<int, int>> found;
    for (const content::ModLoadProblem& problem :
         load_with_mods({temp_folder.path() + "/" + name}).problems.list()) {
        const auto match = expected.find({problem.line, problem.column});
        EXPECT_THAT(problem.message, HasSubstr(match != expected.end() ? match->second : "(nothing, here)"))
            << problem.headline() << "\n"
            << problem.excerpt;
        found.insert({problem.line, problem.column});
    }
    for (const auto& [position, expected_message] : expected) {
        EXPECT_TRUE(found.contains(position))
            << position.first << ":" << position.second << ": " << expected_message;
    }
}

TEST(ModErrors, AllSemanticErrorsAreReportedInOnePass) {
    const TempFolder temp_folder;
    std::string png = read_text(source_path("tests/fixtures/two_frames.png"));
    // stuffed.png has a valid PNG header, followed by one uncompressed block with far more data than its pixels
    // need.
    using namespace std::string_literals;
    temp_folder.write("m/stuffed.png", png.substr(0, 33) + "\0\0\x40\x07IDAT\x78\x01\x01\x00\x40\xFF\xBF"s +
                                           std::string(0x4004, '\0') + png.substr(png.size() - 12));
    // apple.png has a CgBI chunk, which marks Apple's non-standard variant of PNG.
    temp_folder.write("m/apple.png", png.substr(0, 33) + "\0\0\0\0CgBI\0\0\0\0"s + png.substr(33));
    // The header of vast.png claims a size of 9000 by 9000 pixels.
    png.replace(16, 8, std::string{"\0\0\x23\x28\0\0\x23\x28", 8});
    temp_folder.write("m/bat.png", "GIF89a");
    temp_folder.write("m/vast.png", png);
    expect_reported(semantic_error_cases(), temp_folder, "m");
}

TEST(ModErrors, AllSyntaxErrorsAreReportedInOnePass) {
    expect_reported(syntax_error_cases(), TempFolder{}, "m");
}

TEST(ModErrors, SyntaxErrorsDoNotHideSemanticErrors) {
    expect_reported({{"[entity.a]\nname = §a\n", "go in quotes"},
                     {"[entity.b]\nextends = 'a'\n§helth = 1", "unknown key"},
                     {"[entity.c§\nname = 'c'\n[entity.d]\nextends = 'c'", "expected ']'"}},
                    TempFolder{}, "m");
}

TEST(ModErrors, ShowTheSourceLineAndACaret) {
    const TempFolder temp_folder;
    const std::string file = temp_folder.write("m.toml", "[mod]\nid = 'm'\n[patch.entity.rat]\nglyph = 12");
    EXPECT_EQ(load_with_mods({file}).problems.format_report(),
              file + ":4:9: error: 'glyph' must be one character in quotes, "
                     "not a number\n    4 | glyph = 12\n      |         ^\n");
}

TEST(ModErrors, NameBothFilesOrModsInAConflict) {
    const TempFolder temp_folder;
    temp_folder.write("m/mod.toml", "[mod]\nid = 'm'\n[entity.a]\nextends = 'rat'");
    temp_folder.write("m/more.toml", "\n[entity.a]\nextends = 'rat'");
    EXPECT_THAT(load_with_mods({temp_folder.path() + "/m"}).problems.format_report(),
                testing::ContainsRegex("more.toml:2:9: error: entity 'a' is already defined at .*mod.toml:3"));
    const std::string one = temp_folder.write("one.toml", "[mod]\nid = 'one'\nrequires = ['two']");
    EXPECT_THAT(load_with_mods({one, temp_folder.write("two.toml", "[mod]\nid = 'two'\nrequires = ['one']")})
                    .problems.format_report(),
                HasSubstr("two.toml:3:13: error: 'two' and 'one' require each other"));
    EXPECT_THAT(load_with_mods(
                    {"glowworm", temp_folder.write("three.toml", "[mod]\nid = 'three'\n[patch.entity.glowworm]")})
                    .problems.format_report(),
                HasSubstr("belongs to the mod 'glowworm': add that to 'requires'"));
}

TEST(ModErrors, AreNotReportedForALiteralUnicodeReplacementCharacter) {
    const TempFolder temp_folder;
    EXPECT_EQ(load_with_mods({temp_folder.write("m.toml", "# \uFFFD\n[mod]\nid = 'm'")}).problems.format_report(),
              "");
}

TEST(SettingsErrors, AreReportedAndLeaveTheDefaultValues) {
    const TempFolder temp_folder;
    temp_folder.write("settings.toml", "animation = 'fats'\nkeyboard.fihgt = ['x']\nkeyboard.wait = 'z'");
    content::ModLoadProblems problems;
    const Settings settings = load_settings(DataFolder{temp_folder.path()}, problems);
    EXPECT_EQ(problems.list().size(), 3U) << problems.format_report();
    EXPECT_EQ(settings.animation, Settings{}.animation);
    EXPECT_THAT(settings.keyboard, IsEmpty());
}

std::string repeated(std::string_view text, std::size_t times) {
    std::string result;
    for (; times > 0; --times) {
        result += text;
    }
    return result;
}

TEST(ModErrors, ExplainExceededLimitsBadEncodingsAndBadManifests) {
    const std::string mod = "[mod]\nid = 'm'\n";
    std::string extends_chain = mod + "[entity.e0]\nextends = 'rat'\n";
    for (int n = 1; n < 70; ++n) {
        extends_chain += fmt::format("[entity.e{}]\nextends = 'e{}'\n", n, n - 1);
    }
    for (const auto& [text, expected_message] : std::vector<ModErrorCase>{
             {repeated("a.", 200'000) + "a = 1", "1:1: error: a line may hold at most"},
             {mod + "[entity.a]\ntags = " + repeated("[", 40) + repeated("]", 40),
              "error: this is nested too deeply"},
             {mod + "[entity.a]\ntags = " + repeated("[", 100'000), "error: this is nested too deeply"},
             {mod + "[patch.entity.rat]\ntags = [" + repeated("'a', ", 1001) + "]",
              "4:8: error: a list holds at most 1000"},
             {extends_chain, "error: a line of 'extends' is at most 64 long"},
             {std::string(content::limits::file_bytes + 1, '#'), "error: the file is larger than 16 MiB"},
             {std::string{"[\0m\0", 4}, "UTF-16 with no byte order mark"},
             {"\nname = 'caf\xE9'", "2:12: error: this character is not UTF-8, and may be Latin-1"},
             {"a = 1\rb = 2", "carriage return"},
             {"[Mod]\nid = 'm'", "1:2: error: capitals matter, so write [mod]"},
             {"[mod]\nid = 'My Mod'", "2:6: error: an id is made of lower-case letters"},
             {"[entity.a]", "there is no [mod] table"}}) {
        const TempFolder temp_folder;
        EXPECT_THAT(load_with_mods({temp_folder.write("m.toml", text)}).problems.format_report(),
                    HasSubstr(expected_message));
    }
}

} // namespace
} // namespace game::test

// Tests for the text mode, which reads typed commands and answers in sentences or in JSON.

#include "game/text_mode/text_mode.hpp"
#include "tests/support/test_arena.hpp"

#include <nlohmann/json.hpp>

namespace game::test {
namespace {

/// Plays `input` in text mode on a small level with a rat, an oil flask and the lamp that wins the game. Returns
/// everything that the game printed.
std::string transcript(text_mode::OutputFormat format, const std::string& input) {
    static const Catalog catalog =
        modded_catalog("[level.den]\nmap = '''\n#######\n#@.r!$#\n#######\n'''\nlegend = { r = "
                       "'rat', '!' = 'oil_flask', '$' = 'gate_lamp' }");
    std::istringstream in{input};
    std::ostringstream out;
    AutosavedRun autosaved_run{content_from_catalog(catalog),
                               {.seed = 1, .level = catalog.all<HandMadeLevel>().find("den")},
                               std::nullopt};
    text_mode::play_in_text_mode(autosaved_run, PlayerDiscoveries{}, format, false, in, out);
    return out.str();
}

std::vector<nlohmann::json> json_responses(const std::string& input) {
    std::istringstream out{transcript(text_mode::OutputFormat::json, input)};
    std::vector<nlohmann::json> lines;
    for (std::string line; std::getline(out, line);) {
        lines.push_back(nlohmann::json::parse(line));
    }
    return lines;
}

TEST(TextMode, AsksBeforeADeadlyStepAndExplainsTheDeath) {
    const TestArena arena{"@^", "[patch.entity.lamplighter]\nhealth.max = 1\n[patch.entity.fire]\ntimer.turns = 9"};
    std::istringstream in{"e\nlog\nyes\ncodex fire\ne\nyes\n"};
    std::ostringstream out;
    AutosavedRun autosaved_run{content_from_catalog(arena.catalog()), {.seed = 1, .level = {0}}, std::nullopt};
    text_mode::play_in_text_mode(autosaved_run, PlayerDiscoveries{}, text_mode::OutputFormat::prose, false, in,
                                 out);
    for (const char* expected : {"Type yes", "Nothing was asked", "It spreads through grass",
                                 "0 health left: You are burning", "You still had: red tonic"}) {
        EXPECT_THAT(out.str(), HasSubstr(expected));
    }
}

/// Starts a new text-mode run on the arena's map, plays `input`, and returns everything that the game printed.
std::string prose_output(const TestArena& arena, const std::string& input) {
    std::istringstream in{input};
    std::ostringstream out;
    AutosavedRun autosaved_run{content_from_catalog(arena.catalog()), {.seed = 1, .level = {0}}, std::nullopt};
    text_mode::play_in_text_mode(autosaved_run, PlayerDiscoveries{}, text_mode::OutputFormat::prose, false, in,
                                 out);
    return out.str();
}

TEST(TextMode, NumbersNearbyFeaturesAndTravelsToThemByNumberOrName) {
    const std::string output =
        prose_output(TestArena{"######/!.@.Y./~~...>/######"}, "look\nways\ngo 3\nlook 9\ngo beacon\nyes\n");
    for (const char* line :
         {"Water: 1 west, 1 south. Number 1.", "Oil flask: 2 west. Number 3.", "You go 2 west.", "North: wall.",
          "East: 1 step, then beacon.", "You pick up: oil flask.", "Where? Give a number",
          "and you choose a boon.\nType yes to go on.\nThe beacon takes"}) {
        EXPECT_THAT(output, HasSubstr(line));
    }
}

TEST(TextMode, ListsExitsAndReportsMonstersThatLeaveTheView) {
    const std::string output = prose_output(TestArena{"##.###/#....#/#@..z+/######"}, "look\nshutter\n");
    for (const char* line :
         {"Opening: 1 east, 2 north.", "Door: 4 east.", "You lose sight of the sleeper, last seen 3 east."}) {
        EXPECT_THAT(output, HasSubstr(line));
    }
}

TEST(TextMode, ListsSafeStepsForAWindUpAttackAndAsksBeforeStayingInIt) {
    const TestArena arena{"../@r", "[patch.entity.rat]\nattack.windup = true\nhealth.max = 99"};
    const std::string output = prose_output(arena, "wait\nwait\nthrow dart at rat\n");
    EXPECT_THAT(output, HasSubstr("Safe steps: north, northeast.\nThe rat readies"));
    EXPECT_THAT(output, testing::EndsWith("Stay?\nType yes to go on.\n"));
}

TEST(TextMode, AsksBeforeOpeningTheLanternInFlammableGas) {
    const TestArena arena{"@.U",
                          "[entity.fumes]\nextends = 'marsh_gas'\nglyph = 'U'\ncloud = { drift = 0, spread = 0 }"};
    EXPECT_THAT(prose_output(arena, "shutter\ne\ne\nshutter\n"), HasSubstr("Change the light anyway?"));
}

TEST(Discoveries, ShowEachHintOnceAndRememberEntitiesAcrossSessions) {
    const TempFolder temp_folder;
    const TestArena arena{"@.d",
                          "[hint.dummies]\ntext = 'dummies'\nsees = 'dummy'\n[text]\ndummies = 'Try {set_down}.'"};
    const content::Localizer localizer{arena.catalog()};
    std::string hints;
    for (int session = 0; session < 20; ++session) {
        hints += PlayerDiscoveries{DataFolder{temp_folder.path()}}
                     .record_and_pick_hint(localizer, arena.run().update())
                     .value_or(content::MessageLine{})
                     .text;
    }
    EXPECT_THAT(hints, HasSubstr("Try 'set down'."));
    EXPECT_EQ(hints.find("Try 'set down'."), hints.rfind("Try 'set down'."));
    EXPECT_THAT(PlayerDiscoveries{DataFolder{temp_folder.path()}}.codex_entries(arena.catalog()),
                Contains(arena.nearest_entity("dummy").kind));
}

TEST(JsonOutput, HasOneLineAtTheStartAndOneForEachCommand) {
    const auto lines = json_responses("E\r\nmap\nhelp\nlook\ninventory\nstatus\nquit\nwait\n");
    ASSERT_EQ(lines.size(), 8U);
    EXPECT_EQ(lines[0]["pos"], nlohmann::json({1, 1}));
    EXPECT_EQ(lines[0]["seen"][0]["id"], "base:rat");
    EXPECT_EQ(lines[0]["seen"][1]["pos"], nlohmann::json({4, 1}));
    EXPECT_EQ(lines[1]["turn"], 1);
    EXPECT_NE(lines[1]["hash"], lines[0]["hash"]);
    EXPECT_EQ(lines[7]["hash"], lines[1]["hash"]);
    EXPECT_FALSE(lines[7].contains("error"));
}

TEST(JsonOutput, ReportsAnErrorForInvalidInputAndTakesNoTurn) {
    const auto lines = json_responses("\nexplor\n\xFF{}\nuse\nthrow dart at 99999999999 1\nchoose x\ngo\n" +
                                      std::string(100'000, 'n'));
    ASSERT_EQ(lines.size(), 9U);
    for (const nlohmann::json& line : std::span{lines}.subspan(1)) {
        EXPECT_TRUE(line.contains("error")) << line;
        EXPECT_EQ(line["hash"], lines[0]["hash"]);
    }
    EXPECT_THAT(lines[2]["error"].get<std::string>(), HasSubstr("Did you mean 'explore'?"));
}

TEST(TextMode, QuotesInvalidInputWithoutSplittingUtf8Characters) {
    const std::string line = "xабвгдежзийклмнопрстуфхцчшщ";
    EXPECT_THAT(transcript(text_mode::OutputFormat::prose, line + "\n"), HasSubstr(line));
}

TEST(TextMode, EquipCommandNeverUnequipsAnItem) {
    EXPECT_THAT(transcript(text_mode::OutputFormat::prose, "equip pole\nremove pole\n"),
                HasSubstr("The lamp pole is already in use.\nYou put away the lamp pole."));
}

TEST(TextMode, DescribesTheMapMonstersAndVictory) {
    const std::string output = transcript(text_mode::OutputFormat::prose,
                                          "map\nlook rat\nfight\nfight\nfight\nfight\nfight\ndescend\ndescend\n");
    EXPECT_THAT(output, HasSubstr("Rat: 2 east. Unaware, health 6 of 6. Number 1."));
    EXPECT_THAT(output, HasSubstr("  1 #@·r!$#"));
    EXPECT_THAT(output, HasSubstr("@ you, r rat"));
    EXPECT_THAT(output, HasSubstr("You find the Gate Lamp."));
    EXPECT_THAT(output, HasSubstr("It hits 80%, for 1–3. You die in 10–30 hits."));
    EXPECT_THAT(output, HasSubstr("The Great Lamp takes your flame"));
}

} // namespace
} // namespace game::test

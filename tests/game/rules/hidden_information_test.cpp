// Tests that the player cannot learn hidden information without spending a turn. Previews, refused commands and
// other free actions must give the same result in two games that differ only in things the player cannot see.

#include "game/assist/aim_preview.hpp"
#include "tests/support/test_arena.hpp"

namespace game::test {
namespace {

constexpr std::string_view test_items = R"toml(
[entity.rat_charm]
name = "rat charm"
item = { lasting = true }
on = [
    { when = "use", if = "near(dummy, 9)", do = [{ effect = "noise", loudness = 1 }] },
    { when = "stoke", if = "count(dummy) > 0", do = [{ effect = "noise", loudness = 1 }] },
]

[entity.hidden_trap]
extends = "snare_trap"
glyph = "p"

[patch.entity.lantern]
lantern = { shutter = "closed" }
)toml";

/// Two games that look the same to the player, but only one has hidden monsters and obstacles. Each command is
/// tried in both games, from the same starting state.
class TwoWorlds {
public:
    TwoWorlds(const TestArena& empty, const TestArena& occupied, Ref<Prototype> item)
        : catalogs_{empty.catalog(), occupied.catalog()}, item_{item} {
        restart();
    }

    [[nodiscard]] const Perception& perception() const { return runs_[0].perception(); }

    void expect_same_answer(const Command& command) {
        ASSERT_TRUE(runs_[0].perception() == runs_[1].perception());
        const auto preview = [&](std::size_t n) {
            return assist::preview_command(command, catalogs_.at(n), runs_[n].perception());
        };
        EXPECT_TRUE(preview(0) == preview(1));
        const int turn = perception().turn;
        const Update& first = runs_[0].submit(command);
        const Update& second = runs_[1].submit(command);
        EXPECT_EQ(first.refusal, second.refusal);
        EXPECT_EQ(first.perception.turn == turn, second.perception.turn == turn);
        EXPECT_TRUE(first.perception.turn > turn || first == second);
        if (!first.refusal || !second.refusal) {
            restart();
        }
    }

private:
    void restart() {
        runs_.clear();
        for (const Catalog& catalog : catalogs_) {
            Run& run = runs_.emplace_back(catalog, RunStartOptions{.seed = 1, .level = {0}, .practice_mode = true});
            // Drop the starting weapon first. A new weapon is equipped automatically only if the player holds none.
            run.submit(command::DropItem{run.perception().inventory[1].id});
            run.submit(command::DebugSpawn{item_});
        }
    }

    std::array<Catalog, 2> catalogs_;
    Ref<Prototype> item_;
    std::vector<Run> runs_;
};

TEST(FreeAnswers, DoNotDependOnWhatIsUnseen) {
    const TestArena empty{"......./@....../.......", test_items};
    const TestArena occupied{"..#.:../@.d..z./..=0p..", test_items};
    const Catalog& catalog = empty.catalog();
    int items_tried = 0;
    for (const Ref<Prototype> kind : catalog.all<Prototype>().refs()) {
        const auto& item = catalog[kind].find<Item>();
        // Skip items that give light or night sight, because they would let the player see the hidden things.
        if (!item || catalog[kind].find<Light>() || catalog[kind].key == "flash_paper" ||
            catalog[kind].find<UnidentifiedItemLook>() ||
            catalog[kind].find<Stats>().value_or(Stats{}).night_sight > 0) {
            continue;
        }
        SCOPED_TRACE(catalog.id(kind));
        ++items_tried;
        TwoWorlds worlds{empty, occupied, kind};
        const KnownEntityId id = std::ranges::find(worlds.perception().inventory, kind, &CarriedItem::kind)->id;
        worlds.expect_same_answer(command::UseItem{id});
        worlds.expect_same_answer(command::BurnItem{id});
        for (const Cell cell : worlds.perception().map.cells()) {
            SCOPED_TRACE(testing::Message{} << cell.x << " " << cell.y);
            if (item->range > 0) {
                worlds.expect_same_answer(command::UseItem{id, cell});
            }
            if (item->slot == equipment_slot::weapon && catalog[kind].find<Attack>().value_or(Attack{}).reach > 1) {
                worlds.expect_same_answer(command::Attack{cell});
            }
            if (catalog[kind].key == "bell" || cell == Cell{5, 1}) {
                worlds.expect_same_answer(command::ThrowItem{id, cell});
            }
        }
    }
    EXPECT_GT(items_tried, 60);

    TwoWorlds worlds{empty, occupied, catalog.all<Prototype>().find("bell")};
    const KnownEntityId bell = worlds.perception().inventory.back().id;
    for (const Command& command : std::initializer_list<Command>{
             command::Wait{}, command::PickUp{}, command::Descend{}, command::ChooseOption{},
             command::DropItem{bell}, command::AssignQuickSlot{bell, 2}}) {
        worlds.expect_same_answer(command);
    }
    for (const Cell direction : compass_directions) {
        worlds.expect_same_answer(command::Move{direction});
    }
}

TEST(FreeAnswers, StillRefuseWhatThePlayerCanSeeIsUseless) {
    TestArena arena{"@...d", "[patch.class.lamplighter]\nkit = ['lantern', 'two_faced_coin']"};
    arena.play("use coin at 2 0");
    EXPECT_EQ(arena.run().update().refusal, CommandRefusalReason::no_effect);
    arena.play("shutter", "use coin at 2 0");
    EXPECT_EQ(arena.perception().turn, 1);
    EXPECT_THAT(arena.log(), HasSubstr("nothing happens"));
}

} // namespace
} // namespace game::test

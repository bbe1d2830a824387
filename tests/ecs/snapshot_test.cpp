#include "ecs/hierarchy.hpp"
#include "ecs/snapshot.hpp"

#include <gmock/gmock.h>

#include <random>

namespace snapshot_test {
namespace {

using ecs::Entity;
using testing::ElementsAre;

enum class TestColorEnum { red, green, blue };
constexpr auto names(TestColorEnum /*tag*/) {
    return std::array{"red", "green", "blue"};
}

struct TestDefinitionRef {
    int index = -1;

    static std::string_view kind() { return "breed"; }
    bool operator==(const TestDefinitionRef&) const = default;
};

struct ManyFieldTestComponent {
    std::int64_t big_number = 0;
    float weight = 0;
    TestColorEnum hue = TestColorEnum::red;
    TestDefinitionRef breed;
    Entity prey;
    std::optional<std::vector<std::string>> calls;

    bool operator==(const ManyFieldTestComponent&) const = default;

    static constexpr ecs::About about{"beast", ""};
    static void fields(auto& list) {
        list.field(&ManyFieldTestComponent::big_number, "vast", "");
        list.field(&ManyFieldTestComponent::weight, "weight", "");
        list.field(&ManyFieldTestComponent::hue, "hue", "");
        list.field(&ManyFieldTestComponent::breed, "breed", "");
        list.field(&ManyFieldTestComponent::prey, "prey", "");
        list.field(&ManyFieldTestComponent::calls, "calls", "");
    }
};

struct OldVersionTestComponent {
    std::string pattern;
    int depth = 0;

    bool operator==(const OldVersionTestComponent&) const = default;

    static constexpr bool tracked = true;
    static constexpr bool shared = true;
    static constexpr ecs::About about{"pelt", ""};
    static void fields(auto& list) {
        list.field(&OldVersionTestComponent::pattern, "pattern", "");
        list.field(&OldVersionTestComponent::depth, "depth", "");
    }
};

struct EmptyTagTestComponent {
    static constexpr ecs::About about{"tame", ""};
};

/// A later version of `OldVersionTestComponent`, for migration tests: the struct and one field are renamed, one
/// field is removed, and one is new.
struct NewVersionTestComponent {
    int thickness = 0;
    int shine = 7;

    static constexpr bool shared = true;
    bool operator==(const NewVersionTestComponent&) const = default;

    static constexpr ecs::About about{"coat", ""};
    static void fields(auto& list) {
        list.field(&NewVersionTestComponent::shine, "shine", "");
        list.field(&NewVersionTestComponent::thickness, "thickness", "", {0, 10});
    }
};

ecs::Dialect breeds(const std::vector<std::string_view>& all) {
    return {[all](std::string_view, int index) { return all.at(static_cast<std::size_t>(index)); },
            [all](std::string_view, std::string_view name) {
                const auto found = std::ranges::find(all, name);
                return found != all.end() ? static_cast<int>(found - all.begin()) : -1;
            }};
}

struct SnapshotTestWorld {
    ecs::World world;
    ecs::Snapshots snapshots{world};
    ecs::Dialect dialect = breeds({"pug", "husky"});

    SnapshotTestWorld() {
        snapshots.components<ManyFieldTestComponent, OldVersionTestComponent, EmptyTagTestComponent>()
            .resources<OldVersionTestComponent>();
    }
    explicit SnapshotTestWorld(const std::string& bytes) : SnapshotTestWorld{} { snapshots.read(bytes, dialect); }
    std::string write() { return snapshots.write(dialect); }

    /// Makes one random change to the world. The result depends on pool order and on the next free ids, so two
    /// worlds diverge if a snapshot loses either.
    void change(std::mt19937& random) {
        std::vector<Entity> beasts;
        world.view<ecs::With<ManyFieldTestComponent>, ecs::EvenDisabled>().each(
            [&](Entity entity) { beasts.push_back(entity); });
        const auto any = [&] { return beasts[random() % beasts.size()]; };
        const auto number = static_cast<int>(random() % 1000);
        switch (beasts.size() < 3 ? 0 : random() % 10) {
        case 3: return world.destroy(any());
        case 4: return world.add(any(), OldVersionTestComponent{"spots", number % 3});
        case 5:
            return number % 2 == 0 ? world.add(any(), EmptyTagTestComponent{}, ecs::Disabled{})
                                   : world.remove<OldVersionTestComponent, EmptyTagTestComponent>(any());
        case 6: world.get<ManyFieldTestComponent>(beasts.front()).prey = any(); return;
        case 7: return ecs::attach(world, world.create(ManyFieldTestComponent{}), any());
        case 8:
            return world.view<OldVersionTestComponent>().each(
                [&](Entity, OldVersionTestComponent& pelt) { pelt.depth += number % 2; });
        case 9: world.add_resource(OldVersionTestComponent{"world", number}); return;
        default:
            world.create(ManyFieldTestComponent{
                number % 2 == 0 ? INT64_MIN + number : INT64_MAX - number,
                static_cast<float>(number) / -7,
                static_cast<TestColorEnum>(number % 3),
                {number % 3 - 1},
                {},
                number % 4 == 0 ? std::nullopt : std::optional{std::vector<std::string>(number % 3, "woof")}});
        }
    }
};

TEST(Snapshot, LoadedWorldBehavesExactlyLikeTheOriginal) {
    for (unsigned seed = 0; seed < 8; ++seed) {
        std::mt19937 random{seed};
        SnapshotTestWorld first;
        for (int round = 0; round < 6; ++round) {
            SnapshotTestWorld second{first.write()};
            for (std::mt19937 same = random; random() % 40 != 0;) {
                same();
                first.change(random);
                second.change(same);
            }
            ASSERT_EQ(first.world.entities(), second.world.entities());
            for (const Entity entity : first.world.entities()) {
                ASSERT_EQ(first.world.get<ManyFieldTestComponent>(entity),
                          second.world.get<ManyFieldTestComponent>(entity));
                ASSERT_EQ(ecs::Tree{first.world}.parent(entity), ecs::Tree{second.world}.parent(entity));
                ASSERT_EQ(ecs::Tree{first.world}.next_sibling(entity),
                          ecs::Tree{second.world}.next_sibling(entity));
                ASSERT_EQ(first.world.has<ecs::Disabled>(entity), second.world.has<ecs::Disabled>(entity));
            }
            // `first` has been serialized before, so it reuses cached bytes for its unchanged components. A newly
            // loaded world has no such cache. Both must give the same bytes.
            ASSERT_EQ(first.write(), second.write());
            ASSERT_EQ(first.write(), SnapshotTestWorld{second.write()}.write());
        }
    }
}

struct TestComponentWithRef {
    TestDefinitionRef breed;

    static constexpr bool tracked = true;
    static constexpr ecs::About about{"pedigree", ""};
    static void fields(auto& list) { list.field(&TestComponentWithRef::breed, "breed", ""); }
};

TEST(Snapshot, SerializesOnlyChangedPagesAgain) {
    // Components are serialized in blocks called pages. Serializing a page looks up the name of each distinct
    // definition that it refers to, once. Counting the lookups therefore shows how many pages were serialized
    // again, and not taken from the cache.
    int lookups = 0;
    const ecs::Dialect counting{.name_of = [&](std::string_view, int index) -> std::string_view {
        ++lookups;
        return index == 0 ? "pug" : "husky";
    }};
    ecs::World world;
    ecs::Snapshots snapshots{world};
    snapshots.components<TestComponentWithRef>();
    std::vector<Entity> entities(5000);
    world.create_many(entities, TestComponentWithRef{{0}});
    const std::string first = snapshots.write(counting);
    EXPECT_EQ(std::exchange(lookups, 0), 3);
    EXPECT_EQ(snapshots.write(counting), first);
    EXPECT_EQ(lookups, 0);

    world.get<TestComponentWithRef>(entities[4999]).breed = {1};
    ecs::World copy;
    ecs::Snapshots{copy}.components<TestComponentWithRef>().read(snapshots.write(counting),
                                                                 breeds({"pug", "husky"}));
    EXPECT_EQ(lookups, 2);
    EXPECT_EQ(copy.get<TestComponentWithRef>(entities[4999]).breed.index, 1);
}

TEST(Snapshot, StoresSharedValuesOnce) {
    SnapshotTestWorld original;
    for (int n = 0; n < 1000; ++n) {
        original.world.create(OldVersionTestComponent{std::string(100, n % 2 == 0 ? 'a' : 'b'), n % 2 * 1'000'000});
    }
    EXPECT_LT(original.write().size(), 1400U);
}

TEST(Snapshot, ResolvesLinksByName) {
    SnapshotTestWorld original;
    const Entity pug = original.world.create(ManyFieldTestComponent{.breed = {0}, .prey = {}, .calls = {}});
    const Entity husky = original.world.create(ManyFieldTestComponent{.breed = {1}, .prey = {}, .calls = {}});
    SnapshotTestWorld later;
    later.snapshots.read(original.write(), breeds({"akita", "collie", "husky"}));
    EXPECT_EQ(later.world.get<ManyFieldTestComponent>(pug).breed.index, -1);
    EXPECT_EQ(later.world.get<ManyFieldTestComponent>(husky).breed.index, 2);
}

TEST(Snapshot, MigratesRenamesAndGivesNewFieldsTheirDefaults) {
    SnapshotTestWorld original;
    const Entity thin = original.world.create(OldVersionTestComponent{"spots", 4}, EmptyTagTestComponent{});
    const Entity thick = original.world.create(OldVersionTestComponent{"spots", 400});
    ecs::World world;
    const auto renamed = [](std::string_view owner, std::string_view name) {
        return owner.empty() && name == "pelt" ? "coat" : owner == "coat" && name == "depth" ? "thickness" : name;
    };
    EXPECT_THAT(
        ecs::Snapshots{world}.components<NewVersionTestComponent>().read(original.write(), {.renamed = renamed}),
        ElementsAre("tame"));
    EXPECT_EQ(world.get<NewVersionTestComponent>(thin), (NewVersionTestComponent{4, 7}));
    EXPECT_EQ(world.get<NewVersionTestComponent>(thick), (NewVersionTestComponent{10, 7}));
}

TEST(Snapshot, HasTheSameBytesOnEveryPlatform) {
    const std::string expected{"t\0\2\5shine\3\0\0\0n\5\0\11thickness\4\0\0\0n\x82\4\0", 34};
    EXPECT_EQ(ecs::pack(std::vector<int>{-1, 257}), (std::string{"ln\4\0n\1\2\0\0\2\1", 11}));
    EXPECT_EQ(ecs::unpack<NewVersionTestComponent>(expected), (NewVersionTestComponent{10, -3}));
}

TEST(Snapshot, CorruptDataIsRejectedOrReadWithinTheMemoryLimit) {
    std::mt19937 random{1};
    SnapshotTestWorld original;
    for (int n = 0; n < 40; ++n) {
        original.change(random);
    }
    const std::string bytes = original.write();
    int rejected = 0;
    for (std::size_t at = 0; at < bytes.size(); ++at) {
        EXPECT_THROW(SnapshotTestWorld{bytes.substr(0, at)}, ecs::Unreadable);
        SnapshotTestWorld reader;
        reader.dialect.memory = 100'000;
        std::string changed = bytes;
        changed[at] = static_cast<char>(random());
        try {
            reader.snapshots.read(changed, reader.dialect);
            ASSERT_LT(reader.world.size(), 10'000U);
        } catch (const ecs::Unreadable&) {
            ++rejected;
        }
    }
    EXPECT_GT(rejected, 50);
    EXPECT_THROW(ecs::unpack<std::vector<int>>(std::string{"ln\xFE\xFF\xFF\xFF\xFF\x7F\0n\0\0", 12}),
                 ecs::Unreadable);
}

} // namespace
} // namespace snapshot_test

// The mods in tests/fixtures hold each release to the vocabulary of those before it. This holds them to the whole
// vocabulary: a new key fails here until a mod among the newest fixtures uses it.

#include "game/content/content.hpp"
#include "tests/support/test_arena.hpp"

#include <fmt/format.h>

namespace game::test {
namespace {

using content::TomlValue;

/// Walks a type beside what was written for it, if anything, and ticks off the keys and words that were.
class Checklist {
public:
    [[nodiscard]] std::size_t size() const { return ticked_.size(); }
    [[nodiscard]] std::vector<std::string> unused() const {
        std::vector<std::string> left;
        for (const auto& [name, ticked] : ticked_) {
            if (!ticked) {
                left.push_back(name);
            }
        }
        return left;
    }

    template <ecs::Described T>
    void walk(const T& object, const TomlValue& value) {
        ecs::each_field(object, [&](const ecs::Field& field, const auto& member) {
            if (field.role == ecs::Field::Role::state) {
                return;
            }
            const TomlValue* written = value.find(field.name);
            ticked_[fmt::format("{}.{}", T::about.name, field.name)] |= written != nullptr;
            if constexpr (requires { member.valueless_by_exception(); }) {
                walk_kinds(member, value[field.name].text(), value);
            } else {
                walk(member, written != nullptr ? *written : TomlValue{});
            }
        });
    }

private:
    template <class... Kinds>
    void walk_kinds(const std::variant<Kinds...>& /*tag*/, std::string_view chosen, const TomlValue& value) {
        ((ticked_[std::string{Kinds::about.name}] |= chosen == Kinds::about.name), ...);
        (walk(Kinds{}, chosen == Kinds::about.name ? value : TomlValue{}), ...);
    }

    template <class T>
    void walk(const std::optional<T>& /*tag*/, const TomlValue& value) {
        walk(T{}, value);
    }

    template <class T>
    void walk(const std::vector<T>& /*tag*/, const TomlValue& value) {
        walk(T{}, {});
        std::ranges::for_each(value.elements(), [&](const TomlValue& element) { walk(T{}, element); });
    }

    template <class Key, class T>
    void walk(const std::map<Key, T>& /*tag*/, const TomlValue& value) {
        walk(Key{}, {});
        std::ranges::for_each(value.entries(), [&](const TomlValue::TomlTableEntry& entry) {
            walk(Key{}, TomlValue{entry.key, {}});
        });
    }

    void walk(const Formula& /*tag*/, const TomlValue& value) {
        for (const std::string_view name : names(FormulaVariable{})) {
            const std::string_view word = name == "NAME" ? "marks" : name.substr(0, name.find('('));
            ticked_[fmt::format("the fact {}", name)] |= value.text().find(word) != std::string_view::npos;
        }
    }

    template <class T>
        requires(!ecs::Described<T>)
    void walk(const T& tag, const TomlValue& value) {
        if constexpr (std::is_enum_v<T>) {
            for (const std::string_view name : names(tag)) {
                ticked_[fmt::format("{}, among {}...", name, names(tag).front())] |= value.text() == name;
            }
        }
    }

    std::map<std::string, bool> ticked_;
};

TEST(Fixtures, HaveAModThatUsesEveryKeyAndWord) {
    const content::LoadedContent content = load_with_mods({source_path("tests/fixtures/format_1/mods/every_key")});
    ASSERT_EQ(content.problems.format_report(), "");
    Checklist list;
    Catalog::each_kind([&]<class Kind>(std::type_identity<Kind>) {
        list.walk(Kind{}, {});
        for (const content::ContentDefinition& definition : content.definitions.of_kind(Kind::about.name)) {
            if (definition.id.starts_with("every_key:")) {
                list.walk(Kind{}, definition.value);
            }
        }
    });
    EXPECT_THAT(list.unused(), IsEmpty());
    EXPECT_GT(list.size(), 500U);
}

} // namespace
} // namespace game::test

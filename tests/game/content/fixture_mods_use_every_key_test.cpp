// The mods in tests/fixtures prove that each release still loads the mods of earlier releases, but only for the
// keys and keywords that those mods use. This test checks that they use all of them, so it fails after a new key,
// enum value or formula variable is added, until a fixture mod uses it.

#include "game/content/content.hpp"
#include "game/content/formula_parser.hpp"
#include "tests/support/test_arena.hpp"

#include <fmt/format.h>

#include <typeindex>

namespace game::test {
namespace {

using content::TomlValue;

/// Records which of the keys and keywords of the mod format a mod uses. `visit` walks a definition type and the
/// mod's TOML for it side by side. Visiting a type with an empty `TomlValue` lists its keys as unused.
class ModKeyCoverage {
public:
    explicit ModKeyCoverage(const content::DefinitionIndex& definitions) : definitions_{definitions} {}

    [[nodiscard]] std::size_t size() const { return is_used_.size(); }
    [[nodiscard]] std::vector<std::string> unused() const {
        std::vector<std::string> labels;
        for (const auto& [key, is_used] : is_used_) {
            if (!is_used) {
                labels.push_back(key.second);
            }
        }
        return labels;
    }

    template <ecs::Described T>
    void visit(const T& object, const TomlValue& value) {
        ecs::each_field(object, [&](const ecs::Field& field, const auto& member) {
            if (field.role == ecs::Field::Role::state) {
                return;
            }
            const TomlValue* field_value = value.find(field.name);
            record<T>(fmt::format("{}.{}", T::about.name, field.name), field_value != nullptr);
            if constexpr (requires { member.valueless_by_exception(); }) {
                visit_variant(member, value[field.name].text(), value);
            } else {
                visit(member, field_value != nullptr ? *field_value : TomlValue{});
            }
        });
    }

private:
    /// Adds a key or keyword to the coverage list, and marks it if it is used. Entries are separated by their C++
    /// type, because two types can share a name in mods: both the `light` component and the `light` effect have
    /// `lit`.
    template <class Owner>
    void record(std::string label, bool is_used) {
        is_used_[{typeid(Owner), std::move(label)}] |= is_used;
    }

    /// Visits every alternative of a variant, such as every type of effect. A mod selects one alternative by name,
    /// and writes its fields in the same TOML table as that name.
    template <class... Alternatives>
    void visit_variant(const std::variant<Alternatives...>& /*tag*/, std::string_view chosen,
                       const TomlValue& value) {
        (record<Alternatives>(std::string{Alternatives::about.name}, chosen == Alternatives::about.name), ...);
        (visit(Alternatives{}, chosen == Alternatives::about.name ? value : TomlValue{}), ...);
    }

    template <class T>
    void visit(const std::optional<T>& /*tag*/, const TomlValue& value) {
        visit(T{}, value);
    }

    template <class T>
    void visit(const std::vector<T>& /*tag*/, const TomlValue& value) {
        visit(T{}, {});
        std::ranges::for_each(value.elements(), [&](const TomlValue& element) { visit(T{}, element); });
    }

    template <class Key, class T>
    void visit(const std::map<Key, T>& /*tag*/, const TomlValue& value) {
        visit(Key{}, {});
        visit(T{}, {});
        for (const TomlValue::TomlTableEntry& entry : value.entries()) {
            visit(Key{}, TomlValue{entry.key, {}});
            visit(T{}, entry.value);
        }
    }

    /// Parses a formula to find the variables that it uses. A text search would be wrong: it would find the
    /// variable `x` inside `max`, and `health` inside `max_health`.
    void visit(const Formula& /*tag*/, const TomlValue& value) {
        Formula formula;
        if (value.as<std::string>() != nullptr) {
            content::ModLoadProblems problems;
            formula.nodes = content::parse_formula(value, content::FormulaNames{definitions_}, problems)
                                .value_or(formula.nodes);
            EXPECT_EQ(problems.format_report(), "");
        }
        for (std::size_t index = 0; index < names(FormulaVariable{}).size(); ++index) {
            const auto variable = static_cast<FormulaVariable>(index);
            record<FormulaVariable>(fmt::format("the fact {}", name_of(variable)), formula.reads(variable));
        }
        std::ranges::for_each(formula.nodes, [&](const Formula::FormulaNode& node) { record_words(node.subject); });
    }

    void visit(const Selector& /*tag*/, const TomlValue& value) {
        content::ModLoadProblems problems;
        record_words(
            value.as<std::string>() != nullptr
                ? content::parse_selector(value, content::FormulaNames{definitions_}, problems).value_or(Selector{})
                : Selector{});
    }

    void record_words(const Selector& selector) {
        for (const std::string_view name : names(FormulaSubject{})) {
            record<FormulaSubject>(fmt::format("the subject {}", name), name == name_of(selector.start));
        }
        for (std::size_t index = 0; index < names(SelectorStepType{}).size(); ++index) {
            const auto step = static_cast<SelectorStepType>(index);
            record<SelectorStepType>(fmt::format("the step {}", name_of(step)), selector.has_step(step));
        }
    }

    template <class T>
        requires(!ecs::Described<T>)
    void visit(const T& tag, const TomlValue& value) {
        if constexpr (std::is_enum_v<T>) {
            for (const std::string_view name : names(tag)) {
                record<T>(fmt::format("{}, among {}...", name, names(tag).front()), value.text() == name);
            }
        }
    }

    const content::DefinitionIndex& definitions_;
    std::map<std::pair<std::type_index, std::string>, bool> is_used_;
};

constexpr std::string_view every_key_mod = "tests/fixtures/format_1/mods/every_key";

/// Loads the mod `every_key` from a folder, with the mod that has the keys added since. Returns the keys and
/// keywords of the mod format that neither uses.
std::vector<std::string> find_unused_keys(const std::string& mod_folder) {
    const content::LoadedContent content =
        load_with_mods({mod_folder, source_path("tests/fixtures/format_2/mods/new_keys")});
    EXPECT_EQ(content.problems.format_report(), "");
    ModKeyCoverage coverage{content.definitions};
    Catalog::each_kind([&]<class Kind>(std::type_identity<Kind>) {
        coverage.visit(Kind{}, {});
        for (const content::ContentDefinition& definition : content.definitions.of_kind(Kind::about.name)) {
            if (definition.id.starts_with("every_key:") || definition.id.starts_with("new_keys:")) {
                coverage.visit(Kind{}, definition.value);
            }
        }
    });
    EXPECT_GT(coverage.size(), 500U);
    return coverage.unused();
}

TEST(EveryKeyMod, UsesEveryKeyAndKeywordOfTheModFormat) {
    EXPECT_THAT(find_unused_keys(source_path(every_key_mod)), IsEmpty());
}

TEST(ModKeyCoverage, ReportsEachKeyAndVariableWhoseLastUseIsRemoved) {
    const TempFolder copy;
    std::filesystem::copy(source_path(every_key_mod), copy.path());
    const auto replace = [&](const std::string& file, std::string_view old_text, std::string_view new_text) {
        std::string text = read_text(copy.path() + "/" + file);
        copy.write(file, text.replace(text.find(old_text), old_text.size(), new_text));
    };
    // Remove every use of some formula variables from the mod. Their names still occur inside longer words, as `x`
    // does in `max`, and that must not count as a use.
    replace("scenarios.toml", "x == 1 and y == 0", "true");
    replace("creatures.toml", "health < max_health", "1 < max_health");
    replace("scenarios.toml", "other.is(pale)", "true");
    replace("things.toml", "other.is(beast)", "true");
    replace("scenarios.toml", "other.on(pool)", "true");
    // Remove `lit` from the `light` effect. The `light` component still uses its own key with the same name.
    replace("creatures.toml", R"(effect = "light", lit = false)", R"(effect = "light")");
    EXPECT_THAT(find_unused_keys(copy.path()),
                testing::UnorderedElementsAre("the fact x", "the fact y", "the fact health", "the fact is(WORD)",
                                              "the fact on(TERRAIN)", "light.lit"));
}

} // namespace
} // namespace game::test

#pragma once

#include "game/content/definition_index.hpp"
#include "game/model/formula.hpp"
#include "game/model/sound_clip.hpp"
#include "game/model/sprite_art.hpp"

#include <fmt/format.h>

namespace game::content {

/// Fills a described struct from TOML by walking its field list. There is one `read` for each type
/// that a field can have, and none knows any particular struct.
class TomlStructReader {
public:
    /// The key that is being read, for messages, and the numbers that it allows.
    struct FieldNameAndRange {
        std::string_view name;
        ecs::Range range{};
    };

    /// Without definitions it reads only what names none.
    explicit TomlStructReader(LoadProblems& problems, const DefinitionIndex* definitions = nullptr)
        : definitions_{definitions}, problems_{&problems} {}

    /// Also notes whom it mentions. One that is not concrete, or is doubtful, may lack what is required.
    template <class T>
    void read(ContentDefinition& definition, T& object) {
        current_ = &definition;
        read(definition.value, {short_name(definition.id)}, object);
    }
    /// The mods are too large, and nothing more is being read.
    [[nodiscard]] bool is_over_limit() const { return over_limit_; }

    void read(const TomlValue& value, FieldNameAndRange key, bool& flag);
    void read(const TomlValue& value, FieldNameAndRange key, int& number);
    void read(const TomlValue& value, FieldNameAndRange key, std::string& text);
    void read(const TomlValue& value, FieldNameAndRange key, char32_t& character);
    void read(const TomlValue& value, FieldNameAndRange key, Rgb& color);
    void read(const TomlValue& value, FieldNameAndRange key, Dice& dice);
    void read(const TomlValue& value, FieldNameAndRange key, IntRange& span);
    void read(const TomlValue& value, FieldNameAndRange key, Formula& formula);
    void read(const TomlValue& value, FieldNameAndRange key, Tag& tag);
    void read(const TomlValue& value, FieldNameAndRange key, CharGrid& grid);
    void read(const TomlValue& value, FieldNameAndRange key, Bitmap& bitmap);
    void read(const TomlValue& value, FieldNameAndRange key, AudioFile& recording);

    template <class Enum>
        requires std::is_enum_v<Enum>
    void read(const TomlValue& value, FieldNameAndRange key, Enum& choice) {
        read_element(value, key, choice);
    }

    template <class Kind>
    void read(const TomlValue& value, FieldNameAndRange key, Ref<Kind>& ref) {
        ref.index = resolve_reference(value, key, Kind::about.name, false);
    }

    template <class T>
    void read(const TomlValue& value, FieldNameAndRange key, std::optional<T>& optional_value) {
        read(value, key, optional_value.emplace());
    }

    template <class T>
    void read(const TomlValue& value, FieldNameAndRange key, std::vector<T>& list) {
        const std::span given = expect_list(value, key);
        list.clear();
        list.reserve(given.size());
        for (const TomlValue& element : given) {
            if (!read_element(element, key, list.emplace_back())) {
                list.pop_back();
            }
        }
    }

    template <class K, class T>
    void read(const TomlValue& value, FieldNameAndRange key, std::map<K, T>& map) {
        for (const TomlValue::TomlTableEntry& entry : expect_table(value, key)) {
            if (K name{}; read_element({entry.key, entry.origin}, key, name)) {
                // In a legend, what has been removed leaves bare floor.
                if (!read_element(entry.value, {entry.key, key.range}, map[name]) && !std::is_same_v<K, char32_t>) {
                    map.erase(name);
                }
            }
        }
    }

    template <ecs::Described T>
    void read(const TomlValue& value, FieldNameAndRange key, T& object) {
        if (expect(value, key, value.as<TomlValue::TomlTable>() != nullptr, example_table_text<T>())) {
            TableKeyChecklist checklist{.table = value, .key = key};
            read_fields(object, checklist);
            if (checklist.found < value.entries().size() || checklist.lacks_required) {
                checklist.is_error_pass = true;
                read_fields(object, checklist);
                report_key_errors(checklist);
            }
        }
    }

private:
    /// What became of one table's keys. Only if something is amiss are the fields walked again, `explaining`.
    struct TableKeyChecklist {
        const TomlValue& table;
        FieldNameAndRange key;
        std::size_t found = 0;
        bool lacks_required = false;
        /// False when a variant's name was wrong, so that its keys cannot be judged.
        bool can_check_keys = true;
        bool is_error_pass = false;
        std::vector<std::string_view> names{};
        std::vector<std::string_view> missing{};
        /// The keys of the tables that it may hold, and which has each.
        std::multimap<std::string_view, std::string_view> nested_keys{};
    };

    /// "a table, as in { max = … }".
    template <class T>
    static const std::string& example_table_text() {
        static const std::string sample = [] {
            std::string keys;
            ecs::each_member<T>([&](const ecs::Field& field, auto) {
                keys = keys.empty() ? fmt::format("{} = … ", field.name) : keys;
            });
            return fmt::format("a table, as in {{ {}}}", keys);
        }();
        return sample;
    }

    /// False if it is to drop out of its list or table: a word that is none of the choices, which is reported, or
    /// the name of what has been removed, which is not.
    template <class T>
    bool read_element(const TomlValue& value, FieldNameAndRange key, T& element) {
        read(value, key, element);
        return true;
    }
    template <class Enum>
        requires std::is_enum_v<Enum>
    bool read_element(const TomlValue& value, FieldNameAndRange key, Enum& choice) {
        static const std::vector<std::string_view> all = [] {
            constexpr auto enum_names = names(Enum{});
            return std::vector<std::string_view>{enum_names.begin(), enum_names.end()};
        }();
        const std::optional<std::size_t> chosen = read_choice(value, key, all);
        choice = chosen ? static_cast<Enum>(*chosen) : choice;
        return chosen.has_value();
    }
    template <class Kind>
    bool read_element(const TomlValue& value, FieldNameAndRange key, Ref<Kind>& ref) {
        ref.index = resolve_reference(value, key, Kind::about.name, true);
        return static_cast<bool>(ref);
    }

    template <class T>
    void read_fields(T& object, TableKeyChecklist& checklist) {
        ecs::each_field(object, [&](const ecs::Field& field, auto& member) {
            read_member(find_field_value(field, checklist), {field.name, field.range}, member, checklist);
        });
    }

    template <class T>
    void read_member(const TomlValue* value, FieldNameAndRange key, T& member, TableKeyChecklist& checklist) {
        if (value != nullptr && !checklist.is_error_pass) {
            read(*value, key, member);
        }
        if constexpr (requires {
                          typename std::enable_if_t<ecs::Described<typename T::value_type>>;
                          member.has_value();
                      }) {
            if (checklist.is_error_pass) {
                ecs::each_member<typename T::value_type>(
                    [&](const ecs::Field& field, auto) { checklist.nested_keys.emplace(field.name, key.name); });
            }
        }
    }

    /// A variant is picked by name, and its fields stand in the table that names it.
    template <class... Options>
    void read_member(const TomlValue* value, FieldNameAndRange key, std::variant<Options...>& member,
                     TableKeyChecklist& checklist) {
        static constexpr std::array options{Options::about.name...};
        const std::optional<std::size_t> chosen =
            value != nullptr ? read_choice(*value, key, options) : std::nullopt;
        checklist.can_check_keys = chosen.has_value();
        checklist.key.name = chosen ? options.at(*chosen) : checklist.key.name;
        std::size_t number = 0;
        ((chosen == number++ ? read_fields(checklist.is_error_pass ? std::get<Options>(member)
                                                                   : member.template emplace<Options>(),
                                           checklist)
                             : void()),
         ...);
    }

    bool expect(const TomlValue& value, FieldNameAndRange key, bool satisfied, std::string_view expected);
    bool in_range(const TomlValue& value, FieldNameAndRange key, std::int64_t number);
    /// Counts values and pixels against the limits for all mods together.
    bool count_against_limits(const TomlValue& value, std::size_t values, std::size_t pixels = 0);
    const TomlValue* find_field_value(const ecs::Field& field, TableKeyChecklist& checklist) const;
    void report_key_errors(const TableKeyChecklist& checklist);
    std::optional<std::size_t> read_choice(const TomlValue& value, FieldNameAndRange key,
                                           std::span<const std::string_view> choices);
    int resolve_reference(const TomlValue& value, FieldNameAndRange key, std::string_view kind,
                          bool may_be_removed);
    std::span<const TomlValue> expect_list(const TomlValue& value, FieldNameAndRange key);
    std::span<const TomlValue::TomlTableEntry> expect_table(const TomlValue& value, FieldNameAndRange key);
    std::optional<std::string> load_named_file(const TomlValue& value, FieldNameAndRange key);

    const DefinitionIndex* definitions_;
    LoadProblems* problems_;
    ContentDefinition* current_ = nullptr;
    std::size_t value_count_ = 0;
    std::size_t pixel_count_ = 0;
    bool over_limit_ = false;
};

} // namespace game::content

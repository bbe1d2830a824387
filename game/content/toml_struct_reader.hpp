#pragma once

#include "game/content/definition_index.hpp"
#include "game/model/formula.hpp"
#include "game/model/music.hpp"
#include "game/model/sprite_art.hpp"

#include <fmt/format.h>

namespace game::content {

/// Fills a struct from TOML by iterating over the struct's `fields` list. There is one `read` overload for each
/// field type, so a new struct needs no parsing code of its own.
class TomlStructReader {
public:
    /// The name of the key being read, for error messages, and the range of numbers that the key allows.
    struct FieldNameAndRange {
        std::string_view name;
        ecs::Range range{};
    };

    /// `definitions` may be null only if the structs to read do not refer to any definition.
    explicit TomlStructReader(ModLoadProblems& problems, const DefinitionIndex* definitions = nullptr)
        : definitions_{definitions}, problems_{&problems} {}

    /// Reads a definition into `object`, and records the other definitions that it refers to. An abstract, removed
    /// or incomplete definition may omit required keys.
    template <class T>
    void read(ContentDefinition& definition, T& object) {
        current_ = &definition;
        read(definition.value, {short_name(definition.id)}, object);
        if constexpr (std::is_same_v<T, Prototype>) {
            object.formulas = std::exchange(field_formulas_, {});
        }
    }

    /// A line of text that a mod has written in place, where it could have named a line under `[text]`.
    struct InlineText {
        std::string id;
        TomlValue value;
    };

    /// Returns the lines that were written in place. Their references continue after the last line under `[text]`,
    /// so the caller must append them to the catalog's table of text, in this order.
    [[nodiscard]] const std::vector<InlineText>& inline_texts() const { return inline_texts_; }
    /// True if the mods have exceeded the limit on total values or pixels. The reader then reads no more values.
    [[nodiscard]] bool is_over_limit() const { return over_limit_; }

    void read(const TomlValue& value, FieldNameAndRange key, bool& flag);
    void read(const TomlValue& value, FieldNameAndRange key, int& number);
    void read(const TomlValue& value, FieldNameAndRange key, std::string& text);
    void read(const TomlValue& value, FieldNameAndRange key, char32_t& character);
    void read(const TomlValue& value, FieldNameAndRange key, Rgb& color);
    void read(const TomlValue& value, FieldNameAndRange key, Dice& dice);
    void read(const TomlValue& value, FieldNameAndRange key, IntRange& span);
    void read(const TomlValue& value, FieldNameAndRange key, Formula& formula);
    void read(const TomlValue& value, FieldNameAndRange key, EntityTagFilter& tag);
    void read(const TomlValue& value, FieldNameAndRange key, CharGrid& grid);
    void read(const TomlValue& value, FieldNameAndRange key, ImageFile& image);
    void read(const TomlValue& value, FieldNameAndRange key, MusicFile& music);
    void read(const TomlValue& value, FieldNameAndRange key, Selector& selector);
    void read(const TomlValue& value, FieldNameAndRange key, RangeOrFormula& number);
    void read(const TomlValue& value, FieldNameAndRange key, Currency& currency);
    void read(const TomlValue& value, FieldNameAndRange key, Ref<TextTemplate>& text);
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
                // Drop an entry whose value cannot be read, except in a map legend (the table that says what each
                // character of a map means). There, a character whose definition was removed stays valid, and gives
                // an empty floor cell.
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
            if constexpr (std::is_same_v<T, Trigger>) {
                record_origin(value, object);
            }
        }
    }

private:
    /// Tracks which keys of one TOML table matched a field. If a key is unknown or missing, a second pass over the
    /// fields (`is_error_pass`) collects the names for the error messages.
    struct TableKeyChecklist {
        const TomlValue& table;
        FieldNameAndRange key;
        std::size_t found = 0;
        bool lacks_required = false;
        /// False if the name that selects a variant's type is missing or invalid. The valid keys are then unknown,
        /// so keys are not checked.
        bool can_check_keys = true;
        bool is_error_pass = false;
        std::vector<std::string_view> names{};
        std::vector<std::string_view> missing{};
        /// Maps each key of an optional nested table to that table's name. Used for a hint when a key is written at
        /// the wrong level.
        std::multimap<std::string_view, std::string_view> nested_keys{};
    };

    /// Returns an example table for error messages, using the first field of `T`: "a table, as in { max = … }".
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

    /// Reads one element of a list or map. Returns false if the element must be dropped: an invalid enum name
    /// (which is reported), or a reference that does not resolve to a usable definition. A reference to a removed
    /// definition is dropped without an error.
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
        ecs::each_field(object, [&]<class Member>(const ecs::Field& field, Member& member) {
            const TomlValue* value = find_field_value(field, checklist);
            if constexpr (std::is_same_v<Member, int> || std::is_same_v<Member, Dice>) {
                if (value != nullptr && !checklist.is_error_pass && takes_formula<T, Member>(field) &&
                    is_formula(*value, std::is_same_v<Member, Dice>)) {
                    return assign_formula_result(member, read_field_formula(*value, T::about.name, field));
                }
            }
            read_member(value, {field.name, field.range}, member, checklist);
        });
    }

    /// True if the value of a number field is a string, other than the plain dice that a field of dice takes.
    static bool is_formula(const TomlValue& value, bool takes_dice);

    /// Records the formula of a component's field. Returns the value that the prototype holds in its place.
    Dice read_field_formula(const TomlValue& value, std::string_view component, const ecs::Field& field);

    static void record_origin(const TomlValue& value, Trigger& trigger);
    std::shared_ptr<const std::string> read_sound_file(const TomlValue& value, FieldNameAndRange key,
                                                       std::size_t max_seconds);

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

    /// Reads a variant. One key names the variant's type, and the fields of that type are read from the same table.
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

    /// Reports that the value must be `expected`, unless `satisfied` is true. Returns true if the value can be
    /// read.
    bool expect(const TomlValue& value, FieldNameAndRange key, bool satisfied, std::string_view expected);
    bool check_range(const TomlValue& value, FieldNameAndRange key, std::int64_t number);
    /// Adds to the running totals of values and pixels for all mods. Returns false once either limit is exceeded.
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
    ModLoadProblems* problems_;
    ContentDefinition* current_ = nullptr;
    std::size_t value_count_ = 0;
    std::size_t pixel_count_ = 0;
    bool over_limit_ = false;
    /// The field formulas of the prototype that is being read.
    std::vector<FieldFormula> field_formulas_;
    std::vector<InlineText> inline_texts_;
    std::map<std::string, int> inline_text_indexes_;
    /// The images that have been decoded, by mod and file name. Many sprites may be cut from one sheet.
    std::map<std::pair<const Mod*, std::string>, ImageFile> images_;
};

} // namespace game::content

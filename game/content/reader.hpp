#pragma once

#include "game/content/definitions.hpp"
#include "game/model/art.hpp"
#include "game/model/random.hpp"

#include <fmt/format.h>

namespace game::content {

/// Fills a described struct from TOML by walking its field list. There is one `read` for each type
/// that a field can have, and none knows any particular struct.
class Reader {
public:
    /// The key that is being read, for messages, and the numbers that it allows.
    struct Key {
        std::string_view name;
        ecs::Range range{};
    };

    /// `lenient` lets required keys be missing.
    Reader(const Definitions* definitions, Problems& problems, bool lenient = false)
        : definitions_{definitions}, problems_{&problems}, lenient_{lenient} {}

    void read(const Value& value, Key key, bool& truth);
    void read(const Value& value, Key key, int& number);
    void read(const Value& value, Key key, std::string& text);
    void read(const Value& value, Key key, char32_t& character);
    void read(const Value& value, Key key, Rgb& color);
    void read(const Value& value, Key key, Dice& dice);
    void read(const Value& value, Key key, Span& span);
    void read(const Value& value, Key key, Drawing& drawing);

    template <class Enum>
        requires std::is_enum_v<Enum>
    void read(const Value& value, Key key, Enum& choice) {
        constexpr auto all = names(Enum{});
        choice = static_cast<Enum>(choose(value, key, {all.begin(), all.end()}).value_or(0));
    }

    template <class Definition>
    void read(const Value& value, Key key, Ref<Definition>& ref) {
        ref.index = resolve(value, key, Definition::about.name);
    }

    template <class T>
    void read(const Value& value, Key key, std::optional<T>& maybe) {
        read(value, key, maybe.emplace());
    }

    template <class T>
    void read(const Value& value, Key key, std::vector<T>& list) {
        list.clear();
        for (const Value& element : elements(value, key)) {
            read(element, key, list.emplace_back());
        }
    }

    template <class K, class T>
    void read(const Value& value, Key key, std::map<K, T>& map) {
        for (const Value::Entry& entry : entries(value, key)) {
            K name{};
            read({entry.key, entry.origin}, key, name);
            read(entry.value, {entry.key, key.range}, map[name]);
        }
    }

    template <ecs::Described T>
    void read(const Value& value, Key key, T& object) {
        if (expect(value, key, value.as<Value::Table>() != nullptr, "a table, as in { }")) {
            Keys known;
            read_fields(value, key, object, known);
            reject_others(value, known);
        }
    }

private:
    struct Keys {
        struct Missing {
            std::string cause;
            bool misspelt;
        };

        std::vector<std::string_view> names;
        std::vector<Missing> missing;
        /// False when a variant's name was wrong, so that its keys cannot be judged.
        bool complete = true;
    };

    template <class T>
    void read_fields(const Value& table, Key key, T& object, Keys& known) {
        ecs::each_field(object, [&](const ecs::Field& field, auto& member) {
            if (const Value* value = take(table, key, field, known)) {
                read_member(table, *value, {field.name, field.range}, member, known);
            } else if (field.role == ecs::Field::Role::required && requires { member.index(); }) {
                known.complete = false;
            }
        });
    }

    template <class T>
    void read_member(const Value& /*table*/, const Value& value, Key key, T& member, Keys& /*known*/) {
        read(value, key, member);
    }

    /// A variant is picked by name, and its fields stand in the table that names it.
    template <class... Options>
    void read_member(const Value& table, const Value& value, Key key, std::variant<Options...>& member,
                     Keys& known) {
        const std::optional<std::size_t> chosen = choose(value, key, {Options::about.name...});
        std::size_t number = 0;
        ((chosen == number++ ? read_fields(table, {Options::about.name}, member.template emplace<Options>(), known)
                             : void()),
         ...);
        known.complete = known.complete && chosen;
    }

    bool expect(const Value& value, Key key, bool satisfied, std::string_view wanted);
    bool in_range(const Value& value, Key key, std::int64_t number);
    const Value* take(const Value& table, Key key, const ecs::Field& field, Keys& known) const;
    void reject_others(const Value& table, const Keys& known);
    std::optional<std::size_t> choose(const Value& value, Key key, const std::vector<std::string_view>& choices);
    int resolve(const Value& value, Key key, std::string_view kind);
    std::span<const Value> elements(const Value& value, Key key);
    std::span<const Value::Entry> entries(const Value& value, Key key);

    const Definitions* definitions_;
    Problems* problems_;
    bool lenient_;
};

/// Where a cell of a drawing stands in its file.
Origin origin_in_drawing(const Value& drawing, Cell cell);

} // namespace game::content

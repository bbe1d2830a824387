#pragma once

#include "game/content/definitions.hpp"
#include "game/model/art.hpp"
#include "game/model/clip.hpp"
#include "game/model/formula.hpp"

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

    /// Without definitions it reads only what names none.
    explicit Reader(Problems& problems, const Definitions* definitions = nullptr)
        : definitions_{definitions}, problems_{&problems} {}

    /// Also notes whom it mentions. One that is not concrete, or is doubtful, may lack what is required.
    template <class T>
    void read(Definition& definition, T& object) {
        current_ = &definition;
        read(definition.value, {bare(definition.id)}, object);
    }
    /// The mods are too large, and nothing more is being read.
    [[nodiscard]] bool exhausted() const { return exhausted_; }

    void read(const Value& value, Key key, bool& truth);
    void read(const Value& value, Key key, int& number);
    void read(const Value& value, Key key, std::string& text);
    void read(const Value& value, Key key, char32_t& character);
    void read(const Value& value, Key key, Rgb& color);
    void read(const Value& value, Key key, Dice& dice);
    void read(const Value& value, Key key, Span& span);
    void read(const Value& value, Key key, Formula& formula);
    void read(const Value& value, Key key, Tag& tag);
    void read(const Value& value, Key key, Drawing& drawing);
    void read(const Value& value, Key key, Bitmap& bitmap);
    void read(const Value& value, Key key, Recording& recording);

    template <class Enum>
        requires std::is_enum_v<Enum>
    void read(const Value& value, Key key, Enum& choice) {
        read_one_of_many(value, key, choice);
    }

    template <class Kind>
    void read(const Value& value, Key key, Ref<Kind>& ref) {
        ref.index = resolve(value, key, Kind::about.name, false);
    }

    template <class T>
    void read(const Value& value, Key key, std::optional<T>& maybe) {
        read(value, key, maybe.emplace());
    }

    template <class T>
    void read(const Value& value, Key key, std::vector<T>& list) {
        const std::span given = elements(value, key);
        list.clear();
        list.reserve(given.size());
        for (const Value& element : given) {
            if (!read_one_of_many(element, key, list.emplace_back())) {
                list.pop_back();
            }
        }
    }

    template <class K, class T>
    void read(const Value& value, Key key, std::map<K, T>& map) {
        for (const Value::Entry& entry : entries(value, key)) {
            if (K name{}; read_one_of_many({entry.key, entry.origin}, key, name)) {
                // In a legend, what has been removed leaves bare floor.
                if (!read_one_of_many(entry.value, {entry.key, key.range}, map[name]) &&
                    !std::is_same_v<K, char32_t>) {
                    map.erase(name);
                }
            }
        }
    }

    template <ecs::Described T>
    void read(const Value& value, Key key, T& object) {
        if (expect(value, key, value.as<Value::Table>() != nullptr, sample_of<T>())) {
            Checklist known{.table = value, .key = key};
            read_fields(object, known);
            if (known.found < value.entries().size() || known.lacking) {
                known.explaining = true;
                read_fields(object, known);
                reject_others(known);
            }
        }
    }

private:
    /// What became of one table's keys. Only if something is amiss are the fields walked again, `explaining`.
    struct Checklist {
        const Value& table;
        Key key;
        std::size_t found = 0;
        bool lacking = false;
        /// False when a variant's name was wrong, so that its keys cannot be judged.
        bool complete = true;
        bool explaining = false;
        std::vector<std::string_view> names{};
        std::vector<std::string_view> missing{};
        /// The keys of the tables that it may hold, and which has each.
        std::multimap<std::string_view, std::string_view> deeper{};
    };

    /// "a table, as in { max = … }".
    template <class T>
    static const std::string& sample_of() {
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
    bool read_one_of_many(const Value& value, Key key, T& one) {
        read(value, key, one);
        return true;
    }
    template <class Enum>
        requires std::is_enum_v<Enum>
    bool read_one_of_many(const Value& value, Key key, Enum& choice) {
        static const std::vector<std::string_view> all = [] {
            constexpr auto words = names(Enum{});
            return std::vector<std::string_view>{words.begin(), words.end()};
        }();
        const std::optional<std::size_t> chosen = choose(value, key, all);
        choice = chosen ? static_cast<Enum>(*chosen) : choice;
        return chosen.has_value();
    }
    template <class Kind>
    bool read_one_of_many(const Value& value, Key key, Ref<Kind>& ref) {
        ref.index = resolve(value, key, Kind::about.name, true);
        return static_cast<bool>(ref);
    }

    template <class T>
    void read_fields(T& object, Checklist& known) {
        ecs::each_field(object, [&](const ecs::Field& field, auto& member) {
            read_member(take(field, known), {field.name, field.range}, member, known);
        });
    }

    template <class T>
    void read_member(const Value* value, Key key, T& member, Checklist& known) {
        if (value != nullptr && !known.explaining) {
            read(*value, key, member);
        }
        if constexpr (requires {
                          typename std::enable_if_t<ecs::Described<typename T::value_type>>;
                          member.has_value();
                      }) {
            if (known.explaining) {
                ecs::each_member<typename T::value_type>(
                    [&](const ecs::Field& field, auto) { known.deeper.emplace(field.name, key.name); });
            }
        }
    }

    /// A variant is picked by name, and its fields stand in the table that names it.
    template <class... Options>
    void read_member(const Value* value, Key key, std::variant<Options...>& member, Checklist& known) {
        static constexpr std::array options{Options::about.name...};
        const std::optional<std::size_t> chosen = value != nullptr ? choose(*value, key, options) : std::nullopt;
        known.complete = chosen.has_value();
        known.key.name = chosen ? options.at(*chosen) : known.key.name;
        std::size_t number = 0;
        ((chosen == number++
              ? read_fields(known.explaining ? std::get<Options>(member) : member.template emplace<Options>(),
                            known)
              : void()),
         ...);
    }

    bool expect(const Value& value, Key key, bool satisfied, std::string_view wanted);
    bool in_range(const Value& value, Key key, std::int64_t number);
    /// Counts values and pixels against the limits for all mods together.
    bool afford(const Value& value, std::size_t values, std::size_t pixels = 0);
    const Value* take(const ecs::Field& field, Checklist& known) const;
    void reject_others(const Checklist& known);
    std::optional<std::size_t> choose(const Value& value, Key key, std::span<const std::string_view> choices);
    int resolve(const Value& value, Key key, std::string_view kind, bool may_be_removed);
    std::span<const Value> elements(const Value& value, Key key);
    std::span<const Value::Entry> entries(const Value& value, Key key);
    std::optional<std::string> file_named(const Value& value, Key key);

    const Definitions* definitions_;
    Problems* problems_;
    Definition* current_ = nullptr;
    std::size_t values_ = 0;
    std::size_t pixels_ = 0;
    bool exhausted_ = false;
};

} // namespace game::content

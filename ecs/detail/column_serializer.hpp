#pragma once

// Serialization in columns. A column is many values of one type, written together. A column of structs is written
// as one column per field, so similar values are adjacent, and each field name is stored only once:
//
//     Health{10, 0} Health{10, 3} Health{10, 1}   →   "max": 10 for all    "lost": 0 3 1
//
// A field whose type has no `ColumnSerializer` is a compile error, so a listed field is never silently left out.

#include "ecs/describe.hpp"
#include "ecs/detail/binary_io.hpp"
#include "ecs/entity.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <optional>
#include <variant>

namespace ecs::detail {

/// Pointers to values of one type that are serialized together. Such a list is called a column, and each value is a
/// row.
template <class T>
using Rows = std::span<T* const>;

/// Serializes and deserializes a column of `T`. There is a specialization for each supported kind of type.
template <class T>
struct ColumnSerializer;

/// Given pointers to structs (`rows`), returns a list with the address of the field `member` in each struct.
template <class T, class Member>
auto member_pointers(Rows<T> rows, Member member) {
    std::vector<std::remove_reference_t<decltype(rows[0]->*member)>*> pointers(rows.size());
    for (std::size_t row = 0; row < rows.size(); ++row) {
        pointers[row] = &(rows[row]->*member);
    }
    return pointers;
}

template <class T>
std::vector<T*> pointers_to(std::span<T> values) {
    std::vector<T*> rows(values.size());
    for (std::size_t row = 0; row < values.size(); ++row) {
        rows[row] = &values[row];
    }
    return rows;
}

template <class T>
void serialize_column(BinaryWriter& out, const std::vector<const T*>& rows) {
    ColumnSerializer<T>::serialize(out, rows);
}

template <class T>
void deserialize_column(BinaryReader& in, const std::vector<T*>& rows, const Field& field = {}) {
    ColumnSerializer<T>::deserialize(in, rows, field);
}

template <class T>
void stage_column(BinaryWriter& out, Rows<const T> rows, auto number) {
    out.stage_numbers(rows.size(), [&](std::size_t row) { return static_cast<std::int64_t>(number(*rows[row])); });
}

/// An enum for which a function `names(value)` returns the names of all enumerators. It is serialized by name, so
/// reordering the enumerators does not break old data.
template <class T>
concept NamedEnum = std::is_enum_v<T> && requires(T value) { names(value); };

template <class T>
concept Number = std::is_arithmetic_v<T> || (std::is_enum_v<T> && !NamedEnum<T>);

/// Serializes a column (a sequence) of numbers. When an integer is deserialized, it is clamped to the range of its
/// field and of its type. Most data is numbers, so for speed the caller may pass whole structs as the rows, without
/// first collecting pointers to the numbers. `project(row)` then returns the struct's field to serialize.
template <Number T>
struct ColumnSerializer<T> {
    static_assert(!std::is_same_v<T, char> && !std::is_same_v<T, wchar_t>, "its sign depends on the machine");
    using Bits = std::conditional_t<sizeof(T) == 4, std::uint32_t, std::uint64_t>;

    template <class Row = T, class Projection = std::identity>
    static void serialize(BinaryWriter& out, std::type_identity_t<Rows<const Row>> rows, Projection project = {}) {
        stage_column(out, rows, [project](const Row& row) {
            if constexpr (std::is_floating_point_v<T>) {
                return std::bit_cast<Bits>(std::invoke(project, row));
            } else {
                return std::invoke(project, row);
            }
        });
        out.write_numbers();
    }

    template <class Row = T, class Projection = std::identity>
    static void deserialize(BinaryReader& in, std::type_identity_t<Rows<Row>> rows, const Field& field,
                            Projection project = {}) {
        const std::span numbers = in.read_numbers(rows.size());
        auto [min, max] = field.range;
        if constexpr (std::is_integral_v<T> && sizeof(T) < sizeof(std::int64_t)) {
            min = std::max<std::int64_t>(min, std::numeric_limits<T>::min());
            max = std::min<std::int64_t>(max, std::numeric_limits<T>::max());
        }
        for (std::size_t row = 0; row < rows.size(); ++row) {
            if constexpr (std::is_floating_point_v<T>) {
                std::invoke(project, *rows[row]) = std::bit_cast<T>(static_cast<Bits>(numbers[row]));
            } else {
                std::invoke(project, *rows[row]) = static_cast<T>(std::min(std::max(numbers[row], min), max));
            }
        }
    }
};

/// Reads a column of strings, and calls `assign(row, convert(string))` for each row. `convert` is called only once
/// for each distinct string.
void read_string_column(BinaryReader& in, std::size_t rows, auto convert, auto assign) {
    const auto [strings, indices] = in.read_strings(rows);
    std::vector<std::remove_cvref_t<decltype(convert(std::string_view{}))>> converted(strings.size());
    std::ranges::transform(strings, converted.begin(), convert);
    for (std::size_t row = 0; row < rows; ++row) {
        assign(row, converted[static_cast<std::size_t>(indices[row])]);
    }
}

/// Serializes an enum by name. If a stored name no longer exists, the value keeps its default.
template <NamedEnum T>
struct ColumnSerializer<T> {
    static constexpr auto all = names(T{});

    static void serialize(BinaryWriter& out, Rows<const T> rows) {
        stage_column(out, rows, std::identity{});
        out.write_strings(
            [](std::int64_t value) -> std::string_view { return all.at(static_cast<std::size_t>(value)); });
    }
    static void deserialize(BinaryReader& in, Rows<T> rows, const Field& field) {
        read_string_column(
            in, rows.size(),
            [&](std::string_view name) {
                return std::ranges::find(all, in.current_name(field.name, name)) - all.begin();
            },
            [&](std::size_t row, std::ptrdiff_t value) {
                *rows[row] = value < std::ssize(all) ? static_cast<T>(value) : *rows[row];
            });
    }
};

/// Serializes a `Link`, which is an index into a table outside the world. It stores the name of the table entry,
/// from `Dialect::name_of`, instead of the index. A negative index is stored as an empty name.
template <Link T>
struct ColumnSerializer<T> {
    static void serialize(BinaryWriter& out, Rows<const T> rows) {
        stage_column(out, rows, [](T link) { return std::max(link.index, -1); });
        out.write_strings([&](std::int64_t index) {
            return index < 0 ? "" : out.dialect.name_of(T::kind(), static_cast<int>(index));
        });
    }
    static void deserialize(BinaryReader& in, Rows<T> rows, const Field& /*field*/) {
        read_string_column(
            in, rows.size(),
            [&](std::string_view name) { return name.empty() ? -1 : in.dialect.index_of(T::kind(), name); },
            [&](std::size_t row, int index) { rows[row]->index = index; });
    }
};

template <>
struct ColumnSerializer<std::string> {
    static void serialize(BinaryWriter& out, Rows<const std::string> rows) {
        std::vector<std::string_view> strings(rows.size());
        std::ranges::transform(rows, strings.begin(),
                               [](const std::string* text) -> std::string_view { return *text; });
        out.write_strings(strings);
    }
    static void deserialize(BinaryReader& in, Rows<std::string> rows, const Field& /*field*/) {
        read_string_column(in, rows.size(), std::identity{}, [&](std::size_t row, std::string_view text) {
            rows[row]->assign(text.data(), in.charge_memory(text.size(), 1));
        });
    }
};

/// Serializes an entity id as its index and generation. A snapshot restores all ids exactly, so stored ids need no
/// remapping, even if they refer to dead entities.
template <>
struct ColumnSerializer<Entity> {
    static void serialize(BinaryWriter& out, Rows<const Entity> rows) {
        serialize_column(out, member_pointers(rows, &Entity::index));
        serialize_column(out, member_pointers(rows, &Entity::generation));
    }
    static void deserialize(BinaryReader& in, Rows<Entity> rows, const Field& /*field*/) {
        deserialize_column(in, member_pointers(rows, &Entity::index));
        deserialize_column(in, member_pointers(rows, &Entity::generation));
        if (std::ranges::any_of(rows,
                                [](const Entity* entity) { return entity->generation % 2 == 0 && *entity; })) {
            BinaryReader::fail("an id was never issued");
        }
    }
};

/// Serializes lists: first the length of each list, and then all their elements as one column. An optional is
/// treated as a list with at most one element.
template <class List, class T, std::int64_t MaxLength>
struct ListSerializer {
    static auto elements(auto& list) {
        if constexpr (MaxLength == 1) {
            return std::span{list ? &*list : nullptr, list ? 1U : 0U};
        } else {
            return std::span{list};
        }
    }

    static void serialize(BinaryWriter& out, Rows<const List> rows) {
        out.write_tag(ColumnEncodingTag::lists);
        stage_column(out, rows, [](const List& list) { return elements(list).size(); });
        out.write_numbers();
        std::vector<const T*> all;
        for (const List* list : rows) {
            for (const T& element : elements(*list)) {
                all.push_back(&element);
            }
        }
        serialize_column(out, all);
    }

    static void deserialize(BinaryReader& in, Rows<List> rows, const Field& field) {
        in.expect_tag(ColumnEncodingTag::lists);
        const std::span lengths = in.read_numbers(rows.size());
        std::vector<T*> all;
        for (std::size_t row = 0; row < rows.size(); ++row) {
            if (lengths[row] < 0 || lengths[row] > MaxLength) {
                BinaryReader::fail("a list has an impossible length");
            }
            const std::size_t length =
                in.charge_memory(static_cast<std::uint64_t>(lengths[row]), sizeof(T) + 2 * sizeof(std::int64_t));
            if constexpr (MaxLength == 1) {
                *rows[row] = length == 1 ? List{std::in_place} : std::nullopt;
            } else {
                *rows[row] = List(length);
            }
            for (T& element : elements(*rows[row])) {
                all.push_back(&element);
            }
        }
        deserialize_column(in, all, field);
    }
};

template <class T>
struct ColumnSerializer<std::optional<T>> : ListSerializer<std::optional<T>, T, 1> {};
template <class T>
struct ColumnSerializer<std::vector<T>> : ListSerializer<std::vector<T>, T, Range{}.max> {};

/// Serializes a sequence of `std::variant` values. First writes the name of the alternative (the type) that each
/// value holds. Then, for each alternative, writes one block with all the values that hold it.
template <Described... Options>
struct ColumnSerializer<std::variant<Options...>> {
    using Variant = std::variant<Options...>;

    template <class Option, class V>
    static auto rows_of(Rows<V> rows) {
        std::vector<decltype(std::get_if<Option>(rows[0]))> chosen;
        for (V* row : rows) {
            if (auto* option = std::get_if<Option>(row)) {
                chosen.push_back(option);
            }
        }
        return chosen;
    }

    static void serialize(BinaryWriter& out, Rows<const Variant> rows) {
        static constexpr std::array all{about_of<Options>.name...};
        out.write_tag(ColumnEncodingTag::variants);
        stage_column(out, rows, [](const Variant& row) { return row.index(); });
        out.write_strings([](std::int64_t index) { return all.at(static_cast<std::size_t>(index)); });
        out.write_varint((std::size_t{!rows_of<Options>(rows).empty()} + ...));
        const auto write_option = [&](std::string_view name, const auto& chosen) {
            if (!chosen.empty()) {
                const std::size_t block = out.begin_block(name);
                serialize_column(out, chosen);
                out.end_block(block);
            }
        };
        (write_option(about_of<Options>.name, rows_of<Options>(rows)), ...);
    }

    static void deserialize(BinaryReader& in, Rows<Variant> rows, const Field& field) {
        in.expect_tag(ColumnEncodingTag::variants);
        read_string_column(
            in, rows.size(), [&](std::string_view name) { return in.current_name(field.name, name); },
            [&](std::size_t row, std::string_view name) {
                if (!((name == about_of<Options>.name && (rows[row]->template emplace<Options>(), true)) || ...)) {
                    BinaryReader::fail("a choice is not known");
                }
            });
        in.read_blocks(field.name, [&](std::string_view name) {
            ((name == about_of<Options>.name ? deserialize_column(in, rows_of<Options>(rows)) : void()), ...);
        });
    }
};

/// True for a struct that declares `static constexpr bool shared = true;`. Equal values in a column are then
/// serialized only once. The struct needs `operator==`.
template <class T>
concept Shared = std::bool_constant<TraitsOf<T>::shared>::value;

/// Serializes structs that list their fields for reflection (see describe.hpp), as one named block per field. When
/// deserializing, a field that was not stored keeps its default, and an unknown stored field is skipped. If the
/// struct has `bool is_valid() const`, deserialization fails unless it returns true for every value.
template <Described T>
struct ColumnSerializer<T> {
    static void serialize(BinaryWriter& out, Rows<const T> rows) {
        const std::vector<const T*> distinct = deduplicate(out, rows);
        out.write_tag(ColumnEncodingTag::structs);
        out.write_varint(distinct.size());
        if (!distinct.empty()) {
            out.write_numbers();
            rows = distinct;
        }
        std::size_t fields = 0;
        each_member<T>([&](const Field&, auto) { ++fields; });
        out.write_varint(rows.empty() ? 0 : fields);
        each_member<T>([&]<class Member, class Owner>(const Field& field, Member Owner::*member) {
            if (!rows.empty()) {
                const std::size_t block = out.begin_block(field.name);
                if constexpr (Number<Member>) {
                    ColumnSerializer<Member>::template serialize<T>(out, rows, member);
                } else {
                    serialize_column(out, member_pointers(rows, member));
                }
                out.end_block(block);
            }
        });
    }

    static void deserialize(BinaryReader& in, Rows<T> rows, const Field& /*field*/) {
        in.expect_tag(ColumnEncodingTag::structs);
        const std::uint64_t distinct_count = in.read_varint();
        if (distinct_count == 0) {
            deserialize_fields(in, rows);
        } else if constexpr (Shared<T>) {
            const std::span numbers = in.read_numbers(rows.size());
            const std::vector<std::int64_t> indices(numbers.begin(), numbers.end());
            std::vector<T> distinct(in.charge_memory(distinct_count, sizeof(T)));
            const std::size_t before = in.memory_left();
            deserialize_fields(in, pointers_to<T>(distinct));
            // Equal values were stored only once, and each row now gets its own copy. Subtract the worst case for
            // those copies from the memory budget: one copy may allocate as much as all the distinct values
            // together.
            in.charge_memory(before - in.memory_left(), rows.size() + 1);
            for (std::size_t row = 0; row < rows.size(); ++row) {
                if (indices[row] < 0 || indices[row] >= std::ssize(distinct)) {
                    BinaryReader::fail("a shared value is not in its list");
                }
                *rows[row] = distinct[static_cast<std::size_t>(indices[row])];
            }
        } else {
            BinaryReader::fail("a struct is no longer shared");
        }
    }

private:
    /// Returns a list of the distinct values in `rows`. For each row, the index of its value in that list is
    /// buffered in the writer `out`, to be written later. Returns an empty list if `T` does not declare
    /// `shared = true`, or has too many distinct values for deduplication to be worthwhile.
    static std::vector<const T*> deduplicate([[maybe_unused]] BinaryWriter& out,
                                             [[maybe_unused]] Rows<const T> rows) {
        std::vector<const T*> distinct;
        if constexpr (Shared<T>) {
            constexpr std::size_t max_distinct = 64;
            std::vector<std::int64_t> indices(rows.size());
            for (std::size_t row = 0; row < rows.size(); ++row) {
                indices[row] =
                    std::ranges::find_if(distinct, [&](const T* first) { return *first == *rows[row]; }) -
                    distinct.begin();
                if (indices[row] == std::ssize(distinct)) {
                    distinct.push_back(rows[row]);
                }
                if (distinct.size() > max_distinct) {
                    return {};
                }
            }
            out.stage_numbers(indices.size(), [&](std::size_t row) { return indices[row]; });
        }
        return distinct;
    }

    static void deserialize_fields(BinaryReader& in, Rows<T> rows) {
        in.read_blocks(about_of<T>.name, [&](std::string_view name) {
            each_member<T>([&]<class Member, class Owner>(const Field& field, Member Owner::*member) {
                if (field.name != name) {
                    return;
                }
                if constexpr (Number<Member>) {
                    ColumnSerializer<Member>::template deserialize<T>(in, rows, field, member);
                } else {
                    deserialize_column(in, member_pointers(rows, member), field);
                }
            });
        });
        if constexpr (requires { rows[0]->is_valid(); }) {
            if (!std::ranges::all_of(rows, &T::is_valid)) {
                BinaryReader::fail("a value makes no sense");
            }
        }
    }
};

} // namespace ecs::detail

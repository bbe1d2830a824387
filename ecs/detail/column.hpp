#pragma once

// Many values of one type, written together. A struct is a column for each of its fields, so like
// stands beside like, and a name is written once for all the rows:
//
//     Health{10, 0} Health{10, 3} Health{10, 1}   →   "max": 10 for all    "lost": 0 3 1
//
// A type that no `Column` is written for does not compile, so no listed field is left out silently.

#include "ecs/describe.hpp"
#include "ecs/detail/bytes.hpp"
#include "ecs/entity.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <optional>
#include <variant>

namespace ecs::detail {

template <class T>
using Rows = std::span<T* const>;

template <class T>
struct Column;

/// The same part of each row.
template <class T, class Member>
auto parts_of(Rows<T> rows, Member member) {
    std::vector<std::remove_reference_t<decltype(rows[0]->*member)>*> parts(rows.size());
    for (std::size_t row = 0; row < rows.size(); ++row) {
        parts[row] = &(rows[row]->*member);
    }
    return parts;
}

template <class T>
std::vector<T*> rows_in(std::span<T> values) {
    std::vector<T*> rows(values.size());
    for (std::size_t row = 0; row < values.size(); ++row) {
        rows[row] = &values[row];
    }
    return rows;
}

template <class T>
void write_column(Packer& out, const std::vector<const T*>& rows) {
    Column<T>::write(out, rows);
}

template <class T>
void read_column(Unpacker& in, const std::vector<T*>& rows, const Field& field = {}) {
    Column<T>::read(in, rows, field);
}

template <class T>
void draft(Packer& out, Rows<const T> rows, auto number) {
    out.draft(rows.size(), [&](std::size_t row) { return static_cast<std::int64_t>(number(*rows[row])); });
}

/// An enum with a function `names` beside it is stored by those, so its values may be reordered.
template <class T>
concept NamedEnum = std::is_enum_v<T> && requires(T value) { names(value); };

template <class T>
concept Number = std::is_arithmetic_v<T> || (std::is_enum_v<T> && !NamedEnum<T>);

/// A whole number is read into its field's range, and its type's. Numbers are most of any world, so they are also
/// taken straight from the structs that hold them: `part` leads from a row to its number.
template <Number T>
struct Column<T> {
    static_assert(!std::is_same_v<T, char> && !std::is_same_v<T, wchar_t>, "its sign depends on the machine");
    using Bits = std::conditional_t<sizeof(T) == 4, std::uint32_t, std::uint64_t>;

    template <class Row = T, class Part = std::identity>
    static void write(Packer& out, std::type_identity_t<Rows<const Row>> rows, Part part = {}) {
        draft(out, rows, [part](const Row& row) {
            if constexpr (std::is_floating_point_v<T>) {
                return std::bit_cast<Bits>(std::invoke(part, row));
            } else {
                return std::invoke(part, row);
            }
        });
        out.numbers();
    }

    template <class Row = T, class Part = std::identity>
    static void read(Unpacker& in, std::type_identity_t<Rows<Row>> rows, const Field& field, Part part = {}) {
        const std::span numbers = in.numbers(rows.size());
        auto [min, max] = field.range;
        if constexpr (std::is_integral_v<T> && sizeof(T) < sizeof(std::int64_t)) {
            min = std::max<std::int64_t>(min, std::numeric_limits<T>::min());
            max = std::min<std::int64_t>(max, std::numeric_limits<T>::max());
        }
        for (std::size_t row = 0; row < rows.size(); ++row) {
            if constexpr (std::is_floating_point_v<T>) {
                std::invoke(part, *rows[row]) = std::bit_cast<T>(static_cast<Bits>(numbers[row]));
            } else {
                std::invoke(part, *rows[row]) = static_cast<T>(std::min(std::max(numbers[row], min), max));
            }
        }
    }
};

/// Reads words, and calls `give(row, meaning(word))`, with each different word looked up once.
void read_words(Unpacker& in, std::size_t rows, auto meaning, auto give) {
    const auto [texts, picks] = in.words(rows);
    std::vector<std::remove_cvref_t<decltype(meaning(std::string_view{}))>> meanings(texts.size());
    std::ranges::transform(texts, meanings.begin(), meaning);
    for (std::size_t row = 0; row < rows; ++row) {
        give(row, meanings[static_cast<std::size_t>(picks[row])]);
    }
}

/// A name that is no longer known leaves the default.
template <NamedEnum T>
struct Column<T> {
    static constexpr auto all = names(T{});

    static void write(Packer& out, Rows<const T> rows) {
        draft(out, rows, std::identity{});
        out.words([](std::int64_t value) -> std::string_view { return all.at(static_cast<std::size_t>(value)); });
    }
    static void read(Unpacker& in, Rows<T> rows, const Field& field) {
        read_words(
            in, rows.size(),
            [&](std::string_view name) {
                return std::ranges::find(all, in.renamed(field.name, name)) - all.begin();
            },
            [&](std::size_t row, std::ptrdiff_t value) {
                *rows[row] = value < std::ssize(all) ? static_cast<T>(value) : *rows[row];
            });
    }
};

template <Link T>
struct Column<T> {
    static void write(Packer& out, Rows<const T> rows) {
        draft(out, rows, [](T link) { return std::max(link.index, -1); });
        out.words([&](std::int64_t index) {
            return index < 0 ? "" : out.dialect.name_of(T::kind(), static_cast<int>(index));
        });
    }
    static void read(Unpacker& in, Rows<T> rows, const Field& /*field*/) {
        read_words(
            in, rows.size(),
            [&](std::string_view name) { return name.empty() ? -1 : in.dialect.index_of(T::kind(), name); },
            [&](std::size_t row, int index) { rows[row]->index = index; });
    }
};

template <>
struct Column<std::string> {
    static void write(Packer& out, Rows<const std::string> rows) {
        std::vector<std::string_view> texts(rows.size());
        std::ranges::transform(rows, texts.begin(),
                               [](const std::string* text) -> std::string_view { return *text; });
        out.words(texts);
    }
    static void read(Unpacker& in, Rows<std::string> rows, const Field& /*field*/) {
        read_words(in, rows.size(), std::identity{}, [&](std::size_t row, std::string_view text) {
            rows[row]->assign(text.data(), in.afford(text.size(), 1));
        });
    }
};

/// Ids are restored as they were, so a reference needs no more than its id, even to the dead.
template <>
struct Column<Entity> {
    static void write(Packer& out, Rows<const Entity> rows) {
        write_column(out, parts_of(rows, &Entity::index));
        write_column(out, parts_of(rows, &Entity::generation));
    }
    static void read(Unpacker& in, Rows<Entity> rows, const Field& /*field*/) {
        read_column(in, parts_of(rows, &Entity::index));
        read_column(in, parts_of(rows, &Entity::generation));
        if (std::ranges::any_of(rows,
                                [](const Entity* entity) { return entity->generation % 2 == 0 && *entity; })) {
            Unpacker::fail("an id was never issued");
        }
    }
};

/// The length of each, and then all their elements as one column. An optional is a list of at most one.
template <class List, class T, std::int64_t Longest>
struct ListColumn {
    static auto elements(auto& list) {
        if constexpr (Longest == 1) {
            return std::span{list ? &*list : nullptr, list ? 1U : 0U};
        } else {
            return std::span{list};
        }
    }

    static void write(Packer& out, Rows<const List> rows) {
        out.form(Form::lists);
        draft(out, rows, [](const List& list) { return elements(list).size(); });
        out.numbers();
        std::vector<const T*> all;
        for (const List* list : rows) {
            for (const T& element : elements(*list)) {
                all.push_back(&element);
            }
        }
        write_column(out, all);
    }

    static void read(Unpacker& in, Rows<List> rows, const Field& field) {
        in.expect(Form::lists);
        const std::span lengths = in.numbers(rows.size());
        std::vector<T*> all;
        for (std::size_t row = 0; row < rows.size(); ++row) {
            if (lengths[row] < 0 || lengths[row] > Longest) {
                Unpacker::fail("a list has an impossible length");
            }
            const std::size_t length =
                in.afford(static_cast<std::uint64_t>(lengths[row]), sizeof(T) + 2 * sizeof(std::int64_t));
            if constexpr (Longest == 1) {
                *rows[row] = length == 1 ? List{std::in_place} : std::nullopt;
            } else {
                *rows[row] = List(length);
            }
            for (T& element : elements(*rows[row])) {
                all.push_back(&element);
            }
        }
        read_column(in, all, field);
    }
};

template <class T>
struct Column<std::optional<T>> : ListColumn<std::optional<T>, T, 1> {};
template <class T>
struct Column<std::vector<T>> : ListColumn<std::vector<T>, T, Range{}.max> {};

/// The name of each row's type, and then a block for each type, with the rows that are of it.
template <Described... Options>
struct Column<std::variant<Options...>> {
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

    static void write(Packer& out, Rows<const Variant> rows) {
        static constexpr std::array all{Options::about.name...};
        out.form(Form::choice);
        draft(out, rows, [](const Variant& row) { return row.index(); });
        out.words([](std::int64_t index) { return all.at(static_cast<std::size_t>(index)); });
        out.count((std::size_t{!rows_of<Options>(rows).empty()} + ...));
        const auto write_option = [&](std::string_view name, const auto& chosen) {
            if (!chosen.empty()) {
                const std::size_t block = out.open(name);
                write_column(out, chosen);
                out.close(block);
            }
        };
        (write_option(Options::about.name, rows_of<Options>(rows)), ...);
    }

    static void read(Unpacker& in, Rows<Variant> rows, const Field& field) {
        in.expect(Form::choice);
        read_words(
            in, rows.size(), [&](std::string_view name) { return in.renamed(field.name, name); },
            [&](std::size_t row, std::string_view name) {
                if (!((name == Options::about.name && (rows[row]->template emplace<Options>(), true)) || ...)) {
                    Unpacker::fail("a choice is not known");
                }
            });
        in.blocks(field.name, [&](std::string_view name) {
            ((name == Options::about.name ? read_column(in, rows_of<Options>(rows)) : void()), ...);
        });
    }
};

/// `static constexpr bool shared = true;` in a struct that has `==` stores each different value once.
template <class T>
concept Shared = T::shared;

/// A block for each field. A field that is not stored keeps its default, and one that is no longer known is
/// skipped. If the struct has `bool is_sound() const`, what is read must be.
template <Described T>
struct Column<T> {
    static void write(Packer& out, Rows<const T> rows) {
        const std::vector<const T*> firsts = share(out, rows);
        out.form(Form::table);
        out.count(firsts.size());
        if (!firsts.empty()) {
            out.numbers();
            rows = firsts;
        }
        std::size_t fields = 0;
        each_member<T>([&](const Field&, auto) { ++fields; });
        out.count(rows.empty() ? 0 : fields);
        each_member<T>([&]<class Part, class Owner>(const Field& field, Part Owner::*member) {
            if (!rows.empty()) {
                const std::size_t block = out.open(field.name);
                if constexpr (Number<Part>) {
                    Column<Part>::template write<T>(out, rows, member);
                } else {
                    write_column(out, parts_of(rows, member));
                }
                out.close(block);
            }
        });
    }

    static void read(Unpacker& in, Rows<T> rows, const Field& /*field*/) {
        in.expect(Form::table);
        const std::uint64_t different = in.count();
        if (different == 0) {
            read_fields(in, rows);
        } else if constexpr (Shared<T>) {
            const std::span numbers = in.numbers(rows.size());
            const std::vector<std::int64_t> picks(numbers.begin(), numbers.end());
            std::vector<T> firsts(in.afford(different, sizeof(T)));
            const std::size_t before = in.memory_left();
            read_fields(in, rows_in<T>(firsts));
            // Each copy may hold as much as they all took.
            in.afford(before - in.memory_left(), rows.size() + 1);
            for (std::size_t row = 0; row < rows.size(); ++row) {
                if (picks[row] < 0 || picks[row] >= std::ssize(firsts)) {
                    Unpacker::fail("a shared value is not in its list");
                }
                *rows[row] = firsts[static_cast<std::size_t>(picks[row])];
            }
        } else {
            Unpacker::fail("a struct is no longer shared");
        }
    }

private:
    /// The different values, with the draft picking among them; or none, if there are too many for it to pay.
    static std::vector<const T*> share([[maybe_unused]] Packer& out, [[maybe_unused]] Rows<const T> rows) {
        std::vector<const T*> firsts;
        if constexpr (Shared<T>) {
            constexpr std::size_t most = 64;
            std::vector<std::int64_t> picks(rows.size());
            for (std::size_t row = 0; row < rows.size(); ++row) {
                picks[row] = std::ranges::find_if(firsts, [&](const T* first) { return *first == *rows[row]; }) -
                             firsts.begin();
                if (picks[row] == std::ssize(firsts)) {
                    firsts.push_back(rows[row]);
                }
                if (firsts.size() > most) {
                    return {};
                }
            }
            out.draft(picks.size(), [&](std::size_t row) { return picks[row]; });
        }
        return firsts;
    }

    static void read_fields(Unpacker& in, Rows<T> rows) {
        in.blocks(T::about.name, [&](std::string_view name) {
            each_member<T>([&]<class Part, class Owner>(const Field& field, Part Owner::*member) {
                if (field.name != name) {
                    return;
                }
                if constexpr (Number<Part>) {
                    Column<Part>::template read<T>(in, rows, field, member);
                } else {
                    read_column(in, parts_of(rows, member), field);
                }
            });
        });
        if constexpr (requires { rows[0]->is_sound(); }) {
            if (!std::ranges::all_of(rows, &T::is_sound)) {
                Unpacker::fail("a value makes no sense");
            }
        }
    }
};

} // namespace ecs::detail

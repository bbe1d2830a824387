#pragma once

// One value as portable bytes, and back. It may be made of numbers, enums, strings, entities, links,
// optionals, vectors, variants and described structs. Fields are stored by name, so a struct may gain
// and lose them.

#include "ecs/detail/column.hpp"

namespace ecs {

template <class T>
std::string pack(const T& value, const Dialect& dialect = {}) {
    detail::Packer out{dialect};
    detail::write_column<T>(out, {&value});
    return std::move(out.bytes);
}

/// Throws `Unreadable`.
template <class T>
T unpack(std::string_view bytes, const Dialect& dialect = {}) {
    detail::Unpacker in{bytes, dialect};
    T value{};
    detail::read_column<T>(in, {&value});
    if (!in.done()) {
        detail::Unpacker::fail("there is more after its end");
    }
    return value;
}

} // namespace ecs

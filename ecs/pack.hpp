#pragma once

// Serializes a single value to portable bytes, and deserializes it again. The value may consist of numbers, enums,
// strings, entities, links, optionals, vectors, variants and described structs (see describe.hpp). Fields are
// stored by name, so old data stays readable after a struct gains or loses a field.

#include "ecs/detail/column_serializer.hpp"

namespace ecs {

/// Serializes `value`. The bytes are the same on every machine. An unsupported type is a compile error.
template <class T>
std::string pack(const T& value, const Dialect& dialect = {}) {
    detail::BinaryWriter out{dialect};
    detail::serialize_column<T>(out, {&value});
    return std::move(out.bytes);
}

/// Deserializes a value that `pack` wrote. Fields that were not stored keep their defaults. Throws `Unreadable` if
/// the bytes are truncated, malformed, followed by extra bytes, or need more than `dialect.memory`.
template <class T>
T unpack(std::string_view bytes, const Dialect& dialect = {}) {
    detail::BinaryReader in{bytes, dialect};
    T value{};
    detail::deserialize_column<T>(in, {&value});
    if (!in.at_end()) {
        detail::BinaryReader::fail("there is more after its end");
    }
    return value;
}

} // namespace ecs

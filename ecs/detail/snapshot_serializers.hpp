#pragma once

// The type-specific parts of snapshot serialization, as tables of function pointers. The rest of the snapshot code
// therefore needs no templates, and is compiled only once.

#include "ecs/detail/column_serializer.hpp"
#include "ecs/world.hpp"

namespace ecs::detail {

/// The functions that serialize and deserialize one component pool, a page at a time. A page is the `rows`
/// components that start at position `first` in the pool.
struct PoolSerializer {
    /// One page as the previous save wrote it. The next save reuses `bytes` if the rest is the same.
    struct CachedSnapshotPage {
        std::vector<std::uint32_t> indices;
        std::string memory;
        std::string bytes;
    };

    std::string_view name;
    ComponentPoolBase* pool;
    /// Returns the memory of a page's values, or nothing if equal memory would not prove that they are unchanged.
    /// Change ticks would not prove it either, because a write through a kept reference records no tick.
    std::optional<std::string_view> (*memory)(ComponentPoolBase&, std::size_t first, std::size_t rows);
    void (*serialize)(ComponentPoolBase&, std::size_t first, std::size_t rows, BinaryWriter&);
    void (*reserve)(ComponentPoolBase&, std::size_t rows, BinaryReader&);
    void (*deserialize)(ComponentPoolBase&, std::span<const Entity>, BinaryReader&);
    std::vector<CachedSnapshotPage> pages{};
};

/// The functions that serialize and deserialize one resource.
struct ResourceSerializer {
    std::string_view name;
    bool (*exists)(const World&);
    void (*serialize)(const World&, BinaryWriter&);
    void (*deserialize)(World&, BinaryReader&);
};

template <class C>
std::optional<std::string_view> page_memory([[maybe_unused]] ComponentPoolBase& pool,
                                            [[maybe_unused]] std::size_t first, [[maybe_unused]] std::size_t rows) {
    if constexpr (Tracked<C> && Packed<C> && std::is_trivially_copyable_v<C>) {
        if (const auto& storage = static_cast<ComponentPool<C>&>(pool).storage(); storage.is_contiguous()) {
            return std::string_view{reinterpret_cast<const char*>(&storage[first]), rows * sizeof(C)};
        }
    }
    return std::is_empty_v<C> ? std::optional{std::string_view{}} : std::nullopt;
}

template <class C>
void serialize_page([[maybe_unused]] ComponentPoolBase& pool, [[maybe_unused]] std::size_t first,
                    [[maybe_unused]] std::size_t rows, [[maybe_unused]] BinaryWriter& out) {
    if constexpr (!std::is_empty_v<C>) {
        std::vector<const C*> values(rows);
        for (std::size_t row = 0; row < rows; ++row) {
            values[row] = &static_cast<ComponentPool<C>&>(pool).read(first + row);
        }
        serialize_column(out, values);
    }
}

template <class C>
void reserve_rows(ComponentPoolBase& pool, std::size_t rows, BinaryReader& in) {
    static_cast<ComponentPool<C>&>(pool).reserve(in.charge_memory(rows, sizeof(C)));
}

template <class C>
void deserialize_page(ComponentPoolBase& pool, std::span<const Entity> entities, BinaryReader& in) {
    std::vector<C> values(in.charge_memory(entities.size(), sizeof(C)));
    // No values are saved for a tag (a component with no fields). If the type was a tag when it was saved and has
    // fields now, there is nothing to read, and the fields keep their defaults.
    if constexpr (!std::is_empty_v<C>) {
        if (!in.at_end()) {
            deserialize_column(in, pointers_to<C>(values));
        }
    }
    if (!static_cast<ComponentPool<C>&>(pool).add_each(entities,
                                                       [&](std::size_t n) { return std::move(values[n]); })) {
        BinaryReader::fail("an entity has a component twice");
    }
}

template <class C>
PoolSerializer make_pool_serializer(ComponentPool<C>& pool, std::string_view name = about_of<C>.name) {
    return {name, &pool, page_memory<C>, serialize_page<C>, reserve_rows<C>, deserialize_page<C>};
}

template <class R>
ResourceSerializer make_resource_serializer() {
    return {about_of<R>.name, [](const World& world) { return world.find_resource<R>() != nullptr; },
            [](const World& world, BinaryWriter& out) { serialize_column<R>(out, {&world.resource<R>()}); },
            [](World& world, BinaryReader& in) { deserialize_column<R>(in, {&world.add_resource(R{})}); }};
}

} // namespace ecs::detail

#pragma once

// All of a snapshot that differs from type to type, as tables of functions, so that the rest is compiled once.

#include "ecs/detail/column.hpp"
#include "ecs/world.hpp"

namespace ecs::detail {

/// `first` and `rows` are a page's place in the pool.
struct PoolCodec {
    /// As it was last written.
    struct Page {
        std::vector<std::uint32_t> indices;
        std::string bytes;
    };

    std::string_view name;
    AnyPool* pool;
    /// Null if there is no telling.
    bool (*changed)(AnyPool&, std::size_t first, std::size_t rows, Tick since);
    void (*write)(AnyPool&, std::size_t first, std::size_t rows, Packer&);
    void (*reserve)(AnyPool&, std::size_t rows, Unpacker&);
    void (*read)(AnyPool&, std::span<const Entity>, Unpacker&);
    std::vector<Page> pages{};
};

struct ResourceCodec {
    std::string_view name;
    bool (*exists)(const World&);
    void (*write)(const World&, Packer&);
    void (*read)(World&, Unpacker&);
};

template <class C>
bool page_changed([[maybe_unused]] AnyPool& pool, [[maybe_unused]] std::size_t first,
                  [[maybe_unused]] std::size_t rows, [[maybe_unused]] Tick since) {
    if constexpr (Tracked<C>) {
        for (std::size_t at = first; at < first + rows; ++at) {
            if (later(static_cast<Pool<C>&>(pool).dates()[at].changed, since)) {
                return true;
            }
        }
    }
    return false;
}

template <class C>
void write_page([[maybe_unused]] AnyPool& pool, [[maybe_unused]] std::size_t first,
                [[maybe_unused]] std::size_t rows, [[maybe_unused]] Packer& out) {
    if constexpr (!std::is_empty_v<C>) {
        std::vector<const C*> values(rows);
        for (std::size_t row = 0; row < rows; ++row) {
            values[row] = &static_cast<Pool<C>&>(pool).read(first + row);
        }
        write_column(out, values);
    }
}

template <class C>
void reserve_rows(AnyPool& pool, std::size_t rows, Unpacker& in) {
    static_cast<Pool<C>&>(pool).reserve(in.afford(rows, sizeof(C)));
}

template <class C>
void read_page(AnyPool& pool, std::span<const Entity> entities, Unpacker& in) {
    std::vector<C> values(in.afford(entities.size(), sizeof(C)));
    // A tag has no column, and may have gained fields since.
    if constexpr (!std::is_empty_v<C>) {
        if (!in.done()) {
            read_column(in, rows_in<C>(values));
        }
    }
    if (!static_cast<Pool<C>&>(pool).put_each(entities, values)) {
        Unpacker::fail("an entity has a component twice");
    }
}

template <class C>
PoolCodec codec_of(Pool<C>& pool, std::string_view name = C::about.name) {
    return {name,          &pool,           Tracked<C> || std::is_empty_v<C> ? page_changed<C> : nullptr,
            write_page<C>, reserve_rows<C>, read_page<C>};
}

template <class R>
ResourceCodec resource_codec() {
    return {R::about.name, [](const World& world) { return world.find_resource<R>() != nullptr; },
            [](const World& world, Packer& out) { write_column<R>(out, {&world.resource<R>()}); },
            [](World& world, Unpacker& in) { read_column<R>(in, {&world.add_resource(R{})}); }};
}

} // namespace ecs::detail

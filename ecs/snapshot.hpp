#pragma once

// A world as portable bytes, and back. It is no dump of memory: every part is named, and every number
// has a fixed order of bytes.
//
//     ids          the generation of each slot, and the free list
//     hierarchy    each child and its parent, siblings in order
//     pools        for each, by name: pages of its entities in their order, and a column of their values
//     resources    each, by name
//
// So a world that is read goes on exactly as the one that was written would have. Events, listeners and
// groups are the program's, and are not stored; make groups after reading.

#include "ecs/pack.hpp"
#include "ecs/world.hpp"

namespace ecs {

/// Which types are stored. It also keeps the pages that it last wrote, so it serves one world.
class Snapshots {
public:
    explicit Snapshots(World& world);

    template <Described... Cs>
    Snapshots& components() {
        (add<Cs>(Cs::about.name), ...);
        return *this;
    }

    template <Described... Rs>
    Snapshots& resources() {
        (resources_.push_back({Rs::about.name, has_resource<Rs>, write_resource<Rs>, read_resource<Rs>}), ...);
        return *this;
    }

    /// The same state gives the same bytes. A page of tags or of `tracked` components that has not changed is
    /// not encoded again, so the dialect must name things as it did the last time.
    [[nodiscard]] std::string write(const Dialect& dialect = {});
    /// How many pages the last `write` did not have to encode.
    [[nodiscard]] std::size_t pages_skipped() const { return pages_skipped_; }

    /// The world must never have had an entity. Returns the names of the components and resources that were
    /// stored and are not known. Throws `Unreadable`, and then the world is fit only to be destroyed.
    std::vector<std::string> read(std::string_view bytes, const Dialect& dialect = {});

private:
    static constexpr std::size_t page_size = 2048;

    struct Page {
        std::vector<std::uint32_t> indices;
        std::string bytes;
    };

    /// What differs from type to type. `first` and `rows` are a page's place in the pool.
    struct PoolCodec {
        std::string_view name;
        detail::AnyPool* pool;
        bool (*changed)(detail::AnyPool&, std::size_t first, std::size_t rows, detail::Tick since);
        void (*write)(detail::AnyPool&, std::size_t first, std::size_t rows, detail::Packer&);
        void (*reserve)(detail::AnyPool&, std::size_t rows, detail::Unpacker&);
        void (*read)(detail::AnyPool&, std::span<const Entity>, detail::Unpacker&);
        std::vector<Page> pages{};
    };

    struct ResourceCodec {
        std::string_view name;
        bool (*exists)(const World&);
        void (*write)(const World&, detail::Packer&);
        void (*read)(World&, detail::Unpacker&);
    };

    template <class C>
    void add(std::string_view name) {
        pools_.push_back({name, &detail::registry_of(*world_).pool<C>(),
                          Tracked<C> || std::is_empty_v<C> ? has_changed<C> : nullptr, write_page<C>, reserve<C>,
                          read_page<C>});
    }

    template <class C>
    static bool has_changed([[maybe_unused]] detail::AnyPool& pool, [[maybe_unused]] std::size_t first,
                            [[maybe_unused]] std::size_t rows, [[maybe_unused]] detail::Tick since) {
        if constexpr (Tracked<C>) {
            for (std::size_t at = first; at < first + rows; ++at) {
                if (detail::later(static_cast<detail::Pool<C>&>(pool).dates()[at].changed, since)) {
                    return true;
                }
            }
        }
        return false;
    }

    template <class C>
    static void write_page([[maybe_unused]] detail::AnyPool& pool, [[maybe_unused]] std::size_t first,
                           [[maybe_unused]] std::size_t rows, [[maybe_unused]] detail::Packer& out) {
        if constexpr (!std::is_empty_v<C>) {
            std::vector<const C*> values(rows);
            for (std::size_t row = 0; row < rows; ++row) {
                values[row] = &static_cast<detail::Pool<C>&>(pool).read(first + row);
            }
            detail::write_column(out, values);
        }
    }

    template <class C>
    static void reserve(detail::AnyPool& pool, std::size_t rows, detail::Unpacker& in) {
        static_cast<detail::Pool<C>&>(pool).reserve(in.afford(rows, sizeof(C)));
    }

    template <class C>
    static void read_page(detail::AnyPool& pool, std::span<const Entity> entities, detail::Unpacker& in) {
        std::vector<C> values(in.afford(entities.size(), sizeof(C)));
        // A tag has no column, and may have gained fields since.
        if constexpr (!std::is_empty_v<C>) {
            if (!in.done()) {
                detail::read_column(in, detail::rows_in<C>(values));
            }
        }
        if (!static_cast<detail::Pool<C>&>(pool).put_each(entities, values)) {
            detail::Unpacker::fail("an entity has a component twice");
        }
    }

    template <class R>
    static bool has_resource(const World& world) {
        return world.find_resource<R>() != nullptr;
    }
    template <class R>
    static void write_resource(const World& world, detail::Packer& out) {
        detail::write_column<R>(out, {&world.resource<R>()});
    }
    template <class R>
    static void read_resource(World& world, detail::Unpacker& in) {
        detail::read_column<R>(in, {&world.add_resource(R{})});
    }

    void write_ids(detail::Packer& out) const;
    void write_hierarchy(detail::Packer& out) const;
    void write_pool(PoolCodec& codec, detail::Packer& out);
    void read_ids(detail::Unpacker& in);
    void read_hierarchy(detail::Unpacker& in);
    void read_pool(const PoolCodec& codec, detail::Unpacker& in);
    std::vector<Entity> read_living(detail::Unpacker& in, std::size_t rows) const;

    World* world_;
    std::vector<PoolCodec> pools_;
    std::vector<ResourceCodec> resources_;
    detail::Tick last_written_ = 0;
    std::size_t last_size_ = 0;
    std::size_t pages_skipped_ = 0;
};

} // namespace ecs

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

#include "ecs/detail/codec.hpp"
#include "ecs/pack.hpp"

namespace ecs {

/// Which types are stored. It also keeps the pages that it last wrote, so it serves one world.
class Snapshots {
public:
    explicit Snapshots(World& world);

    template <Described... Cs>
    Snapshots& components() {
        (pools_.push_back(detail::codec_of(detail::registry_of(*world_).pool<Cs>())), ...);
        return *this;
    }

    template <Described... Rs>
    Snapshots& resources() {
        (resources_.push_back(detail::resource_codec<Rs>()), ...);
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

    void write_ids(detail::Packer& out) const;
    void write_hierarchy(detail::Packer& out) const;
    void write_pool(detail::PoolCodec& codec, detail::Packer& out);
    void read_ids(detail::Unpacker& in);
    void read_hierarchy(detail::Unpacker& in);
    void read_pool(const detail::PoolCodec& codec, detail::Unpacker& in);
    std::vector<Entity> read_living(detail::Unpacker& in, std::size_t rows) const;

    World* world_;
    std::vector<detail::PoolCodec> pools_;
    std::vector<detail::ResourceCodec> resources_;
    detail::Tick last_written_ = 0;
    std::size_t last_size_ = 0;
    std::size_t pages_skipped_ = 0;
};

} // namespace ecs

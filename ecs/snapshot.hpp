#pragma once

// Serializes a world to portable bytes, and deserializes it again. The format does not depend on memory layout:
// components and fields are stored by name, and numbers have a fixed byte order. After a version number come:
//
//     ids          the generation of each entity slot, and the free list
//     hierarchy    each child and its parent, with siblings in order
//     pools        for each pool, by name: pages of entities in pool order, each with a column of values
//     resources    each resource, by name
//
// Ids and pool order are preserved, so a loaded world behaves exactly like the original. Events, listeners and
// groups are not stored. Create groups after loading.

#include "ecs/detail/snapshot_serializers.hpp"
#include "ecs/pack.hpp"

namespace ecs {

/// Serializes and deserializes one world. List the types to store, and then call `write` or `read`:
///
///     std::string bytes = ecs::Snapshots{world}.components<Health, Position>().resources<Score>().write();
///     ecs::Snapshots{new_world}.components<Health, Position>().resources<Score>().read(bytes);
///
/// Keep the object if you save often: it caches the pages that it last wrote, and reuses the unchanged ones.
class Snapshots {
public:
    /// The world must outlive this object. Entity ids, the hierarchy and `Disabled` are always stored.
    explicit Snapshots(World& world);

    /// Adds component types to store. List each type only once. Returns `*this`, for chaining.
    template <Described... Cs>
    Snapshots& components() {
        (pools_.push_back(detail::make_pool_serializer(detail::registry_of(*world_).pool<Cs>())), ...);
        return *this;
    }

    /// Adds resource types to store. `write` skips a resource that the world does not have. Returns `*this`.
    template <Described... Rs>
    Snapshots& resources() {
        (resources_.push_back(detail::make_resource_serializer<Rs>()), ...);
        return *this;
    }

    /// Serializes the world, in about linear time. The same state always gives the same bytes. Components are
    /// written in chunks. For tags, and for `tracked` types that are trivially copyable and not `stable`, the bytes
    /// of an unchanged chunk are reused from the previous call. So `dialect` must give each `Link` (an index that
    /// is saved as a name) the same name in every call.
    [[nodiscard]] std::string write(const Dialect& dialect = {});

    /// Deserializes a snapshot into the world. Returns the names of the stored components and resources that were
    /// skipped because their types are not listed.
    ///
    /// Throws `Error` if the world has ever had an entity. Throws `Unreadable` if the bytes are invalid or need too
    /// much memory; the world is then partly loaded, and you must discard it.
    std::vector<std::string> read(std::string_view bytes, const Dialect& dialect = {});

private:
    static constexpr std::size_t page_size = 2048;

    void serialize_ids(detail::BinaryWriter& out) const;
    void serialize_hierarchy(detail::BinaryWriter& out) const;
    void serialize_pool(detail::PoolSerializer& serializer, detail::BinaryWriter& out);
    void deserialize_ids(detail::BinaryReader& in);
    void deserialize_hierarchy(detail::BinaryReader& in);
    void deserialize_pool(const detail::PoolSerializer& serializer, detail::BinaryReader& in);
    /// Deserializes `rows` entity indices and returns their ids. Throws `Unreadable` if any of them is dead.
    std::vector<Entity> deserialize_living_entities(detail::BinaryReader& in, std::size_t rows) const;

    World* world_;
    std::vector<detail::PoolSerializer> pools_;
    std::vector<detail::ResourceSerializer> resources_;
    std::size_t last_size_ = 0;
};

} // namespace ecs

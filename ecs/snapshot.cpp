#include "ecs/snapshot.hpp"

#include "ecs/hierarchy.hpp"

namespace ecs {
namespace {

using detail::BinaryReader;
using detail::BinaryWriter;

constexpr std::uint64_t layout_version = 1;

/// Writes the first index, and then the difference between each index and the previous one. A list of consecutive
/// indices therefore takes only a few bytes, whatever its length.
void serialize_indices(BinaryWriter& out, std::span<const std::uint32_t> indices) {
    out.write_varint(indices.empty() ? 0 : indices.front());
    out.stage_numbers(indices.empty() ? 0 : indices.size() - 1,
                      [&](std::size_t n) { return std::int64_t{indices[n + 1]} - indices[n]; });
    out.write_numbers();
}

/// Reads `rows` indices that `serialize_indices` wrote, and returns `make(index)` for each of them.
template <class Make = std::identity>
auto deserialize_indices(BinaryReader& in, std::size_t rows, Make make = {}) {
    auto index = static_cast<std::uint32_t>(in.read_varint());
    const std::span deltas = in.read_numbers(rows == 0 ? 0 : rows - 1);
    std::vector<std::remove_cvref_t<decltype(make(index))>> results(rows);
    for (std::size_t n = 0; n < rows; ++n) {
        results[n] = make(index);
        index += n < deltas.size() ? static_cast<std::uint32_t>(deltas[n]) : 0;
    }
    return results;
}

} // namespace

Snapshots::Snapshots(World& world) : world_{&world} {
    pools_.push_back(detail::make_pool_serializer(detail::registry_of(world).pool<Disabled>(), "disabled"));
}

std::string Snapshots::write(const Dialect& dialect) {
    BinaryWriter out{dialect};
    out.bytes.reserve(last_size_ + last_size_ / 8);
    out.write_varint(layout_version);
    serialize_ids(out);
    serialize_hierarchy(out);

    // Component types that no entity has, and resources that the world does not have, are not written. So adding a
    // type to the list of saved types does not change the bytes for a world that does not use that type.
    out.write_varint(static_cast<std::uint64_t>(std::ranges::count_if(
        pools_, [](const detail::PoolSerializer& serializer) { return !serializer.pool->set().empty(); })));
    for (detail::PoolSerializer& serializer : pools_) {
        serialize_pool(serializer, out);
    }
    out.write_varint(static_cast<std::uint64_t>(std::ranges::count_if(
        resources_, [&](const detail::ResourceSerializer& serializer) { return serializer.exists(*world_); })));
    for (const detail::ResourceSerializer& serializer : resources_) {
        if (serializer.exists(*world_)) {
            const std::size_t block = out.begin_block(serializer.name);
            serializer.serialize(*world_, out);
            out.end_block(block);
        }
    }
    last_size_ = out.bytes.size();
    return std::move(out.bytes);
}

void Snapshots::serialize_ids(BinaryWriter& out) const {
    const detail::EntityTable& entity_table = detail::registry_of(*world_).state.entity_table;
    out.write_varint(entity_table.slot_count());
    for (std::size_t first = 0; first < entity_table.slot_count(); first += page_size) {
        out.stage_numbers(std::min(page_size, entity_table.slot_count() - first), [&](std::size_t n) {
            return std::int64_t{entity_table.at(static_cast<std::uint32_t>(first + n)).generation};
        });
        out.write_numbers();
    }
    const std::vector<std::uint32_t> free_list = entity_table.free_list();
    out.write_varint(free_list.size());
    serialize_indices(out, free_list);
}

void Snapshots::serialize_hierarchy(BinaryWriter& out) const {
    detail::StorageRegistry& registry = detail::registry_of(*world_);
    const std::span related = registry.nodes().set().indices();
    std::vector<std::uint32_t> in_order(related.begin(), related.end());
    std::ranges::sort(in_order);
    std::vector<std::uint32_t> parents;
    std::vector<std::uint32_t> children;
    const Tree tree{*world_};
    for (const std::uint32_t parent : in_order) {
        for (const Entity child : tree.children(registry.state.entity_table.at(parent))) {
            parents.push_back(parent);
            children.push_back(child.index);
        }
    }
    out.write_varint(children.size());
    serialize_indices(out, parents);
    serialize_indices(out, children);
}

// NOLINTNEXTLINE(readability-make-member-function-const): this updates the cached pages of one of its own pools
void Snapshots::serialize_pool(detail::PoolSerializer& serializer, BinaryWriter& out) {
    const std::span all = serializer.pool->set().indices();
    serializer.pages.resize((all.size() + page_size - 1) / page_size);
    if (all.empty()) {
        return;
    }
    const std::size_t block = out.begin_block(serializer.name);
    out.write_varint(serializer.pages.size());
    for (std::size_t number = 0; number < serializer.pages.size(); ++number) {
        detail::PoolSerializer::CachedSnapshotPage& page = serializer.pages[number];
        const std::size_t first = number * page_size;
        const std::span indices = all.subspan(first, std::min(page_size, all.size() - first));
        const std::optional memory = serializer.memory(*serializer.pool, first, indices.size());
        if (memory == page.memory && std::ranges::equal(indices, page.indices)) {
            out.bytes += page.bytes;
            continue;
        }
        const std::size_t start = out.bytes.size();
        out.write_varint(indices.size());
        serialize_indices(out, indices);
        out.write_varint(1);
        const std::size_t values = out.begin_block("values");
        serializer.serialize(*serializer.pool, first, indices.size(), out);
        out.end_block(values);
        if (memory) {
            page = {{indices.begin(), indices.end()}, std::string{*memory}, out.bytes.substr(start)};
        }
    }
    out.end_block(block);
}

std::vector<std::string> Snapshots::read(std::string_view bytes, const Dialect& dialect) {
    detail::SharedWorldState& state = detail::registry_of(*world_).state;
    if (state.entity_table.slot_count() > 0) {
        detail::throw_error({"a snapshot is read into a world that has never had an entity"});
    }
    state.before_structural_change();
    BinaryReader in{bytes, dialect};
    if (in.read_varint() != layout_version) {
        BinaryReader::fail("it is not a snapshot, or is from a newer version");
    }
    deserialize_ids(in);
    deserialize_hierarchy(in);

    std::vector<std::string> unknown;
    const auto read_each = [&](const auto& serializers, auto read_one) {
        in.read_blocks({}, [&](std::string_view name) {
            const auto serializer =
                std::ranges::find(serializers, name, [](const auto& each) { return each.name; });
            if (serializer != serializers.end()) {
                read_one(*serializer);
            } else {
                unknown.emplace_back(name);
            }
        });
    };
    read_each(pools_, [&](const detail::PoolSerializer& serializer) { deserialize_pool(serializer, in); });
    read_each(resources_,
              [&](const detail::ResourceSerializer& serializer) { serializer.deserialize(*world_, in); });
    if (!in.at_end()) {
        BinaryReader::fail("there is more after its end");
    }
    return unknown;
}

void Snapshots::deserialize_ids(BinaryReader& in) {
    std::vector<std::uint32_t> generations(in.charge_memory(in.read_varint(), 4 * sizeof(std::uint32_t)));
    for (std::size_t first = 0; first < generations.size(); first += page_size) {
        std::ranges::transform(in.read_numbers(std::min(page_size, generations.size() - first)),
                               &generations[first],
                               [](std::int64_t generation) { return static_cast<std::uint32_t>(generation); });
    }
    const std::vector<std::uint32_t> free_list =
        deserialize_indices(in, in.charge_memory(in.read_varint(), 3 * sizeof(std::uint32_t)));
    if (generations.size() >= detail::absent ||
        !detail::registry_of(*world_).state.entity_table.restore(generations, free_list)) {
        BinaryReader::fail("the ids make no sense");
    }
}

std::vector<Entity> Snapshots::deserialize_living_entities(BinaryReader& in, std::size_t rows) const {
    const detail::EntityTable& entity_table = detail::registry_of(*world_).state.entity_table;
    return deserialize_indices(in, rows, [&](std::uint32_t index) {
        if (index >= entity_table.slot_count() || entity_table.at(index).generation % 2 == 0) {
            BinaryReader::fail("a dead entity has a component or a relative");
        }
        return entity_table.at(index);
    });
}

void Snapshots::deserialize_hierarchy(BinaryReader& in) {
    const std::size_t rows = in.charge_memory(in.read_varint(), 2 * sizeof(detail::HierarchyNode));
    const std::vector<Entity> parents = deserialize_living_entities(in, rows);
    const std::vector<Entity> children = deserialize_living_entities(in, rows);
    try {
        for (std::size_t row = 0; row < rows; ++row) {
            if (Tree{*world_}.parent(children[row])) {
                BinaryReader::fail("an entity has two parents");
            }
            attach(*world_, children[row], parents[row]);
        }
    } catch (const Error&) {
        BinaryReader::fail("the hierarchy has a cycle");
    }
}

void Snapshots::deserialize_pool(const detail::PoolSerializer& serializer, BinaryReader& in) {
    std::uint64_t pages = in.read_varint();
    serializer.reserve(*serializer.pool,
                       static_cast<std::size_t>(std::min<std::uint64_t>(
                           std::min<std::uint64_t>(pages, detail::absent) * page_size, world_->size())),
                       in);
    for (; pages > 0; --pages) {
        const std::vector<Entity> entities = deserialize_living_entities(
            in, in.charge_memory(in.read_varint(), sizeof(Entity) + 3 * sizeof(std::uint32_t)));
        const std::size_t wanted = serializer.pool->set().size() + entities.size();
        in.read_blocks(serializer.name,
                       [&](std::string_view) { serializer.deserialize(*serializer.pool, entities, in); });
        if (serializer.pool->set().size() != wanted) {
            BinaryReader::fail("a page does not have one column of values");
        }
    }
}

} // namespace ecs

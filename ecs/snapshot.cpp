#include "ecs/snapshot.hpp"

#include "ecs/hierarchy.hpp"

namespace ecs {
namespace {

using detail::Packer;
using detail::Unpacker;

constexpr std::uint64_t layout_version = 1;

/// Each as its step from the last, so that a run of them takes no room.
void write_indices(Packer& out, std::span<const std::uint32_t> indices) {
    out.count(indices.empty() ? 0 : indices.front());
    out.draft(indices.empty() ? 0 : indices.size() - 1,
              [&](std::size_t n) { return std::int64_t{indices[n + 1]} - indices[n]; });
    out.numbers();
}

/// `make(index)` for each.
template <class Make = std::identity>
auto read_indices(Unpacker& in, std::size_t rows, Make make = {}) {
    auto index = static_cast<std::uint32_t>(in.count());
    const std::span steps = in.numbers(rows == 0 ? 0 : rows - 1);
    std::vector<std::remove_cvref_t<decltype(make(index))>> made(rows);
    for (std::size_t n = 0; n < rows; ++n) {
        made[n] = make(index);
        index += n < steps.size() ? static_cast<std::uint32_t>(steps[n]) : 0;
    }
    return made;
}

} // namespace

Snapshots::Snapshots(World& world) : world_{&world} {
    pools_.push_back(detail::codec_of(detail::registry_of(world).pool<Disabled>(), "disabled"));
}

std::string Snapshots::write(const Dialect& dialect) {
    Packer out{dialect};
    out.bytes.reserve(last_size_ + last_size_ / 8);
    out.count(layout_version);
    write_ids(out);
    write_hierarchy(out);

    // What is empty is left out, so that adding a type does not change the bytes of a world that has none.
    pages_skipped_ = 0;
    out.count(static_cast<std::uint64_t>(
        std::ranges::count_if(pools_, [](const detail::PoolCodec& codec) { return !codec.pool->set().empty(); })));
    for (detail::PoolCodec& codec : pools_) {
        write_pool(codec, out);
    }
    out.count(static_cast<std::uint64_t>(std::ranges::count_if(
        resources_, [&](const detail::ResourceCodec& codec) { return codec.exists(*world_); })));
    for (const detail::ResourceCodec& codec : resources_) {
        if (codec.exists(*world_)) {
            const std::size_t block = out.open(codec.name);
            codec.write(*world_, out);
            out.close(block);
        }
    }
    // Whatever changes from now on is stamped later than this.
    last_written_ = detail::registry_of(*world_).core.clock++;
    last_size_ = out.bytes.size();
    return std::move(out.bytes);
}

void Snapshots::write_ids(Packer& out) const {
    const detail::Ids& ids = detail::registry_of(*world_).core.ids;
    out.count(ids.slots());
    for (std::size_t first = 0; first < ids.slots(); first += page_size) {
        out.draft(std::min(page_size, ids.slots() - first), [&](std::size_t n) {
            return std::int64_t{ids.at(static_cast<std::uint32_t>(first + n)).generation};
        });
        out.numbers();
    }
    const std::vector<std::uint32_t> free_list = ids.free_list();
    out.count(free_list.size());
    write_indices(out, free_list);
}

void Snapshots::write_hierarchy(Packer& out) const {
    detail::Registry& registry = detail::registry_of(*world_);
    const std::span related = registry.pool<detail::Node>().set().indices();
    std::vector<std::uint32_t> in_order(related.begin(), related.end());
    std::ranges::sort(in_order);
    std::vector<std::uint32_t> parents;
    std::vector<std::uint32_t> children;
    const Tree tree{*world_};
    for (const std::uint32_t parent : in_order) {
        for (const Entity child : tree.children(registry.core.ids.at(parent))) {
            parents.push_back(parent);
            children.push_back(child.index);
        }
    }
    out.count(children.size());
    write_indices(out, parents);
    write_indices(out, children);
}

void Snapshots::write_pool(detail::PoolCodec& codec, Packer& out) {
    const std::span all = codec.pool->set().indices();
    codec.pages.resize((all.size() + page_size - 1) / page_size);
    if (all.empty()) {
        return;
    }
    const std::size_t block = out.open(codec.name);
    out.count(codec.pages.size());
    for (std::size_t number = 0; number < codec.pages.size(); ++number) {
        detail::PoolCodec::Page& page = codec.pages[number];
        const std::size_t first = number * page_size;
        const std::span indices = all.subspan(first, std::min(page_size, all.size() - first));
        if (std::ranges::equal(indices, page.indices) &&
            !codec.changed(*codec.pool, first, indices.size(), last_written_)) {
            out.bytes += page.bytes;
            ++pages_skipped_;
            continue;
        }
        const std::size_t start = out.bytes.size();
        out.count(indices.size());
        write_indices(out, indices);
        out.count(1);
        const std::size_t values = out.open("values");
        codec.write(*codec.pool, first, indices.size(), out);
        out.close(values);
        if (codec.changed != nullptr) {
            page = {{indices.begin(), indices.end()}, out.bytes.substr(start)};
        }
    }
    out.close(block);
}

std::vector<std::string> Snapshots::read(std::string_view bytes, const Dialect& dialect) {
    detail::Core& core = detail::registry_of(*world_).core;
    if (core.ids.slots() > 0) {
        detail::refuse({"a snapshot is read into a world that has never had an entity"});
    }
    core.before_change();
    Unpacker in{bytes, dialect};
    if (in.count() != layout_version) {
        Unpacker::fail("it is not a snapshot, or is from a newer version");
    }
    read_ids(in);
    read_hierarchy(in);

    std::vector<std::string> unknown;
    const auto read_each = [&](const auto& codecs, auto read_one) {
        in.blocks({}, [&](std::string_view name) {
            const auto codec = std::ranges::find(codecs, name, [](const auto& each) { return each.name; });
            if (codec != codecs.end()) {
                read_one(*codec);
            } else {
                unknown.emplace_back(name);
            }
        });
    };
    read_each(pools_, [&](const detail::PoolCodec& codec) { read_pool(codec, in); });
    read_each(resources_, [&](const detail::ResourceCodec& codec) { codec.read(*world_, in); });
    if (!in.done()) {
        Unpacker::fail("there is more after its end");
    }
    return unknown;
}

void Snapshots::read_ids(Unpacker& in) {
    std::vector<std::uint32_t> generations(in.afford(in.count(), 4 * sizeof(std::uint32_t)));
    for (std::size_t first = 0; first < generations.size(); first += page_size) {
        std::ranges::transform(in.numbers(std::min(page_size, generations.size() - first)), &generations[first],
                               [](std::int64_t generation) { return static_cast<std::uint32_t>(generation); });
    }
    const std::vector<std::uint32_t> free_list = read_indices(in, in.afford(in.count(), 3 * sizeof(std::uint32_t)));
    if (generations.size() >= detail::absent ||
        !detail::registry_of(*world_).core.ids.restore(generations, free_list)) {
        Unpacker::fail("the ids make no sense");
    }
}

std::vector<Entity> Snapshots::read_living(Unpacker& in, std::size_t rows) const {
    const detail::Ids& ids = detail::registry_of(*world_).core.ids;
    return read_indices(in, rows, [&](std::uint32_t index) {
        if (index >= ids.slots() || ids.at(index).generation % 2 == 0) {
            Unpacker::fail("a dead entity has a component or a relative");
        }
        return ids.at(index);
    });
}

void Snapshots::read_hierarchy(Unpacker& in) {
    const std::size_t rows = in.afford(in.count(), 2 * sizeof(detail::Node));
    const std::vector<Entity> parents = read_living(in, rows);
    const std::vector<Entity> children = read_living(in, rows);
    try {
        for (std::size_t row = 0; row < rows; ++row) {
            if (Tree{*world_}.parent(children[row])) {
                Unpacker::fail("an entity has two parents");
            }
            attach(*world_, children[row], parents[row]);
        }
    } catch (const Error&) {
        Unpacker::fail("the hierarchy has a cycle");
    }
}

void Snapshots::read_pool(const detail::PoolCodec& codec, Unpacker& in) {
    std::uint64_t pages = in.count();
    codec.reserve(*codec.pool,
                  static_cast<std::size_t>(std::min<std::uint64_t>(
                      std::min<std::uint64_t>(pages, detail::absent) * page_size, world_->size())),
                  in);
    for (; pages > 0; --pages) {
        const std::vector<Entity> entities =
            read_living(in, in.afford(in.count(), sizeof(Entity) + 3 * sizeof(std::uint32_t)));
        const std::size_t wanted = codec.pool->set().size() + entities.size();
        in.blocks(codec.name, [&](std::string_view) { codec.read(*codec.pool, entities, in); });
        if (codec.pool->set().size() != wanted) {
            Unpacker::fail("a page does not have one column of values");
        }
    }
}

} // namespace ecs

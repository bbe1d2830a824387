#pragma once

// A reference to a catalog definition is serialized as its string id, such as "base:rat", and never as its index,
// because indexes change when the mods change.

#include "ecs/dialect.hpp"
#include "game/model/catalog.hpp"

#include <deque>
#include <set>

namespace game {

/// Returns the serialization hooks that convert between catalog indexes and string ids. An id that is not in the
/// catalog is deserialized as a null reference, and is added to `missing_ids` if that is not null.
ecs::Dialect make_id_hooks(const Catalog& catalog, std::set<std::string>* missing_ids = nullptr);

/// Gives each string id an index when the id is first read. This lets stored data be deserialized and serialized
/// again without loading the mods that define the ids.
class IdInterner {
public:
    /// Returns serialization hooks that use this interner's indexes. The hooks must not outlive the interner.
    [[nodiscard]] ecs::Dialect id_hooks();
    /// Returns the interned ids of one kind of definition, such as "entity", in the order of their indexes.
    [[nodiscard]] const std::deque<std::string>& ids(std::string_view kind) { return ids_by_kind_[kind].ids; }

private:
    /// The interned ids of one kind of definition. `ids` is a deque so that its strings never move, because the
    /// keys of `index_by_id` point into them.
    struct InternedIdList {
        std::deque<std::string> ids;
        std::map<std::string_view, int> index_by_id;
    };

    std::map<std::string_view, InternedIdList> ids_by_kind_;
};

} // namespace game

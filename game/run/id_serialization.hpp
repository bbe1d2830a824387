#pragma once

// References to the catalog are stored as ids, such as "base:rat", and never as numbers.

#include "ecs/dialect.hpp"
#include "game/model/catalog.hpp"

#include <deque>
#include <set>

namespace game {

/// Ids that the catalog does not have are read as nothing, and added to `missing` if that is given.
ecs::Dialect make_id_hooks(const Catalog& catalog, std::set<std::string>* missing_ids = nullptr);

/// Numbers ids as it meets them, so that what is stored can be read and written again without its mods.
class IdInterner {
public:
    /// It lasts as long as this does.
    [[nodiscard]] ecs::Dialect id_hooks();
    /// Of one kind, by their numbers.
    [[nodiscard]] const std::deque<std::string>& ids(std::string_view kind) { return ids_by_kind_[kind].ids; }

private:
    struct InternedIdList {
        std::deque<std::string> ids;
        std::map<std::string_view, int> index_by_id;
    };

    std::map<std::string_view, InternedIdList> ids_by_kind_;
};

} // namespace game
